package facts

import (
	"net/netip"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/retry"
)

// These stand for facts that a dry run can't know.
const (
	PlaceholderName      = "host-name.invalid"
	PlaceholderInstance  = "i-placeholder"
	PlaceholderRegion    = "placeholder-region"
	PlaceholderZone      = "placeholder-zone"
	PlaceholderInterface = "placeholder0"
	PlaceholderAddress   = "192.0.2.1"
)

// defaultMaxPods is kubelet's own limit, which more network interfaces don't raise.
const defaultMaxPods = 110

func placeholderName(boot *api.BootConfig) string {
	if boot.CloudProvider == api.AWS {
		return PlaceholderInstance
	}
	return PlaceholderName
}

// needs says which of the facts that only some hosts have a config calls for.
type needs struct{ placement, address, networkInterface, maxPods bool }

func needsOf(boot *api.BootConfig, config *api.NodeupConfig) needs {
	if boot.InstanceGroupRole == api.RoleBastion {
		return needs{}
	}
	network := config.Networking
	enis := boot.CloudProvider == api.AWS && network.UsesENIs()
	return needs{
		placement: boot.CloudProvider == api.AWS,
		address: network.UsesENIs() || network.CNI != nil && network.CNI.UsesSecondaryIP ||
			boot.CloudProvider == api.OpenStack && boot.InstanceGroupRole.HasAPIServer() ||
			config.KubeProxy != nil && config.KubeProxy.BindAddress == "@aws",
		networkInterface: enis,
		maxPods:          enis && config.KubeletConfig.MaxPods == nil,
	}
}

// complete puts placeholders in for the needed facts that are missing, or else names them all.
func (f Facts) complete(boot *api.BootConfig, config *api.NodeupConfig, placeholders bool) (Facts, error) {
	var missing []string
	n := needsOf(boot, config)
	fill(&missing, "hostName", true, &f.HostName, placeholderName(boot))
	fill(&missing, "address", n.address, &f.Address, netip.MustParseAddr(PlaceholderAddress))
	fill(&missing, "interface", n.networkInterface, &f.Interface, PlaceholderInterface)
	fill(&missing, "region", n.placement, &f.Region, PlaceholderRegion)
	fill(&missing, "zone", n.placement, &f.Zone, PlaceholderZone)
	fill(&missing, "maxPods", n.maxPods, &f.MaxPods, defaultMaxPods)
	if len(missing) > 0 && !placeholders {
		return Facts{}, retry.Permanent(cli.Invalidf("the host doesn't show all that its config needs; give %s in a --facts file", strings.Join(missing, ", ")))
	}
	return f, nil
}

func fill[T comparable](missing *[]string, name string, needed bool, fact *T, placeholder T) {
	var unset T
	if needed && *fact == unset {
		*missing, *fact = append(*missing, name), placeholder
	}
}
