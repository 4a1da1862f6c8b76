package bootstrap_test

import (
	"encoding/base64"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/bootstrap/internal/state"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/cloud/openstack/fakecloud"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/testenv"
	"github.com/slipway-k8s/slipway/userdata"
)

// project is a site with a stand-in for OpenStack.
type project struct {
	*site
	cloud *fakecloud.Cloud
}

func newProject(t *testing.T) project {
	p := project{keyedSite(t), fakecloud.New(t)}
	p.cloud.Operate(t)
	return p
}

// do runs plan or apply.
func (p project) do(manifests, command string) result {
	manifests += "---\napiVersion: slipway/v1\nkind: Slipway\nspec:\n" + testenv.NoOpenStackCharts
	return p.run(manifests, append(strings.Fields(command), "-f", "-", p.state(), "--host-binaries", p.path("bin"), "--ssh-public-key", p.path("key.pub"))...)
}

// unchanged fails if do writes to the cloud or the store.
func (p project) unchanged(do func()) {
	p.t.Helper()
	p.cloud.Calls()
	p.untouched(do)
	for _, call := range p.cloud.Calls() {
		if !strings.HasPrefix(call, "GET ") && !strings.HasSuffix(call, "/auth/tokens") {
			p.t.Errorf("want no write, got %s", call)
		}
	}
}

func TestLifeOfAnOpenStackCluster(t *testing.T) {
	p := newProject(t)
	const worker = "web-1-test-example-com"
	p.unchanged(func() {
		contains(t, p.do(onOpenStack, "plan --exit-code").want(cli.ExitDiffers).out, " "+worker+"\n", true)
		p.do(onOpenStack, "apply").refused("add --yes")
		p.do(edit(t, onOpenStack, "image: image", "image: none", "blc.1-2", "huge"), "apply --yes").refused(`no image "none"`, `no flavor "huge"`)
	})

	p.do(onOpenStack, "apply --yes").ok("created server " + worker)
	for _, server := range p.cloud.List("servers") {
		boot := must(userdata.Parse(must(base64.StdEncoding.DecodeString(server.Text("user_data"))))).BootConfig
		contains(t, string(boot), "InstanceGroupName: "+server.Object("metadata").Text("KopsInstanceGroup")+"\n", true)
	}
	tuned := add(t, onOpenStack, inWeb, "sysctlParameters: [vm.swappiness=1]")
	p.unchanged(func() {
		p.do(onOpenStack, "plan --exit-code").ok()
		contains(t, p.do(onOpenStack, "apply --yes").ok().out, "OpenStack: no changes", true)
		p.do(tuned, "apply --yes --replace web-9").refused("no such server")
		p.stored("destroy").refused("add --yes")
	})

	contains(t, p.do(tuned, "apply --yes").ok().out, "server "+worker+"   user data", true)
	p.do(tuned, "plan --exit-code").want(cli.ExitDiffers)
	p.do(tuned, "apply --yes --replace "+worker+" --replace web-2-test-example-com").ok("replaced server " + worker)
	p.do(tuned, "plan --exit-code").ok()

	p.stored("destroy", "--yes").ok("deleted server " + worker)
	equal(t, "servers and volumes", len(p.cloud.List("servers"))+len(p.cloud.List("volumes")), 0)
	for _, key := range must(p.store().List(t.Context(), "")) {
		if top, _, _ := strings.Cut(key, "/"); !slices.Contains([]string{"pki", "secrets", "backups", store.MarkerKey, store.KopsVersionKey}, top) {
			t.Errorf("%s is left", key)
		}
	}
	p.stored("destroy", "--yes", "--purge").ok()
	equal(t, "the store", len(must(p.store().List(t.Context(), ""))), 0)
}

func TestDestroyByNameFindsWhatAFailedFirstApplyMade(t *testing.T) {
	p := newProject(t)
	networks := len(p.cloud.List("networks"))
	p.cloud.Intercept(func(w http.ResponseWriter, r *http.Request, cloud http.HandlerFunc) {
		if r.Method == http.MethodPost && strings.HasSuffix(r.URL.Path, "/ports") {
			http.Error(w, "not today", http.StatusForbidden)
		} else {
			cloud(w, r)
		}
	})
	p.do(onOpenStack, "apply --yes").want(cli.ExitFailed, "created network", "not today", "the next apply goes on")
	p.stored("destroy", "--yes").ok()
	equal(t, "networks", len(p.cloud.List("networks")), networks)
}

func TestAStoreAndAProjectThatDisagreeAreRefused(t *testing.T) {
	p := newProject(t)
	p.do(onOpenStack, "apply --yes").ok()

	placement := "state/" + clusterName + "/" + state.PlacementKey
	p.write(placement, edit(t, p.read(placement), fakecloud.Project, "another"))
	p.unchanged(func() {
		p.do(onOpenStack, "apply --yes").refused("the cluster is in the project another")
		p.stored("destroy", "--yes").refused("the cluster is in the project another")
	})

	p.remove("state")
	p.unchanged(func() { p.do(onOpenStack, "apply --yes").refused("new ones would split it") })
	p.run(onOpenStack, "destroy", "--yes", "-f", "-", p.state()).ok()
	equal(t, "servers", len(p.cloud.List("servers")), 0)
}
