package facts

import (
	"cmp"
	"context"
	"fmt"
	"net/netip"
	"path"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cloud/aws"
	"github.com/slipway-k8s/slipway/internal/host"
)

// instance is the EC2 metadata service, or nil where it mustn't be asked.
func (o Options) instance() *aws.Metadata {
	if !o.Live || o.AWS == nil {
		return nil
	}
	return o.AWS.Metadata
}

// askAWS fills in what wasn't given.
func (f *Facts) askAWS(ctx context.Context, opts Options, boot *api.BootConfig, config *api.NodeupConfig) error {
	metadata := opts.instance()
	if metadata == nil {
		f.Region = cmp.Or(f.Region, f.Env["AWS_REGION"])
		return nil
	}
	var err error
	get := func(item string) (value string) {
		if err == nil {
			value, err = metadata.First(ctx, item)
		}
		return value
	}
	n := needsOf(boot, config)
	f.Region = cmp.Or(f.Region, get("placement/region"), f.Env["AWS_REGION"])
	f.Zone = cmp.Or(f.Zone, get("placement/availability-zone"))
	f.Interface = cmp.Or(f.Interface, interfaceWith(opts.Root, get("mac")))
	private := get("local-ipv4")
	if n.address && !f.Address.IsValid() {
		f.Address, _ = netip.ParseAddr(private) // an IPv6-only instance has none, and complete says so
	}
	if f.OtherNames == nil {
		for _, name := range []string{get("local-hostname"), private, get("public-ipv4"), get("ipv6")} {
			if name != "" {
				f.OtherNames = append(f.OtherNames, name)
			}
		}
	}
	if role := boot.InstanceGroupRole; role == api.RoleNode || role == api.RoleAPIServer {
		const item = "autoscaling/target-lifecycle-state"
		state := get(item)
		// Auto Scaling may publish it after the boot has begun, and a wrong guess would make a Node.
		if state == "" && err == nil && config.Slipway != nil && len(config.WarmPoolImages) > 0 {
			return fmt.Errorf("the group has a warm pool, and the metadata service has no %s yet: is the instance in its Auto Scaling group?", item)
		}
		f.Warming = f.Warming || strings.HasPrefix(state, "Warmed:")
	}
	if n.maxPods && f.MaxPods == 0 {
		if instanceType := cmp.Or(get("instance-type"), config.DefaultMachineType); err == nil {
			f.MaxPods, err = maxPods(ctx, opts.AWS, instanceType)
		}
	}
	return err
}

// maxPods counts each interface's addresses but its own, and the two pods on the host's network.
func maxPods(ctx context.Context, client *aws.Client, instanceType string) (int32, error) {
	limits, err := client.NetworkLimits(ctx, instanceType)
	if err != nil {
		return 0, fmt.Errorf("working out kubelet's maxPods: %w", err)
	}
	if limits.Interfaces <= 0 || limits.AddressesPerInterface <= 0 {
		return defaultMaxPods, nil
	}
	return min(limits.Interfaces*(limits.AddressesPerInterface-1)+2, defaultMaxPods), nil
}

// interfaceWith passes over bridges and VLANs, which share their device's address.
func interfaceWith(root host.Root, mac string) string {
	for _, link := range entries(root, "/sys/class/net") {
		if exists(root, link+"/device") && strings.EqualFold(text(root, link+"/address"), mac) {
			return path.Base(link)
		}
	}
	return ""
}
