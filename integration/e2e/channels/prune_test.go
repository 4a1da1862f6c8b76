//go:build e2e && linux

package channels

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/slipway-k8s/slipway/internal/cli"
)

func prune(s *site) {
	kept := configMap("stays", "one") + object("v1", "ServiceAccount", "bare", "") + crd("NS.example.com", "Duck") +
		object("v1", "PersistentVolumeClaim", "data", "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}")
	s.publish(entry{"a", kept + configMap("replaced", "one") + configMap("marked", "one") + object("NS.example.com/v1", "Duck", "d", "") +
		crd("NS.example.org", "Dodo") + object("NS.example.org/v1", "Dodo", "d", "") +
		object("apiregistration.k8s.io/v1", "APIService", "v1.NS.example.net", "spec: {group: NS.example.net, version: v1, groupPriorityMinimum: 1, versionPriority: 1}"), ""})
	s.install()
	s.pipe(configMap("replaced", "mine"), "replace", "--force", "-f-")
	s.pipe(configMap("unrelated", "mine"), "create", "-f-")
	s.kubectl("annotate", "configmap/marked", "helm.sh/resource-policy=keep")
	s.kubectl("delete", "crd", "dodos.NS.example.org")

	s.publish(entry{"a", kept, ""})
	s.applies("a update: delete APIService v1.NS.example.net, delete Duck d, keep ConfigMap marked, keep ConfigMap replaced")
	s.equal("marked replaced stays unrelated", s.names("configmaps,ducks"))
	s.lacks(s.names("apiservices"), "example.net")

	// An addon that only doesn't suit the server has not left.
	s.publish(entry{"a", kept, "kubernetesVersion: '<1.0.0'"})
	s.applies()
	s.publish()
	s.applies("a remove: keep PersistentVolumeClaim data, delete ServiceAccount bare, delete ConfigMap stays, keep CustomResourceDefinition ducks.NS.example.com")
	s.equal("marked replaced unrelated data", s.names("configmaps,serviceaccounts,persistentvolumeclaims"))
	s.equal("", s.record("a"))
	s.lacks(s.kubectl("get", "configmaps", "--namespace=kube-system", "-o=yaml"), s.namespace)
}

func aLabelledNode(s *site) {
	s.pipe(object("v1", "Node", "NS", ""), "create", "--field-manager=kubelet", "-f-")
	defer s.kubectl("delete", "node", "NS")
	s.publish(entry{"a", "{apiVersion: v1, kind: Node, metadata: {name: NS, labels: {rack: a}}}", ""})
	s.install()
	s.publish()
	s.applies("a remove: keep Node NS")
}

func pruneAfterAFailure(s *site) {
	good := entry{"a", configMap("old", "one"), ""}
	s.publish(good)
	s.install()
	s.publish(entry{"a", configMap("new", "one") + object("v1", "ServiceAccount", "bare", "") + deployment("replicas: -1", ""), ""})
	s.fails()
	s.equal("new old", s.names("configmaps"))
	s.publish(good)
	s.applies("a repair: delete ServiceAccount bare, delete ConfigMap new")
}

func anObjectMoves(s *site) {
	s.publish(entry{"a", configMap("moves", "one") + configMap("shared", "one"), ""}, entry{"b", configMap("shared", "one"), ""})
	s.install()
	uid := s.get("configmap/moves", "{.metadata.uid}")
	s.publish(entry{"a", configMap("a", "one"), ""}, entry{"b", configMap("moves", "one"), ""})
	s.applies("a update: create ConfigMap a", "b update: delete ConfigMap shared")
	s.publish(entry{"renamed", configMap("moves", "one"), ""})
	s.applies("renamed install", "a remove: delete ConfigMap a", "b remove")
	s.equal(uid, s.get("configmap/moves", "{.metadata.uid}"))
}

func aMoveToAFailingAddon(s *site) {
	s.publish(entry{"a", configMap("a", "one") + configMap("moves", "one") + configMap("goes", "one"), ""}, entry{"old", configMap("old", "one"), ""})
	s.install()
	a, moved := entry{"a", configMap("a", "two"), ""}, entry{"new", configMap("moves", "one"), ""}
	s.publish(a, moved)
	s.check(os.Remove(filepath.Join(s.dir, "manifests", hash(s.expand(moved.manifest)))))
	s.contains(s.run(cli.ExitFailed, "apply", "channel", s.url, "--yes").stdout, "may have moved to new", "hold (it has left its channel, but new may")
	s.equal("a goes moves old", s.names("configmaps"))
	s.contains(s.record("a"), hash(s.expand(a.manifest)))

	s.publish(a, entry{"new", moved.manifest + deployment("replicas: -1", ""), ""})
	s.fails()
	s.equal("a moves old", s.names("configmaps"))
	s.publish(a, moved)
	s.applies("new install", "old remove: delete ConfigMap old")
}

func twoAddonsHaveOneObject(s *site) {
	theirs := entry{"theirs", object("v1", "ConfigMap", "c", "data: {key: theirs, more: theirs}"), ""}
	ours := func(value string) entry { return entry{"ours", configMap("c", value), ""} }
	s.publish(ours("one"))
	s.install()
	s.publish(ours("one"), theirs)
	s.applies("theirs install: update ConfigMap c")
	s.publish(ours("two"), theirs)
	s.applies("ours update: keep ConfigMap c")
	s.kubectl("delete", "configmap", "c")
	s.applies("theirs repair: create ConfigMap c")

	// A run without the owner's channel doesn't take the object back.
	s.publish(ours("three"))
	s.run(cli.ExitOK, "apply", "channel", s.url, s.publishAs("theirs.yaml", theirs), "--yes")
	s.applies()
	s.equal(`{"key":"theirs","more":"theirs"}`, s.get("configmap/c", "{.data}"))

	s.run(cli.ExitOK, "delete", "addon", "theirs", "--namespace", s.namespace, "--yes")
	s.applies("ours repair: update ConfigMap c")
	s.equal(`{"key":"three"}`, s.get("configmap/c", "{.data}"))
}

func kopsPruneList(s *site) {
	labelled := func(name, metadata string) string {
		return strings.Replace(configMap(name, "one"), "namespace: NS", "namespace: NS, labels: {addon: a}, "+metadata, 1)
	}
	s.pipe(labelled("old", "")+labelled("current", "")+configMap("unrelated", "one")+
		labelled("child", "ownerReferences: [{apiVersion: v1, kind: Pod, name: p, uid: u, controller: true}]"), "create", "-f-")
	s.publish(entry{"a", labelled("current", ""),
		"prune: {kinds: [{kind: ConfigMap, labelSelector: addon=a, namespaces: [NS]}, {group: absent.example.com, kind: Goose, labelSelector: addon=a}]}"})
	s.applies("a install: delete ConfigMap old")
	s.equal("child current unrelated", s.names("configmaps"))
}

func deleteAddon(s *site) {
	s.publish(entry{"a", configMap("a", "one"), ""})
	s.install()
	// Another channel leaves it alone.
	s.url = s.publishAs("other.yaml")
	s.applies()

	command := []string{"delete", "addon", "a", "--namespace", s.namespace}
	s.contains(s.run(cli.ExitOK, command...).stdout, "a: delete ConfigMap NS/a", "Add --yes")
	s.equal("a", s.names("configmaps"))
	s.run(cli.ExitOK, append(command, "--yes")...)
	s.equal("", s.names("configmaps")+s.record("a"))
	s.contains(s.run(cli.ExitInvalid, command...).stderr, "has no addon a")
}
