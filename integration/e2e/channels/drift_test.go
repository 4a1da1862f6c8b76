//go:build e2e && linux

package channels

import (
	"encoding/base64"
	"strings"
	"time"

	"github.com/slipway-k8s/slipway/internal/pki"
)

func (s *site) patch(manager, object, patch string, flags ...string) {
	s.Helper()
	s.kubectl(append([]string{"patch", object, "--field-manager=" + manager, "--patch=" + patch}, flags...)...)
}

func drift(s *site) {
	job := object("batch/v1", "Job", "once", "spec: {ttlSecondsAfterFinished: 0, template: {spec: {restartPolicy: Never, containers: [{name: c, image: i}]}}}")
	s.publish(entry{"a", configMap("a", "one") + object("v1", "Secret", "s", "stringData: {key: one}") + deployment("replicas: 2", "") + job, ""})
	s.install()
	s.kubectl("delete", "job", "once")
	for _, tc := range []struct{ command, repair string }{
		{"delete configmap a", "create ConfigMap a"},
		{`patch configmap a -p {"data":{"key":"two"}}`, "update ConfigMap a"},
		{`patch configmap a -p {"data":{"key":null}}`, "update ConfigMap a"},
		{`patch configmap a --field-manager=kubectl-edit -p {"data":{"more":"two"}}`, "update ConfigMap a"},
		{`patch secret s -p {"stringData":{"key":"two"}}`, "update Secret s"},
		{"set image deployment/app c=two", "update Deployment app"},
		{"scale deployment/app --replicas=0", "update Deployment app"},
	} {
		s.kubectl(strings.Fields(tc.command)...)
		s.applies("a repair: " + tc.repair)
	}
	s.equal(`{"key":"one"}`, s.get("configmap/a", "{.data}"))
	s.equal("2 one", s.get("deployment/app", "{.spec.replicas} {.spec.template.spec.containers[0].image}"))

	s.kubectl("label", "configmap/a", "team=mine")
	s.kubectl("rollout", "restart", "deployment/app")
	s.applies()
}

func anIgnoredObject(s *site) {
	s.publish(entry{"a", configMap("a", "one"), ""})
	s.install()
	s.kubectl("annotate", "configmap/a", "addons.slipway/policy=ignore")
	s.publish(entry{"a", configMap("a", "two"), ""})
	s.applies("a update: keep ConfigMap a")
	s.equal("one", s.get("configmap/a", "{.data.key}"))
	s.kubectl("annotate", "configmap/a", "addons.slipway/policy-")
	s.applies("a repair: update ConfigMap a")
	s.equal("two", s.get("configmap/a", "{.data.key}"))
}

func fieldsOfControllers(s *site) {
	ca, err := pki.NewCA("injector", time.Now())
	s.check(err)
	bundle := base64.StdEncoding.EncodeToString(pki.EncodeCertificate(ca.Certificate))
	manifest := func(replicas, caBundle, more string) string {
		return deployment(replicas, "") + object("v1", "Secret", "s", "data: {cert: ''}") +
			object("rbac.authorization.k8s.io/v1", "ClusterRole", "NS", "aggregationRule: {clusterRoleSelectors: [{matchLabels: {a: b}}]}, rules: []") +
			object("admissionregistration.k8s.io/v1", "MutatingWebhookConfiguration", "NS", `webhooks: [{name: a.example.com,
  sideEffects: None, admissionReviewVersions: [v1], clientConfig: {service: {name: absent, namespace: NS}, `+caBundle+`}}]`) + more
	}
	s.publish(entry{"a", manifest("replicas: 2", "caBundle: Cg==", ""), ""})
	s.install()
	s.patch("autoscaler", "deployment/app", `{"spec":{"replicas":5}}`, "--subresource=scale", "--type=merge")
	// Not through the site, as the bundle may have the letters NS.
	s.server.Kubectl(s, "", "patch", "mutatingwebhookconfiguration", s.namespace, "--field-manager=injector",
		"--patch", `{"webhooks":[{"name":"a.example.com","clientConfig":{"caBundle":"`+bundle+`"}}]}`)
	s.patch("injector", "secret/s", `{"data":{"cert":"Y2VydA=="}}`)
	s.patch("aggregator", "clusterrole/NS", `{"rules":[{"apiGroups":[""],"resources":["pods"],"verbs":["get"]}]}`)
	s.applies()

	s.publish(entry{"a", manifest("replicas: 3", "caBundle: ''", configMap("new", "one")), ""})
	s.applies("a update: create ConfigMap new")
	s.publish(entry{"a", manifest("", "", ""), ""})
	s.applies("a update: delete ConfigMap new")
	s.equal("5", s.get("deployment/app", "{.spec.replicas}"))
	s.equal(bundle, s.get("mutatingwebhookconfiguration/NS", "{.webhooks[0].clientConfig.caBundle}"))
	s.equal("Y2VydA==", s.get("secret/s", "{.data.cert}"))
	s.equal("pods", s.get("clusterrole/NS", "{.rules[0].resources[0]}"))
}

func fixedReplicas(s *site) {
	autoscale := func() {
		s.patch("autoscaler", "deployment/app", `{"spec":{"replicas":5}}`, "--subresource=scale", "--type=merge")
	}
	s.publish(entry{"a", deployment("replicas: 2", ""), ""})
	s.install()
	autoscale()
	s.publish(entry{"a", strings.Replace(deployment("replicas: 3", ""), "name: app", "name: app, annotations: {addons.slipway/replicas: fixed}", 1), ""})
	s.applies("a update: update Deployment app")
	s.equal("3", s.get("deployment/app", "{.spec.replicas}"))
	// An autoscaler that is being pruned may get another turn.
	autoscale()
	s.applies("a repair: update Deployment app")
	s.equal("3", s.get("deployment/app", "{.spec.replicas}"))
}

func anOperatorsDefaults(s *site) {
	const duck = "ducks.NS.example.com/d"
	s.publish(entry{"a", crd("NS.example.com", "Duck") + object("NS.example.com/v1", "Duck", "d", "spec: {ponds: [{name: a}], friends: []}"), ""})
	s.install()
	set := func(manager, ponds string) {
		s.patch(manager, duck, `{"spec":{"friends":null,"ponds":`+ponds+`}}`, "--type=merge")
	}
	const filledIn = `[{"depth":2,"name":"a"}]`
	for _, drift := range []struct{ manager, ponds string }{
		{"operator", `[{"name":"b"}]`}, {"operator", `[{"name":"a"},{"name":"b"}]`}, {"kubectl-patch", `[{"depth":3,"name":"a"}]`},
	} {
		set("operator", filledIn)
		s.applies()
		s.equal(filledIn, s.get(duck, "{.spec.ponds}"))
		set(drift.manager, drift.ponds)
		s.applies("a repair: update Duck d")
		s.equal(`[{"name":"a"}]`, s.get(duck, "{.spec.ponds}"))
	}
}

func fieldsOfFormerManagers(s *site) {
	with := func(image string) string { return deployment("", "initContainers: [{name: init, image: "+image+"}]") }
	// The init container's name is kubectl's, and its image is not.
	s.pipe(with("one"), "create", "--field-manager=kubectl-client-side-apply", "-f-")
	s.pipe(with("two"), "apply", "--server-side", "--force-conflicts", "--field-manager=kops", "-f-")
	if _, err := s.server.TryKubectl(s, s.expand(deployment("", "")), "apply", "--server-side", "--field-manager=kops", "-f-"); err == nil {
		s.Fatal("a plain apply works, so this tests nothing")
	}
	s.publish(entry{"a", deployment("", ""), ""})
	s.applies("a install: update Deployment app")
	s.equal("", s.get("deployment/app", "{.spec.template.spec.initContainers}"))

	// Other managers' fields are theirs.
	s.publish(entry{"a", with("two"), ""})
	s.install()
	recorded := s.record("a")
	s.patch("stranger", "deployment/app", `{"spec":{"template":{"spec":{"initContainers":[{"name":"init","args":["x"]}]}}}}`)
	s.pipe(deployment("", "initContainers: [{name: init, workingDir: /}]"), "apply", "--server-side", "--field-manager=other", "-f-")
	s.publish(entry{"a", deployment("", ""), ""})
	s.contains(s.fails(), "addon a: Deployment NS/app: ", "initContainers[0].image", "also has fields from", "stranger")
	s.equal(recorded, s.record("a"))
}

func anImmutableField(s *site) {
	s.publish(entry{"a", deployment("", ""), "version: 1.0.0"})
	s.install()
	s.publish(entry{"a", strings.ReplaceAll(deployment("", ""), "app: a", "app: b"), "version: 2.0.0"})
	s.contains(s.fails(), "addon a: Deployment NS/app: ", "spec.selector", "immutable", "delete it, and the next run")
	s.contains(s.record("a"), `"version":"1.0.0"`)
	s.kubectl("delete", "deployment/app")
	s.applies("a update: create Deployment app")
}
