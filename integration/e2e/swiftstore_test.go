//go:build e2e && slow && linux

package e2e

import (
	"cmp"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/integration/internal/localaws"
	los "github.com/slipway-k8s/slipway/integration/internal/localopenstack"
	"github.com/slipway-k8s/slipway/internal/cloud/openstack"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/store/storetest"
	"github.com/slipway-k8s/slipway/internal/testenv"
	"github.com/slipway-k8s/slipway/userdata"
)

const (
	storedCluster   = "stored.example.com"
	storedManifests = `
{apiVersion: kops.k8s.io/v1alpha2, kind: Cluster, metadata: {name: ` + storedCluster + `}, spec: {cloudProvider: openstack, kubernetesVersion: 1.34.3,
  networkCIDR: 10.20.0.0/16, subnets: [{name: inner, type: Private, cidr: 10.20.32.0/19}], topology: {dns: {type: None}}, networking: {cni: {}},
  cloudConfig: {openstack: {router: {externalNetwork: external}}}, etcdClusters: [{name: main, etcdMembers: [{name: a, instanceGroup: cp}]}]}}
---
{apiVersion: kops.k8s.io/v1alpha2, kind: InstanceGroup, metadata: {name: cp}, spec: {role: Master, image: image, machineType: blc.1-2, subnets: [inner], zones: [zone-1]}}
---
{apiVersion: kops.k8s.io/v1alpha2, kind: InstanceGroup, metadata: {name: web}, spec: {role: Node, image: image, machineType: blc.1-2, subnets: [inner], minSize: 0, maxSize: 0}}
---
apiVersion: slipway/v1
kind: Slipway
spec:
` + testenv.NoOpenStackCharts
)

// storeTenant runs slipway on an OpenStack cluster, for the sake of its store.
type storeTenant struct {
	*los.Tenant
	slipway string
}

func newStoreTenant(t *testing.T) storeTenant {
	binaries := filepath.Join(testenv.Root(t), "bin")
	check(t, cluster.CheckBinaries(binaries))
	return storeTenant{los.NewTenant(t), filepath.Join(binaries, "slipway")}
}

func (n storeTenant) command(t *testing.T, state string, args ...string) *exec.Cmd {
	cmd := n.Command(patiently(t), n.slipway, append(args, "--state", state, "--name", storedCluster)...)
	cmd.Stdin = strings.NewReader(storedManifests)
	return cmd
}

func (n storeTenant) emit(t *testing.T, state, out string, args ...string) *exec.Cmd {
	return n.command(t, state, append([]string{"emit", "-f", "-", "--offline", "--out", out}, args...)...)
}

// asStranger returns the status and the body of a request with no credential.
func (n storeTenant) asStranger(t *testing.T, method, url string) (int, []byte) {
	t.Helper()
	request, err := http.NewRequestWithContext(patiently(t), method, url, http.NoBody)
	check(t, err)
	response, err := n.Client.Do(request)
	check(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	check(t, err)
	return response.StatusCode, body
}

// wantNodeupServed fetches nodeup as the group's user data would, and returns the mirror.
func (n storeTenant) wantNodeupServed(t *testing.T, script []byte) string {
	t.Helper()
	m := regexp.MustCompile(`(?s)NODEUP_HASH_\w+=(\w+).*until fetch '([^']+)'`).FindStringSubmatch(string(script))
	if m == nil {
		t.Fatal("the user data names no mirror")
	}
	if status, body := n.asStranger(t, http.MethodGet, m[2]+"/"+m[1]); fmt.Sprintf("%x", sha256.Sum256(body)) != m[1] {
		t.Errorf("%s answers %d with %d bytes, which are not nodeup", m[2], status, len(body))
	}
	return m[2]
}

func (n storeTenant) wantNoCallOf(t *testing.T, services ...los.Service) {
	t.Helper()
	for _, r := range n.Requests() {
		for _, service := range services {
			if r.Service == service {
				t.Fatalf("called %s: %s %s", service, r.Method, r.URI)
			}
		}
	}
}

func userDataIn(t *testing.T, out, group string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(out, group+".userdata"))
	check(t, err)
	return data
}

func TestSlowOpenStackSwiftStore(t *testing.T) {
	n, out := newStoreTenant(t), t.TempDir()
	const state, folder = "swift://state", "/state/" + storedCluster + "/"
	credential := "--host-credentials=" + n.CredentialFile

	// Each makes CAs of its own, and a worker's user data holds one. They sign in in three ways.
	if !t.Run("three emitters at once make one cluster", func(t *testing.T) {
		check(t, n.User.Call(t.Context(), los.ObjectStore, http.MethodPut, "/state", nil, nil))
		check(t, n.User.Call(t.Context(), los.ObjectStore, http.MethodPut, folder+store.LockKey, []byte(`{"holder": "dead", "expires": "2001-01-01T00:00:00Z"}`), nil))
		outs := []string{out, t.TempDir(), t.TempDir()}
		var emitters errgroup.Group
		for i, env := range [][]string{n.Env(), n.FileEnv(n.PasswordFile), n.FileEnv(n.CredentialFile)} {
			cmd := n.emit(t, state, outs[i], credential)
			cmd.Env = env
			emitters.Go(func() error {
				if printed, err := cmd.CombinedOutput(); err != nil {
					return fmt.Errorf("%w: %s", err, printed)
				}
				return nil
			})
		}
		check(t, emitters.Wait())
		for _, other := range outs {
			if string(userDataIn(t, other, "web")) != string(userDataIn(t, out, "web")) {
				t.Error("their user data differs")
			}
		}
		var left []byte
		check(t, n.User.Call(t.Context(), los.ObjectStore, http.MethodGet, "/state?format=json&prefix="+storedCluster+"/"+store.LockKey, nil, &left))
		if string(left) != "[]" {
			t.Errorf("a lock or a claim is left: %s", left)
		}
		n.wantNoCallOf(t, los.Compute, los.Network, los.Images, los.Volumes, los.LoadBalancer, los.DNS)
	}) {
		return
	}

	t.Run("strangers get nodeup, and nothing else", func(t *testing.T) {
		mirror := n.wantNodeupServed(t, userDataIn(t, out, "web"))
		account := strings.TrimSuffix(mirror, "/"+storedCluster+"-bin")
		for url, method := range map[string]string{mirror: http.MethodGet, mirror + "/x": http.MethodPut, account + folder + store.MarkerKey: http.MethodGet} {
			if status, _ := n.asStranger(t, method, url); status != http.StatusUnauthorized {
				t.Errorf("%s %s: got %d", method, url, status)
			}
		}
	})

	contents, err := userdata.Parse(userDataIn(t, out, "cp"))
	check(t, err)
	env := contents.ApplicationCredential.Env()
	host := &openstack.Client{Getenv: func(name string) string { return env[name] }, Transport: &http.Transport{DialContext: n.Network.Dial}}
	onContainer := func(t *testing.T, name string, header http.Header) {
		t.Helper()
		response, err := host.Do(t.Context(), openstack.ObjectStore, openstack.Request{Method: http.MethodPut, Path: "/" + name, Header: header})
		check(t, err)
		check(t, response.Body.Close())
	}

	t.Run("a control plane's credential opens a store", func(t *testing.T) {
		storetest.Run(t, func(t *testing.T) store.Store {
			name := rand.Text()
			onContainer(t, name, nil)
			s, err := host.OpenStore("swift://" + name + "/c")
			check(t, err)
			return s
		})
	})

	t.Run("a token that Swift turns down is replaced", func(t *testing.T) {
		var spoiled atomic.Bool
		n.Intercept(func(service los.Service, w http.ResponseWriter, r *http.Request, cloud http.Handler) {
			if service == los.ObjectStore && r.Method == http.MethodPut && !spoiled.Swap(true) {
				r.Header.Set("X-Auth-Token", "expired")
			}
			cloud.ServeHTTP(w, r)
		})
		defer n.Intercept(nil)
		localaws.Run(t, n.emit(t, "swift://made-at-first-write", t.TempDir()))
		printed := localaws.Run(t, n.command(t, "swift://made-at-first-write", "emit", "--offline", "--out", t.TempDir()))
		if !spoiled.Load() || !strings.Contains(printed, "is up to date") {
			t.Errorf("spoiled a token: %t; the next run says: %s", spoiled.Load(), printed)
		}
	})

	t.Run("refusals", func(t *testing.T) {
		onContainer(t, "public", http.Header{"X-Container-Read": {".referrer:*"}})
		wantRefusal(t, n.emit(t, "swift://public", t.TempDir()), "the container public is public")
		wantRefusal(t, n.emit(t, state, t.TempDir(), "--host-credentials", n.PasswordFile), "password or token is refused")
		wantRefusal(t, n.emit(t, state, t.TempDir(), "--host-credentials", los.NewTenant(t).CredentialFile), "it acts in the project")
		for variable, want := range map[string]string{"OS_PASSWORD=wrong": "check the user", "OS_CACERT=": "name the cloud's CA", "OS_REGION_NAME=north": "only for region"} {
			cmd := n.emit(t, state, t.TempDir())
			cmd.Env = append(cmd.Env, variable)
			wantRefusal(t, cmd, want)
		}
		check(t, n.User.Call(t.Context(), los.Identity, http.MethodDelete, "/users/"+n.UserID+"/application_credentials/"+n.Credential.ID, nil, nil))
		wantRefusal(t, n.emit(t, state, t.TempDir(), credential), "was deleted")
	})
}

// moto stands in for S3.
func TestSlowOpenStackWithItsStoreInS3(t *testing.T) {
	n := newStoreTenant(t)
	s3 := localaws.StartOn(t, n.Network, netip.MustParseAddr("127.0.0.1"))
	s3.CreateBucket(t, "state")
	key := filepath.Join(t.TempDir(), "key.ini")
	check(t, os.WriteFile(key, []byte("aws_access_key_id = AKIAHOST\naws_secret_access_key = its-key\n"), 0o600))
	run := func(args ...string) {
		t.Helper()
		cmd := n.command(t, "s3://state", args...)
		cmd.Env = append(cmd.Env, s3.Env()...)
		localaws.Run(t, cmd)
	}

	run("apply", "-f", "-", "--yes", "--host-credentials", n.CredentialFile, "--host-credentials", key)
	servers, err := n.Servers(t.Context())
	if err != nil || len(servers) != 1 {
		t.Fatalf("got %d servers, %v", len(servers), err)
	}
	n.wantNodeupServed(t, servers[0].UserData)
	contents, err := userdata.Parse(servers[0].UserData)
	check(t, err)
	if got := cmp.Or(contents.Credentials, &userdata.Credentials{}).AccessKeyID; got != "AKIAHOST" || contents.ApplicationCredential == nil {
		t.Errorf("the control plane has the key %q, and an application credential: %t", got, contents.ApplicationCredential != nil)
	}

	run("destroy", "--yes")
	_, err = s3.Do(t.Context(), s3.Admin, localaws.S3, http.MethodGet, "/"+storedCluster+"-bin", nil)
	if gone, ok := errors.AsType[*localaws.StatusError](err); !ok || gone.Code != http.StatusNotFound {
		t.Errorf("asking for the public bucket: %v", err)
	}
	n.wantNoCallOf(t, los.ObjectStore, los.DNS)
}
