package join

import (
	"context"
	"crypto"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cloud/aws/awstest"
	"github.com/slipway-k8s/slipway/internal/join/kopstest"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/internal/retry"
)

func kopsClient(c *kopstest.Controller, host string, token Token, before ...string) *Controller {
	boot := &api.BootConfig{ClusterName: kopstest.Cluster, ConfigServer: &api.ConfigServer{
		Servers: append(before, c.URL), CACertificates: string(pki.EncodeCertificate(c.CA.Certificate)),
	}}
	client := NewController(boot, nil, host, token)
	client.servers.first.Store(0)
	return client
}

func serverID(id string) Token {
	return ServerIDToken(func(context.Context) (string, error) { return id, nil })
}

func TestEachPlatformJoinsKops(t *testing.T) {
	c := kopstest.New(t)
	c.Config, c.Secrets = "the config", map[string][]byte{"dockerconfig": []byte("auths")}
	for platform, client := range map[string]*Controller{
		"aws":       kopsClient(c, awstest.InstanceID, STSToken(awstest.New(t, nil).Client(nil).SignCallerIdentity)),
		"openstack": kopsClient(c, kopstest.NodeName, serverID(kopstest.ServerID)),
		"metal":     kopsClient(c, kopstest.NodeName, MachineKeyToken(kopstest.NodeName, c.MachineKey)),
	} {
		t.Run(platform, func(t *testing.T) {
			response, err := client.Config(t.Context())
			must(t, err)
			if string(response.NodeupConfig) != c.Config || string(response.Secrets[api.DockerConfig]) != "auths" {
				t.Errorf("got %q", response)
			}
			keys := map[CertificateName]crypto.PublicKey{}
			for _, name := range []CertificateName{Kubelet, KubeletServer, KubeProxy, KubeRouter, CiliumEtcd} {
				keys[name] = newKey(t).Public()
			}
			ids := map[api.Keyset]string{api.KubernetesCA: kopstest.KeypairID, "etcd-clients-ca-cilium": kopstest.KeypairID}
			issued, err := client.Certificates(t.Context(), keys, ids)
			must(t, err)
			for name, key := range keys {
				if certs, err := pki.ParseCertificates(issued[name]); err != nil || !pki.SameKey(key, certs[0].PublicKey) {
					t.Errorf("%s is not for its key: %v", name, err)
				}
			}
		})
	}
}

func TestKopsRefusalsAreRetriedAndSayWhy(t *testing.T) {
	c := kopstest.New(t)
	good := serverID(kopstest.ServerID)
	for _, test := range []struct {
		client   *Controller
		id, want string
	}{
		{kopsClient(c, "w1", serverID("another")), kopstest.KeypairID, "doesn't accept this host's identity"},
		{kopsClient(c, "w1", MachineKeyToken("w1", newKey(t))), kopstest.KeypairID, "doesn't accept this host's identity"},
		{kopsClient(c, "w1", good), "6000", "keypair id for kubernetes-ca"},
		{kopsClient(c, "renamed", good), kopstest.KeypairID, `it names "system:node:w1", and this host is "system:node:renamed"`},
	} {
		_, err := test.client.Certificates(t.Context(), map[CertificateName]crypto.PublicKey{Kubelet: newKey(t).Public()}, map[api.Keyset]string{api.KubernetesCA: test.id})
		if !strings.Contains(fmt.Sprint(err), test.want) || retry.IsPermanent(err) || errors.Is(err, ErrNodeExists) {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
}

func TestAConflictIsNotSuccess(t *testing.T) {
	c := kopstest.New(t)
	c.Conflicts.Store(1)
	if _, err := kopsClient(c, "w1", serverID(kopstest.ServerID), closedPort(t)).Config(t.Context()); !errors.Is(err, ErrNodeExists) {
		t.Errorf("got %v", err)
	}
}

func TestKopsFailover(t *testing.T) {
	c := kopstest.New(t)
	c.Config = "the config"
	mute, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer mute.Close()
	response, err := kopsClient(c, "w1", serverID(kopstest.ServerID), "https://"+mute.Addr().String(), closedPort(t)).Config(t.Context())
	if err != nil || string(response.NodeupConfig) != c.Config {
		t.Errorf("got %q, %v", response, err)
	}
}

func TestAddressesAreDialledInPlaceOfTheName(t *testing.T) {
	const named = "https://kops-controller.internal.c:3988/"
	addresses := []netip.Addr{netip.MustParseAddr("127.0.0.5"), netip.IPv6Loopback()}
	for _, test := range []struct {
		boot api.BootConfig
		want []string
	}{
		{api.BootConfig{ConfigServer: &api.ConfigServer{Servers: []string{named}}}, []string{named}},
		{api.BootConfig{ConfigServer: &api.ConfigServer{Servers: []string{named}}, APIServerIPs: addresses}, []string{"https://127.0.0.5:3988/", "https://[::1]:3988/"}},
		{api.BootConfig{ConfigServer: &api.ConfigServer{Servers: []string{"https://127.0.0.9:3988/"}}, APIServerIPs: addresses}, []string{"https://127.0.0.9:3988/"}},
		{api.BootConfig{APIServerIPs: addresses[:1]}, []string{"https://127.0.0.5:3988"}},
	} {
		test.boot.ClusterName = "c"
		if s := NewController(&test.boot, nil, "w1", nil).servers; !slices.Equal(s.urls, test.want) || s.tlsName != "kops-controller.internal.c" {
			t.Errorf("got %q as %s, want %q", s.urls, s.tlsName, test.want)
		}
	}
}

// These are tested without a dial, which would leave this machine if they broke.
func TestANameThatIsNotPublishedYet(t *testing.T) {
	for address, refused := range map[string]bool{"203.0.113.123:3988": true, "[fd00:dead:add::]:3988": true, "10.0.0.5:3988": false} {
		if err := refusePlaceholder("tcp", address, nil); errors.Is(err, errPlaceholder) != refused {
			t.Errorf("%s: got %v", address, err)
		}
	}
	err := new(servers).explain(&net.OpError{Op: "dial", Err: &net.DNSError{Name: "kops-controller.internal.c", IsNotFound: true}})
	if !strings.HasPrefix(err.Error(), "kops-controller.internal.c doesn't resolve yet") || retry.IsPermanent(err) {
		t.Errorf("got %v", err)
	}
}
