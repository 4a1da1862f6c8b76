package aws

import "github.com/slipway-k8s/slipway/internal/store"

// BucketURL is where a bucket is asked for: at the endpoint, or if that is "" at AWS' own for the region.
func BucketURL(name, endpoint, region string) string {
	return (&bucket{Bucket: store.Bucket{Name: name}}).location(endpoint, region)
}
