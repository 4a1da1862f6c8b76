package inventory

import (
	"slices"

	"github.com/slipway-k8s/slipway/bootstrap/internal/addons"
	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/bootstrap/internal/etcd"
	"github.com/slipway-k8s/slipway/bootstrap/internal/helm"
)

// imageUsers maps each image to the groups and addons that use it.
func imageUsers(c *complete.Cluster, fromCharts []addons.Addon) (map[string][]string, error) {
	users := map[string][]string{}
	add := func(user string, images []string) {
		for _, image := range images {
			if image != "" && !slices.Contains(users[image], user) {
				users[image] = append(users[image], user)
			}
		}
	}
	for _, g := range c.Groups {
		images, err := hostImages(c, g)
		if err != nil {
			return nil, err
		}
		add(g.Name, images)
	}
	if !c.Outside() {
		own, err := addons.Own(c)
		if err != nil {
			return nil, err
		}
		for _, addon := range slices.Concat(own, fromCharts) {
			images, err := helm.Images(addon.Name, addon.Manifest)
			if err != nil {
				return nil, err
			}
			add(addon.Name, images)
		}
	}
	add("additionalImages", c.Slipway.Assets.AdditionalImages)
	return users, nil
}

// hostImages are those that a group's hosts pull without being told by the API.
func hostImages(c *complete.Cluster, g *complete.Group) ([]string, error) {
	config := g.Config
	if config.Containerd == nil {
		return nil, nil
	}
	images := append([]string{config.Containerd.SandboxImage}, config.WarmPoolImages...)
	if config.KubeProxy != nil {
		images = append(images, config.KubeProxy.Image)
	}
	for _, hook := range slices.Concat(config.Hooks...) {
		if complete.RunsContainer(hook) {
			images = append(images, hook.ExecContainer.Image)
		}
	}
	controllers := config.ControlPlaneConfig
	if controllers == nil {
		return images, nil
	}
	images = append(images, config.APIServerConfig.KubeAPIServer.Image, controllers.KubeControllerManager.Image, controllers.KubeScheduler.Image)
	if c.PlainEtcd != nil {
		return append(images, c.PlainEtcd.Image), nil
	}
	for _, cluster := range c.Spec.EtcdClusters {
		pod, err := etcd.Manager{
			Cluster: &c.Cluster, Etcd: cluster, Slipway: c.Slipway, Region: c.Region(), ImageVolumes: etcd.HasImageVolumes(c.Version, config.Containerd),
		}.Pod()
		if err != nil {
			return nil, err
		}
		inPod, err := helm.Images("etcd-manager", pod)
		if err != nil {
			return nil, err
		}
		images = append(images, inPod...)
	}
	return images, nil
}
