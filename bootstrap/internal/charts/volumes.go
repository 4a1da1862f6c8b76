package charts

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/strict"
)

func managesEBS(c *complete.Cluster) bool {
	return c.Spec.CloudProvider == api.AWS && *cmp.Or(c.Spec.CloudConfig.EBSDriver.Managed, new(true))
}

func ebs(c *Context) Values {
	spec := c.Spec.CloudConfig.EBSDriver
	var limits []string
	if spec.KubeAPIQPS != nil || spec.KubeAPIBurst > 0 {
		// Either flag makes the chart leave out all three of its own.
		qps := 20.0
		if spec.KubeAPIQPS != nil {
			qps = spec.KubeAPIQPS.AsApproximateFloat64()
		}
		limits = []string{fmt.Sprint("--kube-api-qps=", qps), fmt.Sprint("--kube-api-burst=", cmp.Or(spec.KubeAPIBurst, 100)), "--worker-threads=100"}
	}
	return nest(settings{
		"image.tag": spec.Version,
		// The role may make and change only volumes with the tag that this gives.
		"controller.k8sTagClusterId":          c.Name,
		"controller.region":                   c.Region(),
		"controller.additionalArgs":           c.volumeTags(),
		"controller.env":                      c.proxyEnv("the EBS driver"),
		"controller.replicaCount":             c.standbys(),
		"controller.nodeSelector":             onControlPlanes,
		"controller.tolerations":              controlPlaneTaint,
		"controller.podAnnotations":           spec.PodAnnotations,
		"sidecars.provisioner.additionalArgs": limits,
		"node.podAnnotations":                 spec.PodAnnotations,
		"node.volumeAttachLimit":              spec.VolumeAttachLimit,
		"node.kubeletPath":                    c.Spec.Kubelet.RootDir,
		"node.enableWindows":                  off,
	})
}

// volumeTags is the flag that gives volumes the cluster's labels.
func (c *Context) volumeTags() []string {
	var pairs []string
	for _, key := range slices.Sorted(maps.Keys(c.Spec.CloudLabels)) {
		value := c.Spec.CloudLabels[key]
		if strings.Contains(key+value, ",") || strings.Contains(key, "=") || strings.HasPrefix(key, "kubernetes.io") {
			c.Warn(strict.Path("spec.cloudLabels").Field(key), "is left off pods' volumes: the EBS driver takes no comma in a tag, "+
				"and no key that has '=' or starts with kubernetes.io")
			continue
		}
		pairs = append(pairs, key+"="+value)
	}
	if pairs == nil {
		return nil
	}
	return []string{asJSON("--extra-tags=" + strings.Join(pairs, ","))}
}

func cinder(c *Context) Values {
	spec := c.Spec.CloudConfig.OpenStack.BlockStorage
	// The chart has moved the file. On a worker it is empty, which is enough to mount volumes.
	volumes, mounts := openStackFiles("/etc/config/cloud.conf", "/etc/kubernetes/cloud.conf")
	return nest(settings{
		"clusterID":                                cmp.Or(spec.ClusterName, c.Name),
		"secret.hostMount":                         off,
		"storageClass.enabled":                     off,
		"priorityClassName":                        "system-node-critical",
		"csi.provisioner.topology":                 strconv.FormatBool(*cmp.Or(spec.CSITopologySupport, new(true))),
		"csi.plugin.volumes":                       volumes,
		"csi.plugin.volumeMounts":                  mounts,
		"csi.plugin.extraEnv":                      c.proxyEnv("the Cinder driver"),
		"csi.plugin.httpEndpoint.enabled":          spec.MetricsEnabled,
		"csi.plugin.nodePlugin.kubeletDir":         c.Spec.Kubelet.RootDir,
		"csi.plugin.controllerPlugin.nodeSelector": onControlPlanes,
		"csi.plugin.controllerPlugin.tolerations":  controlPlaneTaint,
	}, image("csi.plugin.image", spec.CSIPluginImage))
}
