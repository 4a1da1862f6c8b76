// Package render turns a completed cluster into bytes: the objects of its
// store, and each group's user data. It does no I/O, and equal input gives
// equal bytes.
package render

import (
	"encoding/base64"
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/bootstrap/internal/addons"
	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/bootstrap/internal/etcd"
	"github.com/slipway-k8s/slipway/bootstrap/internal/state"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// Input is a cluster, with what its manifests don't hold.
type Input struct {
	Cluster *complete.Cluster
	// Keysets has each of the cluster's KeysetNames.
	Keysets  state.Keysets
	Binaries map[api.Arch]api.HostBinaries
	SSHKeys  []string
	// Secrets has those that are set.
	Secrets state.Secrets
	// Charts are the addons that come from charts.
	Charts []addons.Addon
}

// Object is a file for the store.
type Object = state.Object

// Output is all that a cluster's hosts boot from.
type Output struct {
	// Immutable objects have their hash in their key. Each comes after those it names.
	Immutable []Object
	// Mutable objects say what is current, so they are written after the others.
	Mutable []Object
	Groups  []Group
}

// Group is what one group's hosts are started with.
type Group struct {
	*complete.Group
	BootConfig []byte
	UserData   []byte
	// Architectures are those with both downloads and host binaries.
	Architectures []api.Arch
	// Binaries are those of its architectures.
	Binaries map[api.Arch]api.HostBinaries
}

// KeysetNames lists the keysets that a cluster needs.
func KeysetNames(c *complete.Cluster) []api.Keyset {
	if c.Outside() {
		return nil
	}
	names := []api.Keyset{api.KubernetesCA, api.AggregatorCA, api.ServiceAccount, api.EtcdClientsCA}
	for _, cluster := range c.Spec.EtcdClusters {
		names = append(names, cluster.Name.PeersCA(), cluster.Name.ManagerCA())
		if clients := cluster.Name.ClientsCA(); !slices.Contains(names, clients) {
			names = append(names, clients)
		}
	}
	return names
}

type renderer struct {
	Input
	Output
	problems strict.Problems
}

// Render renders a cluster. An error that is the manifests' fault is a strict.Problems.
func Render(in Input) (*Output, error) {
	if _, set := in.Secrets[api.EncryptionConfig]; in.Cluster.Spec.EncryptionConfig && !set {
		return nil, strict.Problems{in.Cluster.Problemf("spec.encryptionConfig",
			"the store has no such secret: run `slipway secret set encryptionconfig --from FILE` first")}
	}
	r := &renderer{Input: in}
	if err := r.shared(); err != nil {
		return nil, err
	}
	// Each group has a renderer of its own, so that the output's order is the manifests'.
	parts := make([]renderer, len(in.Cluster.Groups))
	var groups errgroup.Group
	groups.SetLimit(runtime.GOMAXPROCS(0))
	for i, g := range in.Cluster.Groups {
		parts[i].Input = in
		groups.Go(func() error {
			if err := parts[i].group(g); err != nil {
				return fmt.Errorf("group %s: %w", g.Name, err)
			}
			return nil
		})
	}
	if err := groups.Wait(); err != nil {
		return nil, err
	}
	for _, part := range parts {
		r.Immutable, r.Mutable = append(r.Immutable, part.Immutable...), append(r.Mutable, part.Mutable...)
		r.Groups, r.problems = append(r.Groups, part.Groups...), append(r.problems, part.problems...)
	}
	return &r.Output, r.problems.Err()
}

// shared renders the objects that belong to no one group.
func (r *renderer) shared() error {
	c := r.Cluster
	if c.Outside() {
		return nil
	}
	own, err := addons.Own(c)
	if err != nil {
		return err
	}
	channel, err := addons.Pack(append(own, r.Charts...))
	if err != nil {
		return err
	}
	for _, object := range channel.Manifests {
		r.Immutable = append(r.Immutable, Object(object))
	}
	completed, err := manifest.Marshal(&c.Cluster)
	if err != nil {
		return err
	}
	r.Mutable = append(r.Mutable, Object(channel.Channel), Object{Key: store.CompletedClusterKey, Content: completed})
	// On metal there is no control file: etcd-manager has the same in a flag.
	if c.Metal() || c.PlainEtcd != nil {
		return nil
	}
	for _, cluster := range c.Spec.EtcdClusters {
		control, err := etcd.Control(cluster)
		if err != nil {
			return err
		}
		r.Mutable = append(r.Mutable, Object{Key: c.EtcdControlKey(cluster), Content: control})
	}
	return nil
}

// group renders a group's configs and user data.
func (r *renderer) group(g *complete.Group) error {
	config, err := r.nodeupConfig(g)
	if err != nil {
		return err
	}
	hash := api.ConfigHash(api.DigestOf(config))
	boot, err := yaml.Marshal(r.bootConfig(g, config, hash))
	if err != nil {
		return err
	}
	r.Immutable = append(r.Immutable, Object{Key: store.PinnedConfigKey(g.Role, g.Name, hash), Content: config})
	r.Mutable = append(r.Mutable, Object{Key: store.ConfigKey(g.Role, g.Name), Content: config}, Object{Key: store.BootConfigKey(g.Role, g.Name), Content: boot})

	userData, refused := UserData(r.Cluster, g, Host{BootConfig: boot, Binaries: r.Binaries})
	r.problems = append(r.problems, refused...)
	if r.Cluster.Metal() && g.Role == api.RoleBastion && len(r.SSHKeys) == 0 {
		r.problems = append(r.problems, g.Problemf("spec.role",
			"nobody could log in to this bastion: give a key with --ssh-public-key FILE or an SSHCredential document"))
	}
	r.Groups = append(r.Groups, Group{
		Group: g, BootConfig: boot, UserData: userData, Architectures: architectures(g, r.Binaries), Binaries: usable(g, r.Binaries),
	})
	return nil
}

func (r *renderer) nodeupConfig(g *complete.Group) ([]byte, error) {
	config := g.Config
	config.Slipway = new(*config.Slipway)
	config.CAs, config.KeypairIDs = map[api.Keyset]string{}, map[api.Keyset]string{}
	if r.Cluster.Metal() {
		config.Slipway.SSHAuthorizedKeys = r.SSHKeys
	}
	if g.Role != api.RoleBastion {
		config.Slipway.Binaries = usable(g, r.Binaries)
	}
	if g.Role != api.RoleBastion && !r.Cluster.Outside() {
		config.KeypairIDs[api.KubernetesCA] = r.Keysets[api.KubernetesCA].Spec.PrimaryID
		if name := api.EtcdCilium.ClientsCA(); r.Keysets[name] != nil {
			config.KeypairIDs[name], config.CAs[name] = r.Keysets[name].Spec.PrimaryID, string(r.Keysets[name].Bundle())
		}
		config.Slipway.Secrets = map[api.SecretName]string{}
		if docker, set := r.Secrets[api.DockerConfig]; set {
			config.Slipway.Secrets[api.DockerConfig] = docker.Key
		}
	}
	if g.Role == api.RoleControlPlane {
		if err := r.controlPlane(g, &config); err != nil {
			return nil, err
		}
	}
	return yaml.Marshal(config)
}

func (r *renderer) controlPlane(g *complete.Group, config *api.NodeupConfig) error {
	c := r.Cluster
	for name, keyset := range r.Keysets {
		config.KeypairIDs[name] = keyset.Spec.PrimaryID
		if name != api.ServiceAccount {
			config.CAs[name] = string(keyset.Bundle())
		}
	}
	tokenKeys, err := r.Keysets[api.ServiceAccount].PublicKeys()
	if err != nil {
		return err
	}
	config.APIServerConfig = new(*config.APIServerConfig)
	config.APIServerConfig.ServiceAccountPublicKeys = string(tokenKeys)
	if c.Spec.EncryptionConfig {
		secret := r.Secrets[api.EncryptionConfig]
		hash := api.DigestOf(secret.Data)
		config.APIServerConfig.EncryptionConfigSecretHash = base64.URLEncoding.EncodeToString(hash[:])
		config.Slipway.Secrets[api.EncryptionConfig] = secret.Key
	}
	config.ConfigStore = &api.ConfigStore{Keypairs: c.URL(store.PKIFolder), Secrets: c.URL(store.SecretsFolder)}

	config.Slipway.Channels = []string{c.URL(store.BootstrapChannelKey)}
	for _, addon := range c.Spec.Addons {
		config.Slipway.Channels = append(config.Slipway.Channels, addon.Manifest)
	}
	if c.PlainEtcd == nil {
		config.EtcdManifests, err = r.etcdManagers(g)
	}
	return err
}

// etcdManagers renders the pods of the group's etcd members, and returns their URLs.
func (r *renderer) etcdManagers(g *complete.Group) ([]string, error) {
	c := r.Cluster
	var urls []string
	for _, cluster := range c.Spec.EtcdClusters {
		if !c.Metal() && !slices.ContainsFunc(cluster.Members, func(m manifest.EtcdMember) bool { return m.InstanceGroup == g.Name }) {
			continue
		}
		pod, err := etcd.Manager{
			Cluster:      &c.Cluster,
			Etcd:         cluster,
			Slipway:      c.Slipway,
			Region:       c.Region(),
			ImageVolumes: etcd.HasImageVolumes(c.Version, g.Config.Containerd),
		}.Pod()
		if err != nil {
			return nil, err
		}
		// The hash is a folder, because hosts name the pod's file after the object.
		name := fmt.Sprintf("%s-%s.yaml", cluster.Name, g.Name)
		pinned := fmt.Sprintf("manifests/etcd/sha256/%s/%s", api.DigestOf(pod), name)
		r.Immutable = append(r.Immutable, Object{Key: pinned, Content: pod})
		r.Mutable = append(r.Mutable, Object{Key: "manifests/etcd/" + name, Content: pod})
		urls = append(urls, c.URL(pinned))
	}
	return urls, nil
}
