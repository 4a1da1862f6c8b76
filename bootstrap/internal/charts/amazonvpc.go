package charts

import (
	"maps"
	"strings"

	"github.com/slipway-k8s/slipway/internal/cloud/aws"
)

func amazonVPC(c *Context) Values {
	spec := c.Spec.Networking.AmazonVPC
	c.needKubeProxy("the Amazon VPC CNI")
	if region := c.Region(); (strings.HasPrefix(region, "cn-") || strings.HasPrefix(region, "us-gov-")) &&
		(spec.Image == "" || spec.InitImage == "" || spec.NetworkPolicyAgentImage == "") && !c.Spec.Assets.MirrorsImages() {
		c.Warn("spec.networking.amazonvpc", "hosts in %s can't pull the default images: set imageName, initImageName and networkPolicyAgentImage", region)
	}
	env := map[string]string{"CLUSTER_NAME": c.Name, "ADDITIONAL_ENI_TAGS": asJSON(c.interfaceTags())}
	for _, variable := range c.proxyEnv("the Amazon VPC CNI") {
		env[variable.Name] = variable.Value
	}
	for _, variable := range spec.Env {
		env[variable.Name] = variable.Value
	}
	return nest(settings{
		"env":                      env,
		"image.override":           spec.Image,
		"init.image.override":      spec.InitImage,
		"nodeAgent.image.override": spec.NetworkPolicyAgentImage,
	})
}

// interfaceTags are for the network interfaces that a pod network makes.
func (c *Context) interfaceTags() map[string]string {
	tags := map[string]string{aws.ClusterTag: c.Name, aws.OwnerTagPrefix + c.Name: "owned"}
	maps.Copy(tags, c.Spec.CloudLabels)
	return tags
}
