package addons_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/bootstrap/internal/addons"
	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

// build returns the channel of one of the fixtures. settings are lines of the
// Cluster's spec, or after "slipway " of the Slipway document's.
func build(t *testing.T, fixture string, settings ...string) addons.Objects {
	t.Helper()
	data, err := os.ReadFile("../../testdata/" + fixture + ".yaml")
	if err != nil {
		t.Fatal(err)
	}
	text := string(data)
	for _, setting := range settings {
		before := "  kubernetesVersion:"
		setting, own := strings.CutPrefix(setting, "slipway ")
		if own {
			before = "  etcd: plain"
		}
		text = strings.Replace(text, before, "  "+setting+"\n"+before, 1)
	}
	set, problems := manifest.Load([]manifest.Source{{Name: fixture, Data: []byte(text)}}, manifest.Options{})
	if problems != nil {
		t.Fatal(problems)
	}
	cluster, problems := complete.Complete(set, "s3://state/test")
	if problems != nil {
		t.Fatal(problems)
	}
	return pack(t, cluster)
}

func pack(t *testing.T, cluster *complete.Cluster) addons.Objects {
	t.Helper()
	own, err := addons.Own(cluster)
	if err != nil {
		t.Fatal(err)
	}
	objects, err := addons.Pack(own)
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
	return found
}

func TestChannelNamesItsManifests(t *testing.T) {
	objects := build(t, "metal")
	entries := decode[api.Channel](t, string(objects.Channel.Content)).Spec.Addons
	if objects.Channel.Key != "addons/bootstrap-channel.yaml" || len(entries) != 4 || len(objects.Manifests) != 4 {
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
	before := build(t, "metal")
	if diff := cmp.Diff(before, build(t, "metal")); diff != "" {
		t.Errorf("two builds differ:\n%s", diff)
	}
	for i, after := range build(t, "metal", "slipway dnsReplicas: 5").Manifests {
		if changed := after.Key != before.Manifests[i].Key; changed != strings.Contains(after.Key, "coredns") {
			t.Errorf("%s: changed = %v", after.Key, changed)
		}
	}
}

func TestOnlyAGivenNumberOfReplicasOverridesTheAutoscalers(t *testing.T) {
	for want, settings := range map[string][]string{"": nil, "fixed": {"slipway dnsReplicas: 2"}} {
		deployment := ofKind[appsv1.Deployment](t, build(t, "metal", settings...), "Deployment")[0]
		if got := deployment.Annotations["addons.slipway/replicas"]; got != want {
			t.Errorf("with %v, the annotation is %q", settings, got)
		}
	}
}

func TestCoreDNSIsWiredTogether(t *testing.T) {
	objects := build(t, "metal", "clusterDNSDomain: corp.example", "kubeDNS: {coreDNSImage: 'mirror.example/coredns:1'}", "slipway dnsReplicas: 3")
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
	objects := build(t, "metal")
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
		`ServiceAccount coredns-autoscaler may [create] [configmaps] [] in "kube-system"`,
		`ServiceAccount coredns-autoscaler may [get update] [deployments/scale] [coredns] in "kube-system"`,
		`ServiceAccount coredns-autoscaler may [get] [configmaps] [coredns-autoscaler] in "kube-system"`,
		`ServiceAccount coredns-autoscaler may [list watch] [nodes] [] in ""`,
		`User kubelet-api is system:kubelet-api-admin`,
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestAFixedNumberOfReplicasLeavesOutTheAutoscaler(t *testing.T) {
	images := func(settings ...string) (images []string) {
		for _, d := range ofKind[appsv1.Deployment](t, build(t, "metal", settings...), "Deployment") {
			images = append(images, d.Spec.Template.Spec.Containers[0].Image)
		}
		return images
	}
	const proxy = "assets: {containerProxy: proxy.example}"
	want := []string{"proxy.example/coredns/coredns:v1.14.2", "proxy.example/cpa/cluster-proportional-autoscaler:v1.9.0"}
	if diff := cmp.Diff(want, images(proxy)) + cmp.Diff(want[:1], images(proxy, "slipway dnsReplicas: 1")); diff != "" {
		t.Error(diff)
	}
}

func TestDNSSettings(t *testing.T) {
	objects := build(t, "metal", `kubeDNS: {upstreamNameservers: [10.0.0.2, "10.0.0.3:5353"], stubDomains: {corp.example: [10.1.0.2]},
    memoryLimit: 1Gi, podAnnotations: {a: b}, tolerations: [{operator: Exists}], affinity: {nodeAffinity: {}}}`)
	corefile := ofKind[corev1.ConfigMap](t, objects, "ConfigMap")[0].Data["Corefile"]
	for _, want := range []string{"forward . 10.0.0.2 10.0.0.3:5353 {", "corp.example:53 {\n    errors\n    forward . 10.1.0.2\n"} {
		if !strings.Contains(corefile, want) {
			t.Errorf("the Corefile lacks %q:\n%s", want, corefile)
		}
	}
	deployments := ofKind[appsv1.Deployment](t, objects, "Deployment")
	if pod := deployments[0].Spec.Template; pod.Annotations["a"] != "b" || pod.Spec.Containers[0].Resources.Limits.Memory().String() != "1Gi" {
		t.Errorf("CoreDNS lacks its settings: %v", pod)
	}
	for _, d := range deployments {
		if pod := d.Spec.Template.Spec; len(pod.Tolerations) != 1 || pod.Affinity == nil {
			t.Errorf("%s has the tolerations %v and the affinity %v", d.Name, pod.Tolerations, pod.Affinity)
		}
	}
	own := ofKind[corev1.ConfigMap](t, build(t, "metal", `kubeDNS: {externalCoreFile: ".:53 {\n}"}`), "ConfigMap")[0].Data["Corefile"]
	if own != ".:53 {\n}" {
		t.Errorf("the user's Corefile became %q", own)
	}
}

func TestDefaultStorageClass(t *testing.T) {
	openStack := func(create bool) addons.Objects {
		c := new(complete.Cluster)
		c.Spec.CloudProvider = api.OpenStack
		c.Spec.CloudConfig.OpenStack = &api.OpenStackConfig{BlockStorage: &api.OpenStackBlockStorage{CreateStorageClass: &create}}
		return pack(t, c)
	}
	for name, tc := range map[string]struct {
		objects addons.Objects
		want    string
	}{
		"AWS":            {build(t, "aws"), "kops-csi-1-21 ebs.csi.aws.com map[encrypted:true type:gp3] true"},
		"AWS, off":       {build(t, "aws", "cloudConfig: {manageStorageClasses: false}"), ""},
		"OpenStack":      {openStack(true), "default cinder.csi.openstack.org map[] true"},
		"OpenStack, off": {openStack(false), ""},
		"metal":          {build(t, "metal"), ""},
	} {
		got := ""
		for _, class := range ofKind[storagev1.StorageClass](t, tc.objects, "StorageClass") {
			got += fmt.Sprintf("%s %s %v %s", class.Name, class.Provisioner, class.Parameters, class.Annotations["storageclass.kubernetes.io/is-default-class"])
		}
		if got != tc.want {
			t.Errorf("%s: got %q, want %q", name, got, tc.want)
		}
	}
}
