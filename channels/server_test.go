package channels_test

import (
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/version"
)

// apiServer has as much of Kubernetes as channels relies on. Like the real one it
// refuses an object without its Namespace, and serves a CRD's kind only after a while.
// It refuses an object named "refused", and one named "doomed" is being deleted.
type apiServer struct {
	t          *testing.T
	kubeconfig string
	close      func()

	mu         sync.Mutex
	version    string
	resources  map[string][]metav1.APIResource // by group version
	lateLooks  int                             // looks at example.com/v1 before it is served
	namespaces map[string]map[string]string    // their annotations
	requests   []string
	applied    []string
}

func newAPIServer(t *testing.T) *apiServer {
	t.Helper()
	s := &apiServer{
		t:          t,
		version:    "v1.34.0-rc.1+vendor",
		namespaces: map[string]map[string]string{"default": {}, "kube-system": {"unrelated": "kept"}},
		resources: map[string][]metav1.APIResource{
			"v1": {
				{Name: "namespaces", Kind: "Namespace"},
				{Name: "namespaces/status", Kind: "Namespace"},
				{Name: "configmaps", Kind: "ConfigMap", Namespaced: true},
				{Name: "secrets", Kind: "Secret", Namespaced: true},
			},
			"apiextensions.k8s.io/v1":         {{Name: "customresourcedefinitions", Kind: "CustomResourceDefinition"}},
			"admissionregistration.k8s.io/v1": {{Name: "validatingwebhookconfigurations", Kind: "ValidatingWebhookConfiguration"}},
		},
	}
	server := httptest.NewServer(s)
	t.Cleanup(server.Close)
	s.close = server.Close
	s.kubeconfig = write(t, t.TempDir(), "kubeconfig", `{apiVersion: v1, kind: Config, current-context: c,
contexts: [{name: c, context: {cluster: c}}], clusters: [{name: c, cluster: {server: "`+server.URL+`"}}]}`)
	return s
}

func (s *apiServer) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.requests = append(s.requests, r.Method+" "+r.URL.Path)
	reply := s.answer(r)
	w.Header().Set("Content-Type", "application/json")
	if status, ok := reply.(metav1.Status); ok {
		w.WriteHeader(int(status.Code))
	}
	if err := json.NewEncoder(w).Encode(reply); err != nil {
		s.t.Error(err)
	}
}

func failure(code int32, message string) metav1.Status {
	return metav1.Status{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "Status"}, Status: metav1.StatusFailure, Code: code, Message: message}
}

func (s *apiServer) answer(r *http.Request) any {
	folder, name := path.Split(r.URL.Path)
	groupVersion := strings.TrimPrefix(strings.TrimPrefix(r.URL.Path, "/api/"), "/apis/")
	switch {
	case r.Header.Get("Content-Type") == "application/apply-patch+yaml":
		return s.apply(r)
	case r.URL.Path == "/version":
		return version.Info{GitVersion: s.version}
	case r.URL.Path == "/api/v1/namespaces":
		list := metav1.PartialObjectMetadataList{TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "NamespaceList"}}
		for name := range s.namespaces {
			list.Items = append(list.Items, s.namespace(name))
		}
		return list
	case folder == "/api/v1/namespaces/" && s.namespaces[name] != nil:
		if r.Header.Get("Content-Type") == "application/merge-patch+json" {
			var patch metav1.PartialObjectMetadata
			if err := json.NewDecoder(r.Body).Decode(&patch); err != nil {
				return failure(http.StatusBadRequest, err.Error())
			}
			maps.Copy(s.namespaces[name], patch.Annotations)
		}
		return s.namespace(name)
	case groupVersion == "example.com/v1" && s.lateLooks > 0:
		s.lateLooks--
	case s.resources[groupVersion] != nil:
		return metav1.APIResourceList{APIResources: s.resources[groupVersion]}
	}
	return failure(http.StatusNotFound, r.URL.Path+" not found")
}

func (s *apiServer) namespace(name string) metav1.PartialObjectMetadata {
	return metav1.PartialObjectMetadata{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Namespace"},
		ObjectMeta: metav1.ObjectMeta{Name: name, Annotations: s.namespaces[name]},
	}
}

func (s *apiServer) apply(r *http.Request) any {
	if query := r.URL.Query(); r.Method != http.MethodPatch || query.Get("fieldManager") != "kops" || query.Get("force") != "true" {
		s.t.Errorf("%s %s is not a forced apply by kops", r.Method, r.URL)
	}
	object := new(unstructured.Unstructured)
	if err := json.NewDecoder(r.Body).Decode(object); err != nil {
		return failure(http.StatusBadRequest, err.Error())
	}
	switch namespace := object.GetNamespace(); {
	case namespace != "" && s.namespaces[namespace] == nil:
		return failure(http.StatusNotFound, "namespace "+namespace+" not found")
	case object.GetName() == "refused":
		data, _, _ := unstructured.NestedString(object.Object, "data", "key")
		return failure(http.StatusUnprocessableEntity, "invalid value "+data)
	case object.GetName() == "doomed":
		object.SetDeletionTimestamp(new(metav1.Now()))
	case object.GetKind() == "Namespace" && s.namespaces[object.GetName()] == nil:
		s.namespaces[object.GetName()] = map[string]string{}
	case object.GetKind() == "CustomResourceDefinition":
		s.resources["example.com/v1"] = []metav1.APIResource{{Name: "geese", Kind: "Goose", Namespaced: true}}
		s.lateLooks = 2
	}
	s.applied = append(s.applied, r.URL.Path)
	return object
}

// record returns an addon's annotation, or "".
func (s *apiServer) record(namespace, addon string) string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.namespaces[namespace]["addons.k8s.io/"+addon]
}

func (s *apiServer) setRecord(addon, record string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.namespaces["kube-system"]["addons.k8s.io/"+addon] = record
}

// take returns and forgets the requests so far, and the paths of the applied objects.
func (s *apiServer) take() (requests, applied []string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	requests, applied = slices.Clone(s.requests), slices.Clone(s.applied)
	s.requests, s.applied = nil, nil
	return requests, applied
}
