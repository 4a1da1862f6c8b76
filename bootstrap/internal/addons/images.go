package addons

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/slipway-k8s/slipway/internal/api"
)

// controlPlaneKey is both the label and the taint of a control plane's Node.
const controlPlaneKey = "node-role.kubernetes.io/control-plane"

var workloads = []string{"apps/v1 DaemonSet", "apps/v1 Deployment", "apps/v1 StatefulSet", "batch/v1 Job"}

// imageAnnotations tell a bake which images the addons may run on control planes, and which on workers.
func imageAnnotations(addons []Addon) (map[string]string, error) {
	images := map[api.NodeSet][]string{}
	for _, a := range addons {
		pods, err := podSpecsIn(a.Manifest)
		if err != nil {
			return nil, fmt.Errorf("the addon %s: %w", a.Name, err)
		}
		for _, pod := range pods {
			if toleratesControlPlane(&pod) {
				images[api.ControlPlaneNodes] = append(images[api.ControlPlaneNodes], api.PodImages(&pod)...)
			}
			if !needsControlPlane(&pod) {
				images[api.WorkerNodes] = append(images[api.WorkerNodes], api.PodImages(&pod)...)
			}
		}
	}
	annotations := map[string]string{}
	for nodes, names := range images {
		slices.Sort(names)
		annotations[api.ImagesAnnotation(nodes)] = strings.Join(slices.Compact(names), " ")
	}
	return annotations, nil
}

func podSpecsIn(manifest []byte) ([]corev1.PodSpec, error) {
	var pods []corev1.PodSpec
	for decoder := yaml.NewYAMLToJSONDecoder(bytes.NewReader(manifest)); ; {
		var object struct {
			metav1.TypeMeta
			Spec json.RawMessage `json:"spec"`
		}
		if err := decoder.Decode(&object); errors.Is(err, io.EOF) {
			return pods, nil
		} else if err != nil {
			return nil, err
		}
		var spec struct {
			Template corev1.PodTemplateSpec `json:"template"`
		}
		// A malformed workload is the API server's to refuse. It runs no image.
		if slices.Contains(workloads, object.APIVersion+" "+object.Kind) && json.Unmarshal(object.Spec, &spec) == nil {
			pods = append(pods, spec.Template.Spec)
		}
	}
}

func toleratesControlPlane(pod *corev1.PodSpec) bool {
	return slices.ContainsFunc(pod.Tolerations, func(t corev1.Toleration) bool {
		return (t.Key == "" || t.Key == controlPlaneKey) && (t.Effect == "" || t.Effect == corev1.TaintEffectNoSchedule)
	})
}

func needsControlPlane(pod *corev1.PodSpec) bool {
	if _, selects := pod.NodeSelector[controlPlaneKey]; selects {
		return true
	}
	if pod.Affinity == nil || pod.Affinity.NodeAffinity == nil || pod.Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution == nil {
		return false
	}
	// Any one term lets the pod in.
	for _, term := range pod.Affinity.NodeAffinity.RequiredDuringSchedulingIgnoredDuringExecution.NodeSelectorTerms {
		if !slices.ContainsFunc(term.MatchExpressions, func(e corev1.NodeSelectorRequirement) bool {
			return (e.Key == controlPlaneKey || e.Key == "node-role.kubernetes.io/master") &&
				(e.Operator == corev1.NodeSelectorOpExists || e.Operator == corev1.NodeSelectorOpIn)
		}) {
			return false
		}
	}
	return true
}
