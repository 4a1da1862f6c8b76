package charts

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

// cloudConfig is written by nodeup, on control planes only.
const cloudConfig = "/etc/kubernetes/cloud.config"

const defaultLogLevel = 2

func awsController(c *Context) Values {
	spec := c.Spec.CloudController
	if name := spec.ClusterName; name != "" && name != c.Name {
		c.Refuse("spec.cloudControllerManager.clusterName", "on AWS this is always the cluster's name: remove it")
	}
	routes := *cmp.Or(c.Spec.KubeControllerManager.ConfigureCloudRoutes, off)
	args := append([]string{
		fmt.Sprint("--v=", cmp.Or(spec.LogLevel, defaultLogLevel)),
		"--cloud-provider=aws",
		"--cloud-config=" + cloudConfig,
		"--cluster-name=" + c.Name,
		"--cluster-cidr=" + c.Spec.PodCIDR.String(),
		// It allocates nothing, but older releases make no routes without this.
		fmt.Sprint("--allocate-node-cidrs=", routes),
		fmt.Sprint("--configure-cloud-routes=", routes),
	}, controllerFlags(spec)...)
	volume, mount := hostFile("cloud-config", cloudConfig, cloudConfig)
	return nest(settings{
		"args":                   args,
		"env":                    slices.Concat(localAPI, c.proxyEnv("the cloud controller")),
		"image.tag":              awsControllerTags[c.Version.Minor],
		"hostNetworking":         true,
		"tolerations":            anyTaint,
		"resources.requests.cpu": spec.CPURequest,
		"extraVolumes":           []corev1.Volume{volume},
		"extraVolumeMounts":      []corev1.VolumeMount{mount},
	}, image("image", spec.Image))
}

func openStackController(c *Context) Values {
	spec := c.Spec.CloudController
	// A server's flavor and addresses don't change, and each look costs a call to Nova.
	spec.NodeStatusUpdateFrequency = cmp.Or(spec.NodeStatusUpdateFrequency, &metav1.Duration{Duration: time.Hour})
	controllers := spec.Controllers
	if spec.Controllers = nil; controllers == nil {
		// protokube or the pod network makes the routes.
		controllers = []string{"cloud-node", "cloud-node-lifecycle", "service"}
	}
	volumes, mounts := openStackFiles("/etc/config/cloud.conf")
	return nest(settings{
		"cluster.name":                 asJSON(cmp.Or(spec.ClusterName, c.Name)),
		"logVerbosityLevel":            spec.LogLevel,
		"enabledControllers":           controllers,
		"controllerExtraArgs":          "- " + strings.Join(controllerFlags(spec), "\n- "),
		"extraEnv":                     slices.Concat(localAPI, c.proxyEnv("the cloud controller")),
		"tolerations":                  anyTaint,
		"priorityClassName":            "system-node-critical",
		"resources.requests.cpu":       spec.CPURequest,
		"secret.enabled":               off,
		"podSecurityContext.runAsUser": new(0), // only root may read the credential
		"extraVolumes":                 volumes,
		"extraVolumeMounts":            mounts,
	}, image("image", spec.Image))
}

func controllerFlags(spec manifest.CloudController) []string {
	var flags []string
	if len(spec.Controllers) > 0 {
		flags = append(flags, "--controllers="+strings.Join(spec.Controllers, ","))
	}
	if spec.AllowUntaggedCloud {
		flags = append(flags, "--allow-untagged-cloud")
	}
	if spec.ConcurrentNodeSyncs > 0 {
		flags = append(flags, fmt.Sprint("--concurrent-node-syncs=", spec.ConcurrentNodeSyncs))
	}
	if every := spec.NodeStatusUpdateFrequency; every != nil {
		flags = append(flags, "--node-status-update-frequency="+every.Duration.String())
	}
	return flags
}

// openStackFiles gives a pod the host's cloud.config at each of some paths, and the CA that it may name.
func openStackFiles(paths ...string) ([]corev1.Volume, []corev1.VolumeMount) {
	ca, caMount := hostFile("cloud-ca", api.OpenStackCAPath, api.OpenStackCAPath)
	config, mount := hostFile("host-cloud-config", cloudConfig, "")
	mounts := []corev1.VolumeMount{caMount}
	for _, mount.MountPath = range paths {
		mounts = append(mounts, mount)
	}
	return []corev1.Volume{ca, config}, mounts
}
