package facts

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cloud/openstack"
	"github.com/slipway-k8s/slipway/internal/retry"
	"github.com/slipway-k8s/slipway/nodeup/internal/syntax"
)

func TestANodeIsNamedAfterItsServer(t *testing.T) {
	boot := bootOf(api.OpenStack, api.RoleNode)
	boot.Slipway = &api.BootExtension{}
	nameOf := func(server string) (string, error) {
		service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprintf(w, `{"uuid": "1", "name": %q, "hostname": "web-1.novalocal"}`, server)
		}))
		defer service.Close()
		return HostName(t.Context(), Options{Live: true, OpenStack: &openstack.Metadata{Endpoint: service.URL}}, boot)
	}
	if name, err := nameOf("Web-1"); name != "web-1" || err != nil {
		t.Errorf("got %q, %v", name, err)
	}
	if _, err := nameOf("my server"); !retry.IsPermanent(err) || !strings.Contains(err.Error(), `"my server"`) {
		t.Errorf("a name that no Node can have gives %v", err)
	}
}

func TestAPersonsLoginNeverReplacesTheHostsCredential(t *testing.T) {
	own := files{api.EnvOSAuthURL: "https://keystone.invalid", api.EnvOSCredentialID: "id", api.EnvOSCredentialSecret: "its"}
	person := files{api.EnvOSAuthURL: "https://other.invalid", "OS_USERNAME": "me", "OS_PASSWORD": "mine", "https_proxy": "http://proxy.invalid"}
	got := Env(newRoot(t, files{EnvPath: string(syntax.EnvFile(own))}), lookup(person), nil)
	if own["https_proxy"] = person["https_proxy"]; !maps.Equal(got, own) {
		t.Errorf("got %q, want %q", got, own)
	}
	if got := Env(newRoot(t, nil), lookup(person), nil); !maps.Equal(got, person) {
		t.Errorf("a host with no credential, as kOps' user data finds it, has %q", got)
	}
}
