package store

import (
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
)

// Keys of the objects that a store has one of.
const (
	MarkerKey           = "slipway.json"
	LockKey             = "slipway.lock"
	KopsVersionKey      = "kops-version.txt"
	ClusterKey          = "config"
	CompletedClusterKey = "cluster-completed.spec"
	EndpointsKey        = "endpoints.json"
	BootstrapChannelKey = "addons/bootstrap-channel.yaml"
)

// Folders that hold one object for each of something.
const (
	GroupsFolder  = "instancegroup"
	HostsFolder   = "hosts"
	PKIFolder     = "pki"
	SecretsFolder = "secrets"
)

// GroupKey is an InstanceGroup's manifest.
func GroupKey(group string) string { return GroupsFolder + "/" + group }

// EnrolmentKey is a metal host's api.Enrolment.
func EnrolmentKey(host string) string { return HostsFolder + "/" + host }

// KeysetKey is a keyset with its private keys.
func KeysetKey(name api.Keyset) string {
	return PKIFolder + "/private/" + string(name) + "/keyset.yaml"
}

// BinaryKey is one of Slipway's host programs.
func BinaryKey(digest api.Digest) string { return "bin/" + digest.String() }

// ConfigKey is a group's current nodeupconfig.
func ConfigKey(role api.Role, group string) string {
	return groupFolder(role, group) + "/nodeupconfig.yaml"
}

// PinnedConfigKey is the immutable copy of a nodeupconfig, which lets old user data boot.
func PinnedConfigKey(role api.Role, group string, hash api.ConfigHash) string {
	return groupFolder(role, group) + "/sha256/" + api.Digest(hash).String() + ".yaml"
}

// BootConfigKey is a group's current boot config.
func BootConfigKey(role api.Role, group string) string {
	return groupFolder(role, group) + "/boot.yaml"
}

func groupFolder(role api.Role, group string) string {
	segment := strings.ToLower(string(role))
	if role == api.RoleControlPlane {
		segment = "control-plane"
	}
	return "igconfig/" + segment + "/" + group
}

// isPrivate reports whether only the store's owner may read the object.
func isPrivate(key string) bool {
	return strings.HasPrefix(key, PKIFolder+"/") || strings.HasPrefix(key, SecretsFolder+"/")
}
