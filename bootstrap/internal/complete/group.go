package complete

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/blang/semver/v4"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-k8s/slipway/bootstrap/internal/etcd"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

// hostDefaults completes the cluster's settings that groups start from.
func (c *completer) hostDefaults() {
	spec := &c.Spec
	spec.UpdatePolicy = cmp.Or(spec.UpdatePolicy, api.UpdateAutomatic)
	c.Slipway.CertificateLifetime = cmp.Or(c.Slipway.CertificateLifetime, &metav1.Duration{Duration: 720 * time.Hour})
	spec.Containerd = merge(c, c.containerdDefaults(c.Version), spec.Containerd)
	spec.Kubelet = merge(c, &api.Kubelet{
		AnonymousAuth:           new(false),
		CgroupDriver:            "systemd",
		CgroupRoot:              "/",
		CloudProvider:           c.cloudProviderFlag(),
		ClusterDNS:              c.DNSAddress.String(),
		ClusterDomain:           spec.ClusterDNSDomain,
		EnableDebuggingHandlers: new(true),
		EvictionHard: new("memory.available<100Mi,nodefs.available<10%,nodefs.inodesFree<5%," +
			"imagefs.available<10%,imagefs.inodesFree<5%"),
		KubeconfigPath:        "/var/lib/kubelet/kubeconfig",
		LogLevel:              new(int32(defaultLogLevel)),
		PodManifestPath:       "/etc/kubernetes/manifests",
		ProtectKernelDefaults: new(true),
		ShutdownGracePeriod:   &metav1.Duration{Duration: 30 * time.Second},
	}, spec.Kubelet)
	spec.MasterKubelet = merge(c, spec.Kubelet, spec.MasterKubelet)
	spec.KubeProxy = merge(c, &api.KubeProxy{
		Image:       c.image("kube-proxy", spec.KubernetesVersion),
		LogLevel:    defaultLogLevel,
		ClusterCIDR: new(spec.PodCIDR.String()),
		CPURequest:  new(resource.MustParse("100m")),
	}, spec.KubeProxy)
}

func (c *completer) containerdDefaults(kubernetes semver.Version) *api.Containerd {
	defaults := &api.Containerd{
		Version:      "2.2.4",
		Runc:         &api.Runc{Version: "1.3.5"},
		LogLevel:     "info",
		SandboxImage: cmp.Or(c.Slipway.Assets.Images["pause"], "registry.k8s.io/pause:3.10.1"),
	}
	if kubernetes.Minor < 32 {
		defaults.Version = "1.7.32"
	}
	return defaults
}

func (c *completer) group(written *manifest.InstanceGroup) *Group {
	g := &Group{InstanceGroup: written, Name: written.Metadata.Name, Role: written.Spec.Role}
	cluster := c.Spec.HostSettings
	if g.Role == api.RoleBastion {
		// Its config is readable in its user data, so it gets nothing that wasn't meant for it.
		cluster.Packages, cluster.SysctlParameters = nil, nil
	}
	own := written.Spec.HostSettings
	g.Config = api.NodeupConfig{
		ClusterName:      c.Name,
		UpdatePolicy:     cmp.Or(own.UpdatePolicy, cluster.UpdatePolicy),
		NTPUnmanaged:     c.Spec.NTP.Managed != nil && !*c.Spec.NTP.Managed,
		Packages:         slices.Concat(cluster.Packages, own.Packages),
		SysctlParameters: slices.Concat(sysctls("group", own), sysctls("cluster", cluster)),
		Hooks:            [][]api.Hook{hooks(own, g.Role, true), hooks(cluster, g.Role, g.Role != api.RoleBastion)},
		FileAssets:       slices.Concat(files(own, g.Role, true), files(cluster, g.Role, g.Role != api.RoleBastion)),
		Slipway:          &api.NodeupExtension{Version: api.FormatVersion},
	}
	if g.Role == api.RoleBastion {
		if own.Containerd != nil || g.Spec.Kubelet != nil || len(g.Spec.Taints)+len(g.Spec.NodeLabels) > 0 {
			c.warn(&g.Header, "spec", "containerd, kubelet, nodeLabels and taints have no effect: a bastion is no Kubernetes node")
		}
		return g
	}
	c.node(g)
	if g.Role == api.RoleControlPlane {
		c.controlPlane(&g.Config)
	}
	return g
}

// node adds what makes a host a Kubernetes node.
func (c *completer) node(g *Group) {
	config := &g.Config
	version := c.Version
	if held := c.Slipway.WorkerKubernetesVersion; held != "" && g.Role == api.RoleNode {
		version = c.version(&c.written.Slipway.Header, "spec.workerKubernetesVersion", held)
	}
	config.KubernetesVersion = version.String()
	config.Containerd = merge(c, c.containerdDefaults(version), c.written.Cluster.Spec.Containerd, g.Spec.Containerd)
	config.KubeletConfig = *c.kubelet(g)
	if proxy := *c.Spec.KubeProxy; proxy.Enabled == nil || *proxy.Enabled {
		if repository, ok := strings.CutSuffix(proxy.Image, ":v"+c.Spec.KubernetesVersion); ok {
			proxy.Image = repository + ":v" + config.KubernetesVersion
		}
		config.KubeProxy = &proxy
	}
	config.Networking = api.Networking{NonMasqueradeCIDR: c.Spec.NonMasqueradeCIDR, ServiceClusterIPRange: c.Spec.ServiceClusterIPRange}
	config.InstallCNIAssets = true
	config.UsesKubenet = c.Spec.Networking.Kubenet != nil || c.Spec.Networking.External != nil
	if config.UsesKubenet && c.Metal() {
		config.Slipway.PodRoutes = c.Spec.PodCIDR
	}
	config.UsesNoneDNS = c.Spec.Topology.DNS.Type == manifest.DNSNone
	config.ServiceNodePortRange = c.Spec.KubeAPIServer.ServiceNodePortRange
	config.Slipway.BinaryMirrors = c.Slipway.Assets.HostBinaries
	config.Assets = c.downloads(g, version)
}

func (c *completer) kubelet(g *Group) *api.Kubelet {
	cluster, implied := c.Spec.Kubelet, &api.Kubelet{NodeLabels: map[string]string{"kops.k8s.io/instancegroup": g.Name}}
	roleLabels := []string{"node-role.kubernetes.io/node"}
	if g.Role == api.RoleControlPlane {
		cluster = c.Spec.MasterKubelet
		implied.Taints = []string{"node-role.kubernetes.io/control-plane=:NoSchedule"}
		roleLabels = []string{
			"node-role.kubernetes.io/control-plane",
			"kops.k8s.io/kops-controller-pki",
			"node.kubernetes.io/exclude-from-external-load-balancers",
		}
		// Image volumes are on by default from Kubernetes 1.35.
		if c.PlainEtcd == nil && c.Version.Minor < 35 && etcd.HasImageVolumes(c.Version, g.Config.Containerd) {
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
	slices.Sort(taints)
	kubelet.Taints = slices.Compact(taints)
	// kubelet refuses a share for critical pods that is longer than the whole.
	kubelet.ShutdownGracePeriodCriticalPods = cmp.Or(kubelet.ShutdownGracePeriodCriticalPods,
		&metav1.Duration{Duration: min(10*time.Second, kubelet.ShutdownGracePeriod.Duration)})
	return kubelet
}

func sysctls(origin string, settings manifest.HostSettings) []string {
	if len(settings.SysctlParameters) == 0 {
		return nil
	}
	return append([]string{"# From the " + origin + "'s manifest"}, settings.SysctlParameters...)
}

// appliesTo reports whether something for the given roles is for role. If it names none, byDefault says.
func appliesTo(roles []api.Role, role api.Role, byDefault bool) bool {
	return slices.Contains(roles, role) || len(roles) == 0 && byDefault
}

func hooks(settings manifest.HostSettings, role api.Role, byDefault bool) []api.Hook {
	var kept []api.Hook
	for _, hook := range settings.Hooks {
		if appliesTo(hook.Roles, role, byDefault) {
			kept = append(kept, hook.ForHost())
		}
	}
	return kept
}

func files(settings manifest.HostSettings, role api.Role, byDefault bool) []api.FileAsset {
	var kept []api.FileAsset
	for _, file := range settings.FileAssets {
		if appliesTo(file.Roles, role, byDefault) {
			kept = append(kept, file.FileAsset)
		}
	}
	return kept
}
