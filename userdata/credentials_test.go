package userdata_test

import (
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/userdata"
)

func TestAnySecretReachesTheHostAsItIs(t *testing.T) {
	for _, secret := range []string{`hidden-a'b"c$d#e;f\g`, "hidden `id` $(id) \\", " hidden __EOF é "} {
		h := newHost(t)
		h.shellFlags = []string{"-x"}
		spec := fetchingFrom(serve(t, goodMirror))
		spec.ApplicationCredential = &userdata.ApplicationCredential{
			AuthURL: "https://keystone.test/v3", ID: "c0ffee", Secret: secret, Region: "north", Interface: "internal", CA: []byte("a\nCA\n"), Insecure: true,
		}
		spec.Credentials = &userdata.Credentials{AccessKeyID: "AKIA", SecretAccessKey: "hidden/key"}
		if trace := h.boot(spec, "amd64"); strings.Contains(trace, "hidden") {
			t.Errorf("a secret is in the trace:\n%s", trace)
		}
		if info, err := os.Stat(h.root + api.EnvPath); err != nil || info.Mode() != 0o600 {
			t.Fatalf("the environment file is %v, %v", info, err)
		}
		// systemd reads double quotes as a shell does.
		got, err := exec.CommandContext(t.Context(), "sh", "-c", `. "$0"; printf %s "$`+api.EnvOSCredentialSecret+`"`, h.root+api.EnvPath).Output()
		if err != nil || string(got) != secret {
			t.Errorf("the host has %q, %v; want %q", got, err, secret)
		}

		spec.Compress, spec.Parts = true, []userdata.Part{{Name: "a", Type: "text/cloud-config", Content: []byte("{}")}}
		contents, err := userdata.Parse(render(t, spec))
		if err != nil {
			t.Fatal(err)
		}
		if diff := cmp.Diff(spec.ApplicationCredential, contents.ApplicationCredential) + cmp.Diff(spec.Credentials, contents.Credentials); diff != "" {
			t.Errorf("read back (-want +got):\n%s", diff)
		}
	}
}

func TestASecretCannotAddALine(t *testing.T) {
	spec := worker()
	spec.ApplicationCredential = &userdata.ApplicationCredential{AuthURL: "https://keystone.test", ID: "c0ffee", Secret: "hidden\nPATH=/tmp"}
	if _, err := userdata.Render(spec); err == nil || strings.Contains(err.Error(), "hidden") {
		t.Errorf("got %v", err)
	}
}
