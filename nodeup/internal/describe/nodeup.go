package describe

import (
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/nodeup/internal/config"
	"github.com/slipway-k8s/slipway/nodeup/internal/facts"
	"github.com/slipway-k8s/slipway/nodeup/internal/syntax"
)

const (
	nodeupUnit    = "kops-configuration.service"
	nodeupEnvFile = facts.EnvPath
)

// ownPaths are what nodeup needs in order to run, and no description has.
func ownPaths() []string {
	return []string{api.NodeupPath, api.BootConfigPath, config.StateDir, nodeupEnvFile}
}

// savedConfig lets the host reboot while the store and the control plane are down.
func savedConfig(b *builder) host.Component {
	c := host.Component{Name: "nodeup"}
	for _, saved := range b.loaded.Saved {
		file := host.File{Path: saved.Path, Mode: 0o644, Scope: host.Shared, Content: host.Copy(saved.Content)}
		if saved.Private || HasPrivateText(b.config) {
			file.Mode, file.Scope = 0o600, host.Secret
		}
		c.Files = append(c.Files, file)
	}
	if dir := b.facts.Distro.ToolsDir; dir != api.BinDir && !b.fromKops() {
		c.Links = []host.Link{{Path: dir + "/nodeup", Target: api.NodeupPath}}
	}
	return c
}

// environmentStamp changes with the environment file, which is in no description, so that its users restart.
func (b *builder) environmentStamp() host.File {
	stamp := api.DigestOf(syntax.EnvFile(b.facts.Env)).String()
	return host.File{Path: config.StateDir + "/environment.sha256", Mode: 0o600, Scope: host.Secret, Content: host.Text([]byte(stamp + "\n"))}
}

// Nodeup is the program that the config was emitted with. A bastion's names none, and nor does one of kOps'.
func Nodeup(config *api.NodeupConfig, arch api.Arch) (download host.Download, named bool) {
	if config.Slipway == nil {
		return download, false
	}
	digest := config.Slipway.Binaries[arch].Nodeup
	return ownDownload(config, digest), !digest.IsZero()
}

// Environment is the file that keeps user data's variables for later runs, if there are any.
func Environment(env map[string]string) []host.File {
	if len(env) == 0 {
		return nil
	}
	// Any user's dry run needs the endpoints.
	file := instanceText(nodeupEnvFile, syntax.EnvFile(env))
	if len(facts.Secrets(env)) > 0 {
		file.Mode, file.Scope = 0o600, host.Secret
	}
	return []host.File{file}
}

// Installer describes the unit that runs nodeup at every boot, with the given arguments and environment.
func Installer(unitDir string, args []string, env map[string]string) host.Description {
	b := &builder{}
	b.facts.Distro.UnitDir = unitDir
	c := host.Component{Name: "nodeup", Files: Environment(env)}
	b.addUnit(&c, host.Unit{Name: nodeupUnit, Detached: true, Afresh: true}, multiUser,
		section("Unit", "Description=Set this host up for Kubernetes", "Wants=network-online.target", "After=network-online.target"),
		section("Service", "Type=oneshot", "EnvironmentFile=-"+nodeupEnvFile, "EnvironmentFile=-/etc/environment",
			"ExecStart="+syntax.ExecLine(append([]string{api.NodeupPath}, args...)...), "SyslogIdentifier=nodeup"),
	)
	return host.Description{c}
}
