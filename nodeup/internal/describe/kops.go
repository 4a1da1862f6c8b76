package describe

import (
	"maps"
	"net/netip"
	"slices"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/nodeup/internal/facts"
	"github.com/slipway-k8s/slipway/nodeup/internal/syntax"
)

// kopsNames gives a host of kOps' the cluster's names, where DNS doesn't: from its boot config, or by gossip.
func kopsNames(b *builder) host.Component {
	c := host.Component{Name: "names"}
	cluster, isControlPlane := b.boot.ClusterName, b.role == api.RoleControlPlane
	block := host.HostsBlock{Names: []string{api.APIName(cluster), api.JoinName(cluster)}, Addresses: b.boot.APIServerIPs}
	if isControlPlane && (b.config.UsesNoneDNS || b.config.UsesLegacyGossip) {
		block = host.HostsBlock{Names: []string{api.APIName(cluster)}, Addresses: []netip.Addr{netip.MustParseAddr("127.0.0.1")}}
		if public := b.config.APIServerConfig.API.PublicName; public != "" {
			block.Names = append(block.Names, public)
		}
	}
	if b.config.UsesLegacyGossip && (isControlPlane || len(b.boot.APIServerIPs) == 0) {
		b.addGossip(&c)
		block.Initial = true
	}
	if len(block.Addresses) > 0 {
		c.Files = append(c.Files, host.File{Path: "/etc/hosts", Mode: 0o644, Scope: host.Instance, Content: block})
	}
	return c
}

// addGossip runs kOps' own protokube.
func (b *builder) addGossip(c *host.Component) {
	args := []string{"--cloud=" + string(b.boot.CloudProvider), "--containerized=false", "--gossip=true", "--v=4"}
	addLink := func(link api.GossipLink, suffix string) {
		for name, value := range map[string]*string{"protocol": link.Protocol, "listen": link.Listen, "secret": link.Secret} {
			// An empty secondary protocol switches it off.
			if value != nil && (*value != "" || name+suffix == "protocol-secondary") {
				args = append(args, "--gossip-"+name+suffix+"="+*value)
			}
		}
	}
	gossip := valueOf(b.config.GossipConfig)
	addLink(gossip.GossipLink, "")
	addLink(valueOf(gossip.Secondary), "-secondary")
	slices.Sort(args)

	env := map[string]string{"DAEMON_ARGS": syntax.Words(args)}
	maps.Copy(env, b.facts.Env)
	maps.Copy(env, b.proxy)
	file := rootOnly(instanceText(protokubeEnvFile, syntax.EnvFile(env)))
	if gossip.Secret != nil || valueOf(gossip.Secondary).Secret != nil || len(facts.Secrets(env)) > 0 {
		file.Scope = host.Secret
	}
	c.Files = append(c.Files, program(protokubeBinary, b.asset(api.AssetProtokube)), file)
	b.addUnit(c, host.Unit{Name: "protokube.service", Watches: paths(*c)}, multiUser,
		section("Unit", "Description=kOps' gossip DNS", "StartLimitIntervalSec=0"),
		section("Service", "EnvironmentFile="+protokubeEnvFile, "ExecStart="+protokubeBinary+" $DAEMON_ARGS", "Restart=always", "RestartSec=3s"),
	)
}

// kopsController readies a control plane for kOps' own pods, which serve joins and apply addons.
func kopsController(b *builder) host.Component {
	const name, dir = "kops-controller", "/etc/kubernetes/kops-controller"
	c := host.Component{Name: name}
	if !b.fromKops() {
		return c
	}
	sans := []string{api.JoinName(b.boot.ClusterName)}
	for _, address := range b.boot.APIServerIPs {
		sans = append(sans, address.String())
	}
	b.addKeyPair(&c, name, dir+"/"+name, api.KubernetesCA, pki.Request{CommonName: name, Server: true, SANs: sans})
	b.addSigner(&c, dir+"/"+string(api.KubernetesCA), api.KubernetesCA)
	if ca := api.EtcdCilium.ClientsCA(); b.config.UseCiliumEtcd {
		b.addSigner(&c, dir+"/"+string(ca), ca)
	}
	c.Files = append(c.Files, rootOnly(text(dir+"/keypair-ids.yaml", b.yaml("KeypairIDs", b.config.KeypairIDs))))
	addUser(&c, name, 10011, 0)

	if b.config.ChannelsManifest == "" {
		return c
	}
	b.addKubeconfig(&c, "kops-channels", "/var/lib/kops/kubeconfig", pki.Request{CommonName: "kops", Organization: []string{"system:masters"}})
	addUser(&c, "kops-channels", 10013, len(c.Files)-1)
	if pod, ok := b.storedPod("channelsManifest", b.config.ChannelsManifest); ok {
		b.allowHostPaths(pod)
		b.addPod(&c, "kops-channels", 0o644, pod)
	}
	return c
}
