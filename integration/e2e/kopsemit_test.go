//go:build e2e && slow && linux

package e2e

import (
	"bytes"
	"crypto/sha256"
	_ "embed" // the manifest
	"encoding/base64"
	"fmt"
	"net/http"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
	"github.com/slipway-k8s/slipway/integration/internal/lab/ingredients"
	"github.com/slipway-k8s/slipway/integration/internal/lab/network"
	"github.com/slipway-k8s/slipway/integration/internal/lab/services"
	"github.com/slipway-k8s/slipway/integration/internal/localaws"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

//go:embed testdata/kops.yaml
var kopsManifest []byte

// kopsFiles is the fileRepository of testdata/kops.yaml.
var kopsFiles = netip.AddrPortFrom(network.Gateway, 8080)

// kopsOutput is the Terraform that kops wrote, as a folder of the machine.
type kopsOutput string

// emitWithKops runs kops in a host of its own, which is gone when it returns.
func (f *awsFleet) emitWithKops(t *testing.T, kops string) kopsOutput {
	f.serveKopsFiles(t)
	in := t.TempDir()
	manifest, err := cluster.ForLab(bytes.ReplaceAll(kopsManifest, []byte("IMAGE"), []byte(f.cloud.Image(t))), f.Lab.Ingredients)
	check(t, err)
	check(t, os.WriteFile(filepath.Join(in, "cluster.yaml"), manifest, 0o644))
	check(t, os.Link(f.SSHKey()+".pub", filepath.Join(in, "id.pub")))
	h, err := f.Lab.Boot(patiently(t), host.Spec{
		Name: "operator", Address: netip.MustParseAddr("10.77.0.250"),
		Shares: []host.Share{{Source: in, Path: "/in"}, {Source: filepath.Dir(kops), Path: "/peers"}},
	})
	check(t, err)

	// kops takes AWS_ENDPOINT_URL for every service but S3.
	env := append(f.cloud.Env(), "HOME=/root", "PATH=/peers:/usr/bin", "KOPS_STATE_STORE="+f.State, "KOPS_CLUSTER_NAME="+f.Name,
		"KOPS_FEATURE_FLAGS=-ImageDigest", "S3_ENDPOINT="+f.cloud.URL, "S3_REGION="+awsRegion,
		"S3_ACCESS_KEY_ID="+f.cloud.Admin.AccessKeyID, "S3_SECRET_ACCESS_KEY="+f.cloud.Admin.SecretAccessKey)
	sh(t, h, `export "$@"
		kops create -f /in/cluster.yaml
		kops create sshpublickey -i /in/id.pub
		kops update cluster --target=terraform --out=/root/out --create-kube-config=false
		kops export kubeconfig --admin --kubeconfig=/root/out/kubeconfig`, env...)

	root, err := h.Root()
	check(t, err)
	out := filepath.Join(f.Lab.Dir, "terraform")
	check(t, os.CopyFS(out, os.DirFS(root+"root/out")))
	check(t, f.Lab.Remove(patiently(t), h.Name))
	return kopsOutput(out)
}

// serveKopsFiles serves our nodeup, and a hash for whatever kops asks about.
func (f *awsFleet) serveKopsFiles(t *testing.T) {
	listener, err := f.Lab.Network.Listen(kopsFiles)
	check(t, err)
	server := &http.Server{ReadHeaderTimeout: time.Minute, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case strings.HasSuffix(r.URL.Path, ".sha256"):
			_, _ = fmt.Fprintf(w, "%x\n", sha256.Sum256([]byte(r.URL.Path))) // replaced by useLabAssets
		case r.URL.Path == "/linux-amd64/nodeup":
			http.ServeFile(w, r, filepath.Join(f.Binaries, "nodeup"))
		default:
			http.NotFound(w, r)
		}
	})}
	go func() { _ = server.Serve(listener) }() // it always ends with an error
	t.Cleanup(func() { check(t, server.Close()) })
}

// data returns the one file of Terraform's data folder that matches.
func (o kopsOutput) data(t *testing.T, pattern string) string {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(string(o), "data", pattern))
	if len(files) != 1 {
		t.Fatalf("%s matches %v: %v", pattern, files, err)
	}
	return files[0]
}

func (o kopsOutput) userData(t *testing.T, g awsGroup) string {
	return o.data(t, "aws_launch_template_"+g.scalingName+"_user_data")
}

// useLabAssets points a group at the lab's builds. kops knows the hashes of the
// official ones, and has no setting for another kubelet.
func (o kopsOutput) useLabAssets(t *testing.T, g awsGroup, set ingredients.Set) {
	file := o.data(t, "aws_s3_object_nodeupconfig-"+g.name+"_content")
	emitted, err := os.ReadFile(file)
	check(t, err)
	config := emitted
	for _, asset := range ingredients.Assets() {
		hash, err := set.SHA256(asset)
		check(t, err)
		// Those of the other architecture change too, and are never read.
		line := regexp.MustCompile(`(?m)[0-9a-f]{64}@\S+/` + asset.Name + `[^/\s]*$`)
		config = line.ReplaceAllLiteral(config, []byte(hash+"@"+services.AssetsURL+asset.File))
	}
	check(t, os.WriteFile(file, config, 0o644))

	pin := func(config []byte) []byte {
		sum := sha256.Sum256(config)
		return base64.StdEncoding.AppendEncode(nil, sum[:])
	}
	userData, err := os.ReadFile(o.userData(t, g))
	check(t, err)
	check(t, os.WriteFile(o.userData(t, g), bytes.Replace(userData, pin(emitted), pin(config), 1), 0o644))
}

// useOurNodeup runs the manual's recipe on a group's user data.
func (o kopsOutput) useOurNodeup(t *testing.T, g awsGroup, binaries string) {
	manual, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", "from-kops.md"))
	check(t, err)
	recipe := regexp.MustCompile(`(?s)for arch in .*?\bdone\n`).Find(manual)
	if recipe == nil {
		t.Fatal("the manual has no recipe")
	}
	dir := t.TempDir()
	check(t, os.Symlink(binaries, filepath.Join(dir, "linux-amd64")))
	check(t, os.Symlink(binaries, filepath.Join(dir, "linux-arm64")))
	local := strings.NewReplacer("https://files.example.com", "http://"+kopsFiles.String(), "nodes.userdata", `"$1"`)
	cmd := exec.CommandContext(t.Context(), "sh", "-euc", local.Replace(string(recipe)), "sh", o.userData(t, g))
	cmd.Dir = dir
	localaws.Run(t, cmd)
}
