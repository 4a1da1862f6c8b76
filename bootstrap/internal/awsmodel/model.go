// Package awsmodel works out the AWS resources of a completed cluster, as a
// Terraform module. It does no I/O: what only AWS knows is a data source.
// A resource that kOps makes too has the address that kOps gives it.
package awsmodel

import (
	"strings"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/cloud/aws"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// Input is a cluster, with what was rendered for it.
type Input struct {
	Cluster *complete.Cluster
	Groups  []render.Group
	// Applied is the cluster as it was last applied, with only its control planes' groups, or nil.
	Applied *complete.Cluster
	// SSHKeys are lines of authorized_keys.
	SSHKeys []string
	Copies  []Copy
	// StoreRegion is the region of the store's bucket, or "" for the cluster's.
	StoreRegion string
	// StoreEncryption is the bucket's default, if that is known.
	StoreEncryption Encryption
}

// Encryption is how S3 encrypts an object.
type Encryption struct {
	Algorithm string `tf:"server_side_encryption"`
	Key       string `tf:"kms_key_id"`
}

// Copy is a mutable object of the store, and the immutable one that it copies. Both are keys.
type Copy struct{ Key, Source string }

// Need is something that the user must grant by hand.
type Need struct {
	Subject string `json:"subject"`
	Text    string `json:"text"`
}

// Model is a cluster's resources.
type Model struct {
	Warnings strict.Problems
	Needs    []Need

	module *terraform.Module
}

// Files returns the Terraform.
func (m *Model) Files() ([]terraform.File, error) { return m.module.Files() }

// The files have a prefix that keeps them apart from the user's own.
const (
	providersFile = "slipway-providers.tf"
	networkFile   = "slipway-network.tf"
	securityFile  = "slipway-security-groups.tf"
	balancersFile = "slipway-load-balancers.tf"
	dnsFile       = "slipway-dns.tf"
	iamFile       = "slipway-iam.tf"
	imagesFile    = "slipway-images.tf"
	etcdFile      = "slipway-etcd.tf"
	storeFile     = "slipway-store.tf"
	outputsFile   = "slipway-outputs.tf"
)

func groupFile(name string) string { return "slipway-group-" + name + ".tf" }

// roles are in the order in which their resources are written.
var roles = []api.Role{api.RoleControlPlane, api.RoleNode, api.RoleBastion}

// roleWord is what kOps' tags, outputs and policy lists call a role.
func roleWord(role api.Role) string {
	if role == api.RoleControlPlane {
		return "master"
	}
	return strings.ToLower(string(role))
}

// builder is a Model in the making. Each step leaves here what later ones refer to.
type builder struct {
	Input
	Model
	name      string
	spec      *manifest.ClusterSpec
	region    string
	partition string
	byRole    map[api.Role][]render.Group
	problems  strict.Problems
	reported  map[strict.Problem]bool

	store    folder
	copies   map[string][]terraform.Expr
	vpc      network
	subnets  map[string]terraform.ID[subnet]
	firewall firewall
	zone     terraform.Ref[hostedZone]
	targets  map[api.Role]targets
	profiles map[api.Role]profile
	keyName  terraform.ID[keyPair]
	images   map[imageChoice]image
	outputs  terraform.Arguments
	lists    map[string][]terraform.Expr
}

// Build returns the model, or all that is wrong with the cluster.
func Build(in Input) (*Model, strict.Problems) {
	c := in.Cluster
	b := &builder{
		Input: in, Model: Model{module: terraform.NewModule(c.Name)},
		name: c.Name, spec: &c.Spec, region: c.Region(), partition: aws.Partition(c.Region()),
		byRole: map[api.Role][]render.Group{}, reported: map[strict.Problem]bool{},
		copies: map[string][]terraform.Expr{}, subnets: map[string]terraform.ID[subnet]{},
		targets: map[api.Role]targets{}, profiles: map[api.Role]profile{}, images: map[imageChoice]image{},
		outputs: terraform.Arguments{}, lists: map[string][]terraform.Expr{},
	}
	for _, g := range in.Groups {
		b.byRole[g.Role] = append(b.byRole[g.Role], g)
	}
	b.checkClusterTags()
	b.addProviders()
	b.addStore()
	b.addVPC()
	b.addSubnets()
	b.addRoutes()
	b.addSecurityGroups()
	b.addHostRules()
	b.addAPIBalancer()
	b.addBastionBalancer()
	b.addRules()
	b.addPrivateZone()
	b.addRoles()
	b.addKeyPair()
	b.addEtcdVolumes()
	for _, g := range in.Groups {
		b.addGroup(g)
	}
	b.addOutputs()
	b.warnOfLosses()

	if len(b.problems) > 0 {
		b.problems.Sort()
		return nil, b.problems
	}
	b.Warnings.Sort()
	return new(b.Model), nil
}
