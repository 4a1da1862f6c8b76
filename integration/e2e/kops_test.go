//go:build e2e && slow && linux

package e2e

import (
	"bytes"
	"context"
	"fmt"
	"net/netip"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/integration/internal/lab/ingredients"
	"github.com/slipway-k8s/slipway/integration/internal/lab/network"
	"github.com/slipway-k8s/slipway/integration/internal/localaws"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

// kopsSTS is moto over HTTPS, the only way that kops-controller checks a token.
var kopsSTS = netip.AddrPortFrom(network.Gateway, 5443)

// TestSlowKops has our nodeup build a cluster that the real kops emitted. The
// worker gets its config and its certificates from the real kops-controller.
func TestSlowKops(t *testing.T) {
	kops, controller := testenv.Peer(t, "bin/kops"), testenv.Peer(t, "bin/kops-controller")
	machineIsUnchanged := watchMachine(t)
	f := newAWSFleet(t)
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(f.Report(t.Context()))
		}
	})
	out := f.emitWithKops(t, kops)
	for _, g := range []awsGroup{awsControlPlane, awsWeb} {
		out.useLabAssets(t, g, f.Lab.Ingredients)
		out.useOurNodeup(t, g, f.Binaries)
	}
	tofu := f.cloud.Tofu(t, string(out))
	tofu.Run(t, "init")
	tofu.Run(t, "apply", "-auto-approve", "-parallelism=30")
	f.cloud.Authenticate(t, true)
	f.addKopsImages(t, controller)

	f.controlPlane, f.workers = f.newInstance(t, awsControlPlane), []cluster.Member{f.newInstance(t, awsWeb)}
	f.Members = []cluster.Member{f.controlPlane, f.workers[0]}
	f.bootKopsHost(t, f.controlPlane, awsControlPlane)
	f.bootKopsHost(t, f.workers[0], awsWeb)
	f.standInForChannels(t, out)
	check(t, f.WaitReady(patiently(t), os.Stderr))

	for _, tc := range []subtest{
		{"kops-controller served the worker", f.testKopsControllerServed},
		{"nodes are Ready with their labels", f.testNodes},
		{"kubectl logs and exec work", f.testLogsAndExec},
		{"a second run of nodeup changes nothing", f.testSecondRun},
		{"no host tried AWS' own addresses", f.testStayedInside},
		{"the machine's kernel settings are unchanged", machineIsUnchanged},
	} {
		t.Run(tc.name, tc.test)
	}
}

// endpoints are the variables that keep a program inside the lab.
func (f *awsFleet) endpoints() (env []string) {
	for name, value := range (api.AWSEndpoints{
		Default:  f.cloud.URL,
		STS:      "https://" + kopsSTS.String(),
		Metadata: "http://" + netip.AddrPortFrom(network.Gateway, awsMetadataPort).String(),
	}).Env(awsRegion) {
		env = append(env, name+"="+value)
	}
	return env
}

// addKopsImages makes kops-controller the cluster's only program of kOps.
func (f *awsFleet) addKopsImages(t *testing.T, controller string) {
	set := f.Lab.Ingredients
	name := func(program string) string { return ingredients.KubernetesRegistry + "/kops/" + program + ":1.36.2" }
	healthy := func(program, port, paths string) ingredients.Image {
		script := "cd /tmp; mkdir -p .kube-apiserver-healthcheck; touch " + paths + "; exec httpd -f -p " + port
		return ingredients.Image{Name: name(program), Shell: true, Config: v1.Config{Entrypoint: []string{"sh", "-c", script, "sh"}}}
	}
	oneEtcd, err := filepath.Abs("testdata/one-etcd.sh")
	check(t, err)
	check(t, f.Lab.AddImages(t.Context(), append(etcdImages(set),
		ingredients.Image{
			Name:     name("kops-controller"),
			Config:   v1.Config{Entrypoint: []string{"/kops-controller"}, Env: append(f.endpoints(), "SSL_CERT_FILE=/aws.crt")},
			Programs: map[string]string{"kops-controller": controller},
			Files:    map[string]string{"aws.crt": f.cloud.ServeTLS(t, kopsSTS)},
		},
		ingredients.Image{
			Name: etcdManagerImage, Shell: true,
			Programs: map[string]string{"go-runner": set.GoRunner, "usr/bin/openssl": filepath.Join(set.Root, "usr/bin/openssl")},
			Files:    map[string]string{"ko-app/etcd-manager": oneEtcd},
		},
		healthy("kube-apiserver-healthcheck", "3990", "healthz livez readyz .kube-apiserver-healthcheck/healthz"),
		healthy("channels", "3986", "readyz"),
	)...))
}

// bootKopsHost adds to the user data what AWS and dns-controller would provide.
func (f *awsFleet) bootKopsHost(t *testing.T, m cluster.Member, g awsGroup) {
	shebang, rest, _ := bytes.Cut(f.cloud.UserData(t, g.scalingName), []byte("\n"))
	f.boot(t, m, fmt.Appendf(nil, "%s\nexport %s\necho %s api.internal.%s kops-controller.internal.%[4]s >> /etc/hosts\n%s",
		shebang, strings.Join(f.endpoints(), " "), f.controlPlane.Address, f.Name, rest), localaws.InService)
}

// standInForChannels applies those of kOps' addons that the lab has images for.
func (f *awsFleet) standInForChannels(t *testing.T, out kopsOutput) {
	f.Admin = filepath.Join(string(out), "kubeconfig")
	kubectl := func(what string, args ...string) {
		eventually(t, what, func(ctx context.Context) error {
			_, err := f.Kubectl(ctx, args...)
			return err
		})
	}
	kubectl("the kubeconfig has the address", "config", "set-cluster", f.Name,
		"--server=https://"+f.controlPlane.Address.String(), "--tls-server-name=api.internal."+f.Name)
	f.cloud.RunController(t, f.Admin)
	f.waitConfigured(t, f.controlPlane)
	for _, addon := range []string{"kops-controller", "kubelet-api.rbac", "coredns"} {
		kubectl(addon+" is applied", "apply", "--server-side", "--filename", out.data(t, "*-addons-"+addon+".addons.k8s.io-*"))
	}
	kubectl("CoreDNS has the lab's image", "--namespace=kube-system", "set", "image", "deployment/coredns", "coredns="+ingredients.CoreDNSImage)
	kubectl("CoreDNS fits on one worker", "--namespace=kube-system", "scale", "deployment/coredns", "--replicas=1")
	kubectl("the control plane has its labels", "label", "node", f.controlPlane.Name,
		"node-role.kubernetes.io/control-plane=", "kops.k8s.io/kops-controller-pki=")
}

func (f *awsFleet) testKopsControllerServed(t *testing.T) {
	worker := f.workers[0]
	log, err := f.Kubectl(t.Context(), "--namespace=kube-system", "logs", "daemonset/kops-controller")
	check(t, err)
	for _, request := range []string{`includeNodeConfig: true`, `certs\.#: [1-9]`} {
		served := regexp.MustCompile(`bootstrap ` + regexp.QuoteMeta(worker.Address.String()) + `:\d+ \(.*` + request + `.*\) success`)
		if !served.MatchString(log) {
			t.Errorf("its log has no %s:\n%s", served, log)
		}
	}
}
