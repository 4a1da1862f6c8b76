package userdata_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"os/exec"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slipway-k8s/slipway/internal/testenv"
	"github.com/slipway-k8s/slipway/userdata"
)

// workerConfig is a worker's boot config without its CA certificate.
const workerConfig = `APIServerIPs:
- 10.77.100.111
- 10.77.100.112
- 10.77.100.113
CloudProvider: metal
ClusterName: production.eu-west.example.com
ConfigServer:
  CACertificates: |
  servers:
  - https://10.77.100.111:3988/
  - https://10.77.100.112:3988/
  - https://10.77.100.113:3988/
  tlsServerName: kops-controller.internal.production.eu-west.example.com
InstanceGroupName: general-purpose-workers
InstanceGroupRole: Node
NodeupConfigHash: 47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU=
Slipway:
  hostName: worker-001
  version: 1
`

const enrolmentKey = "-----BEGIN TEST KEY-----\nbm90IGEga2V5\n-----END TEST KEY-----\n"

// awkward holds everything that could end a quote, a here-document or a MIME part.
const awkward = "a'b\"c$d#e;f\\g `id` $(id)\n__EOF\n--MIMEBOUNDARY--\r\nnaïve\x00\xff"

func worker() userdata.Spec {
	return userdata.Spec{
		BootConfig:   []byte(workerConfig),
		NodeupSHA256: map[string][32]byte{"amd64": sha256.Sum256([]byte("a")), "arm64": sha256.Sum256([]byte("b"))},
		Mirrors:      []string{"https://10.77.100.111:3988/bin", "https://10.77.100.112:3988/bin", "https://10.77.100.113:3988/bin"},
		EnrolmentKey: []byte(enrolmentKey),
	}
}

func render(t *testing.T, spec userdata.Spec) []byte {
	t.Helper()
	data, err := userdata.Render(spec)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestWorkerFitsItsBudget(t *testing.T) {
	const budget, reserve = 3000, 500
	size := len(render(t, worker())) - len(enrolmentKey)
	t.Logf("%d bytes, of which the boot config is %d", size, len(workerConfig))
	if size > budget-reserve {
		t.Errorf("a worker's user data is %d bytes, want at most %d", size, budget-reserve)
	}
}

// A changed byte replaces every machine of every cluster, so it must be deliberate.
// A new Go release can change what gzip writes.
func TestBytesArePinned(t *testing.T) {
	archive := worker()
	archive.Parts = []userdata.Part{{Name: "extra.sh", Type: "text/x-shellscript", Content: []byte("#!/bin/sh\n")}}
	compressed := archive
	compressed.Compress = true
	for name, tc := range map[string]struct {
		spec userdata.Spec
		want string
	}{
		"script":     {worker(), "0fd41ff3132ff506"},
		"on AWS":     {onInstance("", ""), "c3b10227f20104c7"},
		"archive":    {archive, "2aa35d53be0d26f5"},
		"compressed": {compressed, "f35372cdd737f584"},
	} {
		sum := sha256.Sum256(render(t, tc.spec))
		if got := hex.EncodeToString(sum[:8]); got != tc.want {
			t.Errorf("%s has the hash %s, want %s", name, got, tc.want)
		}
	}
}

func TestShellcheck(t *testing.T) {
	shellcheck := testenv.Program(t, "shellcheck")
	odd := worker()
	odd.BootConfig, odd.EnrolmentKey = []byte(awkward), nil
	odd.Mirrors = []string{"file:///srv/it's $HOME/`id`"}
	delete(odd.NodeupSHA256, "amd64")
	for name, spec := range map[string]userdata.Spec{"worker": worker(), "one odd mirror": odd} {
		cmd := exec.CommandContext(t.Context(), shellcheck, "--norc", "-")
		cmd.Stdin = bytes.NewReader(render(t, spec))
		if out, err := cmd.CombinedOutput(); err != nil {
			t.Errorf("%s: %v\n%s", name, err, out)
		}
	}
}

func TestSizes(t *testing.T) {
	spec := worker()
	script := render(t, spec)
	spec.Parts = []userdata.Part{
		{Name: "text", Type: "text/cloud-config", Content: []byte("abc")},
		{Name: "binary", Type: "text/cloud-config", Content: []byte("\x00\x01\x02")},
	}
	got, err := userdata.Sizes(spec)
	if err != nil {
		t.Fatal(err)
	}
	want := []userdata.PartSize{{Name: "nodeup.sh", Bytes: len(script)}, {Name: "text", Bytes: 3}, {Name: "binary", Bytes: len("AAEC\n")}}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestInvalidSpecs(t *testing.T) {
	mirror := func(url string) func(*userdata.Spec) {
		return func(s *userdata.Spec) { s.Mirrors[1] = url }
	}
	part := func(name, mediaType string) func(*userdata.Spec) {
		return func(s *userdata.Spec) { s.Parts = []userdata.Part{{Name: name, Type: mediaType}} }
	}
	for _, tc := range []struct {
		change func(*userdata.Spec)
		want   string
	}{
		{func(s *userdata.Spec) { s.BootConfig = nil }, "needs a boot config"},
		{func(s *userdata.Spec) { s.NodeupSHA256 = nil }, "needs nodeup's hash"},
		{func(s *userdata.Spec) { s.NodeupSHA256["s390x"] = [32]byte{} }, `"s390x"`},
		{func(s *userdata.Spec) { s.Mirrors = nil }, "at least one mirror"},
		{mirror("ftp://host/bin"), "mirror 2"},
		{mirror("-o/etc/passwd"), "must start with"},
		{mirror("file://relative/bin"), "must start with"},
		{mirror("https://me:hunter2@example.com/\n"), "not a valid URL"},
		{mirror("https://me:hunter2@example.com"), "no user, password"},
		{mirror("https://example.com/bin?token=hunter2"), "query"},
		{mirror("s3://bucket/bin"), "AWS_REGION"},
		{func(s *userdata.Spec) { s.Env = map[string]string{"AWS_SECRET_ACCESS_KEY": "hunter2"} }, "region or an endpoint"},
		{func(s *userdata.Spec) { *s = onInstance("", "https://me:hunter2@$(id)") }, "AWS_ENDPOINT_URL_S3 must be"},
		{func(s *userdata.Spec) { *s = onInstance("", ""); s.Mirrors = append(s.Mirrors, "s3://b") }, "only one s3://"},
		{func(s *userdata.Spec) { *s = withKey("", "hunter2$") }, "printable ASCII"},
		{part("", "text/cloud-config"), "needs a name"},
		{part("a", "text/plain\r\nX-Other: 1"), "not a media type"},
		{part("a", "script"), "not a media type"},
		{part("a", "multipart/mixed"), "parts of their own"},
		{part("node up.sh", "text/x-shellscript"), `over the script "nodeup.sh"`},
		{part("脚本", "text/x-shellscript"), "ASCII letter"},
	} {
		spec := worker()
		tc.change(&spec)
		_, err := userdata.Render(spec)
		if err == nil || !strings.Contains(err.Error(), tc.want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v, want an error with %q and no password", err, tc.want)
		}
	}
}
