package openstack_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cloud/openstack"
	"github.com/slipway-k8s/slipway/internal/cloud/openstack/openstacktest"
	"github.com/slipway-k8s/slipway/internal/retry"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/store/storetest"
)

const signIn = "POST /v3/auth/tokens"

// hostStore is what a control plane opens, with some of its variables changed.
func hostStore(t *testing.T, cloud *openstacktest.Server, changes map[string]string) store.Store {
	t.Helper()
	env := cloud.HostEnv()
	maps.Copy(env, changes)
	cloud.Share("state", "")
	s, err := openstack.FromEnv(func(name string) string { return env[name] }).OpenStore("swift://state/c")
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func TestAContainerIsAStore(t *testing.T) {
	storetest.Run(t, func(t *testing.T) store.Store { return hostStore(t, openstacktest.New(t), nil) })
}

func TestWaysToSignIn(t *testing.T) {
	cloud := openstacktest.New(t)
	cloud.Set("state/c/a", "one")
	for name, changes := range map[string]map[string]string{
		"a URL with no version": {api.EnvOSAuthURL: cloud.URL + "/"},
		"no region":             {api.EnvOSRegion: ""},
		"no check of the CA":    {api.EnvOSCA: "", api.EnvOSInsecure: "true"},
		"kOps' password": {
			api.EnvOSCredentialID: "", "OS_USERNAME": openstacktest.User, "OS_PASSWORD": openstacktest.Password,
			"OS_DOMAIN_NAME": "Default", "OS_TENANT_ID": openstacktest.ProjectID,
		},
		"an openrc file": {
			api.EnvOSCredentialID: "", api.EnvOSCA: "", "OS_CACERT": cloud.CAFile, "OS_USERNAME": openstacktest.User, "OS_PASSWORD": openstacktest.Password,
			"OS_DOMAIN_NAME": "other", "OS_USER_DOMAIN_NAME": "Default", "OS_PROJECT_NAME": openstacktest.ProjectName,
		},
	} {
		if data, err := store.Read(t.Context(), hostStore(t, cloud, changes), "a"); err != nil || string(data) != "one" {
			t.Errorf("%s: read %q, %v", name, data, err)
		}
	}
}

func TestOneNewTokenServesAllWhoWait(t *testing.T) {
	cloud := openstacktest.New(t)
	cloud.Set("state/c/a", "one")
	s := hostStore(t, cloud, nil)
	for range 2 {
		cloud.ExpireTokens()
		var readers sync.WaitGroup
		for range 8 {
			readers.Go(func() {
				if _, err := store.Read(t.Context(), s, "a"); err != nil {
					t.Error(err)
				}
			})
		}
		readers.Wait()
		if calls := slices.DeleteFunc(cloud.Calls(), func(call string) bool { return call != signIn }); len(calls) != 1 {
			t.Errorf("signed in %d times", len(calls))
		}
	}
}

func TestAFailedSignInSaysWhy(t *testing.T) {
	cloud := openstacktest.New(t)
	for _, test := range []struct {
		name, value, want string
		permanent         bool
	}{
		{api.EnvOSCredentialSecret, "hidden-wrong", "wrong, has expired or was deleted", false},
		{api.EnvOSCredentialID, "deleted", "wrong, has expired or was deleted", false},
		{api.EnvOSCredentialID, "", "--host-credentials", true},
		{api.EnvOSAuthURL, cloud.URL + "/elsewhere", "404", false},
		{api.EnvOSAuthURL, strings.Replace(cloud.URL, "//", "//ada:hidden@", 1), "no user, password", true},
		{api.EnvOSCA, "", "name the cloud's CA", false},
		{api.EnvOSCA, "!", "not base64", true},
		{api.EnvOSRegion, "north", `for the region "north", only for region`, false},
		{api.EnvOSInterface, "internal", "internal endpoint", false},
	} {
		_, err := store.Read(t.Context(), hostStore(t, cloud, map[string]string{test.name: test.value}), "a")
		text := fmt.Sprint(err)
		if !strings.Contains(text, test.want) || strings.Contains(text, "hidden") || errors.Is(err, fs.ErrNotExist) || retry.IsPermanent(err) != test.permanent {
			t.Errorf("%s=%s: got %v, want %q, permanent: %t", test.name, test.value, err, test.want, test.permanent)
		}
	}
}

func TestATokenFollowsNoRedirect(t *testing.T) {
	cloud, other := openstacktest.New(t), openstacktest.New(t)
	cloud.Intercept(func(w http.ResponseWriter, r *http.Request, next http.HandlerFunc) {
		if r.Method == http.MethodGet {
			http.Redirect(w, r, other.URL, http.StatusFound)
		} else {
			next(w, r)
		}
	})
	_, err := store.Read(t.Context(), hostStore(t, cloud, nil), "a")
	if calls := other.Calls(); openstack.Status(err) != http.StatusFound || len(calls) > 0 {
		t.Errorf("got %v, and the other server saw %q", err, calls)
	}
}

func TestCatalog(t *testing.T) {
	var catalog openstack.Catalog
	if err := json.Unmarshal([]byte(`[
		{"type": "compute", "endpoints": [{"interface": "public", "region_id": "a", "url": "https://a/"},
			{"interface": "public", "region": "b", "url": "https://b"}, {"interface": "internal", "region_id": "b", "url": "https://in"}]},
		{"type": "volumev3", "endpoints": [{"interface": "public", "region_id": "a", "url": "https://v"}]}]`), &catalog); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct {
		service             openstack.Service
		region, iface, want string
		err                 error
	}{
		{openstack.Compute, "a", "", "https://a", nil},
		{openstack.Compute, "b", "publicURL", "https://b", nil},
		{openstack.Compute, "", "internal", "https://in", nil},
		{openstack.BlockStorage, "", "", "https://v", nil},
		{openstack.Compute, "", "", "", openstack.ErrWhichRegion},
		{openstack.BlockStorage, "b", "", "", openstack.ErrNoService},
		{openstack.DNS, "a", "", "", openstack.ErrNoService},
	} {
		if got, err := catalog.Find(test.service, test.region, test.iface); got != test.want || !errors.Is(err, test.err) {
			t.Errorf("%+v: got %q, %v", test, got, err)
		}
	}
}

func TestEachServicesMessageIsFound(t *testing.T) {
	for body, want := range map[string]string{
		`{"itemNotFound": {"code": 404, "message": "No such server."}}`:                                     "No such server.",
		`{"NeutronError": {"type": "PortInUse", "message": "In\nuse.", "detail": ""}}`:                      "In use.",
		`{"faultcode": "Client", "faultstring": "Immutable.", "debuginfo": null}`:                           "Immutable.",
		`{"code": 409, "type": "duplicate_zone", "message": "Duplicate Zone"}`:                              "Duplicate Zone",
		`<html><h1>Conflict</h1><p>Not empty.</p></html>`:                                                   "Conflict Not empty.",
		`{"badRequest": {"message": "Invalid input for field/attribute user_data. Value: hidden is long"}}`: "Invalid input for field/attribute user_data",
	} {
		if got := openstack.NewError("GET", "https://a/b?hidden", http.StatusBadRequest, []byte(body)).Error(); got != want+" (400 Bad Request from GET https://a/b)" {
			t.Errorf("%s: got %q", body, got)
		}
	}
}

func TestAMissingCAIsNoMissingServer(t *testing.T) {
	env := map[string]string{"OS_CACERT": t.TempDir() + "/lost.pem"}
	_, err := openstack.TLSConfig(func(name string) string { return env[name] })
	if err == nil || !strings.Contains(err.Error(), "lost.pem") || errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}
