package bootstrap_test

import (
	"context"
	"debug/elf"
	"errors"
	"io"
	"os"
	"strings"
	"sync"
	"testing"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/bootstrap/internal/emit"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/nodeup"
)

// watchedStore asks before each write.
type watchedStore struct {
	store.Store
	before func(key string) error
}

func (w watchedStore) Write(ctx context.Context, key string, content io.Reader) error {
	if err := w.before(key); err != nil {
		return err
	}
	return w.Store.Write(ctx, key, content)
}

func (w watchedStore) Create(ctx context.Context, key string, content io.Reader) error {
	if err := w.before(key); err != nil {
		return err
	}
	return w.Store.Create(ctx, key, content)
}

// emitWatched is emit --upgrade-host-binaries, with a say in each write.
func (s *site) emitWatched(manifests string, before func(key string) error) error {
	set, problems := manifest.Load([]manifest.Source{{Name: "test", Data: []byte(manifests)}}, manifest.Options{})
	cluster, problems := complete.Complete(must(set, problems.Err()), "")
	req := emit.Request{Manifests: set, Cluster: must(cluster, problems.Err()), HostBinaries: s.path("bin"), UpgradeHostBinaries: true}
	var mu sync.Mutex
	_, err := emit.Emit(s.t.Context(), watchedStore{s.store(), func(key string) error {
		mu.Lock()
		defer mu.Unlock()
		return before(key)
	}}, req, io.Discard)
	return err
}

// wantBootable checks that the store has all that a boot config leads to.
func (s *site) wantBootable(bootConfig []byte) {
	s.t.Helper()
	ctx := s.t.Context()
	objects := store.Memory{}
	for _, key := range must(s.store().List(ctx, "")) {
		objects[key] = must(store.Read(ctx, s.store(), key))
	}
	if err := nodeup.Check(ctx, bootConfig, objects); err != nil {
		s.t.Fatal(err)
	}
	boot := must(api.ParseBootConfig("boot", bootConfig))
	config := must(api.ParseNodeupConfig("config", objects[store.PinnedConfigKey(boot.InstanceGroupRole, boot.InstanceGroupName, boot.NodeupConfigHash)]))
	programs := config.Slipway.Binaries[api.AMD64]
	named := []string{store.BinaryKey(programs.Nodeup), store.BinaryKey(programs.Protokube), store.BinaryKey(programs.Channels)}
	for _, url := range append(config.EtcdManifests, config.Slipway.Channels...) {
		named = append(named, strings.TrimPrefix(url, boot.ConfigBase+"/"))
	}
	for _, key := range named {
		if objects[key] == nil {
			s.t.Fatalf("group %s needs %s, which is missing", boot.InstanceGroupName, key)
		}
	}
}

func TestUserDataBootsWhereverEmitStops(t *testing.T) {
	second := edit(t, add(t, aws, inCluster, "clusterDNSDomain: second.local"), "  - name: main\n", "  - name: main\n    cpuRequest: 1\n")
	bootConfigs := func(s *site) (configs [][]byte) {
		for _, key := range []string{store.BootConfigKey(api.RoleControlPlane, "brain"), store.BootConfigKey(api.RoleNode, "web")} {
			configs = append(configs, must(store.Read(t.Context(), s.store(), key)))
		}
		return configs
	}
	s := keyedSite(t)
	s.emit(aws).ok()
	old := bootConfigs(s)
	s.build("bin", elf.EM_X86_64, "second")

	// Each run gets one write further than the last, and must take up where that stopped.
	stopped, runs := errors.New("stopped"), 0
	for err := stopped; err != nil; runs++ {
		writes := 0
		err = s.emitWatched(second, func(key string) error {
			if key != store.LockKey {
				if writes++; writes > 1 {
					return stopped
				}
			}
			return nil
		})
		if err != nil && !errors.Is(err, stopped) {
			t.Fatal(err)
		}
		for _, config := range append(bootConfigs(s), old...) {
			s.wantBootable(config)
		}
	}
	if runs < 10 {
		t.Errorf("the change took only %d writes", runs)
	}

	whole := keyedSite(t)
	whole.emit(aws).ok()
	whole.build("bin", elf.EM_X86_64, "second")
	whole.emit(second, "--upgrade-host-binaries").ok()
	s.emit(second).ok()
	equal(t, "output", s.output(), whole.output())
}

func TestTheLoserOfARaceChangesNothing(t *testing.T) {
	winner := add(t, aws, inWeb, "packages: [jq]")
	for loser, wantErr := range map[string]bool{winner: false, add(t, aws, inWeb, "packages: [git]"): true} {
		s := keyedSite(t)
		var won map[string]string
		err := s.emitWatched(loser, func(string) error {
			if won == nil {
				s.emit(winner).ok()
				won = s.output()
			}
			return nil
		})
		if (err != nil) != wantErr || wantErr && !strings.Contains(err.Error(), "another run changed") {
			t.Errorf("got %v, want an error: %t", err, wantErr)
		}
		equal(t, "output", s.output(), won)
	}
}

func TestOthersStoresAreRefused(t *testing.T) {
	for _, c := range []struct{ key, content, message string }{
		{store.ClusterKey, "kind: Cluster", "it is kOps'"},
		{store.MarkerKey, `{"version": 2, "binaries": []}`, "format version 2, and this slipway knows only version 1"},
	} {
		s := newSite(t)
		s.write("state/"+clusterName+"/"+c.key, c.content)
		s.untouched(func() {
			s.emit(metal).refused(c.message)
			s.stored("get").refused(c.message)
			s.enroll("web", "web1").refused(c.message)
		})
	}
}

func TestAnOlderReleaseStops(t *testing.T) {
	defer func(version string) { cli.Version = version }(cli.Version)
	s := keyedSite(t)
	cli.Version = "v1.2.0"
	s.emit(metal).ok()
	s.untouched(func() {
		cli.Version = "v1.1.9"
		s.emit(metal).refused("1.2.0", "1.1.9")
		for _, cli.Version = range []string{"devel", "1234567", "v1.2.0-3-gabcdef0"} {
			s.emit(metal).ok()
		}
	})
}

func TestALostKeysetIsNotMadeAnew(t *testing.T) {
	s := keyedSite(t)
	s.emit(metal).ok()
	key := "state/" + clusterName + "/" + store.KeysetKey(api.EtcdClientsCA)
	s.write(key, "secret: [")
	s.untouched(func() { contains(t, s.emit(metal).want(cli.ExitFailed, "is damaged").err, "secret", false) })
	s.remove(key)
	s.untouched(func() { s.emit(metal).want(cli.ExitFailed, "restore it") })
}

func TestChangesThatWouldBreakTheCluster(t *testing.T) {
	s := keyedSite(t)
	s.emit(metal).ok()
	s.untouched(func() {
		for message, manifests := range map[string]string{
			"workerKubernetesVersion to 1.34.3": edit(t, metal, "1.34.3", "1.35.0"),
			"go to 1.35 first":                  edit(t, add(t, metal, inSlipway, "workerKubernetesVersion: 1.34.3"), "1.34.3", "1.36.0"),
			"can't go back":                     edit(t, metal, "1.34.3", "1.33.0"),
			"can't change its members":          edit(t, metal, "192.0.2.11", "192.0.2.12"),
			"can't change from Bastion":         edit(t, metal, inDoor, inWeb),
			"--prune":                           edit(t, metal, "name: web", "name: www"),
		} {
			s.emit(manifests).refused(message)
		}
	})
}

func TestUpgradeHoldsWorkers(t *testing.T) {
	s := keyedSite(t)
	s.emit(metal).ok()
	before := s.read("out/web.userdata")
	s.emit(edit(t, add(t, metal, inSlipway, "workerKubernetesVersion: 1.34.3"), "1.34.3", "1.35.0")).ok()
	equal(t, "held user data", s.read("out/web.userdata"), before)
	equal(t, "control plane", s.config("brain").KubernetesVersion, "1.35.0")
	s.emit(edit(t, metal, "1.34.3", "1.35.0")).ok()
	equal(t, "kube-proxy", s.config("web").KubeProxy.Image, "registry.k8s.io/kube-proxy:v1.35.0")
}

func TestPruneKeepsImmutableCopies(t *testing.T) {
	s := keyedSite(t)
	s.emit(metal).ok()
	boot := must(store.Read(t.Context(), s.store(), store.BootConfigKey(api.RoleNode, "web")))
	renamed := edit(t, metal, "name: web", "name: www")
	s.emit(renamed, "--prune").ok()
	s.wantBootable(boot)
	contains(t, s.stored("get").ok().out, "name: web", false)
	if _, err := store.Read(t.Context(), s.store(), store.BootConfigKey(api.RoleNode, "web")); !errors.Is(err, os.ErrNotExist) {
		t.Errorf("the pruned group's boot config: %v", err)
	}
	s.untouched(func() { s.emit(renamed).ok() })
}

func TestNetworkChanges(t *testing.T) {
	s := keyedSite(t)
	s.emit(metal).ok()
	s.untouched(func() {
		for _, field := range []string{"serviceClusterIPRange", "podCIDR", "nonMasqueradeCIDR"} {
			s.emit(add(t, metal, inCluster, field+": 10.8.0.0/16")).refused("spec."+field+": ", "range can't change", "start over: delete "+s.store().URL(""))
		}
	})
	s.emit(add(t, metal, inCluster, "nonMasqueradeCIDR: 100.0.0.0/8", inCluster, "podCIDR: 100.96.0.0/11")).ok()
	changed := add(t, metal, inCluster, "clusterDNSDomain: new.local", inCluster, "networking: {cni: {}}")
	s.emit(changed).ok("spec.clusterDNSDomain: changes from cluster.local to new.local", "spec.networking: changes from kubenet to cni")
	contains(t, s.emit(changed).ok().err, "changes from", false)
}

func TestStrayFilesAreSkipped(t *testing.T) {
	const dir = "state/" + clusterName + "/"
	s := keyedSite(t)
	s.emit(metal).ok()
	s.enroll("web", "web1", "--address", "192.0.2.21").ok()
	for _, key := range []string{"hosts/web1", "instancegroup/web"} {
		s.write(dir+key+"~", "[")
		s.write(dir+key+".bak", s.read(dir+key))
	}
	contains(t, s.stored("get", "hosts", "-o", "yaml").ok("web1~", "web1.bak").out, "name: web1\n", true)
	s.stored("get").ok("web~", "web.bak")
	s.enroll("web", "web1").ok("web~", "web1~")
	s.untouched(func() {
		equal(t, "warnings", strings.Count(s.stored("emit", "--out", s.path("out")).ok().err, "web~"), 1)
	})

	s.write(dir+"hosts/damaged", "[")
	s.stored("enroll", "--reset", "web1").ok()
	s.stored("enroll", "--revoke", "web1").ok()
	s.stored("enroll", "--revoke", "../config").refused("no host")
}

func TestAnUnreadableStoreIsSaidOnce(t *testing.T) {
	s := newSite(t)
	s.write("state/"+clusterName+"/"+store.MarkerKey+"/file", "")
	equal(t, "times", strings.Count(s.emit(metal).want(cli.ExitFailed).err, "reading the state store"), 1)
}

func TestStateMayBeAPath(t *testing.T) {
	s := keyedSite(t)
	s.emit(metal).ok()
	t.Chdir(s.dir)
	for _, path := range []string{s.path("state"), "state/"} {
		contains(t, s.emit(metal, "--state", path).ok().out, s.store().URL("")+" is up to date", true)
	}
}
