package salt

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/internal/strict"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var given = Options{KubernetesVersion: "1.34.3", CACertificate: string(pki.EncodeCertificate(must(pki.NewCA("ca", time.Now())).Certificate))}

func fixture(name string) []byte { return must(os.ReadFile(filepath.Join("testdata", name))) }

// meaning loads the manifests, and sums up what a pillar can set.
func meaning(t *testing.T, r *Result) string {
	t.Helper()
	set, problems := manifest.Load([]manifest.Source{{Name: "out", Data: []byte(r.Manifests)}}, manifest.Options{})
	if problems != nil {
		t.Fatalf("%v\n%s", problems, r.Manifests)
	}
	spec := set.Cluster.Spec
	text := fmt.Sprintf("%s %s %s %s %s %s %s", set.Cluster.Metadata.Name, spec.KubernetesVersion, spec.Networking.Chosen(),
		spec.ClusterDNSDomain, spec.Kubelet.ClusterDNS, spec.Kubelet.PodManifestPath, set.Slipway.Spec.OutsideControlPlane.Endpoints)
	for _, g := range set.Groups {
		text += fmt.Sprintf(" %s:%v", g.Metadata.Name, g.Spec.NodeLabels)
	}
	return text
}

// requireAccount checks that each value under kubernetes is covered by exactly one key that is carried over or left out.
func requireAccount(t *testing.T, data []byte, r *Result) {
	t.Helper()
	paths := slices.Clone(r.Carried)
	for _, key := range r.Omitted {
		paths = append(paths, key.Path)
	}
	p, _ := readPillar("", data)
	p.top.field("kubernetes").walk(func(k key) {
		covers := slices.DeleteFunc(slices.Clone(paths), func(path strict.Path) bool {
			rest, below := strings.CutPrefix(string(k.path), string(path))
			return !below || rest != "" && rest[0] != '.' && rest[0] != '['
		})
		if len(k.children()) == 0 && len(covers) != 1 {
			t.Errorf("%s is accounted for by %q", k.path, covers)
		}
	})
}

func TestEachShape(t *testing.T) {
	for _, tc := range []struct {
		file, version, meaning string
		manifests, omitted     []string
	}{
		{
			"2016.sls", "1.34.3", "cluster 1.34.3 [flannel] east.internal 10.200.0.53 /etc/pods [10.1.0.11:443 10.1.0.12:443] pool:map[rack:12]",
			[]string{"--group pool --host node-7 --address 10.1.0.57 --token-file"},
			[]string{
				":4: kubernetes.common.addons.dns.server: differs from kubernetes.pool.cluster_dns", ":8: kubernetes.pool.master.host: each worker's own balancer",
				"label.retired.value: the label is switched off", `edge"].value: kubelet may not`, ":26: kubernetes.pool.token: a secret",
			},
		},
		{
			"2017.sls", "", "east 1.33.7 [calico] east-1.internal 10.200.0.53  [api.east.internal:8443] pool:map[] pool-virtlet:map[extraRuntime:virtlet]",
			[]string{"--group pool-virtlet --host cmp02 "},
			[]string{":1: classes: ", ":9: linux: not a key", "members[0].host: this is the worker itself", "members[1].host: a reclass reference", "network.mtu: a setting"},
		},
		{
			"2018.sls", "1.34.3", "west 1.34.3 [calico] west.internal 10.200.0.53  [10.1.0.11:6443 [2001:db8::12]:443] pool:map[extraRuntime:virtlet]",
			[]string{"failSwapOn: false", "logLevel: 4", "maxPods: 60", "sandboxImage: registry.example.com/pause:3.10"},
			[]string{"cluster_domain: differs from", "daemon_opts.rkt-path: the importer doesn't know", "pool.surprise: " + unknown},
		},
	} {
		t.Run(tc.file, func(t *testing.T) {
			r := must(Import(tc.file, fixture(tc.file), Options{KubernetesVersion: tc.version, CACertificate: given.CACertificate}))
			if got := meaning(t, r); got != tc.meaning {
				t.Errorf("got  %s\nwant %s", got, tc.meaning)
			}
			requireAccount(t, fixture(tc.file), r)
			wantText(t, r.Manifests, tc.manifests...)
			wantText(t, r.Omitted.Error(), tc.omitted...)
			if all := fmt.Sprint(*r); strings.Contains(all, "hunter2") {
				t.Errorf("a secret is in:\n%s", all)
			}
		})
	}
}

func wantText(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("want %q in:\n%s", part, text)
		}
	}
}

func TestReferenceCaseSaltPool(t *testing.T) {
	const both = "cluster 1.34.3 [calico] cluster.local 10.254.0.10 /etc/kubernetes/manifests [127.0.0.1:443] "
	for file, want := range map[string]string{
		"pool_cluster.sls":      both + "pool:map[] pool-virtlet:map[extraRuntime:virtlet]",
		"pool_cluster_2018.sls": both + "pool:map[extraRuntime:virtlet]",
	} {
		data := must(os.ReadFile(filepath.Join(testenv.Shared(t), "reference", "salt-pool", file)))
		r := must(Import(file, data, given))
		if got := meaning(t, r); got != want {
			t.Errorf("%s:\ngot  %s\nwant %s", file, got, want)
		}
		requireAccount(t, data, r)
		if all := fmt.Sprint(*r); strings.Contains(all, "-token\n") || strings.Contains(all, "example-") || strings.Contains(all, unknown) {
			t.Errorf("%s: a token, or a key without a reason of its own, is in:\n%s", file, all)
		}
	}
}

func TestAPillarMeansTheSameHoweverItIsSaved(t *testing.T) {
	clean := string(fixture("2016.sls"))
	want := must(Import("", []byte(clean), given)).Manifests
	for name, text := range map[string]string{
		"CRLF and a BOM": "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":         must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(clean)),
		"parameters":     "parameters:\n  " + strings.ReplaceAll(clean, "\n", "\n  "),
		"comments":       "#!jinja|yaml\n# {{ note }}\n---\n" + clean,
	} {
		if diff := cmp.Diff(want, must(Import("", []byte(text), given)).Manifests); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestSwitchesAndListsMayBeReferences(t *testing.T) {
	data := []byte(`
_param: {up: True, down: False, servers: [10.0.0.1]}
kubernetes:
  common:
    addons:
      virtlet: {enabled: "true"}
  pool:
    enabled: ${_param:elsewhere}
    host:
      label: {old: {value: a, enabled: "${_param:down}"}}
    apiserver: {host: 10.0.0.9, members: "${_param:servers}"}
    network:
      calico: {enabled: "${_param:down}"}
      flannel: {enabled: "${_param:up}"}
`)
	r := must(Import("", data, given))
	if got, want := meaning(t, r), "cluster 1.34.3 [flannel] cluster.local 10.254.0.10  [10.0.0.9:443] pool:map[extraRuntime:virtlet]"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	requireAccount(t, data, r)
	wantText(t, r.Omitted.Error(), "pool.enabled: a reclass reference that", "members: a reclass reference to a list", "the label is switched off")
}

func TestWhatIsMissingIsMarked(t *testing.T) {
	r := must(Import("", []byte("kubernetes: {common: {hyperkube: {image: 'h:v1.6.4-3'}}, pool: {}}"), Options{}))
	wantText(t, r.Manifests, "# TODO: the pillar has 1.6.4, which", "--kubernetes-version\n  kubernetesVersion: \"\"", "--ca-file\n    caCertificate: \"\"", "--endpoint")
	if marks := strings.Count(r.Manifests, "TODO"); marks != 6 || len(r.Missing) != marks {
		t.Errorf("%d marks, and missing are %q", marks, r.Missing)
	}
}

func TestEndpointsThatMayBeWrongAreMarked(t *testing.T) {
	for servers, unread := range map[string]string{
		`secure_port: "${_param:port}"`:                         "secure_port",
		`members: [{host: 10.0.0.2}, {host: "${_param:b}"}]`:    "members[1].host",
		`members: [{host: 10.0.0.2, port: "${_param:port}"}]`:   "members[0].port",
		`members: "${_param:all}"`:                              "members",
		`secure_port: 6443, port: 8080, members: [10.0.0.2]`:    "",
		`members: [{host: 127.0.0.1}, {host: api.example.com}]`: "",
	} {
		r := must(Import("", []byte("kubernetes: {pool: {apiserver: {host: 10.0.0.1, "+servers+"}}}"), given))
		if unread != "" {
			wantText(t, r.Manifests, "# TODO: kubernetes.pool.apiserver."+unread+" couldn't be read")
		} else if strings.Contains(r.Manifests, "--endpoint") {
			t.Errorf("%s:\n%s", servers, r.Manifests)
		}
	}
}

func TestBlanksThatMeanSomething(t *testing.T) {
	data := []byte(`
_param: {rack: example.com/rack}
kubernetes:
  common:
    addons:
      virtlet: {enabled: true, hosts: []}
  pool:
    apiserver: {host: 10.0.0.9}
    host:
      label: {edge: {value: ""}, rack: {key: "${_param:rack}", value: a}, none: {key: b}}
`)
	r := must(Import("", data, given))
	wantText(t, meaning(t, r), " pool:map[edge: example.com/rack:a]")
	requireAccount(t, data, r)
}

func TestATokenIsNeitherShownNorJudged(t *testing.T) {
	for _, token := range []string{"{kubelet:hunter2}", "{hunter2: kubelet}", "{kubelet: 'hunter2{#'}", "[hunter2]", "hunter2"} {
		data := []byte("kubernetes: {pool: {token: " + token + ", network: {etcd_password: " + token + "}}}")
		r, err := Import("", data, given)
		if err != nil || strings.Contains(fmt.Sprint(*r), "hunter2") {
			t.Fatalf("%s: got %v, %v", token, r, err)
		}
		requireAccount(t, data, r)
	}
}

func TestBadValuesAreLeftOut(t *testing.T) {
	data := []byte(`
_param: {a: "${_param:a}${_param:a}", api_token: hunter2}
kubernetes:
  common: {cluster_name: "${_param:a}", cluster_domain: "${_param:api_token}"}
  pool:
    host: {name: "x\n---\nkind: Evil"}
    cluster_dns: ten
    verbosity: [1]
    cluster_domain:
    kubelet: {config: relative}
    apiserver: {port: https, members: [{host: "a b"}, 10.0.0.1, ~]}
`)
	r := must(Import("", data, given))
	if got, want := meaning(t, r), "cluster 1.34.3 [cni] cluster.local 10.254.0.10  [10.0.0.1:443] pool:map[]"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
	requireAccount(t, data, r)
	wantText(t, r.Omitted.Error(), "cluster_name: a reclass", "name: is not a DNS name", "cluster_dns: is not an IP", "verbosity: is not a single",
		"pool.cluster_domain: is empty", "config: is not an absolute", "port: is not a whole", "members[0].host: with its port")
}

func TestRefusals(t *testing.T) {
	for text, want := range map[string]string{
		"{% set n = 1 %}\nkubernetes: {pool: {}}":                          "f:1: this is still a Jinja",
		"{#- note #}\nkubernetes: {pool: {}}":                              "f:1: this is still a Jinja",
		"kubernetes:\n  pool:\n  {%- if x %}\n    a: 1\n  {%- endif %}":    "f:3: this is still a Jinja",
		"kubernetes:\n  pool:\n    address: {{ grains.ip }}":               "f:3: this is still a Jinja",
		"kubernetes:\n  pool:\n    address: '{{ grains.ip }}'":             "f:3: kubernetes.pool.address: this is still a Jinja",
		"kubernetes:\n  pool:\n    host:\n      name: cmp{{ loop.index }}": "f:4: kubernetes.pool.host.name: this is still a Jinja",
		"kubernetes:\n  master: {enabled: true}":                           "f:1: kubernetes: has no pool",
		"parameters:\n  kubernetes:\n    pool:":                            "f:2: kubernetes: has no pool",
		"kubernetes:\n  pool:\n    enabled: False":                         "f:3: kubernetes.pool.enabled: is false",
		"kubernetes:\n  pool:\n    a: 1\n    a: 2":                         "f:4: kubernetes.pool.a: duplicate key",
		"kubernetes:\n\tpool: {}":                                          "f:2: indented with a tab",
		"local:\n    ----------\n    kubernetes:\n        ----------":      "f:2: this is Salt's output for people",
		"a: {kubernetes: {pool: {}}}\nb: {kubernetes: {pool: {}}}":         "several minions",
		"local: {common: {}, pool: {enabled: true}}":                       "pool is not under the key kubernetes",
		"on: no\nkubernetes: {pool: {enabled: '${on}'}}":                   "f:2: kubernetes.pool.enabled: is false",
		"linux: {}": "no key kubernetes",
		"- a":       "no key kubernetes",
		"":          "empty",
	} {
		if _, err := Import("f", []byte(text), given); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
