package manifest

import (
	"cmp"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// maxNetworks bounds a list of networks whose members are each compared with another's.
const maxNetworks = 256

// cidr is a valid range and the field that gave it.
type cidr struct {
	netip.Prefix
	path strict.Path
}

// checkCIDR returns the range if it is set and valid.
func checkCIDR(c api.Checker, path strict.Path, prefix netip.Prefix) []cidr {
	if !prefix.IsValid() {
		return nil
	}
	if prefix != prefix.Masked() {
		c.Reportf(path, "%s has bits set outside its mask; did you mean %s?", prefix, prefix.Masked())
		return nil
	}
	return []cidr{{prefix, path}}
}

// checkApart reports each of ranges that overlaps one of others, and returns whether none does.
func checkApart(c api.Checker, ranges, others []cidr) bool {
	apart := true
	for _, r := range ranges {
		if i := slices.IndexFunc(others, func(o cidr) bool { return o.Overlaps(r.Prefix) }); i >= 0 {
			c.Reportf(r.path, "%s overlaps %s, which is %s", r.Prefix, others[i].path, others[i].Prefix)
			apart = false
		}
	}
	return apart
}

func (l *loader) checkNetwork(c api.Checker, spec *ClusterSpec) {
	if len(spec.Subnets)+len(spec.AdditionalNetworkCIDRs) > maxNetworks {
		c.Reportf("spec.subnets", "more than the limit of %d subnets and additional networks", maxNetworks)
		return
	}
	networks := checkCIDR(c, "spec.networkCIDR", spec.NetworkCIDR)
	for i, prefix := range spec.AdditionalNetworkCIDRs {
		networks = append(networks, checkCIDR(c, strict.Path("spec.additionalNetworkCIDRs").Index(i), prefix)...)
	}
	// Only a whole list of networks can tell that a subnet is outside them.
	whole := len(networks) == 1+len(spec.AdditionalNetworkCIDRs) && !c.Failed("spec.additionalNetworkCIDRs")
	subnets := checkSubnets(c, spec.Subnets, networks, whole)
	l.checkPodNetwork(c, spec)
	l.checkClusterRanges(c, spec, slices.Concat(networks, subnets))
	l.checkSubnetUses(c, spec)

	checkAccess(c, "spec.sshAccess", spec.SSHAccess)
	checkAccess(c, "spec.kubernetesApiAccess", spec.KubernetesAPIAccess)
	checkAccess(c, "spec.nodePortAccess", spec.NodePortAccess)
	if lb := spec.API.LoadBalancer; lb != nil {
		api.OneOf(c, "spec.api.loadBalancer.type", lb.Type, LoadBalancerPublic, LoadBalancerInternal)
		api.OneOf(c, "spec.api.loadBalancer.class", lb.Class, LoadBalancerClassic, LoadBalancerNetwork)
	}
	if b := spec.Topology.Bastion; b != nil && b.LoadBalancer != nil {
		api.OneOf(c, "spec.topology.bastion.loadBalancer.type", b.LoadBalancer.Type, LoadBalancerPublic, LoadBalancerInternal)
	}
}

func checkSubnets(c api.Checker, subnets []Subnet, networks []cidr, whole bool) []cidr {
	var ranges []cidr
	names := distinct[string]{}
	for i, subnet := range subnets {
		path := strict.Path("spec.subnets").Index(i)
		c.Required(path.Field("name"), subnet.Name)
		names.check(c, path.Field("name"), subnet.Name)
		api.OneOf(c, path.Field("type"), subnet.Type, SubnetPublic, SubnetPrivate, SubnetUtility, SubnetDualStack)

		own := checkCIDR(c, path.Field("cidr"), subnet.CIDR)
		holds := func(n cidr) bool { return n.Bits() <= subnet.CIDR.Bits() && n.Overlaps(subnet.CIDR) }
		if own != nil && whole && !slices.ContainsFunc(networks, holds) {
			c.Reportf(path.Field("cidr"), "%s is outside spec.networkCIDR, which is %s", subnet.CIDR, networks[0].Prefix)
		} else if checkApart(c, own, ranges) {
			ranges = append(ranges, own...)
		}
	}
	return ranges
}

func (l *loader) checkPodNetwork(c api.Checker, spec *ClusterSpec) {
	network := spec.Networking
	if len(l.plugins)+len(network.Chosen()) > 1 && !l.secondCluster {
		c.Reportf("spec.networking", "set only one pod network")
	}
	if len(l.plugins) > 0 {
		spec.Networking = Networking{CNI: &api.CNI{}}
	}
	checkPlugins(c, spec)
	if network.UsesENIs() {
		l.onlyOn(api.AWS, c, "spec.networking", "taking pods' addresses from EC2")
	}
	if proxy := spec.KubeProxy; network.ReplacesKubeProxy() && proxy != nil && proxy.Enabled != nil && *proxy.Enabled {
		c.Reportf("spec.kubeProxy.enabled", "the pod network routes services itself, and kube-proxy would get in its way")
	}
}

// checkClusterRanges keeps the ranges of pods and services apart, and off the hosts' networks.
func (l *loader) checkClusterRanges(c api.Checker, spec *ClusterSpec, hosts []cidr) {
	if spec.NonMasqueradeCIDR.Addr().Is6() {
		c.Reportf("spec.nonMasqueradeCIDR", "an IPv6 range makes the cluster IPv6-only, which Slipway does not emit")
		return
	}
	all := checkCIDR(c, "spec.nonMasqueradeCIDR", spec.NonMasqueradeCIDR)
	pods := checkCIDR(c, "spec.podCIDR", spec.PodCIDR)
	services := checkCIDR(c, "spec.serviceClusterIPRange", spec.ServiceClusterIPRange)
	if kcm := spec.KubeControllerManager; kcm != nil && kcm.ClusterCIDR != "" {
		const path = "spec.kubeControllerManager.clusterCIDR"
		prefix, err := netip.ParsePrefix(kcm.ClusterCIDR)
		if err != nil {
			c.Reportf(path, "want a CIDR such as 10.0.0.0/16, found %s", strict.Quote(kcm.ClusterCIDR))
		}
		pods = append(pods, checkCIDR(c, path, prefix)...)
	}
	checkApart(c, services, pods)

	if spec.Networking.UsesENIs() {
		return
	}
	// A range of /0 only turns masquerading off.
	if spec.NonMasqueradeCIDR.Bits() == 0 || checkApart(c, all, hosts) {
		checkApart(c, slices.Concat(pods, services), hosts)
	}
}

// checkSubnetUses checks that whatever names a subnet names one of the cluster's.
func (l *loader) checkSubnetUses(c api.Checker, spec *ClusterSpec) {
	names := map[string]bool{}
	for _, subnet := range spec.Subnets {
		names[subnet.Name] = true
	}
	if names[""] || c.Failed("spec.subnets") || l.secondCluster {
		return
	}
	sorted := slices.Sorted(maps.Keys(names))
	check := func(c api.Checker, path strict.Path, name string) {
		if !names[name] {
			c.Reportf(path, "the Cluster has no subnet named %s%s", quoteName(name),
				cmp.Or(l.suggest(name, sorted), listed(sorted)))
		}
	}
	for _, group := range l.Groups {
		for i, name := range group.Spec.Subnets {
			check(group.checker(), strict.Path("spec.subnets").Index(i), name)
		}
	}
	if lb := spec.API.LoadBalancer; lb != nil {
		for i, subnet := range lb.Subnets {
			check(c, strict.Path("spec.api.loadBalancer.subnets").Index(i).Field("name"), subnet.Name)
		}
	}
}

// listed names the choices, if they are few.
func listed(names []string) string {
	if len(names) == 0 || len(names) > 6 {
		return ""
	}
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = quoteName(name)
	}
	return "; it has " + strings.Join(quoted, ", ")
}

func checkAccess(c api.Checker, list strict.Path, sources []string) {
	for i, source := range sources {
		prefix, err := netip.ParsePrefix(source)
		if err != nil && !strings.HasPrefix(source, "pl-") {
			c.Reportf(list.Index(i), "want a CIDR such as 192.0.2.0/24 or a prefix list, found %s", strict.Quote(source))
		}
		checkCIDR(c, list.Index(i), prefix)
	}
}
