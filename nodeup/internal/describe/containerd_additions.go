package describe

import (
	"bytes"
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/blang/semver/v4"
)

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

func (b *builder) addToContainerdConfig(config table, version semver.Version, key string, raw json.RawMessage) {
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
	if keys, ok = b.criKey(field, keys, value, version); ok && !set(config, tomlValue(value), keys...) {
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

// In containerd 2.0 the CRI plugin's settings went three ways. Those not listed went to the runtime plugin.
var (
	stayedInCRI = []string{
		"disable_tcp_service", "stream_server_address", "stream_server_port", "stream_idle_timeout", "enable_tls_streaming", "x509_key_pair_streaming",
	}
	movedToImages = []string{
		"registry", "image_decryption", "max_concurrent_downloads", "image_pull_progress_timeout", "image_pull_with_sync_fs", "stats_collect_period",
	}
	// These were under the CRI plugin's "containerd" table.
	liftedToImages = []string{"snapshotter", "disable_snapshot_annotations", "discard_unpacked_layers"}
)

// criKey moves a key to where this version of containerd reads it, since one in
// the wrong place is ignored in silence. It refuses what would keep CRI from loading.
func (b *builder) criKey(field string, keys []string, value any, version semver.Version) (moved []string, ok bool) {
	if len(keys) < 3 || keys[0] != "plugins" {
		return keys, true
	}
	plugin, rest := keys[1], keys[2:]
	switch {
	case version.Major < 2 && (plugin == imagesPlugin || plugin == runtimePlugin):
		b.refuse(field, "containerd %s has no such plugin; use %q", version, criPlugin)
		return nil, false
	case version.Major < 2 || plugin != criPlugin || slices.Contains(stayedInCRI, rest[0]):
	case rest[0] == "sandbox_image":
		plugin, rest = imagesPlugin, []string{"pinned_images", "sandbox"}
	case slices.Contains(movedToImages, rest[0]):
		plugin = imagesPlugin
	case len(rest) == 2 && rest[0] == "containerd" && slices.Contains(liftedToImages, rest[1]):
		plugin, rest = imagesPlugin, rest[1:]
	default:
		plugin = runtimePlugin
	}
	if (plugin == imagesPlugin || plugin == criPlugin) && len(rest) > 1 && rest[0] == "registry" {
		paths, _ := value.(string)
		switch {
		case rest[1] == "mirrors" && (version.Major >= 2 || len(b.config.Containerd.RegistryMirrors) > 0):
			b.refuse(field, "containerd won't load CRI with both inline mirrors and hosts.toml files; use registryMirrors")
			return nil, false
		case rest[1] == "config_path" && strings.Contains(paths, ":") && version.Major >= 2:
			b.refuse(field, "containerd 2 doesn't read a list of directories for every pull; name one")
			return nil, false
		}
	}
	return append([]string{"plugins", plugin}, rest...), true
}
