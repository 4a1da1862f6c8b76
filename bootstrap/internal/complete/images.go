package complete

import (
	"cmp"
	"strings"

	"github.com/slipway-k8s/slipway/bootstrap/internal/assets"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// PullName is the name under which hosts pull an image. Every image passes through it.
func (c *Cluster) PullName(image string) string {
	return assets.PullName(c.Spec.Assets, c.Slipway.Assets.Digests, image)
}

// Image returns the PullName of a component's image: the Slipway document's, or else the published one.
func (c *Cluster) Image(component, published string) string {
	return c.PullName(cmp.Or(c.Slipway.Assets.Images[component], published))
}

func kubernetesImage(component, version string) string {
	return "registry.k8s.io/" + component + ":v" + version
}

// image returns the default image of one of Kubernetes' components.
func (c *completer) image(component, version string) string {
	return c.Image(component, kubernetesImage(component, version))
}

// ownImage is PullName for a field that kOps leaves as it is written, so that a mirror filled by kOps
// lacks its image. Whoever has pinned images has seen the list of them.
func (c *completer) ownImage(doc *manifest.Header, path strict.Path, image string) string {
	pulled := c.PullName(image)
	if pulled != image && len(c.Slipway.Assets.Digests) == 0 {
		c.warn(doc, path, "unlike under kOps, spec.assets renames this image too: hosts pull %s, "+
			"where `slipway assets mirror` puts it. `slipway assets lock` ends this warning", pulled)
	}
	return pulled
}

// proxyImage is kube-proxy's for a group, whose version may be held back.
func (c *completer) proxyImage(version string) string {
	var own string
	if proxy := c.written.Cluster.Spec.KubeProxy; proxy != nil {
		own = proxy.Image
	}
	image := cmp.Or(own, c.Slipway.Assets.Images["kube-proxy"], kubernetesImage("kube-proxy", c.Spec.KubernetesVersion))
	if repository, ok := strings.CutSuffix(image, ":v"+c.Spec.KubernetesVersion); ok {
		image = repository + ":v" + version
	}
	if own != "" {
		return c.ownImage(&c.Header, "spec.kubeProxy.image", image)
	}
	return c.PullName(image)
}

func (c *completer) defaultSandbox() string {
	return cmp.Or(c.Slipway.Assets.Images["pause"], "registry.k8s.io/pause:3.10.1")
}

// sandboxImage is a group's. With a pin it has no tag: containerd drops the tag beside a digest when it
// pulls, and keeps the image from being collected only if what is left is the name in its config.
func (c *completer) sandboxImage(g *Group) string {
	const path = "spec.containerd.sandboxImage"
	image := c.defaultSandbox()
	pulled := c.PullName(image)
	if own := g.Spec.Containerd; own != nil && own.SandboxImage != "" {
		image, pulled = own.SandboxImage, c.ownImage(&g.Header, path, own.SandboxImage)
	} else if own := c.written.Cluster.Spec.Containerd; own != nil && own.SandboxImage != "" {
		image, pulled = own.SandboxImage, c.ownImage(&c.Header, path, own.SandboxImage)
	}
	if digest := c.Slipway.Assets.Digests[image]; digest != "" {
		repository, _, _ := assets.SplitImage(pulled)
		return repository + "@" + digest
	}
	return pulled
}

// hookImages renames the images of a group's hooks, which has its own first and then the cluster's.
func (c *completer) hookImages(g *Group) {
	for i, doc := range []*manifest.Header{&g.Header, &c.Header} {
		for j, hook := range g.Config.Hooks[i] {
			if RunsContainer(hook) {
				container := *hook.ExecContainer
				container.Image = c.ownImage(doc, "spec.hooks", container.Image)
				g.Config.Hooks[i][j].ExecContainer = &container
			}
		}
	}
}

// RunsContainer reports whether a hook makes its host pull an image.
func RunsContainer(hook api.Hook) bool {
	return hook.ExecContainer != nil && (hook.Enabled == nil || *hook.Enabled)
}
