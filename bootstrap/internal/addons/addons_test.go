package addons_test

import (
	"crypto/sha256"
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/bootstrap/internal/addons"
	"github.com/slipway-k8s/slipway/internal/api"
)

func build(t *testing.T, dns addons.DNS) addons.Objects {
	t.Helper()
	dns.ServiceIP = netip.MustParseAddr("100.64.0.10")
	objects, err := addons.Build(addons.Cluster{DNS: dns})
	if err != nil {
		t.Fatal(err)
	}
	return objects
}

func decode[T any](t *testing.T, document string) T {
	t.Helper()
	var value T
	if err := yaml.Unmarshal([]byte(document), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func documents(manifest addons.Object) []string {
	return strings.Split(string(manifest.Content), "---\n")
}

func ofKind[T any](t *testing.T, objects addons.Objects, kind string) (found []T) {
	t.Helper()
	for _, manifest := range objects.Manifests {
		for _, document := range documents(manifest) {
			if decode[metav1.TypeMeta](t, document).Kind == kind {
				found = append(found, decode[T](t, document))
			}
		}
	}
	if len(found) == 0 {
		t.Fatalf("there is no %s", kind)
	}
	return found
}

func TestChannelNamesItsManifests(t *testing.T) {
	objects := build(t, addons.DNS{})
	entries := decode[api.Channel](t, string(objects.Channel.Content)).Spec.Addons
	if objects.Channel.Key != "addons/bootstrap-channel.yaml" || len(entries) != 3 || len(objects.Manifests) != 3 {
		t.Fatalf("%s has %d entries for %d manifests", objects.Channel.Key, len(entries), len(objects.Manifests))
	}
	for i, entry := range entries {
		manifest := objects.Manifests[i]
		key := fmt.Sprintf("addons/%s/%x.yaml", entry.Name, sha256.Sum256(manifest.Content))
		if manifest.Key != key || "addons/"+entry.Manifest != key {
			t.Errorf("%s is listed as %s, want both to be %s", manifest.Key, entry.Manifest, key)
		}
		if want := fmt.Sprintf("%x", sha256.Sum256([]byte(strings.TrimSpace(string(manifest.Content))))); entry.ManifestHash != want {
			t.Errorf("%s has the hash %s, want %s", entry.Name, entry.ManifestHash, want)
		}
		want := labels.Set{"app.kubernetes.io/managed-by": "kops", "addon.kops.k8s.io/name": entry.Name, "k8s-addon": entry.Name}
		for _, document := range documents(manifest) {
			object := decode[metav1.PartialObjectMetadata](t, document)
			if !want.AsSelector().Matches(labels.Set(object.Labels)) || strings.Contains(document, "\nstatus:") {
				t.Errorf("want the labels %v and no status in:\n%s", want, document)
			}
		}
	}
}

func TestOnlyAChangedAddonGetsANewKey(t *testing.T) {
	before := build(t, addons.DNS{})
	if diff := cmp.Diff(before, build(t, addons.DNS{})); diff != "" {
		t.Errorf("two builds differ:\n%s", diff)
	}
	for i, after := range build(t, addons.DNS{Replicas: 5}).Manifests {
		if changed := after.Key != before.Manifests[i].Key; changed != strings.Contains(after.Key, "coredns") {
			t.Errorf("%s: changed = %v", after.Key, changed)
		}
	}
}

func TestCoreDNSIsWiredTogether(t *testing.T) {
	objects := build(t, addons.DNS{Domain: "corp.example.", Image: "mirror.example/coredns:1", Replicas: 3})
	deployment := ofKind[appsv1.Deployment](t, objects, "Deployment")[0].Spec
	service := ofKind[corev1.Service](t, objects, "Service")[0]
	config := ofKind[corev1.ConfigMap](t, objects, "ConfigMap")[0]
	pod, container := deployment.Template.Spec, deployment.Template.Spec.Containers[0]

	if *deployment.Replicas != 3 || container.Image != "mirror.example/coredns:1" {
		t.Errorf("got %d replicas of %s", *deployment.Replicas, container.Image)
	}
	if service.Name != "kube-dns" || service.Spec.ClusterIP != "100.64.0.10" {
		t.Errorf("the service is %s at %s", service.Name, service.Spec.ClusterIP)
	}
	for kind, selector := range map[string]labels.Set{
		"Service":             service.Spec.Selector,
		"Deployment":          deployment.Selector.MatchLabels,
		"PodDisruptionBudget": ofKind[policyv1.PodDisruptionBudget](t, objects, "PodDisruptionBudget")[0].Spec.Selector.MatchLabels,
	} {
		if len(selector) == 0 || !selector.AsSelector().Matches(labels.Set(deployment.Template.Labels)) {
			t.Errorf("the %s's selector %v misses the pods", kind, selector)
		}
	}
	if pod.Volumes[0].ConfigMap.Name != config.Name || pod.ServiceAccountName != ofKind[corev1.ServiceAccount](t, objects, "ServiceAccount")[0].Name {
		t.Error("the pod names a ConfigMap or ServiceAccount that isn't in the manifest")
	}
	for _, want := range []string{
		"kubernetes corp.example in-addr.arpa",
		"health :" + container.LivenessProbe.HTTPGet.Port.String(),
		"ready :" + container.ReadinessProbe.HTTPGet.Port.String(),
	} {
		if !strings.Contains(config.Data["Corefile"], want) {
			t.Errorf("the Corefile lacks %q:\n%s", want, config.Data["Corefile"])
		}
	}
}

func TestWhoMayDoWhat(t *testing.T) {
	objects := build(t, addons.DNS{})
	rules := map[string][]rbacv1.PolicyRule{}
	for _, role := range slices.Concat(ofKind[rbacv1.Role](t, objects, "ClusterRole"), ofKind[rbacv1.Role](t, objects, "Role")) {
		rules[role.Kind+role.Name] = role.Rules
	}
	var got []string
	for _, b := range slices.Concat(ofKind[rbacv1.RoleBinding](t, objects, "ClusterRoleBinding"), ofKind[rbacv1.RoleBinding](t, objects, "RoleBinding")) {
		for _, subject := range b.Subjects {
			granted, ours := rules[b.RoleRef.Kind+b.RoleRef.Name]
			if !ours {
				got = append(got, fmt.Sprintf("%s %s is %s", subject.Kind, subject.Name, b.RoleRef.Name))
			}
			for _, r := range granted {
				got = append(got, fmt.Sprintf("%s %s may %v %v %v in %q", subject.Kind, subject.Name, r.Verbs, r.Resources, r.ResourceNames, b.Namespace))
			}
		}
	}
	slices.Sort(got)
	want := []string{
		`Group slipway:nodes may [get list watch] [endpointslices] [kubernetes] in "default"`,
		`Group slipway:nodes may [get list watch] [nodes] [] in ""`,
		`ServiceAccount coredns may [list watch] [endpoints namespaces pods services] [] in ""`,
		`ServiceAccount coredns may [list watch] [endpointslices] [] in ""`,
		`User kubelet-api is system:kubelet-api-admin`,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestInvalidSettingsAreReportedTogether(t *testing.T) {
	_, err := addons.Build(addons.Cluster{DNS: addons.DNS{Domain: "x {\n}", Replicas: -1}})
	for _, want := range []string{"needs an address", "not a lower-case domain name", "-1 replicas"} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
