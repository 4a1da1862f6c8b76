package describe

import (
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"

	"github.com/slipway-k8s/slipway/internal/host"
)

// setting reads a value of containerd's config.
func (d described) setting(keys ...string) any {
	d.t.Helper()
	var value any
	if err := toml.Unmarshal([]byte(d.text(containerdConfigFile)), &value); err != nil {
		d.t.Fatal(err)
	}
	for _, key := range keys {
		inner, _ := value.(table)
		value = inner[key]
	}
	return value
}

func TestMirrorsAreHostsFilesInEveryVersion(t *testing.T) {
	for version, plugin := range map[string]string{"1.7.32": criPlugin, "2.1.6": imagesPlugin, "2.2.0": imagesPlugin, "2.3.1": imagesPlugin} {
		d := newFixture(t, `containerdConfig: {version: `+version+`, registryMirrors: {"*": ["https://z", "https://a/v2/cache"], docker.io: ["https://d"]}}`).describe()
		same(t, d.setting("version"), any(map[string]int64{criPlugin: 2, imagesPlugin: 3}[plugin]))
		same(t, d.setting("plugins", plugin, "registry"), any(table{"config_path": registriesDir}))
		first, second, _ := strings.Cut(d.text(registriesDir+"/_default/hosts.toml"), "[host.'https://a/v2/cache']")
		contains(t, first, "[host.'https://z']")
		lacks(t, first, "override_path")
		contains(t, second, "override_path = true")
		contains(t, d.text(registriesDir+"/docker.io/hosts.toml"), "https://d")
	}
}

func TestAdditionsGoWhereThisContainerdReadsThem(t *testing.T) {
	with := func(version, key, value string) *fixture {
		return newFixture(t, `containerdConfig: {version: `+version+`, configAdditions: {'`+key+`': `+value+`}}`)
	}
	const old = `plugins."` + criPlugin + `".`
	for key, want := range map[string][]string{
		"sandbox_image":                      {imagesPlugin, "pinned_images", "sandbox"},
		"containerd.snapshotter":             {imagesPlugin, "snapshotter"},
		`registry.configs."a.b".auth.name`:   {imagesPlugin, "registry", "configs", "a.b", "auth", "name"},
		"containerd.runtimes.kata.base_spec": {runtimePlugin, "containerd", "runtimes", "kata", "base_spec"},
		"stream_idle_timeout":                {criPlugin, "stream_idle_timeout"},
	} {
		same(t, with("2.2.4", old+key, "x").describe().setting(append([]string{"plugins"}, want...)...), "x")
	}
	same(t, with("1.7.32", old+"sandbox_image", "x").describe().setting("plugins", criPlugin, "sandbox_image"), "x")
	for value, want := range map[string]any{`"true"`: true, "false": false, "7": int64(7), `"7"`: "7", "1.5": 1.5} {
		same(t, with("2.2.4", "debug.x", value).describe().setting("debug", "x"), want)
	}
	with("2.2.4", old+`registry.mirrors."docker.io".endpoint`, "[x]").refuses("use registryMirrors")
	with("2.2.4", old+"registry.config_path", `"/a:/b"`).refuses("name one")
	with("1.7.32", `plugins."`+runtimePlugin+`".enable_cdi`, "true").refuses("has no such plugin")
	with("2.2.4", "a..b", "1").refuses("dotted TOML")
}

func TestTheSandboxImageIsPulledUnderTheNameThatIsPinned(t *testing.T) {
	d := newFixture(t).describe()
	same(t, d.Images, []host.Image{{Name: d.setting("plugins", imagesPlugin, "pinned_images", "sandbox").(string)}})
}

func TestRuntimes(t *testing.T) {
	const config = "{NvidiaGPU: {enabled: true, package: driver}, GVisor: {enabled: true, platform: kvm}}"
	runtime := func(d described, name string) any {
		return d.setting("plugins", runtimePlugin, "containerd", "runtimes", name, "runtime_type")
	}
	f := newFixture(t, config)
	same(t, runtime(f.describe(), "nvidia"), nil)

	f.facts.NvidiaGPU = true
	d := f.describe()
	same(t, []any{runtime(d, "nvidia"), runtime(d, "runsc")}, []any{"io.containerd.runc.v2", "io.containerd.runsc.v1"})
	contains(t, strings.Join(d.Packages, " "), "nvidia-container-toolkit driver runsc")
	contains(t, d.text(runscConfigFile), "platform = 'kvm'")
	same(t, len(d.Repositories), 2)

	d = f.on("amzn 2023").describe()
	contains(t, d.warnings, "NvidiaGPU: on amzn the image must hold", "GVisor: on amzn")
	lacks(t, strings.Join(d.Packages, " "), "nvidia", "runsc")
}

func TestFlatcarKeepsItsOwnContainerdAndGetsNothingInUsr(t *testing.T) {
	d := newFixture(t, "{packages: [nfs-common], InstallCNIAssets: true, Networking: {amazonVPC: {}}}").on("flatcar 4230.2.1").as("ControlPlane").describe()
	for _, f := range d.Files {
		if within(f.Path, "/usr") || within(f.Path, "/lib") {
			t.Errorf("%s is on a read-only filesystem", f.Path)
		}
	}
	same(t, d.Packages, nil)
	contains(t, d.warnings, "packages: flatcar has no package manager")
	contains(t, d.text("/etc/systemd/system/containerd.service.d/10-kops.conf"), "ExecStart=\nExecStart=/usr/bin/containerd -c")
}
