package describe

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
)

func fileAssets(b *builder) host.Component {
	c := host.Component{Name: "file-assets"}
	for i, asset := range b.config.FileAssets {
		field := fmt.Sprintf("FileAssets[%d]", i)
		name := path.Clean(cmp.Or(asset.Path, srvDir+"/assets/"+asset.Name))
		if slices.Contains(paths(c), name) {
			continue
		}
		if slices.ContainsFunc(ownPaths(), func(own string) bool { return within(name, own) }) {
			b.refuse(field+".path", "%s is nodeup's own", name)
		}
		// One directory has two names, and a clash with a unit of nodeup's must be seen under either.
		if dir := b.facts.Distro.UnitDir; dir != "/etc/systemd/system" && strings.TrimPrefix(path.Dir(name), "/usr") == strings.TrimPrefix(dir, "/usr") {
			name = path.Join(dir, path.Base(name))
		}
		mode, err := strconv.ParseUint(cmp.Or(asset.Mode, api.DefaultFileAssetMode), 8, 9)
		if err != nil {
			b.refuse(field+".mode", "%q is not an octal mode up to 0777", asset.Mode)
		}
		content := []byte(asset.Content)
		if asset.IsBase64 {
			unpadded := strings.TrimRight(strings.Join(strings.Fields(asset.Content), ""), "=")
			if content, err = base64.RawStdEncoding.DecodeString(unpadded); err != nil {
				b.refuse(field+".content", "%v", err)
			}
		}
		scope := b.scopeOf(asset.Name)
		if asset.Secret() {
			scope = host.Secret
		}
		c.Files = append(c.Files, host.File{Path: name, Mode: fs.FileMode(mode), Scope: scope, Content: host.Text(content), Borrowed: true})
	}
	return c
}

// HasPrivateText reports whether the config holds a password, or a file of the user's that not everyone may read.
func HasPrivateText(config *api.NodeupConfig) bool {
	return config.Networking.EgressProxy.HasPassword() || config.GossipConfig != nil ||
		slices.ContainsFunc(config.FileAssets, func(f api.FileAsset) bool { return f.Private() && f.Path != api.SchedulerConfigPath })
}
