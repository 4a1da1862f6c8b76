//go:build e2e && linux

package e2e

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/integration/internal/localaws"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

// s3Operator runs slipway on a metal cluster whose store is in moto.
type s3Operator struct {
	*localaws.Cloud
	slipway string
}

const (
	s3Cluster   = "s3.example.com"
	s3Manifests = `
{apiVersion: kops.k8s.io/v1alpha2, kind: Cluster, metadata: {name: ` + s3Cluster + `}, spec: {cloudProvider: metal, kubernetesVersion: 1.34.3,
  etcdClusters: [{name: main, etcdMembers: [{name: a, instanceGroup: cp}]}]}}
---
{apiVersion: slipway/v1, kind: Slipway, spec: {controlPlanes: [{host: cp1, group: cp, address: 192.0.2.11}]}}
---
{apiVersion: kops.k8s.io/v1alpha2, kind: InstanceGroup, metadata: {name: cp}, spec: {role: Master}}
---
{apiVersion: kops.k8s.io/v1alpha2, kind: InstanceGroup, metadata: {name: web}, spec: {role: Node}}
`
)

func (o s3Operator) command(t *testing.T, bucket string, args ...string) *exec.Cmd {
	cmd := o.Command(patiently(t), o.slipway, append(args, "--state", "s3://"+bucket, "--name", s3Cluster)...)
	cmd.Stdin = strings.NewReader(s3Manifests)
	return cmd
}

func (o s3Operator) emit(t *testing.T, bucket, out string) *exec.Cmd {
	return o.command(t, bucket, "emit", "-f", "-", "--out", out)
}

func (o s3Operator) call(t *testing.T, method, target, body string) string {
	t.Helper()
	answer, err := o.Do(patiently(t), o.Admin, localaws.S3, method, target, []byte(body))
	check(t, err)
	return string(answer)
}

func wantRefusal(t *testing.T, cmd *exec.Cmd, message string) {
	t.Helper()
	if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() != cli.ExitInvalid || !strings.Contains(string(out), message) {
		t.Errorf("%s, want exit status 2 and %q:\n%s", cmd.ProcessState, message, out)
	}
}

func TestS3Store(t *testing.T) {
	binaries := filepath.Join(testenv.Root(t), "bin")
	check(t, cluster.CheckBinaries(binaries))
	o := s3Operator{localaws.Start(t), filepath.Join(binaries, "slipway")}
	o.CreateBucket(t, "state")
	o.CreateBucket(t, "empty")
	const folder = "/state/" + s3Cluster + "/"

	// Each makes CAs of its own, and a worker's user data holds one. Both must first take over the lock.
	if !t.Run("two emitters at once make one cluster", func(t *testing.T) {
		o.call(t, http.MethodPut, folder+"slipway.lock", `{"holder": "dead", "token": "x", "expires": "2001-01-01T00:00:00Z"}`)
		outs := []string{t.TempDir(), t.TempDir()}
		var emitters errgroup.Group
		for _, out := range outs {
			emitters.Go(func() error {
				if printed, err := o.emit(t, "state", out).CombinedOutput(); err != nil {
					return fmt.Errorf("%w: %s", err, printed)
				}
				return nil
			})
		}
		check(t, emitters.Wait())
		var userData [2][]byte
		for i, out := range outs {
			var err error
			userData[i], err = os.ReadFile(filepath.Join(out, "web.userdata"))
			check(t, err)
		}
		if string(userData[0]) != string(userData[1]) {
			t.Error("their user data differs")
		}
		if listing := o.call(t, http.MethodGet, "/state?list-type=2", ""); strings.Contains(listing, "slipway.lock") {
			t.Errorf("a lock or a claim is left: %s", listing)
		}
	}) {
		return
	}

	t.Run("hosts past the first page are listed", func(t *testing.T) {
		const hosts = 1001
		localaws.Run(t, o.command(t, "state", "enroll", "--group", "web", "--host", "web0", "--out", filepath.Join(t.TempDir(), "web0")))
		record := o.call(t, http.MethodGet, folder+"hosts/web0", "")
		for i := 1; i < hosts; i++ {
			name := fmt.Sprint("web", i)
			o.call(t, http.MethodPut, folder+"hosts/"+name, strings.Replace(record, "name: web0", "name: "+name, 1))
		}
		if got := strings.Count(localaws.Run(t, o.command(t, "state", "get", "hosts")), "\nweb"); got != hosts {
			t.Errorf("got %d hosts, want %d", got, hosts)
		}
	})

	t.Run("refusals write nothing", func(t *testing.T) {
		wantRefusal(t, o.emit(t, "absent", t.TempDir()), "there is no bucket absent")
		o.Authenticate(t, true)
		forged := o.emit(t, "empty", t.TempDir())
		forged.Env = append(forged.Env, "AWS_SECRET_ACCESS_KEY=wrong")
		wantRefusal(t, forged, "are not valid")
		if listing := o.call(t, http.MethodGet, "/empty?list-type=2", ""); strings.Contains(listing, "<Key>") {
			t.Errorf("the bucket holds %s", listing)
		}
		if out := localaws.Run(t, o.emit(t, "state", t.TempDir())); !strings.Contains(out, "is up to date") {
			t.Errorf("with the right secret: %s", out)
		}
	})
}
