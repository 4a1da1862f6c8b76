package charts

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/slipway-k8s/slipway/internal/api"
)

// Only control planes have the cloud's credentials, so whatever calls the cloud runs there.
var onControlPlanes = map[string]string{controlPlaneRole: ""}

const controlPlaneRole = "node-role.kubernetes.io/control-plane"

var (
	// anyTaint is for what a node needs before it is Ready.
	anyTaint          = []corev1.Toleration{{Operator: corev1.TolerationOpExists}}
	controlPlaneTaint = []corev1.Toleration{{Key: controlPlaneRole, Operator: corev1.TolerationOpExists}}
)

// localAPI takes a pod on a control plane's own network to its API server, without kube-proxy.
var localAPI = []corev1.EnvVar{
	{Name: "KUBERNETES_SERVICE_HOST", Value: "127.0.0.1"},
	{Name: "KUBERNETES_SERVICE_PORT", Value: strconv.Itoa(api.APIPort)},
}

// standbys is the number of replicas for a controller that runs at most once on each control plane.
func (c *Context) standbys() int {
	groups := 0
	for _, g := range c.Groups {
		if g.Role == api.RoleControlPlane {
			groups++
		}
	}
	return min(2, max(groups, len(c.Slipway.ControlPlanes)))
}

// needKubeProxy is for a pod network whose agents find the API by its Service.
func (c *Context) needKubeProxy(plugin string) {
	const why = "%s reaches the API through kube-proxy, so every host needs that; Cilium doesn't"
	if enabled := c.Spec.KubeProxy.Enabled; enabled != nil && !*enabled {
		c.Refuse("spec.kubeProxy.enabled", why, plugin)
	}
	if c.Spec.IsolateMasters {
		c.Refuse("spec.isolateMasters", why, plugin)
	}
}

// proxyEnv sends a pod's calls to the cloud through the egress proxy.
func (c *Context) proxyEnv(addon string) []corev1.EnvVar {
	proxy := c.Spec.EgressProxy
	if proxy == nil {
		return nil
	}
	if proxy.HasPassword() {
		c.Warn("spec.egressProxy.httpProxy.host", "holds a credential, which no stored manifest may: %s calls the cloud without the proxy", addon)
		return nil
	}
	return []corev1.EnvVar{
		{Name: "HTTP_PROXY", Value: proxy.URL()},
		{Name: "HTTPS_PROXY", Value: proxy.URL()},
		{Name: "NO_PROXY", Value: proxy.Excludes + "," + c.Spec.ServiceClusterIPRange.String()},
	}
}

// image fills the two values that a chart joins with a colon. An empty name sets neither.
func image(path, name string) settings {
	if name == "" {
		return nil
	}
	repository, tag := name, ""
	if i := strings.LastIndex(name, ":"); i > strings.LastIndex(name, "/") {
		repository, tag = name[:i], name[i+1:]
	}
	return settings{path + ".repository": repository, path + ".tag": cmp.Or(tag, "latest")}
}

// hostFile is a file of the host's, and its place in a container. kubelet makes a missing one, empty.
func hostFile(name, path, inside string) (corev1.Volume, corev1.VolumeMount) {
	source := corev1.VolumeSource{HostPath: &corev1.HostPathVolumeSource{Path: path, Type: new(corev1.HostPathFileOrCreate)}}
	return corev1.Volume{Name: name, VolumeSource: source}, corev1.VolumeMount{Name: name, MountPath: inside, ReadOnly: true}
}

// asJSON is also YAML, so it keeps text whole where a template pastes it in unquoted.
func asJSON[T string | map[string]string](value T) string {
	text, _ := json.Marshal(value) //nolint:errchkjson // strings always marshal
	return string(text)
}
