package describe

import (
	"encoding/json"
	"fmt"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/pelletier/go-toml/v2"
	"gopkg.in/gcfg.v1"
	corev1 "k8s.io/api/core/v1"
	"pgregory.net/rapid"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
)

// hostile is text made of what is special in one format or another. It starts plainly, so that it is never blank.
var hostile = rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{
	`"`, `'`, `\`, "\n", "\t", " ", "$", "$(id)", "${A}", "`", "%", "%n", "#", ";", "=", ",", "[x]", "\n[Service]\nX=1", `"""`, "'''", "é", "a",
}), 1, 5), func(parts []string) string { return "v" + strings.Join(parts, "") })

// words splits as systemd does. Its quoting is Go's, as far as nodeup uses it.
func words(t *testing.T, line string) []string {
	var words []string
	for line != "" {
		word, _, _ := strings.Cut(line, " ")
		rest := line[len(word):]
		if line[0] == '"' {
			quoted := must(strconv.QuotedPrefix(line))
			word, rest = must(strconv.Unquote(quoted)), line[len(quoted):]
		} else if strings.ContainsAny(word, `"'\`) {
			t.Errorf("the bare word %q has a quote", word)
		}
		words, line = append(words, word), strings.TrimPrefix(rest, " ")
	}
	return words
}

// variable reads an environment file with the shell, whose double quotes systemd copies, and splits the value.
func variable(t *testing.T, file, name string) []string {
	cmd := exec.CommandContext(t.Context(), "sh")
	cmd.Stdin = strings.NewReader(file + `printf %s "$` + name + `"`)
	return words(t, strings.ReplaceAll(string(must(cmd.Output())), "\n", `\n`))
}

func TestTextComesBackAsItWentIn(t *testing.T) {
	for seed := range 60 {
		text := hostile.Example(seed)
		f := newFixture(t).as(api.RoleControlPlane)
		f.Boot.CloudProvider, f.facts.Env = api.OpenStack, map[string]string{"OS_PASSWORD": text}
		c := f.Nodeup
		c.KubeletConfig.RootDir, c.KubeletConfig.ClusterDomain = text, text
		c.APIServerConfig.KubeAPIServer.AuditWebhookMode = text
		c.Containerd.Root, c.Containerd.SandboxImage = text, text
		c.Containerd.ConfigAdditions = map[string]json.RawMessage{"debug.level": must(json.Marshal(text))}
		c.Containerd.RegistryMirrors = map[string][]string{"a": {text}}
		c.Hooks = [][]api.Hook{{{Name: "h", ExecContainer: &api.ExecContainer{Image: "i", Command: []string{text}, Environment: map[string]string{"K": text}}}}}
		d := f.describe()

		has := func(where string, values []string, want string) {
			if !slices.Contains(values, want) {
				t.Errorf("%s: %q is not in %q", where, want, values)
			}
		}
		has("kubelet's flags", variable(t, d.text(kubeletEnvFile), "DAEMON_ARGS"), "--root-dir="+text)
		has("containerd's flags", variable(t, d.text(containerdEnvFile), "CONTAINERD_OPTS"), "--root="+text)

		unit := d.text("/lib/systemd/system/h.service")
		_, line, _ := strings.Cut(unit, "\nExecStart=")
		line, _, _ = strings.Cut(line, "\n")
		lacks(t, strings.NewReplacer("%%", "", "$$", "").Replace(line), "%", "$")
		args := words(t, strings.NewReplacer("%%", "%", "$$", "$").Replace(line))
		has("a hook", args, "K="+text)
		same(t, args[len(args)-1], text)

		same(t, []any{d.setting("debug", "level"), d.setting("plugins", imagesPlugin, "pinned_images", "sandbox")}, []any{text, text})
		var mirrors struct{ Host map[string]table }
		same(t, toml.Unmarshal([]byte(d.text(registriesDir+"/a/hosts.toml")), &mirrors), nil)
		same(t, len(mirrors.Host) == 1 && mirrors.Host[text] != nil, true)

		var cloud struct{ Global struct{ Password string } }
		same(t, gcfg.ReadStringInto(&cloud, d.text(cloudConfigFile)), nil)
		same(t, cloud.Global.Password, text)

		var kubelet struct{ ClusterDomain string }
		var pod corev1.Pod
		same(t, yaml.Unmarshal([]byte(d.text(kubeletConfigFile)), &kubelet), yaml.UnmarshalStrict([]byte(d.text(apiServerManifest)), &pod))
		same(t, kubelet.ClusterDomain, text)
		var expanded []string
		for _, arg := range pod.Spec.Containers[0].Args {
			// kubelet takes $$ for $, and $( for a variable.
			expanded = append(expanded, strings.NewReplacer("$$", "$", "$(", "a variable").Replace(arg))
		}
		has("the API server's flags", expanded, "--audit-webhook-mode="+text)
	}
}

// Fields whose formats can't quote must refuse text that would leave its line or its folder.
func TestTextThatCannotBeQuotedStaysOnItsLineOrIsRefused(t *testing.T) {
	shape := func(d described) map[string]int {
		lines := map[string]int{}
		for _, f := range d.Files {
			if text, ok := f.Content.(host.Text); ok {
				place := fmt.Sprint(strings.Split(f.Path, "/")[1], " at depth ", strings.Count(f.Path, "/"))
				lines[place] += strings.Count(string(text), "\n")
				lacks(t, string(text), "\\\n")
			}
		}
		return lines
	}
	for name, set := range map[string]func(*fixture, string){
		"hook name": func(f *fixture, s string) { f.Nodeup.Hooks = [][]api.Hook{{{Name: s, Manifest: "m"}}} },
		"hook order": func(f *fixture, s string) {
			f.Nodeup.Hooks = [][]api.Hook{{{Before: []string{s}, Requires: []string{s}, Manifest: "m"}}}
		},
		"sysctl":     func(f *fixture, s string) { f.Nodeup.SysctlParameters = []string{"a=" + s} },
		"port range": func(f *fixture, s string) { f.Nodeup.ServiceNodePortRange = s },
		"registry":   func(f *fixture, s string) { f.Nodeup.Containerd.RegistryMirrors = map[string][]string{s: {"u"}} },
		"volume": func(f *fixture, s string) {
			f.Nodeup.VolumeMounts = []api.VolumeMount{{Device: "/d", Path: "/p", MountOptions: []string{s}}}
		},
		"interface": func(f *fixture, s string) { f.Nodeup.Networking.AmazonVPC, f.facts.Interface = &struct{}{}, s },
	} {
		t.Run(name, func(t *testing.T) {
			plain := newFixture(t)
			set(plain, "v")
			want := shape(plain.describe())
			for seed := range 60 {
				f := newFixture(t)
				set(f, hostile.Example(seed))
				if d, err := f.try(); err == nil {
					same(t, shape(d), want)
				}
			}
		})
	}
}
