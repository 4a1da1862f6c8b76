package describe

import (
	"bytes"
	"encoding/json"
	"maps"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/blang/semver/v4"
	"github.com/pelletier/go-toml/v2"

	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/nodeup/internal/syntax"
)

const registriesDir = "/etc/containerd/certs.d"

// The CRI plugin of config version 2, and the two that it became in version 3.
const (
	criPlugin     = "io.containerd.grpc.v1.cri"
	imagesPlugin  = "io.containerd.cri.v1.images"
	runtimePlugin = "io.containerd.cri.v1.runtime"
)

// table is a TOML table. Its shape is open, because users add to it.
type table = map[string]any

// set stores a value under a path of keys. It fails if the path leads through a plain value.
func set(t table, value any, keys ...string) bool {
	for _, key := range keys[:len(keys)-1] {
		if t[key] == nil {
			t[key] = table{}
		}
		var isTable bool
		if t, isTable = t[key].(table); !isTable {
			return false
		}
	}
	t[keys[len(keys)-1]] = value
	return true
}

func (b *builder) containerdConfig() []byte {
	s := b.config.Containerd
	if s.ConfigOverride != "" {
		if err := toml.Unmarshal([]byte(s.ConfigOverride), new(table)); err != nil {
			b.refuse("containerdConfig.configOverride", "%v", err)
		}
		return []byte(s.ConfigOverride)
	}
	version, err := semver.ParseTolerant(s.Version)
	if err != nil {
		b.refuse("containerdConfig.version", "%q is not a version", s.Version)
	}
	config := table{"version": 3}
	images, runtime, sandbox := imagesPlugin, runtimePlugin, []string{"pinned_images", "sandbox"}
	if version.Major < 2 {
		config["version"] = 2
		images, runtime, sandbox = criPlugin, criPlugin, []string{"sandbox_image"}
	}
	plugin := func(name string, value any, keys ...string) {
		set(config, value, append([]string{"plugins", name}, keys...)...)
	}
	plugin(runtime, "runc", "containerd", "default_runtime_name")
	plugin(runtime, "io.containerd.runc.v2", "containerd", "runtimes", "runc", "runtime_type")
	plugin(runtime, true, "containerd", "runtimes", "runc", "options", "SystemdCgroup")
	if s.SandboxImage != "" {
		plugin(images, s.SandboxImage, sandbox...)
	}
	if len(s.RegistryMirrors) > 0 {
		plugin(images, registriesDir, "registry", "config_path")
	}
	if s.SELinuxEnabled {
		plugin(runtime, true, "enable_selinux")
	}
	if b.config.UsesKubenet {
		plugin(runtime, cniTemplateFile, "cni", "conf_template")
	}
	for _, key := range slices.Sorted(maps.Keys(s.ConfigAdditions)) {
		b.addToContainerdConfig(config, key, s.ConfigAdditions[key])
	}
	data, err := toml.Marshal(config)
	if err != nil {
		b.refuse("containerdConfig.configAdditions", "%v", err)
	}
	return append([]byte(syntax.Notice), data...)
}

var tomlKey = regexp.MustCompile(`^\s*(?:([\w-]+)|"([^"\\\n]*)"|'([^'\n]*)')\s*(\.|$)`)

// splitTOMLKey reads a dotted key such as plugins."a.b".c.
func splitTOMLKey(dotted string) (keys []string, ok bool) {
	for {
		match := tomlKey.FindStringSubmatch(dotted)
		if match == nil {
			return nil, false
		}
		keys, dotted = append(keys, match[1]+match[2]+match[3]), dotted[len(match[0]):]
		if match[4] == "" {
			return keys, true
		}
	}
}

func (b *builder) addToContainerdConfig(config table, key string, raw json.RawMessage) {
	field := "containerdConfig.configAdditions[" + key + "]"
	keys, ok := splitTOMLKey(key)
	if !ok {
		b.refuse(field, `the key must be dotted TOML, such as plugins."%s".enable_cdi`, runtimePlugin)
		return
	}
	decoder := json.NewDecoder(bytes.NewReader(raw))
	decoder.UseNumber()
	var value any
	if err := decoder.Decode(&value); err != nil || value == nil {
		b.refuse(field, "it needs a value")
		return
	}
	if !set(config, tomlValue(value), keys...) {
		b.refuse(field, "a part of the key is already set to a plain value")
	}
}

// tomlValue gives numbers their TOML type. As in kOps, whose field can't hold a
// boolean, the strings "true" and "false" are booleans.
func tomlValue(value any) any {
	switch v := value.(type) {
	case string:
		if v == "true" || v == "false" {
			return v == "true"
		}
	case json.Number:
		if n, err := v.Int64(); err == nil {
			return n
		}
		f, _ := v.Float64() // out of range is infinity, which TOML has
		return f
	case []any:
		for i := range v {
			if _, isText := v[i].(string); !isText {
				v[i] = tomlValue(v[i])
			}
		}
	case table:
		for key := range v {
			v[key] = tomlValue(v[key])
		}
	}
	return value
}

var registryName = regexp.MustCompile(`^[A-Za-z0-9_\[][A-Za-z0-9_.:\]-]*$`)

// registryMirrors writes a hosts.toml for each registry. containerd tries its hosts in the file's order.
func (b *builder) registryMirrors() []host.File {
	type mirror struct {
		Capabilities []string `toml:"capabilities"`
		OverridePath bool     `toml:"override_path,omitempty"`
	}
	var files []host.File
	mirrors := b.config.Containerd.RegistryMirrors
	for _, registry := range slices.Sorted(maps.Keys(mirrors)) {
		field, dir := "containerdConfig.registryMirrors["+registry+"]", registry
		if registry == "*" {
			dir = "_default"
		} else if !registryName.MatchString(registry) {
			b.refuse(field, "the key must be a registry's host, such as docker.io, or *")
			continue
		}
		content := []byte(syntax.Notice)
		for i, endpoint := range mirrors[registry] {
			if slices.Contains(mirrors[registry][:i], endpoint) {
				continue
			}
			m := mirror{Capabilities: []string{"pull", "resolve"}}
			if u, err := url.Parse(endpoint); err == nil {
				// A path that holds the API's root is used as it is.
				m.OverridePath = strings.HasPrefix(u.Path, "/v2/") && u.Path != "/v2/"
			}
			data, err := toml.Marshal(map[string]map[string]mirror{"host": {endpoint: m}})
			if err != nil {
				b.refuse(field, "%v", err)
			}
			content = append(content, bytes.TrimPrefix(data, []byte("[host]\n"))...)
		}
		files = append(files, text(path.Join(registriesDir, dir, "hosts.toml"), content))
	}
	return files
}
