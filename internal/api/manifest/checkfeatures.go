package manifest

import (
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// onlyOn reports a setting in a cluster that is known to be on another platform.
func (l *loader) onlyOn(cloud api.Cloud, c api.Checker, path strict.Path, what string) {
	if l.Cluster == nil {
		return
	}
	if actual := l.Cluster.Spec.CloudProvider; actual != cloud && (actual == api.AWS || actual == api.OpenStack || actual == api.Metal) {
		c.Reportf(path, "%s is only for %s, and this cluster is on %s", what, cloud, actual)
	}
}

// checkFeatures checks the optional things that a cluster can ask of its hosts.
func (l *loader) checkFeatures(c api.Checker, spec *ClusterSpec) {
	c.EgressProxy("spec.egressProxy", spec.EgressProxy)
	c.Image("spec.assets.containerRegistry", spec.Assets.ContainerRegistry)
	c.Image("spec.assets.containerProxy", spec.Assets.ContainerProxy)
	if url := spec.Assets.FileRepository; url != "" && checkDownloadURL(c, "spec.assets.fileRepository", url) && strings.ContainsAny(url, "?#") {
		c.Reportf("spec.assets.fileRepository", "must have no query or fragment, because each file's path is added to it")
	}
	checkAuthentication(c, spec)
	l.checkCloudConfig(c, spec.CloudConfig)
	l.checkCloudAddons(c, spec)

	l.checkWarmPool(c, spec.WarmPool)
	if pool := spec.WarmPool; pool != nil && len(pool.AdditionalImages) > 0 {
		c.Reportf("spec.warmPool.additionalImages", "set this on an InstanceGroup")
	}
	if spec.Containerd.UsesGVisor() {
		c.Reportf("spec.containerd.gvisor", "set this on an InstanceGroup of workers")
	}
	if spec.Containerd.UsesNvidia() {
		// Only EC2's machine types tell which groups have a GPU.
		l.onlyOn(api.AWS, c, "spec.containerd.nvidiaGPU", "setting this on the Cluster, and not on an InstanceGroup,")
	}
}

func (l *loader) checkGroupFeatures(c api.Checker, spec *InstanceGroupSpec) {
	l.checkWarmPool(c, spec.WarmPool)
	if spec.Role == "" || spec.Role == api.RoleNode {
		return
	}
	if spec.WarmPool.Enabled() {
		c.Reportf("spec.warmPool", "only for groups with the role Node")
	}
	if spec.Containerd.UsesGVisor() {
		c.Reportf("spec.containerd.gvisor", "only for groups with the role Node")
	}
}

func (l *loader) checkWarmPool(c api.Checker, pool *WarmPool) {
	if !pool.Enabled() {
		return
	}
	const at strict.Path = "spec.warmPool"
	l.onlyOn(api.AWS, c, at, "a warm pool")
	checkSizes(c, at, &pool.MinSize, pool.MaxSize)
	for i, image := range pool.AdditionalImages {
		if path := at.Field("additionalImages").Index(i); c.Required(path, image) {
			c.Image(path, image)
		}
	}
}

func checkAuthentication(c api.Checker, spec *ClusterSpec) {
	if a := spec.Authentication; a != nil && a.AWS != nil && a.Kopeio != nil {
		c.Reportf("spec.authentication", "set only one of aws and kopeio: the API server asks one webhook")
	}
	if store := spec.IssuerDiscovery.DiscoveryStore; store != "" {
		c.URL("spec.serviceAccountIssuerDiscovery.discoveryStore", store, "s3", "memfs")
	}
	server := spec.KubeAPIServer
	if server == nil {
		return
	}
	const at strict.Path = "spec.kubeAPIServer"
	for i, claim := range server.OIDCRequiredClaim {
		if key, _, ok := strings.Cut(claim, "="); !ok || key == "" {
			c.Reportf(at.Field("oidcRequiredClaim").Index(i), "want claim=value, found %s", strict.Quote(claim))
		}
	}
	if server.OIDCIssuerURL != nil {
		c.URL(at.Field("oidcIssuerURL"), *server.OIDCIssuerURL, "https")
		if server.AuthenticationConfigFile != "" {
			c.Reportf(at.Field("authenticationConfigFile"), "the API server takes either this or the oidc settings")
		}
	}
}

func (l *loader) checkCloudConfig(c api.Checker, config CloudConfig) {
	const at strict.Path = "spec.cloudConfig"
	for _, key := range []string{"disableSecurityGroupIngress", "elbSecurityGroup", "nlbSecurityGroupMode", "nodeIPFamilies"} {
		if c.Has(at.Field(key)) {
			l.onlyOn(api.AWS, c, at.Field(key), "this")
		}
	}
	if config.OpenStack != nil {
		l.onlyOn(api.OpenStack, c, at.Field("openstack"), "this")
	}
	if mode := config.NLBSecurityGroupMode; mode != nil {
		api.OneOf(c, at.Field("nlbSecurityGroupMode"), *mode, "Managed")
	}
	for i, family := range config.NodeIPFamilies {
		api.OneOf(c, at.Field("nodeIPFamilies").Index(i), family, "ipv4", "ipv6")
	}
}
