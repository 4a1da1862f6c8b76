package render

import (
	"maps"
	"slices"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/strict"
	"github.com/slipway-k8s/slipway/userdata"
)

// HostAccess is the credentials of an OpenStack cluster's control planes.
type HostAccess struct {
	OpenStack *userdata.ApplicationCredential
	// Store is zero unless the store is in S3.
	Store StoreAccess
}

// Gets reports whether the group's user data holds the access, which may be nil. Only control planes' does.
func (g Group) Gets(access *HostAccess) bool { return access != nil && g.Role == api.RoleControlPlane }

// UserDataWith is the group's user data, with the access if it Gets that.
func (g Group) UserDataWith(c *complete.Cluster, access *HostAccess) ([]byte, strict.Problems) {
	if !g.Gets(access) {
		return g.UserData, nil
	}
	return UserData(c, g.Group, Host{BootConfig: g.BootConfig, Binaries: g.Binaries, Access: access.Store, OpenStack: access.OpenStack})
}

// Nodeups are the builds of nodeup that the group's user data names.
func (g Group) Nodeups() (digests []api.Digest) {
	for _, arch := range slices.Sorted(maps.Keys(g.Binaries)) {
		digests = append(digests, g.Binaries[arch].Nodeup)
	}
	return digests
}
