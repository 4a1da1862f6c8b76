package manifest

import (
	"fmt"
	"slices"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// Encode returns a Written document as the user wrote it, in canonical YAML,
// with the fields that have no Go type. Later changes to its Go value do not show.
func (h *Header) Encode() ([]byte, error) {
	if !h.Written() {
		return nil, fmt.Errorf("encoding a %s that came from no file", h.Kind)
	}
	return h.source.Encode()
}

// Marshal returns the v1alpha2 YAML of a cluster's Go value, such as a completed one.
func Marshal(cluster *Cluster) ([]byte, error) {
	c := *cluster
	c.Spec.Hooks = slices.Clone(c.Spec.Hooks)
	for i, hook := range c.Spec.Hooks {
		c.Spec.Hooks[i].Roles = replaceRole(hook.Roles, api.RoleControlPlane, roleMaster)
	}
	c.Spec.FileAssets = slices.Clone(c.Spec.FileAssets)
	for i, asset := range c.Spec.FileAssets {
		c.Spec.FileAssets[i].Roles = replaceRole(asset.Roles, api.RoleControlPlane, roleMaster)
	}
	return strict.Marshal(c, tag)
}

// roleMaster is v1alpha2's word for a control plane.
const roleMaster api.Role = "Master"

func replaceRole(roles []api.Role, from, to api.Role) []api.Role {
	roles = slices.Clone(roles)
	for i, role := range roles {
		if role == from {
			roles[i] = to
		}
	}
	return roles
}
