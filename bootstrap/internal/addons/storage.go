package addons

import (
	storagev1 "k8s.io/api/storage/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/internal/api"
)

// storageClass is the default class of the cloud's CSI driver, under the name that it has in kOps.
func storageClass(c *complete.Cluster) []resource {
	class := &storagev1.StorageClass{
		TypeMeta: typeMeta(storagev1.SchemeGroupVersion, "StorageClass"),
		ObjectMeta: metav1.ObjectMeta{Annotations: map[string]string{
			"storageclass.kubernetes.io/is-default-class": "true",
			// Claims name it, so it stays when the user takes classes into their own hands.
			api.PolicyAnnotation: api.PolicyKeep,
		}},
		AllowVolumeExpansion: new(true),
		// A volume is made in the zone of its first pod.
		VolumeBindingMode: new(storagev1.VolumeBindingWaitForFirstConsumer),
	}
	cloud := c.Spec.CloudConfig
	switch {
	case isFalse(cloud.ManageStorageClasses):
		return nil
	case c.Spec.CloudProvider == api.AWS:
		class.Name, class.Provisioner = "kops-csi-1-21", "ebs.csi.aws.com"
		class.Parameters = map[string]string{"type": "gp3", "encrypted": "true"}
	case c.Spec.CloudProvider == api.OpenStack && !isFalse(cloud.OpenStack.BlockStorage.CreateStorageClass):
		class.Name, class.Provisioner = "default", "cinder.csi.openstack.org"
	default:
		return nil
	}
	return []resource{class}
}

func isFalse(setting *bool) bool { return setting != nil && !*setting }
