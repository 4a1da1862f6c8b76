package channel

import (
	"testing"

	"github.com/slipway-k8s/slipway/internal/cloud/openstack/openstacktest"
)

func TestSwiftIsReadWithTheHostsCredential(t *testing.T) {
	cloud := openstacktest.New(t)
	for name, value := range cloud.HostEnv() {
		t.Setenv(name, value)
	}
	cloud.Set("state/my cluster/secrets/a.yaml", "the manifest")
	channel, err := ParseLocation("swift://state/my cluster/addons/channel.yaml")
	if err != nil {
		t.Fatal(err)
	}
	manifest, err := channel.resolve("../secrets/a.yaml")
	if err != nil {
		t.Fatal(err)
	}
	if data, err := manifest.read(t.Context()); string(data) != "the manifest" || manifest.bucket != channel.bucket {
		t.Errorf("got %q, %v, or a second client", data, err)
	}

	web, _ := ParseLocation("https://addons.invalid/channel.yaml")
	if _, err := web.resolve(manifest.String()); err == nil {
		t.Error("a web server's channel may name the store")
	}
	if _, err := ParseLocation("swift://state"); err == nil {
		t.Error("a container passes for an object")
	}
}
