//go:build e2e && linux

package channels

import (
	"encoding/base64"
	"os"
	"path/filepath"
	"strings"

	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/pki"
)

func installThenRest(s *site) {
	s.publish(entry{"z", configMap("z", "one"), "id: one"}, entry{"A_a", configMap("a", "one"), "version: 1.2.3"})
	s.applies("z install: create ConfigMap z", "A_a install: create ConfigMap a")
	sum := hash(s.expand(configMap("z", "one")))
	s.equal(`{"channel":"`+s.url+`","id":"one","manifestHash":"`+sum+`","systemGeneration":1}`, s.record("z"))
	s.contains(strings.Join(strings.Fields(s.run(cli.ExitOK, "get", "addons").stdout), " "), "NS z - one "+sum[:12]+" "+s.url, "NS A_a 1.2.3 - ")

	// At rest a run needs no manifest.
	s.check(os.RemoveAll(filepath.Join(s.dir, "manifests")))
	before := s.versions("namespaces,configmaps")
	s.applies()
	s.equal("Nothing to change.\n", s.run(cli.ExitOK, "apply", "channel", s.url).stdout)
	s.equal(before, s.versions("namespaces,configmaps"))
}

func followKops(s *site) {
	asKops := func(manifest, record string) {
		s.pipe(manifest, "apply", "--server-side", "--field-manager=kops", "-f-")
		s.kubectl("annotate", "--overwrite", "namespace", "NS", "addons.k8s.io/a="+record)
	}
	current := func(manifest string) string {
		return `{"channel":"s3://elsewhere","manifestHash":"` + hash(s.expand(manifest)) + `","systemGeneration":1}`
	}
	first, second := configMap("a", "one")+configMap("b", "one"), configMap("a", "two")
	asKops(first, current(first))
	s.publish(entry{"a", first, ""})
	s.applies()
	// kOps upgrades the addon, and knows nothing of the inventory.
	asKops(second, current(second))
	s.publish(entry{"a", second, ""})
	s.applies("a repair: delete ConfigMap b")

	for _, record := range []string{`{"version":"9.99.0","manifestHash":"old"}`, `{"manifestHash":"` + hash(s.expand(second)) + `"}`, "damaged"} {
		asKops(first, record)
		s.applies("a update: update ConfigMap a")
	}
}

func dryRun(s *site) {
	secret := func(fields string) string { return object("v1", "Secret", "s", fields) }
	s.pipe(secret("stringData: {same: hunter1, changes: hunter2}"), "apply", "-f-")
	s.publish(entry{"a", configMap("stays", "one") + configMap("goes", "one"), ""})
	s.install()
	s.publish(entry{"a", configMap("stays", "two") + secret("stringData: {same: hunter1, changes: hunter3}") + deployment("", "") +
		"---\n{apiVersion: v1, kind: Namespace, metadata: {name: NS-new}}\n" +
		"---\n{apiVersion: v1, kind: Secret, metadata: {name: s, namespace: NS-new}, stringData: {a: hunter4}}", ""})

	before := s.versions("namespaces,configmaps,secrets,deployments")
	text, asJSON := s.run(cli.ExitOK, "apply", "channel", s.url), s.run(cli.ExitOK, "apply", "channel", s.url, "-o=json")
	s.equal(before, s.versions("namespaces,configmaps,secrets,deployments"))
	s.contains(text.stdout,
		"a: update ConfigMap NS/stays\n", "-  key: one\n+  key: two\n", "a: delete ConfigMap NS/goes\n",
		"+  changes: (hidden, changed)\n   same: (hidden)\n",
		"+  revisionHistoryLimit: 10\n", // only the server knows this
		"a: create Secret NS-new/s (not tried, because its Namespace must be created first)", "Add --yes")
	s.lacks(text.stdout+text.stderr+asJSON.stdout, "hunter", base64.StdEncoding.EncodeToString([]byte("hunter")))

	s.publish(entry{"a", deployment("replicas: -1", ""), ""})
	s.contains(s.run(cli.ExitFailed, "apply", "channel", s.url).stderr, "addon a: Deployment NS/app: ", "spec.replicas")
}

func aMistakeInASecret(s *site) {
	for fields, want := range map[string]string{
		"stringData: {pin: 271828182}": "stringData.pin: not a string",
		"data: {password: hunter2!}":   "data.password: not base64",
		"stringdata: {a: hunter2}":     "stringdata: unknown field",
	} {
		s.publish(entry{"a", object("v1", "Secret", "s", fields), ""})
		message := s.fails()
		s.contains(message, "Secret NS/s: ", want)
		s.lacks(message, "271828182", "hunter2")
	}
}

// Once it is there, this refuses every Duck, for its service has no pods.
var webhook = object("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", "NS", `webhooks: [{name: a.example.com,
  sideEffects: None, admissionReviewVersions: [v1], clientConfig: {service: {name: absent, namespace: NS}},
  rules: [{apiGroups: [NS.example.com], apiVersions: [v1], operations: [CREATE], resources: [ducks]}]}]`)

func order(s *site) {
	s.publish(
		entry{"first", webhook + object("NS.example.com/v1", "Duck", "early", "") +
			strings.ReplaceAll(deployment("", ""), "NS", "NS-farm") + object("v1", "Namespace", "NS-farm", ""), ""},
		entry{"second", object("NS.example.com/v1", "Duck", "late", "") + crd("NS.example.com", "Duck") +
			"---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: NS}}", ""},
	)
	s.applies(
		"first install: create Namespace NS-farm, create Duck early, create Deployment app, create ValidatingWebhookConfiguration NS",
		"second install: create CustomResourceDefinition ducks.NS.example.com, create ConfigMap NS, create Duck late")
	s.kubectl("get", "configmap", "NS", "--namespace=default")
}

// aChartsObjects are too large for kubectl's own apply, and come in the worst order.
func aChartsObjects(s *site) {
	large := strings.Repeat("x", 900<<10)
	s.publish(entry{"a", webhook + object("NS.example.com/v1", "Duck", "d", "spec: {text: "+large+"}, status: null") + configMap("large", large) +
		strings.Replace(crd("NS.example.com", "Duck"), "type: object", "type: object, description: "+large, 1), ""})
	s.applies("a install: create CustomResourceDefinition ducks.NS.example.com, create ConfigMap large, create Duck d, create ValidatingWebhookConfiguration NS")
	s.equal(hash(large), hash(s.get("ducks.NS.example.com/d", "{.spec.text}")))
}

func aWebhookWithoutItsPods(s *site) {
	with := func(spec, hook string) entry { return entry{"a", hook + deployment(spec, ""), ""} }
	s.publish(with("replicas: -1", webhook))
	s.contains(s.run(cli.ExitFailed, "apply", "channel", s.url, "--yes").stdout, "keep ValidatingWebhookConfiguration NS (not created while")
	s.lacks(s.names("validatingwebhookconfigurations"), s.namespace)
	s.publish(with("", webhook))
	s.applies("a install: create Deployment app, create ValidatingWebhookConfiguration NS")

	// One that exists may be the cause of the failure, so it is updated.
	s.publish(with("replicas: -1", strings.Replace(webhook, "sideEffects", "failurePolicy: Ignore, sideEffects", 1)))
	s.fails()
	s.equal("Ignore", s.get("validatingwebhookconfiguration/NS", "{.webhooks[0].failurePolicy}"))
}

func aFailingAddonStopsNoOther(s *site) {
	for i, bad := range []struct{ manifest, message string }{
		{deployment("replicas: -1", "") + configMap("sibling", "one"), "Deployment NS/app: "},
		{object("absent.example.com/v1", "Goose", "g", ""), "doesn't serve this kind in absent.example.com/v1"},
		{configMap("early", "one") + "---\na: [", "document 2"},
		{"apiVersion: v1\ndata: {key: hunter2}", "needs apiVersion, kind and metadata.name"},
		{object("v1", "Secret", "s", "data: {key: [hunter2]}"), "Secret NS/s: refused with status"},
		{configMap("altered", "one"), "but the channel's manifestHash is"},
	} {
		value := "v" + string(rune('0'+i))
		s.publish(entry{"first", configMap("first", value), ""}, entry{"bad", bad.manifest, ""}, entry{"last", configMap("last", value), ""})
		s.write("manifests/"+hash(s.expand(configMap("altered", "one"))), s.expand(configMap("altered", "two")))
		r := s.run(cli.ExitFailed, "apply", "channel", s.url, "--yes")
		s.contains(r.stderr, "addon bad: ", bad.message)
		s.contains(r.stdout, "install (failed)")
		s.lacks(r.stdout+r.stderr, "hunter2", "addon first", "addon last")
		s.equal("first="+value+" last="+value+" sibling=one", s.get("configmaps", "{range .items[*]}{.metadata.name}={.data.key} {end}"))
		s.equal("", s.record("bad"))
	}
}

func plainManifest(s *site) {
	s.url = "file://" + s.write("m.yaml", "\ufeff"+s.expand(strings.ReplaceAll(configMap("a", "one")+configMap("b", "one"), "\n", "\r\n")))
	name := "manifest-" + hash(s.url)[:12]
	s.applies(name + " install: create ConfigMap a, create ConfigMap b")
	s.Chdir(s.dir)
	s.url = "m.yaml"
	s.applies()
	s.write("m.yaml", s.expand(configMap("a", "one")))
	s.applies(name + " update: delete ConfigMap b")
}

func anUnreadableChannel(s *site) {
	s.publish(entry{"shared", configMap("shared", "ours"), ""}, entry{"leaves", configMap("leaves", "one"), ""})
	theirs := s.publishAs("theirs.yaml", entry{"shared", configMap("shared", "theirs"), ""})
	s.run(cli.ExitOK, "apply", "channel", s.url, theirs, "--yes")

	s.check(os.Remove(theirs))
	s.publish(entry{"shared", configMap("shared", "ours"), ""}, entry{"new", configMap("new", "one"), ""})
	r := s.run(cli.ExitInvalid, "apply", "channel", s.url, theirs, "--yes", "-o=json")
	s.equal("shared hold\nnew install: create ConfigMap new\nleaves hold", s.report(r).summary())
	s.equal("theirs", s.get("configmap/shared", "{.data.key}"))

	r = s.run(cli.ExitInvalid, "apply", "channel", s.url, "file://theirs.yaml", "-o=json")
	s.contains(s.report(r).summary(), "leaves hold")
	s.contains(r.stderr, "channel 2 of 2: want a URL")

	s.write("channel.yaml", "kind: Addons\nspec: {adons: []}")
	s.applies("leaves hold", "new hold")
}

func rollingUpdate(s *site) {
	s.pipe(`{apiVersion: v1, kind: List, items: [
  {apiVersion: v1, kind: Node, metadata: {name: brain, labels: {node-role.kubernetes.io/control-plane: ""}}},
  {apiVersion: v1, kind: Node, metadata: {name: hand, labels: {node-role.kubernetes.io/node: ""}}}]}`, "create", "-f-")
	s.publish(entry{"a", configMap("a", "one"), "needsRollingUpdate: all"})
	s.applies("a install: create ConfigMap a")
	s.kubectl("delete", "configmap", "a")
	s.applies("a repair: create ConfigMap a")
	for set, marked := range map[string]string{"control-plane": "brain", "workers": "hand", "all": "brain, mark Node hand"} {
		s.kubectl("annotate", "nodes", "--all", "kops.k8s.io/needs-update-")
		s.publish(entry{"a", configMap("a", set), "needsRollingUpdate: " + set})
		s.applies("a update: update ConfigMap a, mark Node " + marked)
		s.equal(`{"kops.k8s.io/needs-update":""}`, s.get("node/"+strings.Split(marked, ",")[0], "{.metadata.annotations}"))
	}
}

func ownPKI(s *site) {
	signer := entry{"signer", configMap("a", "one"), "needsPKI: true"}
	s.publish(signer)
	s.contains(s.fails(), "addon signer: Issuer kube-system/signer: needsPKI needs cert-manager")
	s.contains(s.record("signer"), "manifestHash")
	get := func(object, path string) string {
		return s.kubectl("get", "--namespace=kube-system", object, "-o="+path)
	}
	pem := func(key string) []byte {
		return []byte(get("secret/signer-ca", `go-template={{index .data "`+key+`" | base64decode}}`))
	}
	key := pem("tls.key")

	s.publish(signer, entry{"cert-manager", crd("cert-manager.io", "Issuer"), ""})
	s.applies("signer repair: create Issuer signer", "cert-manager install: create CustomResourceDefinition issuers.cert-manager.io")
	s.equal("signer-ca", get("issuer/signer", "jsonpath={.spec.ca.secretName}"))
	s.equal("kubernetes.io/tls", get("secret/signer-ca", "jsonpath={.type}"))
	ca, err := pki.ParseCA(pem("tls.crt"), key)
	s.check(err)
	if !ca.Certificate.IsCA || ca.Certificate.Subject.CommonName != "signer" {
		s.Errorf("%s is not the addon's CA", ca.Certificate.Subject)
	}
}
