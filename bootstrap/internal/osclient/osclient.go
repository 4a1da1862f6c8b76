// Package osclient signs the operator in to OpenStack. Its clients renew an
// expired token, and repeat a failed call where that can't make anything twice.
package osclient

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/gophercloud/gophercloud/v2"
	"github.com/gophercloud/gophercloud/v2/openstack"

	"github.com/slipway-k8s/slipway/internal/cli"
	cloud "github.com/slipway-k8s/slipway/internal/cloud/openstack"
)

// Service is a type of service in Keystone's catalog.
type Service = cloud.Service

// The services that Slipway calls.
const (
	Compute      = cloud.Compute
	Network      = cloud.Network
	Image        = cloud.Image
	BlockStorage = cloud.BlockStorage
	LoadBalancer = cloud.LoadBalancer
	DNS          = cloud.DNS
	ObjectStore  = cloud.ObjectStore
)

var services = map[Service]func(*gophercloud.ProviderClient, gophercloud.EndpointOpts) (*gophercloud.ServiceClient, error){
	Compute:      openstack.NewComputeV2,
	Network:      openstack.NewNetworkV2,
	Image:        openstack.NewImageV2,
	BlockStorage: openstack.NewBlockStorageV3,
	LoadBalancer: openstack.NewLoadBalancerV2,
	DNS:          openstack.NewDNSV2,
	ObjectStore:  openstack.NewObjectStorageV1,
}

// ErrNoService says that the catalog lacks a service.
var ErrNoService = cloud.ErrNoService

// Options are what the manifests add to the operator's credentials.
type Options struct {
	// Insecure skips the check of the servers' certificates.
	Insecure bool
}

// Client is the operator, signed in to one project.
type Client struct {
	Provider *gophercloud.ProviderClient
	// Region is the credentials', and empty if they name none.
	Region    string
	ProjectID string
	// ApplicationCredentialID is set if the operator signed in with one by its id.
	ApplicationCredentialID string
	// AuthURL is Keystone's. CA is the certificate of the operator's cacert that vouched for it, or nil.
	AuthURL string
	CA      *x509.Certificate

	availability gophercloud.Availability
	catalog      cloud.Catalog
}

// Connect signs in with the cloud that $OS_CLOUD names in clouds.yaml, or else with the OS_* variables.
func Connect(ctx context.Context, opts Options) (*Client, error) {
	auth, endpoint, tlsConfig, err := credentials()
	if err != nil {
		return nil, cli.Invalid(err)
	}
	provider, err := openstack.NewClient(auth.IdentityEndpoint)
	if err != nil {
		return nil, cli.Invalid(err)
	}
	tlsConfig.InsecureSkipVerify = tlsConfig.InsecureSkipVerify || opts.Insecure
	var ca atomic.Pointer[x509.Certificate]
	tlsConfig.VerifyConnection = func(state tls.ConnectionState) error {
		if chains := state.VerifiedChains; tlsConfig.RootCAs != nil && len(chains) > 0 {
			ca.Store(chains[0][len(chains[0])-1])
		}
		return nil
	}
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.TLSClientConfig, transport.ResponseHeaderTimeout, transport.MaxIdleConnsPerHost = tlsConfig, 3*time.Minute, 32
	provider.HTTPClient.Transport = patient{transport}
	provider.UserAgent.Prepend("slipway/" + cli.Version)
	provider.ReauthBeforeTokenExpiration = time.Minute
	if err := openstack.AuthenticateV3(ctx, provider, &auth, gophercloud.EndpointOpts{}); err != nil {
		return nil, explainSignIn(err, auth)
	}

	var token struct {
		Project struct{ ID string }
		Catalog cloud.Catalog
	}
	answer, ok := provider.GetAuthResult().(interface{ ExtractInto(any) error })
	if !ok || answer.ExtractInto(&token) != nil {
		return nil, fmt.Errorf("signing in to OpenStack with %s: %s gives no token, so it may not be Keystone", source(), auth.IdentityEndpoint)
	}
	if token.Project.ID == "" {
		return nil, cli.Invalidf("%s: no project is named; set project_name or OS_PROJECT_NAME", source())
	}
	c := &Client{
		Provider: provider, Region: endpoint.Region, ProjectID: token.Project.ID, ApplicationCredentialID: auth.ApplicationCredentialID,
		AuthURL: auth.IdentityEndpoint, CA: ca.Load(), availability: endpoint.Availability, catalog: token.Catalog,
	}
	provider.EndpointLocator = c.locate
	return c, nil
}

// In returns the client for another region. With "" it is the same.
func (c *Client) In(region string) *Client {
	other := *c
	other.Region = cmp.Or(region, c.Region)
	return &other
}

// OnlyRegion is Nova's, or "" unless it has exactly one.
func (c *Client) OnlyRegion() string {
	if regions := c.catalog.Regions(Compute, string(c.availability)); len(regions) == 1 {
		return regions[0]
	}
	return ""
}

// Service returns a client of one service. It makes no call. The error may be ErrNoService.
func (c *Client) Service(s Service) (*gophercloud.ServiceClient, error) {
	return services[s](c.Provider, gophercloud.EndpointOpts{Type: string(s), Region: c.Region, Availability: c.availability})
}

// PublicURL is where the cloud's servers find a service, with no slash at its end.
func (c *Client) PublicURL(s Service) (string, error) {
	return c.find(s, c.Region, gophercloud.AvailabilityPublic)
}

// locate goes by the catalog alone. gophercloud's own asks each service for its versions, and can't be interrupted.
func (c *Client) locate(want gophercloud.EndpointOpts) (string, error) {
	url, err := c.find(Service(want.Type), want.Region, want.Availability)
	return gophercloud.NormalizeURL(url), err
}

func (c *Client) find(s Service, region string, availability gophercloud.Availability) (string, error) {
	url, err := c.catalog.Find(s, region, string(availability))
	if errors.Is(err, cloud.ErrWhichRegion) {
		return "", cli.Invalid(err)
	}
	return url, err
}
