package describe

import (
	"fmt"
	"net/netip"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cloud/openstack"
	"github.com/slipway-k8s/slipway/internal/host"
)

const metadataGuardUnit = "slipway-metadata-guard.service"

// FORWARD sees pods' packets and not the host's own, and sees them after a Service's
// translation. In mangle, no rule that a network plugin adds to filter comes first.
const metadataGuardRule = `set -- FORWARD -d %[2]s -p tcp --dport %[3]d -j DROP
%[1]s --wait -t mangle -C "$@" 2>/dev/null || %[1]s --wait -t mangle -I "$@"
`

// metadataGuard keeps pods from the metadata service, which gives user data and its credential
// to whatever asks from the server. kubelet requires its unit, so no pod runs without it.
func metadataGuard(b *builder) host.Component {
	c := host.Component{Name: "metadata-guard"}
	if !b.hasHostCredential() {
		return c
	}
	services := []netip.AddrPort{openstack.UsualMetadata}
	if own, ok := api.MetadataAddress(valueOf(b.boot.Slipway).MetadataEndpoint); ok && own != services[0] {
		services = append(services, own)
	}
	var script strings.Builder
	for _, service := range services {
		fmt.Fprintf(&script, metadataGuardRule, iptablesFor(service.Addr()), service.Addr(), service.Port())
	}
	b.addRules(&c, metadataGuardUnit, "metadata-guard", "Keep pods from the metadata service", script.String())
	return c
}
