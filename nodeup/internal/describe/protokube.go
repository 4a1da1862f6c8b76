package describe

import (
	"fmt"
	"net/netip"
	"path"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/join"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/nodeup/internal/syntax"
)

const (
	protokubeBinary  = api.BinDir + "/protokube"
	protokubeEnvFile = "/etc/sysconfig/protokube"
)

var protokubeDir = path.Dir(api.ProtokubeConfigPath)

func protokube(b *builder) host.Component {
	if b.fromKops() {
		return kopsNames(b)
	}
	c := host.Component{Name: "protokube"}
	if b.role == api.RoleAPIServer {
		b.refuse("InstanceGroupRole", "Slipway's clusters have no role %s", b.role)
	}
	binaries := b.config.Slipway.Binaries[b.facts.Arch]
	c.Files = []host.File{program(protokubeBinary, b.ownBinary(binaries.Protokube))}
	config := api.ProtokubeConfig{
		CloudProvider:  b.boot.CloudProvider,
		ClusterName:    b.boot.ClusterName,
		NodeName:       b.facts.HostName,
		Kubeconfig:     protokubeDir + "/kubeconfig",
		LocalNames:     []string{api.APIName(b.boot.ClusterName), api.JoinName(b.boot.ClusterName)},
		PodRoutes:      b.config.Slipway.PodRoutes,
		MetricsAddress: b.config.Slipway.MetricsAddress,
	}
	// It is ready once the API's name is in /etc/hosts, of which each pod on the host's network gets a copy.
	needs := []string{"Description=Slipway's host daemon", "After=network.target", "Before=kubelet.service", "StartLimitIntervalSec=0"}
	if b.role == api.RoleControlPlane {
		config.ControlPlane = b.protokubeControlPlane(&c, config.Kubeconfig)
	} else {
		config.Worker = b.protokubeWorker(&c, &config)
		needs = append(needs, "Requires=protokube.socket", "After=protokube.socket")
	}
	c.Files = append(c.Files, instanceText(api.ProtokubeConfigPath, b.yaml("Slipway", config)))
	service := []string{"Type=notify", "ExecStart=" + protokubeBinary, "Restart=always", "RestartSec=1s", "OOMScoreAdjust=-998", "NoNewPrivileges=true"}
	onAWS := b.boot.CloudProvider == api.AWS
	if onAWS || strings.HasPrefix(b.boot.ConfigBase, "s3://") || b.hasHostCredential() {
		service = append(service, "EnvironmentFile=-"+api.EnvPath)
		if !onAWS {
			service = append(service, "Environment=AWS_EC2_METADATA_DISABLED=true") // for channels too
			c.Files = append(c.Files, b.environmentStamp())                         // a new key must reach it
		}
	}
	if b.hasHostCredential() && b.facts.Env[api.EnvOSCA] != "" {
		service = append(service, "Environment="+certDirVariable+"="+cloudCADir) // it may stand behind an s3:// store too
	}
	if (onAWS || b.role == api.RoleControlPlane) && b.proxy != nil {
		// A cloud's APIs are outside, and so may the user's addons be.
		c.Files = append(c.Files, text(protokubeEnvFile, syntax.EnvFile(b.proxy)))
		service = append(service, "EnvironmentFile="+protokubeEnvFile)
	}
	watches := paths(c)

	if b.role == api.RoleControlPlane {
		c.Files = append(c.Files, program(config.ControlPlane.ChannelsBinary, b.ownBinary(binaries.Channels)))
	} else {
		// systemd holds the port, so kubelet's connections wait out a restart of protokube.
		b.addUnit(&c, host.Unit{Name: "protokube.socket"}, "sockets.target",
			section("Unit", "Description=The port of the balancer over the API servers"),
			section("Socket", fmt.Sprintf("ListenStream=127.0.0.1:%d", api.BalancerPort), "NoDelay=true", "TriggerLimitIntervalSec=0"),
		)
	}
	b.addUnit(&c, host.Unit{Name: "protokube.service", Watches: watches}, multiUser,
		section("Unit", needs...),
		section("Service", service...),
	)
	return c
}

func (b *builder) ownBinary(digest api.Digest) host.Download {
	if digest.IsZero() {
		b.refuse("Slipway.binaries."+string(b.facts.Arch), "the cluster was emitted without host binaries for this architecture")
	}
	return ownDownload(b.config, digest)
}

func ownDownload(config *api.NodeupConfig, digest api.Digest) host.Download {
	d := host.Download{SHA256: digest, Own: true}
	for _, mirror := range config.Slipway.BinaryMirrors {
		d.URLs = append(d.URLs, strings.TrimSuffix(mirror, "/")+"/"+digest.String())
	}
	return d
}

func (b *builder) protokubeWorker(c *host.Component, config *api.ProtokubeConfig) *api.ProtokubeWorker {
	if b.joinsOutside() {
		return b.outsideWorker(c, config)
	}
	b.addKubeconfig(c, string(join.Protokube), config.Kubeconfig, join.Subject(join.Protokube, b.facts.HostName))
	worker := &api.ProtokubeWorker{Store: valueOf(b.boot.Slipway).Store, MembersFile: api.MembersPath}
	c.Dirs = append(c.Dirs, host.Dir{Path: path.Dir(worker.MembersFile), Mode: 0o755})
	for _, address := range b.boot.APIServerIPs {
		worker.APIServers = append(worker.APIServers, netip.AddrPortFrom(address, api.APIPort))
	}
	return worker
}

func (b *builder) protokubeControlPlane(c *host.Component, kubeconfig string) *api.ProtokubeControlPlane {
	ext := b.config.Slipway
	b.addKubeconfig(c, "protokube", kubeconfig, pki.Request{CommonName: "slipway:protokube", Organization: []string{"system:masters"}})
	cert, key := b.addKeyPair(c, "protokube/server", protokubeDir+"/server", api.KubernetesCA,
		pki.Request{CommonName: "kops-controller", Server: true, SANs: []string{api.JoinName(b.boot.ClusterName)}})
	caCert, caKey := b.addSigner(c, protokubeDir+"/ca", api.KubernetesCA)
	if ext.CertificateLifetime == nil {
		b.refuse("Slipway.certificateLifetime", "a host of role %s needs it", b.role)
	}
	return &api.ProtokubeControlPlane{
		Store:      b.boot.ConfigBase,
		ServerCert: cert, ServerKey: key,
		CACert: caCert, CAKey: caKey,
		CertificateLifetime: valueOf(ext.CertificateLifetime),
		NodeLabels:          b.config.KubeletConfig.NodeLabels,
		ChannelsBinary:      api.BinDir + "/channels",
		Channels:            ext.Channels,
		APIRecord:           valueOf(ext.AWS).APIRecord,
		APIServer:           netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), api.APIPort),
	}
}
