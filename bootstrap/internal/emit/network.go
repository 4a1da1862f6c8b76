package emit

import (
	"net/netip"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// startOver ends a refusal that protects only a cluster that has run.
func (e *emitter) startOver() string {
	if e.Terraform != nil {
		return "if no host ever booted, start over: run tofu destroy, then this command again"
	}
	if e.Cluster.Spec.CloudProvider == api.OpenStack {
		return "if the cluster holds nothing that you need, start over: run slipway destroy, then apply"
	}
	return "if no host ever booted, start over: delete " + e.draft.URL("") + ", then emit and enroll again"
}

// rangeRefusals keeps the ranges from which the cluster has handed out addresses.
func (e *emitter) rangeRefusals(old *api.NodeupConfig) strict.Problems {
	var problems strict.Problems
	spec, written := e.Cluster.Spec, e.Manifests.Cluster.Spec
	if was, now := old.Networking.ServiceClusterIPRange.Masked(), spec.ServiceClusterIPRange.Masked(); was.IsValid() && was != now {
		field := strict.Path("spec.serviceClusterIPRange")
		if server := written.KubeAPIServer; !written.ServiceClusterIPRange.IsValid() && server != nil && server.ServiceClusterIPRange != "" {
			field = "spec.kubeAPIServer.serviceClusterIPRange"
		}
		problems = append(problems, e.Cluster.Problemf(field, "the services' range can't change from %s to %s: "+
			"services, the API's and DNS among them, keep their addresses in the old one; %s", was, now, e.startOver()))
	}
	if old.ControlPlaneConfig == nil {
		return problems
	}
	if was, err := netip.ParsePrefix(old.ControlPlaneConfig.KubeControllerManager.ClusterCIDR); err == nil && was.Masked() != spec.PodCIDR.Masked() {
		field := strict.Path("spec.podCIDR")
		switch manager := written.KubeControllerManager; {
		case written.PodCIDR.IsValid():
		case manager != nil && manager.ClusterCIDR != "":
			field = "spec.kubeControllerManager.clusterCIDR"
		case spec.NonMasqueradeCIDR != old.Networking.NonMasqueradeCIDR:
			field = "spec.nonMasqueradeCIDR"
		}
		problems = append(problems, e.Cluster.Problemf(field, "the pods' range can't change from %s to %s: nodes keep their parts of the old one, "+
			"and the controller manager stops at a node outside its range. Keep it with podCIDR: %[1]s; %[3]s", was, spec.PodCIDR, e.startOver()))
	}
	return problems
}

// networkWarnings are the changes that a running cluster survives only with its operator's help.
func (e *emitter) networkWarnings(stored storedGroups) strict.Problems {
	for _, old := range stored {
		group := e.Cluster.Group(old.name)
		if old.role != api.RoleControlPlane || old.config == nil || group == nil {
			continue
		}
		var warnings strict.Problems
		if was, now := old.config.KubeletConfig.ClusterDomain, group.Config.KubeletConfig.ClusterDomain; was != now {
			warnings = append(warnings, e.Cluster.Problemf("spec.clusterDNSDomain", "changes from %s to %s: running pods still search the old domain, "+
				"which stops resolving; update every host, then restart every pod", was, now))
		}
		if was, now := plugin(old.config), plugin(&group.Config); was != now {
			warnings = append(warnings, e.Cluster.Problemf("spec.networking", "changes from %s to %s: pods on one network may not reach those on the other; "+
				"remove the old plugin, update every host, then restart every pod", was, now))
		}
		return warnings
	}
	return nil
}

// plugin names a host's pod network. To a host, external is kubenet.
func plugin(config *api.NodeupConfig) string {
	switch n := config.Networking; {
	case config.UsesKubenet:
		return "kubenet"
	case n.AmazonVPC != nil:
		return "amazonvpc"
	case n.Calico != nil:
		return "calico"
	case n.Cilium != nil:
		return "cilium"
	case n.Flannel != nil:
		return "flannel"
	case n.Kindnet != nil:
		return "kindnet"
	case n.KubeRouter != nil:
		return "kuberouter"
	}
	return "cni"
}
