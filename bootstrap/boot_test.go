package bootstrap_test

import (
	"cmp"
	"debug/elf"
	"encoding/json"
	"io/fs"
	"net/http"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/cloud/aws/awstest"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/testenv"
	"github.com/slipway-k8s/slipway/nodeup"
	"github.com/slipway-k8s/slipway/userdata"
)

const (
	s3Base     = "s3://state/" + clusterName
	awsBastion = "---\napiVersion: kops.k8s.io/v1alpha2\nkind: InstanceGroup\nmetadata: {name: door}\nspec: {role: Bastion, subnets: [a]}\n"
)

func (s *site) contents(file string) *userdata.Contents {
	return must(userdata.Parse([]byte(s.read(file))))
}

// serveStore is an instance whose S3 has the site's store in the bucket "state".
func (s *site) serveStore() *awstest.Cloud {
	return awstest.New(s.t, func(w http.ResponseWriter, r *http.Request) { http.ServeFile(w, r, s.path(r.URL.Path)) })
}

// nodeup runs on the site's folder "root", which stands for a Debian host.
func (s *site) nodeup(args ...string) result {
	s.write("root/etc/os-release", "ID=debian\nVERSION_ID=12\n")
	var out, err strings.Builder
	code := nodeup.Main(s.t.Context(), append([]string{"--root", s.path("root"), "--arch=amd64"}, args...), cli.Streams{Out: &out, Err: &err})
	return result{s.t, code, out.String(), err.String()}
}

// planned is the content of the files that a dry run would write.
func (s *site) planned(args ...string) map[string]string {
	var plan host.Plan
	if err := json.Unmarshal([]byte(s.nodeup(append(args, "--dry-run", "-o", "json")...).ok().out), &plan); err != nil {
		s.t.Fatal(err)
	}
	files := map[string]string{}
	for _, change := range plan.Changes {
		files[change.Name] = *cmp.Or(change.Content, new(""))
	}
	return files
}

func TestBootConfigsOnAWS(t *testing.T) {
	s := keyedSite(t)
	contains(t, s.emit(aws+awsBastion).ok().err, "spec.configBase", false)
	for _, group := range []string{"brain", "web", "door"} {
		file := "out/" + group + ".userdata"
		contains(t, s.read(file), "until fetch '"+s3Base+"/bin'; do", true)
		equal(t, group+"'s variables", s.contents(file).Env, map[string]string{"AWS_REGION": "xx-north-1"})
		boot, want := bootConfig(s.read(file)), []string{"", s3Base}
		if group == "brain" {
			want = []string{s3Base, ""}
		}
		equal(t, group+"'s stores", []string{boot.ConfigBase, boot.Slipway.Store}, want)
	}
	server := bootConfig(s.read("out/web.userdata")).ConfigServer
	equal(t, "join service", server, &api.ConfigServer{
		TLSServerName: api.JoinName(clusterName), CACertificates: string(sharedKeysets()[api.KubernetesCA].Bundle()),
	})
	if _, ok := s.planned("--conf", s.path("out/door.userdata"))["/etc/kubernetes/manifests"]; ok {
		t.Error("a bastion is set up as a node")
	}

	keyedSite(t).emit(edit(t, aws, "s3://", "memfs://")).ok("spec.configBase: hosts on AWS")
	s.run(edit(t, aws, "s3://state/", "s3://state/a%b/"), "check", "-f", "-").refused("spec.configBase")
}

func TestAnAWSWorkerFitsItsBudget(t *testing.T) {
	const budget, name = 4500, "production.eu-west.example.com"
	s := newSite(t)
	s.seed(name)
	s.build("bin/linux-arm64", elf.EM_AARCH64, "first")
	s.emit(edit(t, strings.ReplaceAll(aws, clusterName, name), "name: web", "name: general-purpose-workers", "s3://state", "s3://example-corporation-kops-state")).ok()
	script := s.read("out/general-purpose-workers.userdata")
	contains(t, script, "NODEUP_HASH_ARM64=", true)
	size := len(script) - len(bootConfig(script).ConfigServer.CACertificates)
	if t.Logf("%d bytes without the certificate", size); size > budget {
		t.Errorf("%d bytes, want at most %d", size, budget)
	}
	cmd := exec.CommandContext(t.Context(), testenv.Program(t, "shellcheck"), "--norc", "-")
	cmd.Stdin = strings.NewReader(script)
	if out, err := cmd.CombinedOutput(); err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}

func TestAnAWSControlPlaneIsDescribedFromS3(t *testing.T) {
	s := keyedSite(t)
	cloud := s.serveStore()
	s.emit(aws + slipwayDocument + "  aws: {endpoints: {s3: '" + cloud.URL + "', metadata: '" + cloud.URL + "'}}\n").ok()
	// With --root there is no role to ask for.
	t.Setenv(api.EnvAWSAccessKey, awstest.AccessKey)
	t.Setenv(api.EnvAWSSecretKey, awstest.SecretKey)
	facts := s.write("facts", "{hostName: i-0abc, zone: xx-north-1a, region: xx-north-1}")
	files := s.planned("--conf", s.path("out/brain.userdata"), "--facts", facts)
	for file, parts := range map[string][]string{
		"/var/lib/kubelet/kubelet.conf":                              {"providerID: aws:///xx-north-1a/i-0abc"},
		"/etc/sysconfig/kubelet":                                     {"--hostname-override=i-0abc", "--cloud-provider=external"},
		"/var/lib/kubelet/credential-provider.conf":                  {"xx-north-1", api.EnvAWSMetadata, cloud.URL},
		"/etc/kubernetes/cloud.config":                               {"[global]"},
		"/etc/kubernetes/manifests/etcd-main-brain.manifest":         {"xx-north-1", api.EnvAWSMetadata, cloud.URL},
		"/etc/kubernetes/manifests/kube-controller-manager.manifest": {"--cloud-provider=external", "--allocate-node-cidrs=true", "--cluster-cidr="},
		api.ProtokubeConfigPath:                                      {"store: " + s3Base, "nodeName: i-0abc"},
	} {
		for _, part := range parts {
			contains(t, file+"\n"+files[file], part, true)
		}
	}
	// The cloud controller makes the VPC's routes.
	contains(t, files[api.ProtokubeConfigPath], "podRoutes", false)
}

func TestTheMetadataEndpointBypassesTheProxy(t *testing.T) {
	s := keyedSite(t)
	s.emit(add(t, aws, inCluster, "egressProxy: {httpProxy: {host: proxy.test}}") + slipwayDocument + "  aws: {endpoints: {metadata: 'http://192.0.2.7:81'}}\n").ok()
	contains(t, s.contents("out/web.userdata").Env["no_proxy"], ",192.0.2.7,", true)
}

const hostKeyFile = "[default]\naws_access_key_id = " + awstest.AccessKey + "\naws_secret_access_key = " + awstest.SecretKey + "\n"

func metalOnS3(t *testing.T) *site {
	s := keyedSite(t)
	s.emit(edit(t, metal, "file:///srv/", "s3://")).ok("slipway enroll --host-credentials")
	return s
}

func TestAMetalControlPlaneReadsS3WithItsOwnKey(t *testing.T) {
	s := metalOnS3(t)
	endpoint := s.serveStore().URL
	t.Setenv(api.EnvAWSAccessKey, "OPERATOR")
	t.Setenv(api.EnvAWSSecretKey, "the operator's")
	t.Setenv("AWS_SESSION_TOKEN", "the operator's")
	s.untouched(func() { s.enroll("brain", "cp1").refused("--host-credentials", s3Base) })

	r := s.enroll("brain", "cp1", "--host-credentials", s.write("key", hostKeyFile+"endpoint_url = "+endpoint)).ok()
	contains(t, r.out, "keep it secret", true)
	equal(t, "mode", must(os.Stat(s.path("cp1"))).Mode(), fs.FileMode(0o600))
	contains(t, s.read("cp1"), "OPERATOR", false)
	s.untouched(func() { s.enroll("brain", "cp1").ok() })

	plan := s.nodeup("--dry-run", "--content", "--conf", s.path("cp1")).ok()
	contains(t, plan.out, "EnvironmentFile=-"+api.EnvPath, true)
	shown := s.output()
	shown["the output"] = r.out + r.err + plan.out + plan.err
	for name, text := range shown {
		if strings.Contains(text, awstest.SecretKey) || strings.Contains(text, awstest.AccessKey) {
			t.Errorf("the key is in %s", name)
		}
	}
	s.enroll("web", "web1").ok()
	contains(t, strings.ToLower(s.read("web1")), "aws_", false)
	contains(t, s.read("web1"), "s3:", false)
}

func TestHostCredentialsAreRefusedWhereTheyCannotServe(t *testing.T) {
	s := metalOnS3(t)
	key := s.write("key", hostKeyFile)
	s.untouched(func() {
		s.enroll("web", "web1", "--host-credentials", key).refused("doesn't read the store")
		s.enroll("brain", "cp1", "--host-credentials", s.path("absent")).refused("--host-credentials", "absent")
		t.Setenv("S3_ENDPOINT", "http://127.0.0.1:0")
		s.enroll("brain", "cp1", "--host-credentials", key).refused("endpoint_url")
	})
	local := keyedSite(t)
	local.emit(metal).ok()
	local.enroll("brain", "cp1", "--host-credentials", key).refused("takes no credential")
}
