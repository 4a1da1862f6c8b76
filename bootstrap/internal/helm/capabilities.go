package helm

import (
	"reflect"
	"regexp"
	"slices"

	"github.com/blang/semver/v4"
	"helm.sh/helm/v4/pkg/chart/common"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/kubernetes/scheme"
)

var stableVersion = regexp.MustCompile(`^v\d+$`)

// capabilitiesOf describes a new cluster with a chart's crds/ applied. Helm's own
// default lists every API that there ever was, so charts would pick ones that are gone.
func capabilitiesOf(kubernetes semver.Version, crds []*unstructured.Unstructured) (*common.Capabilities, error) {
	version, err := common.ParseKubeVersion(kubernetes.String())
	if err != nil {
		return nil, err
	}
	var served []string
	serve := func(groupVersion, kind string) { served = append(served, groupVersion, groupVersion+"/"+kind) }
	serve("apiregistration.k8s.io/v1", "APIService")
	for kind, goType := range scheme.Scheme.AllKnownTypes() {
		if stableVersion.MatchString(kind.Version) && isResourceOf(kubernetes, reflect.New(goType).Interface()) {
			serve(kind.GroupVersion().String(), kind.Kind)
		}
	}
	for _, crd := range crds {
		kind := definedKind(crd)
		versions, _, _ := unstructured.NestedFieldNoCopy(crd.Object, "spec", "versions")
		for _, v := range mappings(versions) {
			if name, ok := v["name"].(string); ok && v["served"] == true {
				serve(kind.WithVersion(name).GroupVersion().String(), kind.Kind)
			}
		}
	}
	slices.Sort(served)
	capabilities := common.DefaultCapabilities.Copy()
	capabilities.KubeVersion, capabilities.APIVersions = *version, slices.Compact(served)
	return capabilities, nil
}

func isResourceOf(kubernetes semver.Version, object any) bool {
	if dated, ok := object.(interface{ APILifecycleIntroduced() (int, int) }); ok {
		if _, minor := dated.APILifecycleIntroduced(); uint64(minor) > kubernetes.Minor {
			return false
		}
	}
	// Every group also has lists, options and events.
	_, named := object.(metav1.Object)
	return named
}
