package bootstrap_test

import (
	"bytes"
	"debug/elf"
	_ "embed"
	"encoding/base64"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/slipway-k8s/slipway/bootstrap/internal/s3store/s3test"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/cloud/openstack/openstacktest"
	"github.com/slipway-k8s/slipway/userdata"
)

//go:embed testdata/swift.yaml
var swiftCluster string

const (
	onSwift   = "--state=swift://state"
	publicBin = clusterName + "-bin"
)

// swiftSite has keys in a Swift, to which the operator signs in with a password.
type swiftSite struct {
	*site
	cloud *openstacktest.Server
}

func newSwiftSite(t *testing.T) swiftSite {
	s := swiftSite{keyedSite(t), openstacktest.New(t)}
	s.cloud.Operate(t)
	for key, content := range storeOf(s.site) {
		s.cloud.Set("state/"+key, content)
	}
	return s
}

func (s swiftSite) emit(manifests string, args ...string) result {
	return s.site.emit(manifests, append([]string{onSwift, "--offline"}, args...)...)
}

// credential is the flag, with a file as the openstack command saves it.
func (s swiftSite) credential(secret string) string {
	return "--host-credentials=" + s.write("credential.json", fmt.Sprintf(`{"id": %q, "secret": %q}`, openstacktest.CredentialID, secret))
}

func (s swiftSite) wantNoWrite(do func()) {
	s.t.Helper()
	s.cloud.Calls()
	do()
	for _, call := range s.cloud.Calls() {
		if strings.HasPrefix(call, "PUT ") || strings.HasPrefix(call, "DELETE ") {
			s.t.Errorf("want no write, got %s", call)
		}
	}
}

func (s *site) userData(group string) *userdata.Contents {
	return must(userdata.Parse([]byte(s.read("out/" + group + ".userdata"))))
}

func (s *site) nodeupDigest() string { return api.DigestOf([]byte(s.read("bin/nodeup"))).String() }

func TestEveryCommandWorksOnSwift(t *testing.T) {
	s := newSwiftSite(t)
	stored := func(stdin string, args ...string) result {
		return s.run(stdin, append(args, "--name", clusterName, onSwift)...).ok()
	}
	s.emit(swiftCluster).ok("--host-credentials FILE")
	calls := s.cloud.Calls()
	equal(t, "calls outside Swift", slices.DeleteFunc(calls, func(call string) bool { return strings.Contains(call, openstacktest.Account) }),
		[]string{"POST /v3/auth/tokens"})
	s.wantNoWrite(func() {
		contains(t, stored("", "emit", "--offline", "--out", s.path("out")).out, "swift://state/"+clusterName+" is up to date", true)
		contains(t, stored("", "get").out, "cloudProvider: openstack", true)
		contains(t, stored("", "kubeconfig").out, "client-certificate-data", true)
		s.emit(add(t, swiftCluster, inCluster, "configBase: swift://other/c")).refused("make them agree")
		s.emit(edit(t, swiftCluster, "type: Private", "type: Private, region: north")).refused(`for the region "north", only for region`)
		s.emit(swiftCluster, "--state=swift://ada:hidden@state").refused("swift://CONTAINER/FOLDER")
	})
	stored(`{"auths": {"r.test": {"auth": "YTpi"}}}`, "secret", "set", "dockerconfig", "--from", "-")
	contains(t, s.cloud.Objects()["state/"+clusterName+"/secrets/dockerconfig"], `"Data"`, true)
}

func TestOnlyNodeupIsPublic(t *testing.T) {
	s := newSwiftSite(t)
	want := map[string]string{}
	for _, release := range []string{"first", "second"} {
		s.build("bin", elf.EM_X86_64, release)
		s.emit(swiftCluster, "--upgrade-host-binaries").ok()
		want[publicBin+"/"+s.nodeupDigest()] = s.read("bin/nodeup")
	}
	public := s.cloud.Objects()
	maps.DeleteFunc(public, func(name, _ string) bool { return strings.HasPrefix(name, "state/") })
	equal(t, "public objects", public, want)
	equal(t, "who may read", s.cloud.Containers(), map[string]string{"state": "", publicBin: ".r:*"})
	for _, group := range []string{"brain", "web", "door"} {
		contains(t, s.read("out/"+group+".userdata"), "fetch '"+s.cloud.URL+openstacktest.Account+"/"+publicBin+"';", true)
	}
}

func TestNothingElseIsMadePublic(t *testing.T) {
	s := newSwiftSite(t)
	s.cloud.Share("state", ".r:*")
	s.wantNoWrite(func() { s.emit(swiftCluster).refused("the container state is public") })

	// Swift shows a container's rules only to its owners.
	s.cloud.Intercept(func(w http.ResponseWriter, r *http.Request, next http.HandlerFunc) {
		if r.Method != http.MethodHead || !strings.HasSuffix(r.URL.Path, "/state") {
			next(w, r)
		}
	})
	s.wantNoWrite(func() { s.emit(swiftCluster).refused("is public", "new keys") })
	s.cloud.Intercept(nil)

	s.cloud.Share("state", "")
	s.wantNoWrite(func() { s.emit(swiftCluster, "--state=swift://"+publicBin).refused("keep the state in another place") })
	s.cloud.Set(publicBin+"/diary", "mine")
	s.emit(swiftCluster).want(cli.ExitFailed, `holds "diary"`, "spec.assets.hostBinaries")
	s.emit(swiftCluster + "---\n{apiVersion: slipway/v1, kind: Slipway, spec: {assets: {hostBinaries: ['https://mirror.test']}}}").ok()
	equal(t, "who may read", s.cloud.Containers(), map[string]string{"state": "", publicBin: ""})
}

func TestOnlyControlPlanesGetACredentialAndNobodyThePassword(t *testing.T) {
	s := newSwiftSite(t)
	run := s.emit(swiftCluster, s.credential(openstacktest.Secret), "-o", "json").ok()
	equal(t, "the control plane's", s.userData("brain").ApplicationCredential, &userdata.ApplicationCredential{
		ID: openstacktest.CredentialID, Secret: openstacktest.Secret, AuthURL: s.cloud.URL + "/v3", Region: openstacktest.Region, CA: s.cloud.CA,
	})
	equal(t, "its mode", must(os.Stat(s.path("out/brain.userdata"))).Mode(), fs.FileMode(0o600))
	// Both secrets, and every token, start with "hidden".
	equal(t, "secrets in it", strings.Count(s.read("out/brain.userdata"), "hidden"), 1)
	elsewhere := slices.AppendSeq([]string{run.out, run.err, s.read("out/web.userdata"), s.read("out/door.userdata")}, maps.Values(s.cloud.Objects()))
	for _, text := range elsewhere {
		contains(t, text, "hidden", false)
	}

	t.Setenv("OS_REGION_NAME", "")
	t.Setenv("OS_APPLICATION_CREDENTIAL_ID", openstacktest.CredentialID)
	t.Setenv("OS_APPLICATION_CREDENTIAL_SECRET", openstacktest.Secret)
	s.emit(swiftCluster, s.credential(openstacktest.Secret)).ok("the credential that you use yourself")
	equal(t, "the region, which nobody named", s.userData("brain").ApplicationCredential.Region, openstacktest.Region)
}

func TestAHostCredentialThatWouldFailIsRefused(t *testing.T) {
	s := newSwiftSite(t)
	file := func(text string) string { return "--host-credentials=" + s.write("file", text) }
	refused := func(want string, args ...string) {
		t.Helper()
		s.wantNoWrite(func() { contains(t, s.emit(swiftCluster, args...).refused(want).err, "hidden", false) })
	}
	refused("password or token is refused", file("OS_USERNAME=ada\nOS_PASSWORD="+openstacktest.Password))
	refused("wrong, has expired or was deleted", s.credential("hidden-wrong"))
	refused("no key to S3", s.credential(openstacktest.Secret), file("aws_access_key_id=AKIA\naws_secret_access_key=hidden"))
	refused("must give Keystone's URL", s.credential(openstacktest.Secret), s.state())
	s.site.emit(metal, s.credential(openstacktest.Secret)).refused("slipway enroll")

	// asHost changes the answer to the host's sign-in.
	asHost := func(change func(*httptest.ResponseRecorder)) {
		s.cloud.Intercept(func(w http.ResponseWriter, r *http.Request, next http.HandlerFunc) {
			body, answer := must(io.ReadAll(r.Body)), httptest.NewRecorder()
			r.Body = io.NopCloser(bytes.NewReader(body))
			if next(answer, r); bytes.Contains(body, []byte("application_credential")) {
				change(answer)
			}
			maps.Copy(w.Header(), answer.Header())
			w.WriteHeader(answer.Code)
			_, _ = answer.Body.WriteTo(w)
		})
	}
	asHost(func(a *httptest.ResponseRecorder) {
		a.Body = bytes.NewBufferString(strings.ReplaceAll(a.Body.String(), openstacktest.ProjectID, "other"))
	})
	refused("it acts in the project other", s.credential(openstacktest.Secret))
	asHost(func(a *httptest.ResponseRecorder) { a.Header().Set("X-Subject-Token", "no good to Swift") })
	refused("could not read the store", s.credential(openstacktest.Secret))
	asHost(func(a *httptest.ResponseRecorder) { a.Code = http.StatusBadGateway })
	s.emit(swiftCluster, s.credential(openstacktest.Secret)).ok("could not be tried from here")
}

func TestTheCredentialCountsTowardsNovasLimit(t *testing.T) {
	s := newSwiftSite(t)
	noise := make([]byte, 48<<10)
	must(rand.NewChaCha8([32]byte{}).Read(noise))
	with := func(size int) string {
		return add(t, swiftCluster, inBrain, "additionalUserData: [{name: big, type: text/x-shellscript, content: '"+base64.StdEncoding.EncodeToString(noise[:size])+"'}]")
	}
	s.emit(with(40<<10), s.credential(openstacktest.Secret)).ok()
	equal(t, "the compressed secret", s.userData("brain").ApplicationCredential.Secret, openstacktest.Secret)

	// This leaves less room than the credential and its CA take.
	const limit = 65535 / 4 * 3
	size := 40<<10 + limit - len(s.read("out/brain.userdata")) + 400
	s.wantNoWrite(func() { s.emit(with(size), s.credential(openstacktest.Secret)).refused("Nova takes 49149", "big ") })
	s.emit(with(size)).ok()
	if encoded := base64.StdEncoding.EncodedLen(len(s.read("out/brain.userdata"))); encoded > 65535 {
		t.Errorf("Nova would get %d bytes", encoded)
	}
}

// withPublicBucket adds the public bucket to an S3, and returns what strangers can read.
func withPublicBucket(server *s3test.Server) (served func() []string) {
	var mu sync.Mutex
	var made, shared bool
	var objects []string
	server.Intercept(func(w http.ResponseWriter, r *http.Request, next http.HandlerFunc) {
		name, ok := strings.CutPrefix(r.URL.Path, "/"+publicBin)
		if !ok {
			next(w, r)
			return
		}
		mu.Lock()
		defer mu.Unlock()
		switch name = strings.TrimPrefix(name, "/"); {
		case r.URL.Query().Has("policy"):
			shared = made
		case r.Method == http.MethodPut && name == "":
			made = true
		case r.Method == http.MethodPut:
			objects = append(objects, name)
		case !shared || !slices.Contains(objects, name):
			w.WriteHeader(http.StatusNotFound)
		}
	})
	return func() []string {
		mu.Lock()
		defer mu.Unlock()
		return slices.Clone(objects)
	}
}

func TestAnOpenStackClusterWithItsStoreInS3(t *testing.T) {
	s := keyedSite(t)
	server := bucketOf(s)
	served := withPublicBucket(server)
	credential := "--host-credentials=" + s.write("openrc",
		"OS_AUTH_URL=https://keystone.test\nOS_REGION_NAME=north\nOS_APPLICATION_CREDENTIAL_ID=c0ffee\nOS_APPLICATION_CREDENTIAL_SECRET=its-secret\n")
	key := "--host-credentials=" + s.write("key.ini", "aws_access_key_id = AKIAHOST\naws_secret_access_key = its-key\n")
	s.emit(swiftCluster, onS3, "--offline", credential).refused("a key of their own")
	s.emit(swiftCluster, onS3, "--offline", key).refused("an application credential too")
	wantOnlyReads(t, server)

	s.emit(swiftCluster, onS3, "--offline", credential, key).ok()
	brain := s.userData("brain")
	equal(t, "key", brain.Credentials, &userdata.Credentials{AccessKeyID: "AKIAHOST", SecretAccessKey: "its-key"})
	equal(t, "secret", brain.ApplicationCredential.Secret, "its-secret")
	equal(t, "variables", brain.Env, map[string]string{api.EnvAWSRegion: s3test.Region, api.EnvAWSEndpointS3: server.URL})
	equal(t, "public objects", served(), []string{s.nodeupDigest()})
	contains(t, s.read("out/web.userdata"), "fetch '"+server.URL+"/"+publicBin+"';", true)
	contains(t, s.read("out/web.userdata"), "its-", false)
	contains(t, s.read("out/brain.userdata"), "hidden", false)
}

func TestAPublicBucketGetsNoKeys(t *testing.T) {
	s, server := newSite(t), s3test.New(t)
	server.Intercept(func(w http.ResponseWriter, r *http.Request, next http.HandlerFunc) {
		if r.Header.Get("Authorization") != "" {
			next(w, r)
		}
	})
	s.emit(swiftCluster, onS3, "--offline").refused("is public")
	equal(t, "objects", server.Objects(), map[string]string{})
}

func TestDestroyListsThePublicCopies(t *testing.T) {
	p := newProject(t)
	server := bucketOf(p.site)
	server.Intercept(func(w http.ResponseWriter, r *http.Request, next http.HandlerFunc) {
		if !strings.HasPrefix(r.URL.Path, "/"+publicBin) {
			next(w, r)
			return
		}
		fmt.Fprintf(w, "<ListBucketResult><Contents><Key>%s</Key></Contents><Contents><Key>diary</Key></Contents></ListBucketResult>", p.nodeupDigest())
	})
	out := p.run(swiftCluster, "destroy", "-f", "-", onS3).want(cli.ExitInvalid, "add --yes").out
	contains(t, out, "To withdraw: nodeup at "+server.URL+"/"+publicBin+"/"+p.nodeupDigest(), true)
	contains(t, out, "diary", false)
	wantOnlyReads(t, server)
}
