package addons

import (
	"bytes"
	"fmt"
	"maps"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
)

// resource is a Kubernetes object of a type from k8s.io/api.
type resource interface {
	metav1.Object
	runtime.Object
}

// Own returns the addons whose manifests Slipway writes itself.
func Own(c *complete.Cluster) ([]Addon, error) {
	var addons []Addon
	// The names are kOps' wherever kOps has the same addon. Permissions come
	// first, because joining workers wait for them.
	for _, own := range []struct {
		name      string
		resources []resource
	}{
		{"workers.rbac.addons.slipway", workersRBAC()},
		{"kubelet-api.rbac.addons.k8s.io", kubeletAPIRBAC()},
		{"coredns.addons.k8s.io", append(coreDNS(c), dnsAutoscaler(c)...)},
		{"limit-range.addons.k8s.io", limitRange()},
		{"storage-" + string(c.Spec.CloudProvider) + ".addons.k8s.io", storageClass(c)},
	} {
		if len(own.resources) == 0 {
			continue
		}
		manifest, err := manifestOf(own.name, own.resources)
		if err != nil {
			return nil, fmt.Errorf("addon %s: %w", own.name, err)
		}
		addons = append(addons, Addon{Name: own.name, Manifest: manifest})
	}
	return addons, nil
}

// manifestOf labels an addon's objects as kOps does, and writes them as YAML.
func manifestOf(addon string, resources []resource) ([]byte, error) {
	var documents [][]byte
	for _, r := range resources {
		labels := map[string]string{"app.kubernetes.io/managed-by": "kops", "addon.kops.k8s.io/name": addon, "k8s-addon": addon}
		maps.Copy(labels, r.GetLabels())
		r.SetLabels(labels)

		fields, err := runtime.DefaultUnstructuredConverter.ToUnstructured(r)
		if err != nil {
			return nil, err
		}
		// The Go types always have a status, which is the server's to write.
		delete(fields, "status")
		document, err := yaml.Marshal(fields)
		if err != nil {
			return nil, err
		}
		documents = append(documents, document)
	}
	return bytes.Join(documents, []byte("---\n")), nil
}

func typeMeta(version schema.GroupVersion, kind string) metav1.TypeMeta {
	return metav1.TypeMeta{APIVersion: version.String(), Kind: kind}
}
