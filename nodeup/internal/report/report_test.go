package report

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slipway-k8s/slipway/internal/host"
)

func TestWrite(t *testing.T) {
	changes := []host.Change{
		{Component: "kubelet", Kind: host.KindFile, Name: "/conf", Action: host.Update, Mode: "0644", Diff: "--- a\n+++ a\n@@ -1,2 +1,2 @@\n \n-old\n+new\x1b[2J\n"},
		{Component: "containerd", Kind: host.KindFile, Name: "/new", Action: host.Create, Content: new("text\n")},
		{Component: "kubelet", Kind: host.KindFile, Name: "/key", Action: host.Unknown, Scope: host.Secret},
		{Component: "kubelet", Kind: host.KindUnit, Name: "kubelet.service", Action: host.Restart, Reason: "for /conf"},
	}
	write := func(changes []host.Change, opts Options) string {
		var out strings.Builder
		if err := Write(&out, changes, opts); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	want := strings.Join([]string{
		"containerd", "  create  file        /new", "      +text", "",
		"kubelet", "  update  file        /conf (0644)", "      @@ -1,2 +1,2 @@", "       ", "      -old", "      +new�[2J",
		"  unknown file        /key (secret)", "  restart unit        kubelet.service: for /conf", "",
		"Plan: 1 to create, 1 to update, 1 to restart, 1 unknown.", "",
	}, "\n")
	if diff := cmp.Diff(want, write(changes, Options{Content: true})); diff != "" {
		t.Error(diff)
	}
	if got := write(changes, Options{Colour: true}); !strings.Contains(got, "\x1b[31m      -old\x1b[0m") || strings.Contains(got, "+text") {
		t.Errorf("in colour, without content:\n%q", got)
	}
	if got := Total([]host.Change{{Action: host.Run}}); got != "Plan: 1 to run." {
		t.Errorf("a plan of one command: %q", got)
	}
	if got := write(nil, Options{}); got != "No changes.\n" {
		t.Errorf("an empty plan: %q", got)
	}
}

func TestMasker(t *testing.T) {
	mask := Masker("", "known-value", "proxy")
	for text, want := range map[string]string{
		"--flag known-value":                                       "--flag <secret>",
		`OS_PASSWORD="a'b\"c d"` + "\nNEXT=1":                      "OS_PASSWORD=<secret>\nNEXT=1",
		"S3_SECRET_ACCESS_KEY=abc":                                 "S3_SECRET_ACCESS_KEY=<secret>",
		"application-credential-secret = abc":                      "application-credential-secret = <secret>",
		"ExecStart=p --gossip-secret=a b --v=4":                    "ExecStart=p --gossip-secret=<secret>",
		"OS_PASSWORD=a b\nS3_SECRET_ACCESS_KEY={c":                 "OS_PASSWORD=<secret>\nS3_SECRET_ACCESS_KEY=<secret>",
		`Environment="SECRET_KEY_BASE=a b"`:                        `Environment="SECRET_KEY_BASE=<secret>`,
		`authorization = ["Basic a"]`:                              "authorization = <secret>",
		"a:\n  password: |\n    one\n\n    two\n  apiKey: k\nb: c": "a:\n  password: <secret>\n  apiKey: <secret>\nb: c",
		"    token: abc.def":                                       "    token: <secret>",
		"client-key-data: LS0t":                                    "client-key-data: <secret>",
		`{"auths":{"r":{"auth":"dTpw"}}}`:                          `{"auths":{"r":{"auth":<secret>`,
		"authorization: Bearer abc":                                "authorization: <secret>",
		"- name: OS_PASSWORD\n  value: a\n    b\nc":                "- name: OS_PASSWORD\n  value: <secret>\nc",
		"proxy http://me:p@s's@host:1/":                            "proxy http://me:<secret>@host:1/",

		"-----BEGIN EC PRIVATE KEY-----\nAA\nBB\n-----END EC PRIVATE KEY-----": "-----BEGIN EC PRIVATE KEY-----\n<secret>\n-----END EC PRIVATE KEY-----",
	} {
		if got := mask(text); got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
	for _, text := range []string{
		"--token-auth-file=/srv/tokens.csv", "--enable-bootstrap-token-auth=true", "automountServiceAccountToken: false",
		"authorization:\n  mode: Webhook", "PasswordAuthentication no", "https://host:443/a@b", "slipway ALL=(ALL) NOPASSWD: ALL",
		"--authorization-mode=Node,RBAC", "secret:\n  secretName: x", "image: kube-proxy", "--initial-cluster-token=etcd",
	} {
		if got := mask(text); got != text {
			t.Errorf("%q became %q", text, got)
		}
	}
}
