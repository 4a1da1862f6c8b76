// Package osmodel works out the OpenStack resources of a completed cluster. It
// does no I/O. Resources name each other, since only the cloud knows their ids.
package osmodel

import (
	"cmp"
	"slices"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// Kind is a type of resource.
type Kind string

// The kinds.
const (
	KindNetwork       Kind = "network"
	KindSubnet        Kind = "subnet"
	KindRouter        Kind = "router"
	KindInterface     Kind = "router-interface"
	KindSecurityGroup Kind = "security-group"
	KindRule          Kind = "security-group-rule"
	KindKeyPair       Kind = "key-pair"
	KindServerGroup   Kind = "server-group"
	KindPort          Kind = "port"
	KindServer        Kind = "server"
	KindFloatingIP    Kind = "floating-ip"
	KindVolume        Kind = "volume"
	KindLoadBalancer  Kind = "load-balancer"
	KindListener      Kind = "listener"
	KindPool          Kind = "pool"
	KindMember        Kind = "member"
	KindMonitor       Kind = "monitor"
	KindRecord        Kind = "dns-record"
)

// Ref names a resource.
type Ref struct {
	Kind Kind   `json:"kind"`
	Name string `json:"name"`
}

// Key returns the Ref of the resource that embeds it.
func (r Ref) Key() Ref { return r }

func (r Ref) String() string { return string(r.Kind) + " " + r.Name }

// Resource is any of the model's resources.
type Resource interface{ Key() Ref }

// Model is all that a cluster has in OpenStack. A pointer is nil where it has no such thing.
type Model struct {
	// Cluster is what the model was built from, so that a problem can name its field.
	Cluster *complete.Cluster
	// Region is empty if the credentials are to choose.
	Region string

	Network        *Network
	Subnets        []Subnet
	Router         *Router
	Interfaces     []Interface
	SecurityGroups []SecurityGroup
	Rules          []Rule
	KeyPair        *KeyPair
	ServerGroups   []ServerGroup
	Ports          []Port
	Servers        []Server
	Volumes        []Volume
	Balancer       *Balancer
	FloatingIPs    []FloatingIP
	Records        []Record

	// Warnings name the settings that have no effect.
	Warnings strict.Problems
}

// Resources lists the resources, each after those that it names.
func (m *Model) Resources() []Resource {
	all := slices.Concat(optional(m.Network), each(m.Subnets), optional(m.Router), each(m.Interfaces), each(m.SecurityGroups),
		each(m.Ports), each(m.Rules), optional(m.KeyPair), each(m.ServerGroups), each(m.Volumes), each(m.Servers))
	if b := m.Balancer; b != nil {
		all = slices.Concat(all, []Resource{b.LoadBalancer, b.Listener, b.Pool, b.Monitor}, each(b.Members))
	}
	return slices.Concat(all, each(m.FloatingIPs), each(m.Records))
}

func each[T Resource](items []T) []Resource {
	resources := make([]Resource, len(items))
	for i, item := range items {
		resources[i] = item
	}
	return resources
}

func optional[T Resource](item *T) []Resource {
	if item == nil {
		return nil
	}
	return []Resource{*item}
}

type builder struct {
	*Model
	c        *complete.Cluster
	cloud    api.OpenStackConfig
	problems strict.Problems
}

// maxClusterName leaves room, in OpenStack's 255 characters, for what names add to the cluster's.
const maxClusterName = 128

// Build returns the cluster's resources. sshKeys are lines of authorized_keys.
func Build(c *complete.Cluster, sshKeys []string) (*Model, strict.Problems) {
	b := &builder{Model: &Model{Cluster: c, Region: Region(&c.Cluster)}, c: c, cloud: *c.Spec.CloudConfig.OpenStack}
	if len(c.Name) > maxClusterName {
		b.refuse(&c.Header, "metadata.name", "on OpenStack it may have at most %d characters", maxClusterName)
	}
	b.checkFields()
	b.network()
	b.keyPair(sshKeys)
	b.servers()
	b.checkPodRoutes()
	b.volumes()
	b.balancer()
	b.firewall()
	b.suppliedAddresses()
	b.records()
	if len(b.problems) > 0 {
		b.problems.Sort()
		return nil, b.problems
	}
	return b.Model, nil
}

// Region is the one that the cluster's subnets name, or "".
func Region(c *manifest.Cluster) (region string) {
	for _, subnet := range c.Spec.Subnets {
		region = cmp.Or(region, subnet.Region)
	}
	return region
}

func (b *builder) refuse(doc *manifest.Header, path strict.Path, format string, args ...any) {
	if problem := doc.Problemf(path, format, args...); !slices.Contains(b.problems, problem) {
		b.problems = append(b.problems, problem)
	}
}

func (b *builder) warn(doc *manifest.Header, path strict.Path, format string, args ...any) {
	b.Warnings = append(b.Warnings, doc.Problemf(path, format, args...))
}

// cut shortens a name that is too long, and keeps it distinct, as kOps does.
func cut(name string, limit int) string {
	if len(name) <= limit {
		return name
	}
	suffix := "-" + complete.ShortHash(name)
	return name[:limit-len(suffix)] + suffix
}

// Tag returns a Neutron tag. Older clouds take 60 characters.
func Tag(key, value string) string { return cut(key+"="+value, 60) }

// The keys of tags and metadata by which resources are found. They are kOps'.
const (
	KeyCluster = api.NovaClusterKey
	// KeyMember is the cluster's name too. Unlike KeyCluster, bastions have it.
	KeyMember  = "k8s"
	KeyGroup   = api.NovaGroupKey
	KeyName    = "KopsName"
	KeyRole    = api.NovaRoleKey
	KeyNetwork = "KopsNetwork"
)

// KeyOwner is the key of the metadata that marks a server or a volume as made by Slipway.
const KeyOwner = "SlipwayCluster"

// CloudPath is the field that holds the cluster's OpenStack settings.
const CloudPath strict.Path = "spec.cloudConfig.openstack"
