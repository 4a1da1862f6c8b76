package charts

import (
	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/internal/api"
)

const (
	calicoRepository    = "https://docs.tigera.io/calico/charts"
	openStackRepository = "https://kubernetes.github.io/cloud-provider-openstack"
	systemNamespace     = "kube-system"
)

// Table has the rows, in the order of the channel.
var Table = []Row{
	{
		Name: "aws-cloud-controller-manager", Addon: "aws-cloud-controller.addons.k8s.io", Field: "spec.cloudProvider",
		Repository: "https://kubernetes.github.io/cloud-provider-aws", Chart: "aws-cloud-controller-manager", Namespace: systemNamespace,
		Versions: always("0.0.11"),
		Wanted:   on(api.AWS), Values: awsController,
	},
	{
		Name: "openstack-cloud-controller-manager", Addon: "openstack.addons.k8s.io", Field: "spec.cloudProvider",
		Repository: openStackRepository, Chart: "openstack-cloud-controller-manager", Namespace: systemNamespace,
		Versions: map[uint64]string{31: "2.31.3", 32: "2.32.0", 33: "2.33.1", 34: "2.34.2", 35: "2.35.0", 36: "2.36.0"},
		Wanted:   on(api.OpenStack), Values: openStackController,
	},
	{
		Name: "cilium", Addon: "networking.cilium.io", Field: ciliumField,
		Repository: "https://helm.cilium.io", Chart: "cilium", Namespace: systemNamespace,
		Versions: map[uint64]string{31: "1.18.12", 32: "1.18.12", 33: "1.18.12", 34: "1.19.6", 35: "1.19.6", 36: "1.20.0"},
		Wanted:   func(c *complete.Cluster) bool { return c.Spec.Networking.Cilium != nil }, Values: cilium,
	},
	{
		Name: "calico-crds", Addon: "crds.networking.projectcalico.org", Field: calicoField,
		Repository: calicoRepository, Chart: "crd.projectcalico.org.v1", Namespace: calicoNamespace,
		Versions: calicoVersions,
		Wanted:   calicoLacksCRDs, Values: calicoCRDs,
	},
	{
		Name: calicoName, Addon: "networking.projectcalico.org", Field: calicoField,
		Repository: calicoRepository, Chart: "tigera-operator", Namespace: calicoNamespace,
		Versions: calicoVersions,
		Wanted:   func(c *complete.Cluster) bool { return c.Spec.Networking.Calico != nil }, Values: calico,
	},
	{
		Name: "flannel", Addon: "networking.flannel", Field: "spec.networking.flannel",
		Repository: "https://flannel-io.github.io/flannel", Chart: "flannel", Namespace: "kube-flannel",
		Versions: always("v0.28.9"),
		Wanted:   func(c *complete.Cluster) bool { return c.Spec.Networking.Flannel != nil }, Values: flannel,
	},
	{
		Name: "amazonvpc", Addon: "networking.amazon-vpc-routed-eni", Field: "spec.networking.amazonvpc",
		Repository: "https://aws.github.io/eks-charts", Chart: "aws-vpc-cni", Namespace: systemNamespace,
		Versions: always("1.22.4"),
		Wanted:   func(c *complete.Cluster) bool { return c.Spec.Networking.AmazonVPC != nil }, Values: amazonVPC,
	},
	{
		Name: "aws-ebs-csi-driver", Addon: "aws-ebs-csi-driver.addons.k8s.io", Field: "spec.cloudProvider",
		Repository: "https://kubernetes-sigs.github.io/aws-ebs-csi-driver", Chart: "aws-ebs-csi-driver", Namespace: systemNamespace,
		Versions: always("2.64.0"), OnHostNetwork: "ebs-csi-controller",
		Wanted: managesEBS, Values: ebs,
	},
	{
		Name: "openstack-cinder-csi", Addon: "cinder-csi.addons.k8s.io", Field: "spec.cloudProvider",
		Repository: openStackRepository, Chart: "openstack-cinder-csi", Namespace: systemNamespace,
		// Before 2.32 the driver wants the cloud's credential on every worker.
		Versions: map[uint64]string{31: "2.32.2", 32: "2.32.2", 33: "2.33.1", 34: "2.34.3", 35: "2.35.0", 36: "2.36.0"},
		Wanted:   on(api.OpenStack), Values: cinder,
	},
}

var calicoVersions = map[uint64]string{31: "v3.30.7", 32: "v3.31.7", 33: "v3.31.7", 34: "v3.31.7", 35: "v3.31.7", 36: "v3.32.1"}

// awsControllerTags are the program's versions, since its one chart serves them all.
var awsControllerTags = map[uint64]string{31: "v1.31.8", 32: "v1.32.5", 33: "v1.33.2", 34: "v1.34.0", 35: "v1.35.0", 36: "v1.36.1"}

func always(version string) map[uint64]string {
	return map[uint64]string{31: version, 32: version, 33: version, 34: version, 35: version, 36: version}
}

func on(cloud api.Cloud) func(*complete.Cluster) bool {
	return func(c *complete.Cluster) bool { return c.Spec.CloudProvider == cloud }
}
