package command

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/cloud/aws/awstest"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/join/kopstest"
	"github.com/slipway-k8s/slipway/internal/testenv"
	"github.com/slipway-k8s/slipway/nodeup/internal/config"
	"github.com/slipway-k8s/slipway/nodeup/internal/facts"
)

const kubeconfig = "/var/lib/kubelet/kubeconfig"

func TestAWorkerJoinsKopsAndRebootsWithoutIt(t *testing.T) {
	w := newWorker(t)
	out := w.nodeup(cli.ExitOK, "--dry-run", "--content") + w.nodeup(cli.ExitDiffers, "verify", "-o", "json")
	if w.controller.Issued.Load() != 0 {
		t.Error("a dry run asked for certificates")
	}
	out += w.nodeup(cli.ExitOK)
	if got := w.controller.Issued.Load(); got != 3 || w.read("/root/.docker/config.json") != dockerConfig || w.read("/usr/local/bin/kubelet") != "kubelet" {
		t.Errorf("%d certificates were issued, or the secret or the download is wrong", got)
	}

	w.controller.Conflicts.Store(1000)
	w.controller.Requests.Store(0)
	wantText(t, w.nodeup(cli.ExitOK), "changes=0")
	w.nodeup(cli.ExitOK, "verify")
	write(t, w.root+"/etc/containerd/config.toml", "edited = '"+proxyPassword+"'\n")
	out += w.nodeup(cli.ExitDiffers, "verify")
	wantText(t, out, "-edited = ")
	if got := w.controller.Requests.Load(); got != 0 {
		t.Errorf("kops-controller got %d requests from a host that has joined", got)
	}
	for _, secret := range []string{proxyPassword, "ZG9ja2VyLXB3", "PRIVATE KEY"} {
		if strings.Contains(out, secret) {
			t.Errorf("%s was printed", secret)
		}
	}
}

func TestTakeoverFollowsThePrintedCommands(t *testing.T) {
	w := newWorker(t)
	w.nodeup(cli.ExitOK)
	// Without nodeup's own state, this is a host that another nodeup set up.
	must(t, os.RemoveAll(w.root+config.StateDir))
	before := w.read(kubeconfig)
	w.controller.Conflicts.Store(1000)
	var advice string
	for _, args := range [][]string{{"--dry-run"}, {"verify"}, {"--retries=-1"}} {
		advice = w.nodeup(cli.ExitFailed, args...)
		wantText(t, advice, "refuses a host that has joined", "aws s3 cp ", " "+args[0]+" --store nodeup-store")
	}

	state := t.TempDir()
	write(t, filepath.Join(state, kopstest.Cluster, "igconfig/node/nodes/nodeupconfig.yaml"), w.controller.Config)
	_, commands, _ := strings.Cut(advice, "file:// store:\n\n")
	commands, _, _ = strings.Cut(commands, "\n\n")
	t.Chdir(t.TempDir())
	shell := exec.CommandContext(t.Context(), "sh", "-ec", commands)
	shell.Env, shell.Stderr = append(os.Environ(), "KOPS_STATE_STORE=file://"+state), t.Output()
	must(t, shell.Run())

	w.controller.Requests.Store(0)
	w.nodeup(cli.ExitOK, "--store", "nodeup-store")
	wantText(t, w.nodeup(cli.ExitOK), "changes=0")
	if w.controller.Requests.Load() != 0 || w.read(kubeconfig) != before || w.read("/root/.docker/config.json") != dockerConfig {
		t.Error("the takeover called kops-controller, or replaced a credential")
	}
}

// On metal kops-controller makes the config afresh and sends it as JSON, and the boot config pins no hash.
func TestAWorkerThatKopsEnrolled(t *testing.T) {
	w := newWorker(t)
	served, err := yaml.YAMLToJSON([]byte(w.controller.Config))
	must(t, err)
	w.controller.Config = string(served)
	unpinned, _, _ := strings.Cut(w.boot, "NodeupConfigHash:")
	write(t, w.root+api.BootConfigPath, unpinned)
	w.nodeup(cli.ExitOK)
	wantText(t, w.read(kubeconfig), "client-certificate-data")

	w.controller.Conflicts.Store(1000)
	wantText(t, w.nodeup(cli.ExitOK), "using the saved copy", "changes=0")
}

func TestAStoreThatIsAFileIsRefusedAtOnce(t *testing.T) {
	w := newWorker(t)
	file := write(t, filepath.Join(t.TempDir(), "nodeupconfig.yaml"), w.controller.Config)
	wantText(t, w.nodeup(cli.ExitInvalid, "--store", file), "the one that holds igconfig/")
}

func TestAFreshHostWaitsForAStaleNodeToGo(t *testing.T) {
	w := newWorker(t)
	w.controller.Conflicts.Store(3)
	wantText(t, w.nodeup(cli.ExitFailed), "kubectl delete node w1")
	wantText(t, w.nodeup(cli.ExitOK, "--retries=2"), "kubectl delete node w1")
	wantText(t, w.read(kubeconfig), "client-certificate-data")
}

// kopsUserData has the shape of kOps' script, around the line that writes the boot config.
func kopsUserData(writeBoot string) string {
	return `#!/bin/bash
set -o errexit
set -o nounset
set -o pipefail

NODEUP_URL_AMD64=https://one.invalid/linux/amd64/nodeup,https://two.invalid/nodeup-linux-amd64
NODEUP_HASH_AMD64=` + strings.Repeat("a", 64) + `
NODEUP_URL_ARM64=https://one.invalid/linux/arm64/nodeup
NODEUP_HASH_ARM64=` + strings.Repeat("b", 64) + `

export AWS_REGION=eu-test-1
export OS_PASSWORD='not-for-the-plan'

sysctl -w net.core.rmem_max=16777216 || true

function ensure-install-dir() {
  INSTALL_DIR="/opt/kops"
  mkdir -p ${INSTALL_DIR}/bin ${INSTALL_DIR}/conf
  cd ${INSTALL_DIR}
}

function download-release() {
  IFS=, read -r -a urls <<< "${NODEUP_URL_AMD64}"
  ( cd ${INSTALL_DIR}/bin; ./nodeup --install-systemd-unit --conf=${INSTALL_DIR}/conf/kube_env.yaml --v=8  )
}

ensure-install-dir

` + writeBoot + `

download-release
`
}

func TestEveryFormOfConf(t *testing.T) {
	w := newWorker(t)
	want := w.nodeup(cli.ExitOK, "--dry-run", "--content")
	must(t, os.Remove(w.root+api.BootConfigPath))

	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	_, err := io.WriteString(zipper, w.boot)
	must(t, errors.Join(err, zipper.Close()))
	script := kopsUserData("cat > conf/kube_env.yaml << '__EOF_KUBE_ENV'\n" + w.boot + "\n__EOF_KUBE_ENV")
	part := func(name, kind, content string) string {
		return "--MIMEBOUNDARY\r\nContent-Disposition: attachment; filename=\"" + name + "\"\r\nContent-Transfer-Encoding: 7bit\r\n" +
			"Content-Type: " + kind + "\r\nMime-Version: 1.0\r\n\r\n" + content + "\r\n"
	}
	dir := t.TempDir()
	t.Chdir(dir)
	for _, conf := range []string{
		write(t, "script", script),
		write(t, "compressed", kopsUserData(`echo "`+base64.StdEncoding.EncodeToString(packed.Bytes())+`" | base64 -d | gzip -d > conf/kube_env.yaml`)),
		write(t, "multipart", "Content-Type: multipart/mixed; boundary=\"MIMEBOUNDARY\"\r\nMIME-Version: 1.0\r\n\r\n"+
			part("nodeup.sh", "text/x-shellscript", script)+part("mine.txt", "text/cloud-config", "#cloud-config\n")+"--MIMEBOUNDARY--\r\n"),
		"file://" + write(t, filepath.Join(dir, "kube_env.yaml"), w.boot),
	} {
		if got := w.nodeup(cli.ExitOK, "--dry-run", "--content", "--conf", conf); got != want {
			t.Errorf("%s gives another plan:\n%s", conf, got)
		}
	}
	wantText(t, w.nodeup(cli.ExitInvalid, "--dry-run", "--conf", "file://"+dir+"/missing"), "missing")
	wantText(t, w.nodeup(cli.ExitInvalid, "--dry-run", "--conf", "script", "--store", "gs://state/c"), "not gs://", "--store")
}

func TestInstallKeepsUserDatasVariables(t *testing.T) {
	const password = `a'b"c$d#e;f\g`
	t.Setenv("OS_PASSWORD", password)
	w := newWorker(t)
	args := []string{"--install-systemd-unit", "--conf=/opt/kops/conf/kube_env.yaml", "--v=8"}
	if out := w.nodeup(cli.ExitOK, append(args, "--dry-run", "--content")...); strings.Contains(out, "#e;f") {
		t.Errorf("the password is in:\n%s", out)
	}
	w.nodeup(cli.ExitOK, args...)
	wantText(t, w.read("/lib/systemd/system/kops-configuration.service"), "ExecStart=/opt/kops/bin/nodeup --conf=/opt/kops/conf/kube_env.yaml")
	info, err := os.Stat(w.root + facts.EnvPath)
	must(t, err)
	if got := facts.Env(host.Root(w.root), func(string) string { return "" }, nil)["OS_PASSWORD"]; got != password || info.Mode() != 0o600 {
		t.Errorf("got %q, in a file of mode %s", got, info.Mode())
	}
}

// rootedRun is for the steps that only a live run takes.
func rootedRun(t *testing.T) *run {
	opts, err := parse([]string{"--root", t.TempDir(), "--retries=0"})
	must(t, err)
	r, err := newRun(opts, cli.Streams{Err: io.Discard}, func(string) string { return "" })
	must(t, err)
	if r.aws.Metadata != nil || r.factSources.OpenStack != nil {
		t.Fatal("a run with --root has a metadata service")
	}
	return r
}

func TestCallsToAWSAroundABoot(t *testing.T) {
	var calls []string
	cloud := awstest.New(t, func(_ http.ResponseWriter, r *http.Request) {
		get := r.Form.Get
		calls = append(calls, strings.TrimSpace(fmt.Sprintln(get("Action"), get("AutoScalingGroupName"), get("InstanceId"), get("LifecycleHookName"), get("LifecycleActionResult"))))
	})
	cloud.Set("network/interfaces/macs/"+awstest.MAC+"/interface-id", "eni-1")
	r := rootedRun(t)
	r.aws = cloud.Client(nil)
	hooked := api.NodeupConfig{AWSConfig: api.AWSConfig{EnableLifecycleHook: true}}
	for _, c := range []struct {
		role   api.Role
		config api.NodeupConfig
		want   []string
	}{
		{api.RoleNode, api.NodeupConfig{}, nil},
		{api.RoleNode, hooked, []string{"CompleteLifecycleAction g.c i-1 kops-warmpool CONTINUE"}},
		{api.RoleAPIServer, hooked, []string{"CompleteLifecycleAction g.apiservers.c i-1 kops-warmpool CONTINUE"}},
		{api.RoleNode, api.NodeupConfig{Networking: api.Networking{NonMasqueradeCIDR: netip.MustParsePrefix("::/0")}}, []string{"AssignIpv6Addresses"}},
	} {
		calls = nil
		boot := &api.BootConfig{CloudProvider: api.AWS, ClusterName: "c", InstanceGroupName: "g", InstanceGroupRole: c.role}
		target := &target{loaded: &config.Loaded{Boot: boot, Nodeup: &c.config}, facts: facts.Facts{HostName: "i-1"}}
		must(t, errors.Join(r.assignPrefix(t.Context(), target), r.completeHook(t.Context(), target)))
		if !slices.Equal(calls, c.want) {
			t.Errorf("got %q, want %q", calls, c.want)
		}
	}
}

func TestGossipIsSetUpBeforeTheJoinAndAlone(t *testing.T) {
	r := rootedRun(t)
	file := func(name string) []host.File {
		return []host.File{{Path: name, Mode: 0o644, Scope: host.Shared, Content: host.Text("x")}}
	}
	target := &target{
		loaded: &config.Loaded{Boot: &api.BootConfig{InstanceGroupRole: api.RoleNode}, Nodeup: &api.NodeupConfig{}},
		host:   r.host(config.StateDir+"/record.json", nil),
		description: host.Description{
			{Name: "kubelet", Files: file("/kubelet")},
			{Name: "names", Files: file("/gossip"), Units: []host.Unit{{Name: gossipUnit}}},
		},
	}
	for _, kind := range []host.Kind{host.KindFile, host.KindCertificate} {
		must(t, r.startGossip(t.Context(), target, &host.Plan{Changes: []host.Change{{Kind: kind}}}))
		_, gossipErr := r.root.Lstat("/gossip")
		if _, err := r.root.Lstat("/kubelet"); err == nil || (gossipErr == nil) != (kind == host.KindCertificate) {
			t.Errorf("before a change to a %s: kubelet gives %v, and gossip %v", kind, err, gossipErr)
		}
	}
}

func TestWhatCannotBeCheckedIsNotDrift(t *testing.T) {
	unknown := host.Change{Action: host.Unknown}
	if err := verdict([]host.Change{unknown}); cli.Exit("nodeup", err, io.Discard) != cli.ExitFailed || !strings.Contains(err.Error(), "as root") {
		t.Errorf("got %v", err)
	}
	if err := verdict([]host.Change{unknown, {Action: host.Update}}); !errors.Is(err, cli.ErrDiffers) {
		t.Errorf("got %v", err)
	}
}

// The manual's own commands, on user data of kOps' shape.
func TestTheRecipeForOneGroupChangesJustFourLines(t *testing.T) {
	manual, err := os.ReadFile(filepath.Join(testenv.Root(t), "docs", "from-kops.md"))
	must(t, err)
	recipe := regexp.MustCompile(`(?s)for arch in .*?done`).Find(manual)
	testenv.Program(t, "sha256sum")
	t.Chdir(t.TempDir())
	want := kopsUserData("")
	write(t, "nodes.userdata", want)
	follow := func() {
		t.Helper()
		if out, err := exec.CommandContext(t.Context(), "sh", "-euc", string(recipe)).CombinedOutput(); err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		if got, err := os.ReadFile("nodes.userdata"); err != nil || string(got) != want {
			t.Errorf("%v:\n%s", err, got)
		}
	}
	follow() // without a binary there is no hash, and hosts would download for ever
	for _, arch := range []string{"amd64", "arm64"} {
		write(t, "linux-"+arch+"/nodeup", arch)
		for name, value := range map[string]string{"URL": "https://files.example.com/linux-" + arch + "/nodeup", "HASH": api.DigestOf([]byte(arch)).String()} {
			name = "NODEUP_" + name + "_" + strings.ToUpper(arch) + "="
			want = regexp.MustCompile("(?m)^"+name+".*").ReplaceAllString(want, name+value)
		}
		follow()
	}
}
