package render

import (
	"cmp"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/userdata"
)

// StoreAccess lets a control plane off AWS read a store in S3.
type StoreAccess struct {
	userdata.Credentials
	// Region and Endpoint may be empty.
	Region, Endpoint string
}

// awsEnv tells a host where AWS is, or off AWS where S3 is. It is nil for a host that calls neither.
func awsEnv(c *complete.Cluster, g *complete.Group, access StoreAccess) map[string]string {
	endpoints := c.Slipway.AWS.Endpoints
	switch {
	case c.Spec.CloudProvider == api.AWS:
		return endpoints.Env(c.Region())
	case c.OnS3() && g.Role == api.RoleControlPlane:
		return api.AWSEndpoints{S3: cmp.Or(endpoints.S3, endpoints.Default, access.Endpoint)}.Env(cmp.Or(access.Region, api.FirstAWSRegion))
	}
	return nil
}
