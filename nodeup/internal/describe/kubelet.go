package describe

import (
	"cmp"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/join"
	"github.com/slipway-k8s/slipway/nodeup/internal/syntax"
)

const (
	kubeletConfigFile = "/var/lib/kubelet/kubelet.conf"
	kubeletEnvFile    = "/etc/sysconfig/kubelet"
)

func kubelet(b *builder) host.Component {
	c := host.Component{Name: "kubelet", Packages: b.facts.Distro.NodePackages}
	s := b.kubeletSettings()
	binary := b.facts.Distro.BinDir + "/kubelet"
	c.Dirs = []host.Dir{{Path: manifestsDir, Mode: 0o755}}
	c.Files = []host.File{program(binary, b.asset(api.AssetKubelet)), text(caFile, b.trust(api.KubernetesCA))}

	b.addKubeconfig(&c, string(join.Kubelet), s.KubeconfigPath, join.Subject(join.Kubelet, b.facts.HostName))
	serving := join.Subject(join.KubeletServer, b.facts.HostName)
	if b.role != api.RoleNode {
		serving.SANs = b.ownNames()
	}
	s.TLSCertFile, s.TLSPrivateKeyFile = b.addKeyPair(&c, string(join.KubeletServer), srvDir+"/kubelet-server", api.KubernetesCA, serving)

	config := b.kubeletConfigFile(&s)
	extra := []string{"--config=" + kubeletConfigFile}
	if b.facts.Address.IsValid() && b.boot.CloudProvider == api.Metal {
		extra = append(extra, "--node-ip="+b.facts.Address.String())
	}
	flags := syntax.Flags(&s, extra...)
	if strings.ContainsRune(strings.Join(flags, ""), 0) {
		b.refuse("KubeletConfig", "a flag's value can't hold a NUL character")
	}
	c.Files = append(c.Files,
		instanceText(kubeletConfigFile, config),
		instanceText(kubeletEnvFile, syntax.EnvFile(map[string]string{"DAEMON_ARGS": syntax.Words(flags), "HOME": "/root"})),
	)
	b.addUnit(&c, host.Unit{Name: "kubelet.service", Watches: paths(c)}, multiUser,
		section("Unit", "Description=Kubernetes node agent", "Wants=network-online.target",
			"After=network-online.target containerd.service", "StartLimitIntervalSec=0"),
		section("Service", "EnvironmentFile="+kubeletEnvFile, "ExecStart="+binary+" $DAEMON_ARGS",
			"Restart=always", "RestartSec=2s", "KillMode=process", "CPUAccounting=true", "MemoryAccounting=true"),
	)
	return c
}

// kubeletSettings completes the config's settings for this host.
func (b *builder) kubeletSettings() api.Kubelet {
	s := b.config.KubeletConfig
	s.HostnameOverride = b.facts.HostName
	s.ClientCAFile = caFile
	// A node may not give itself a role. The control plane labels it.
	s.NodeLabels = nil
	s.VolumePluginDirectory = b.volumePluginDir()
	orDefault(&s.KubeconfigPath, "/var/lib/kubelet/kubeconfig")
	orDefault(&s.PodManifestPath, manifestsDir)
	orDefault(&s.AuthorizationMode, "Webhook")
	orDefault(&s.AuthenticationTokenWebhook, new(true))
	orDefault(&s.RuntimeRequestTimeout, &metav1.Duration{Duration: 15 * time.Minute})
	if b.facts.StubResolver {
		orDefault(&s.ResolvConf, new("/run/systemd/resolve/resolv.conf"))
	}
	if s.PodManifestPath != manifestsDir {
		b.refuse("KubeletConfig.podManifestPath", "static pods are written to %s", manifestsDir)
	}
	return s
}

func (b *builder) volumePluginDir() string {
	return cmp.Or(b.config.KubeletConfig.VolumePluginDirectory, "/usr/libexec/kubernetes/kubelet-plugins/volume/exec/")
}
