package emit

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/blang/semver/v4"

	"github.com/slipway-k8s/slipway/bootstrap/internal/state"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// storedGroup is a group as the last emit left it, finished or not.
type storedGroup struct {
	name string
	// keys are its mutable objects.
	keys []string
	// role is unset if it has only a manifest, and config if it has no nodeupconfig.
	role   api.Role
	config *api.NodeupConfig
}

type storedGroups []storedGroup

// readGroups goes by the nodeupconfigs, because they are what hosts run, and
// each makes sense alone. An interrupted emit can leave manifests that don't fit together.
func (e *emitter) readGroups(ctx context.Context) (storedGroups, error) {
	d := e.draft
	manifests, strays, err := state.ListGroups(ctx, d)
	if err != nil {
		return nil, err
	}
	e.result.Warnings = append(e.result.Warnings, strays...)
	configs, err := d.List(ctx, "igconfig")
	if err != nil {
		return nil, err
	}
	groups := map[string]storedGroup{}
	for _, key := range manifests {
		groups[path.Base(key)] = storedGroup{name: path.Base(key), keys: []string{key}}
	}
	var current []string
	for _, key := range configs {
		name := path.Base(path.Dir(key))
		for _, role := range []api.Role{api.RoleControlPlane, api.RoleNode, api.RoleBastion} {
			// An interrupted run can leave either without the other.
			boot, config := store.BootConfigKey(role, name), store.ConfigKey(role, name)
			if key != boot && key != config {
				continue
			}
			groups[name] = storedGroup{name: name, keys: []string{boot, config, store.GroupKey(name)}, role: role}
			if key == config {
				current = append(current, key)
			}
		}
	}
	if err := d.Fetch(ctx, current); err != nil {
		return nil, err
	}
	for _, key := range current {
		group := groups[path.Base(path.Dir(key))]
		data, err := store.Read(ctx, d, key)
		if err != nil {
			return nil, err
		}
		if group.config, err = api.ParseNodeupConfig(d.URL(key), data); err != nil {
			// Not wrapped: this is no fault of the manifests.
			return nil, fmt.Errorf("can't tell what group %s runs; restore its config from the sha256 folder beside it: %s", group.name, err.Error())
		}
		groups[group.name] = group
	}
	return slices.SortedFunc(maps.Values(groups), func(a, b storedGroup) int { return strings.Compare(a.name, b.name) }), nil
}

// keysets are those that hosts have been told to trust.
func (groups storedGroups) keysets() map[api.Keyset]bool {
	inUse := map[api.Keyset]bool{}
	for _, group := range groups {
		if group.config != nil {
			for name := range group.config.KeypairIDs {
				inUse[name] = true
			}
		}
	}
	return inUse
}

// refusals are the changes from the stored cluster that would break it.
func (e *emitter) refusals(stored storedGroups) strict.Problems {
	var problems strict.Problems
	for _, old := range stored {
		if old.config != nil && (old.config.Outside() != nil) != e.Cluster.Outside() {
			return strict.Problems{e.Manifests.Slipway.Problemf("spec.outsideControlPlane",
				"can't be added to a stored cluster or taken from it: its hosts trust another CA. Give the new cluster another name")}
		}
		switch group := e.Cluster.Group(old.name); {
		case group == nil && !e.Prune:
			problems = append(problems, strict.Problem{Message: fmt.Sprintf(
				"the store has a group %s that the manifests leave out: add it, or remove it with --prune", old.name)})
		case group == nil && !e.Cluster.Metal() && old.config != nil && old.config.Slipway != nil && old.config.Slipway.PlainEtcd != nil:
			problems = append(problems, e.Manifests.Slipway.Problemf("spec.etcd",
				"the group %s can't be removed or renamed: its instance holds plain etcd's data; %s", old.name, e.startOver()))
		case group != nil && old.role != "" && old.role != group.Role:
			problems = append(problems, group.Problemf("spec.role", "can't change from %s: make a group with another name", old.role))
		}
		if old.role == api.RoleControlPlane && old.config != nil {
			for _, problem := range slices.Concat(e.versionRefusals(old.config), e.etcdRefusals(old.config), e.rangeRefusals(old.config)) {
				if !slices.Contains(problems, problem) {
					problems = append(problems, problem)
				}
			}
		}
	}
	return problems
}

// versionRefusals keeps to Kubernetes' rules: control planes rise by one minor
// version at a time, and no kubelet is newer than they are.
func (e *emitter) versionRefusals(old *api.NodeupConfig) strict.Problems {
	refuse := func(format string, args ...any) strict.Problems {
		return strict.Problems{e.Cluster.Problemf("spec.kubernetesVersion", format, args...)}
	}
	from, err := semver.ParseTolerant(old.KubernetesVersion)
	switch to := e.Cluster.Version; {
	case err != nil:
		return refuse("can't be compared with the stored version: %v", err)
	case to.Minor < from.Minor:
		return refuse("the cluster is at %s, and Kubernetes can't go back to an earlier minor version", from)
	case to.Minor > from.Minor+1:
		return refuse("the cluster is at %s, and Kubernetes can't skip a minor version: go to 1.%d first", from, from.Minor+1)
	case to.Minor == from.Minor:
		return nil
	}
	for _, group := range e.Cluster.Groups {
		if workers, err := semver.Parse(group.Config.KubernetesVersion); err == nil && group.Role == api.RoleNode && workers.Minor > from.Minor {
			return refuse("control planes must be upgraded before workers: set the Slipway document's "+
				"spec.workerKubernetesVersion to %s, and remove it once they all run %s", from, e.Cluster.Version)
		}
	}
	return nil
}

func (e *emitter) etcdRefusals(old *api.NodeupConfig) strict.Problems {
	stored := cmp.Or(old.Slipway, &api.NodeupExtension{})
	if (stored.PlainEtcd == nil) != (e.Cluster.PlainEtcd == nil) {
		return strict.Problems{e.Manifests.Slipway.Problemf("spec.etcd",
			"can't change to %s: plain etcd and etcd-manager don't read each other's data, so the cluster would start empty; %s", e.Manifests.Etcd(), e.startOver())}
	}
	// A new member could come first among etcd-manager's, and would then form a new cluster.
	if was, now := members(stored.ControlPlanes), members(e.Cluster.Slipway.ControlPlanes); !slices.Equal(was, now) {
		return strict.Problems{e.Manifests.Slipway.Problemf("spec.controlPlanes",
			"on metal etcd can't change its members: they are %s, and would become %s; %s", was, now, e.startOver())}
	}
	var problems strict.Problems
	for _, name := range old.EtcdClusterNames {
		if !slices.Contains(e.Cluster.EtcdNames(), name) {
			problems = append(problems, e.Cluster.Problemf("spec.etcdClusters", "the etcd cluster %s holds data, and can't be removed; %s", name, e.startOver()))
		}
	}
	return problems
}

func members(hosts []api.ControlPlaneHost) []string {
	var names []string
	for _, host := range hosts {
		names = append(names, host.Host+"="+host.Address.String())
	}
	slices.Sort(names)
	return names
}
