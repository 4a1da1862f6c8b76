package complete

import (
	"cmp"
	"maps"
	"net/netip"
	"slices"
	"strings"
	"time"

	"github.com/blang/semver/v4"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-k8s/slipway/bootstrap/internal/etcd"
	"github.com/slipway-k8s/slipway/internal/api"
)

// kubeletDefaults completes the cluster's settings for workers and for control planes.
func (c *completer) kubeletDefaults() {
	spec := &c.Spec
	resolver := c.DNSAddress
	if cache := spec.KubeDNS.NodeLocalDNS; cache.Enabled {
		resolver = c.nodeLocalDNS()
	}
	defaults := &api.Kubelet{
		AnonymousAuth:           new(false),
		CgroupDriver:            "systemd",
		CgroupRoot:              "/",
		CloudProvider:           c.cloudProviderFlag(),
		ClusterDNS:              resolver.String(),
		ClusterDomain:           spec.ClusterDNSDomain,
		EnableDebuggingHandlers: new(true),
		EvictionHard: new("memory.available<100Mi,nodefs.available<10%,nodefs.inodesFree<5%," +
			"imagefs.available<10%,imagefs.inodesFree<5%"),
		KubeconfigPath:        "/var/lib/kubelet/kubeconfig",
		LogLevel:              new(int32(defaultLogLevel)),
		PodManifestPath:       "/etc/kubernetes/manifests",
		ProtectKernelDefaults: new(true),
	}
	isolation := &api.Kubelet{}
	if spec.IsolateMasters {
		isolation = &api.Kubelet{EnableDebuggingHandlers: new(false), HairpinMode: "none"}
	}
	controlPlane := merge(c, spec.Kubelet, spec.MasterKubelet)
	spec.MasterKubelet = merge(c, defaults, c.shutdown(controlPlane), isolation, controlPlane)
	spec.Kubelet = merge(c, defaults, c.shutdown(spec.Kubelet), spec.Kubelet)
}

// shutdown returns the default time that pods get to stop when their host does.
func (c *completer) shutdown(written *api.Kubelet) *api.Kubelet {
	all, critical := 30*time.Second, 10*time.Second
	switch {
	case c.Spec.Networking.AmazonVPC != nil:
		all, critical = 0, 0
	case written != nil && written.ShutdownGracePeriod != nil:
		return nil
	}
	return &api.Kubelet{
		ShutdownGracePeriod:             &metav1.Duration{Duration: all},
		ShutdownGracePeriodCriticalPods: &metav1.Duration{Duration: critical},
	}
}

// kubelet lays a group's settings over the cluster's.
func (c *completer) kubelet(g *Group, version semver.Version) *api.Kubelet {
	cluster, implied := c.Spec.Kubelet, &api.Kubelet{NodeLabels: map[string]string{"kops.k8s.io/instancegroup": g.Name}}
	// The flag is gone from Kubernetes 1.34.
	if version.Minor < 34 {
		implied.RegisterSchedulable = new(true)
	}
	roleLabels := []string{"node-role.kubernetes.io/node"}
	if g.Role == api.RoleControlPlane {
		cluster = c.Spec.MasterKubelet
		implied.Taints = []string{"node-role.kubernetes.io/control-plane=:NoSchedule"}
		roleLabels = []string{
			"node-role.kubernetes.io/control-plane",
			"kops.k8s.io/kops-controller-pki",
			"node.kubernetes.io/exclude-from-external-load-balancers",
		}
		// Image volumes need no gate from Kubernetes 1.36.
		if c.PlainEtcd == nil && version.Minor < 36 && etcd.HasImageVolumes(version, g.Config.Containerd) {
			implied.FeatureGates = map[string]string{"ImageVolume": "true"}
		}
	}
	kubelet := merge(c, implied, cluster, g.Spec.Kubelet)

	for _, label := range roleLabels {
		kubelet.NodeLabels[label] = ""
	}
	maps.Copy(kubelet.NodeLabels, g.Spec.NodeLabels)
	// Unlike other lists, taints add up.
	taints := slices.Concat(implied.Taints, c.Spec.Kubelet.Taints, cluster.Taints, kubelet.Taints, g.Spec.Taints)
	if c.hasGPU(g) {
		kubelet.NodeLabels["kops.k8s.io/gpu"] = "1"
		if !slices.ContainsFunc(taints, func(taint string) bool { return strings.HasPrefix(taint, "nvidia.com/gpu") }) {
			taints = append(taints, "nvidia.com/gpu:NoSchedule")
		}
	}
	if g.Config.GVisor != nil {
		kubelet.NodeLabels["kops.k8s.io/gvisor"] = "1"
	}
	slices.Sort(taints)
	kubelet.Taints = slices.Compact(taints)
	// kubelet refuses a share for critical pods that is longer than the whole.
	if critical := kubelet.ShutdownGracePeriodCriticalPods; critical != nil {
		critical.Duration = min(critical.Duration, kubelet.ShutdownGracePeriod.Duration)
	}
	return kubelet
}

// nodeLocalDNS is the address of the cache on every node.
func (c *completer) nodeLocalDNS() netip.Addr {
	return cmp.Or(c.Spec.KubeDNS.NodeLocalDNS.LocalIP, netip.MustParseAddr("169.254.20.10"))
}
