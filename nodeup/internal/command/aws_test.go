package command

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/cloud/aws"
	"github.com/slipway-k8s/slipway/internal/cloud/aws/awstest"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/join/kopstest"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/internal/retry"
	"github.com/slipway-k8s/slipway/nodeup/internal/config"
)

const (
	lifecycleState = "autoscaling/target-lifecycle-state"
	kubeletUnit    = "/lib/systemd/system/kubelet.service"
	kubeletEnabled = "/etc/systemd/system/multi-user.target.wants/kubelet.service"
)

// instance is a directory that stands for a worker of Slipway's, in a group with a warm pool.
type instance struct {
	*worker
	cloud *awstest.Cloud
	ca    *pki.CA
	// held is set while the lifecycle hook holds the instance, and calls are those that released it.
	held  atomic.Bool
	calls []string
}

func newInstance(t *testing.T) *instance {
	i := &instance{worker: &worker{t: t, root: t.TempDir()}, ca: kopstest.New(t).CA}
	files := map[string][]byte{
		"kubelet": []byte("kubelet"), "runc.amd64": []byte("runc"), "ecr-credential-provider-linux-amd64": []byte("ecr"),
		"containerd-2.2.4-linux-amd64.tar.gz": tarball(t, "bin/containerd", "bin/ctr", "bin/containerd-shim-runc-v2"),
	}
	protokube := api.DigestOf([]byte("protokube"))
	i.cloud = awstest.New(t, func(w http.ResponseWriter, r *http.Request) {
		switch get := r.Form.Get; {
		case r.Method == http.MethodPost && !i.held.Swap(false):
			awstest.Fail(w, http.StatusBadRequest, "ValidationError", "No active Lifecycle Action found with instance ID "+get("InstanceId"))
		case r.Method == http.MethodPost:
			i.calls = append(i.calls, fmt.Sprint(get("Action"), " ", get("AutoScalingGroupName"), " ", get("InstanceId")))
		case r.URL.Path == "/state/c/bin/"+protokube.String():
			_, _ = io.WriteString(w, "protokube")
		default:
			awstest.Fail(w, http.StatusForbidden, "AccessDenied", "Access Denied")
		}
	})
	mirror := serve(t, func(w http.ResponseWriter, r *http.Request) { _, _ = w.Write(files[path.Base(r.URL.Path)]) })
	nodeup := "Assets:\n  amd64:\n"
	for name, content := range files {
		nodeup += fmt.Sprintf("  - %x@%s/%s\n", sha256.Sum256(content), mirror, name)
	}
	nodeup += fmt.Sprintf(`KeypairIDs: {kubernetes-ca: "1"}
KubeletConfig: {cloudProvider: external}
KubernetesVersion: 1.34.0
containerdConfig: {sandboxImage: "registry.example.com/pause:3.10", version: 2.2.4}
EnableLifecycleHook: true
warmPoolImages: [registry.example.com/pause:3.10]
Hooks: [[{name: after.service, requires: [kubelet.service], manifest: "ExecStart=/bin/true"}]]
Slipway: {version: 1, binaries: {amd64: {nodeup: %[1]s, protokube: %[1]s, channels: %[1]s}}}
`, protokube)
	hash := api.DigestOf([]byte(nodeup))
	for name, content := range map[string]string{
		"/etc/os-release": "ID=debian\nVERSION_ID=12\n",
		config.StateDir + "/config/" + hash.String() + ".yaml": nodeup,
		api.BootConfigPath: fmt.Sprintf(`{CloudProvider: aws, ClusterName: c, InstanceGroupName: warm, InstanceGroupRole: Node, NodeupConfigHash: %q,
ConfigServer: {CACertificates: %q}, Slipway: {version: 1, store: "s3://state/c"}}`,
			base64.StdEncoding.EncodeToString(hash[:]), pki.EncodeCertificate(i.ca.Certificate)),
	} {
		write(t, i.root+name, content)
	}
	// What user data does. No later run has the variables in its environment.
	endpoints := api.AWSEndpoints{Metadata: i.cloud.URL, Default: i.cloud.URL}
	must(t, i.start(endpoints.Env(awstest.Region)).install(t.Context()))
	return i
}

func (i *instance) start(env map[string]string) *run {
	opts, err := parse([]string{"--root", i.root, "--arch=amd64", "--retries=0"})
	must(i.t, err)
	r, err := newRun(opts, cli.Streams{Out: io.Discard, Err: io.Discard}, func(name string) string { return env[name] })
	must(i.t, err)
	i.t.Cleanup(r.close)
	return r
}

// boot is a run that changes only the directory, but asks the stand-in as a live one asks AWS.
func (i *instance) boot() error {
	ctx, r := i.t.Context(), i.start(nil)
	for _, name := range []string{api.EnvAWSMetadata, api.EnvAWSEndpoint} {
		if got := r.variable(name); got != i.cloud.URL {
			i.t.Fatalf("%s is %q, and not user data's", name, got)
		}
	}
	r.aws.Metadata = aws.MetadataFromEnv(r.variable)
	r.factSources.Live, r.factSources.AWS = true, r.aws
	t, err := r.describe(ctx)
	if err != nil {
		return err
	}
	t.host.Supplier = joined{t.host.Supplier, i.ca}
	plan, err := t.host.Diff(ctx, t.description)
	if err != nil {
		return err
	}
	return r.apply(ctx, t, plan)
}

// joined signs in the join service's place.
type joined struct {
	host.Supplier
	ca *pki.CA
}

func (j joined) Certify(_ context.Context, requests []host.CertificateRequest) (certs [][]byte, err error) {
	for _, r := range requests {
		cert, err := j.ca.Issue(r.Request, r.Key, time.Now(), time.Hour)
		if err != nil {
			return nil, err
		}
		certs = append(certs, pki.EncodeCertificate(cert))
	}
	return certs, nil
}

func (i *instance) has(name string) bool {
	_, err := os.Lstat(i.root + name)
	return err == nil
}

func TestAnInstanceJoinsOnlyOnceItLeavesTheWarmPool(t *testing.T) {
	i := newInstance(t)
	if err := i.boot(); err == nil || !strings.Contains(err.Error(), lifecycleState) || i.has(kubeletUnit) {
		t.Fatalf("before Auto Scaling has said where the instance goes, a boot gives %v", err)
	}

	i.cloud.Set(lifecycleState, "Warmed:Stopped")
	i.held.Store(true)
	must(t, i.boot())
	const marker = config.StateDir + "/warming"
	wantText(t, i.read(kubeletUnit), "ConditionPathExists=!"+marker)
	if i.has(kubeletEnabled) || !i.has(marker) || !i.has(kubeconfig) || i.read(api.BinDir+"/protokube") != "protokube" {
		t.Error("a warming instance could start kubelet, or isn't ready to")
	}

	i.cloud.Set(lifecycleState, "InService")
	if err := i.boot(); !errors.Is(err, aws.ErrNotHeld) || retry.IsPermanent(err) {
		t.Errorf("a boot that is ahead of the hook gives %v, and wouldn't try again", err)
	}
	i.held.Store(true)
	must(t, i.boot())
	must(t, i.boot()) // a reboot, which nothing holds
	if !i.has(kubeletEnabled) || i.has(marker) || strings.Contains(i.read(kubeletUnit), "Condition") {
		t.Error("an instance in service doesn't start kubelet")
	}
	wantText(t, i.read("/var/lib/kubelet/kubelet.conf"), "providerID: aws:///"+awstest.Region+"b/"+awstest.InstanceID)
	if completed := "CompleteLifecycleAction warm.c " + awstest.InstanceID; !slices.Equal(i.calls, []string{completed, completed}) {
		t.Errorf("Auto Scaling got %q", i.calls)
	}
}

func TestAnyUserCanReadTheEndpointsButNotAKey(t *testing.T) {
	i := newInstance(t)
	mode := func() os.FileMode {
		info, err := os.Stat(i.root + api.EnvPath)
		must(t, err)
		return info.Mode()
	}
	if mode() != 0o644 {
		t.Errorf("with no secret the mode is %s", mode())
	}
	const key = "AWS_ACCESS_KEY_ID=\"host\"\nAWS_SECRET_ACCESS_KEY=\"its\"\n"
	write(t, i.root+api.EnvPath, key)
	must(t, i.start(map[string]string{"AWS_REGION": "r", "AWS_ACCESS_KEY_ID": "operator", "AWS_SECRET_ACCESS_KEY": "theirs"}).install(t.Context()))
	if wantText(t, i.read(api.EnvPath), `AWS_ACCESS_KEY_ID="host"`, `AWS_REGION="r"`, `AWS_SECRET_ACCESS_KEY="its"`); mode() != 0o600 {
		t.Errorf("with a key the mode is %s", mode())
	}
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}
