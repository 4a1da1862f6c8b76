package complete

import (
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/store"
)

// OnS3 reports whether hosts find the store in an S3 bucket.
func (c *Cluster) OnS3() bool { return strings.HasPrefix(c.Spec.ConfigBase, "s3://") }

// checkStore makes sure that hosts can be told where the store is.
func (c *completer) checkStore() {
	switch {
	case c.OnS3():
		if _, err := store.ParseBucket(c.Spec.ConfigBase); err != nil || strings.ContainsAny(c.Spec.ConfigBase, "?#%") {
			c.refuse(&c.Header, "spec.configBase", "want s3://BUCKET/FOLDER, with no ?, # or %% in it")
		}
		if c.Spec.CloudProvider == api.AWS && c.Region() == "" {
			c.refuse(&c.Header, "spec.subnets", "the first one's zone must start with the region's name, as eu-west-1a does")
		}
	case !c.Metal() && strings.HasPrefix(c.Spec.ConfigBase, "swift://"):
		if _, err := store.ParseContainer(c.Spec.ConfigBase); err != nil || strings.ContainsAny(c.Spec.ConfigBase, "?#%") {
			c.refuse(&c.Header, "spec.configBase", "want swift://CONTAINER/FOLDER, with letters, digits and ._- in the container's name, and no ?, # or %% in the folder's")
		}
	case c.Metal() && !strings.HasPrefix(c.Spec.ConfigBase, "file://"):
		c.refuse(&c.Header, "spec.configBase", "on metal it must be a file:// URL, the folder where the control planes find the store, or an s3:// one")
	}
}
