// Package osclient signs the operator in to OpenStack. Its clients renew an
// expired token, and repeat a failed call where that can't make anything twice.
package osclient

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/gophercloud/gophercloud/v2"
	"github.com/gophercloud/gophercloud/v2/openstack"
	"github.com/gophercloud/gophercloud/v2/openstack/identity/v3/tokens"

	"github.com/slipway-k8s/slipway/internal/cli"
)

// Service is a type of service in Keystone's catalog.
type Service string

// The services that Slipway calls.
const (
	Compute      Service = "compute"
	Network      Service = "network"
	Image        Service = "image"
	BlockStorage Service = "block-storage"
	LoadBalancer Service = "load-balancer"
	DNS          Service = "dns"
	ObjectStore  Service = "object-store"
)

var services = map[Service]struct {
	project string
	client  func(*gophercloud.ProviderClient, gophercloud.EndpointOpts) (*gophercloud.ServiceClient, error)
}{
	Compute:      {"Nova", openstack.NewComputeV2},
	Network:      {"Neutron", openstack.NewNetworkV2},
	Image:        {"Glance", openstack.NewImageV2},
	BlockStorage: {"Cinder", openstack.NewBlockStorageV3},
	LoadBalancer: {"Octavia", openstack.NewLoadBalancerV2},
	DNS:          {"Designate", openstack.NewDNSV2},
	ObjectStore:  {"Swift", openstack.NewObjectStorageV1},
}

// ErrNoService says that the catalog lacks a service.
var ErrNoService = errors.New("not in the cloud's catalog")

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

	availability gophercloud.Availability
	catalog      []tokens.CatalogEntry
}

// Connect signs in with the cloud that $OS_CLOUD names in clouds.yaml, or else with the OS_* variables.
func Connect(ctx context.Context, opts Options) (*Client, error) {
	auth, endpoint, tlsConfig, err := credentials()
	if err != nil {
		return nil, cli.Invalid(err)
	}
	provider, err := openstack.NewClient(auth.IdentityEndpoint)
	if err != nil {
		return nil, cli.Invalidf("%s: the auth URL is not a URL", source())
	}
	tlsConfig.InsecureSkipVerify = tlsConfig.InsecureSkipVerify || opts.Insecure
	transport := http.DefaultTransport.(*http.Transport).Clone()
	transport.TLSClientConfig, transport.ResponseHeaderTimeout, transport.MaxIdleConnsPerHost = tlsConfig, 3*time.Minute, 32
	provider.HTTPClient.Transport = patient{transport}
	provider.UserAgent.Prepend("slipway/" + cli.Version)
	provider.ReauthBeforeTokenExpiration = time.Minute
	if err := openstack.AuthenticateV3(ctx, provider, &auth, gophercloud.EndpointOpts{}); err != nil {
		return nil, fmt.Errorf("signing in to OpenStack with %s: %w", source(), Explain(err))
	}

	token := provider.GetAuthResult().(interface {
		ExtractProject() (*tokens.Project, error)
		ExtractServiceCatalog() (*tokens.ServiceCatalog, error)
	})
	project, err := token.ExtractProject()
	if err != nil || project == nil {
		return nil, cli.Invalidf("%s: no project is named; set project_name or OS_PROJECT_NAME", source())
	}
	catalog, err := token.ExtractServiceCatalog()
	if err != nil {
		return nil, err
	}
	c := &Client{
		Provider: provider, Region: endpoint.Region, ProjectID: project.ID, ApplicationCredentialID: auth.ApplicationCredentialID,
		availability: endpoint.Availability, catalog: catalog.Entries,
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

// Service returns a client of one service. It makes no call. The error may be ErrNoService.
func (c *Client) Service(s Service) (*gophercloud.ServiceClient, error) {
	return services[s].client(c.Provider, gophercloud.EndpointOpts{Type: string(s), Region: c.Region, Availability: c.availability})
}

// locate goes by the catalog alone. gophercloud's own asks each service for its versions, and can't be interrupted.
func (c *Client) locate(want gophercloud.EndpointOpts) (string, error) {
	var regions []string
	urls := map[string]string{}
	for _, entry := range c.catalog {
		if entry.Type != want.Type && (Service(want.Type) != BlockStorage || entry.Type != "volumev3") {
			continue
		}
		for _, endpoint := range entry.Endpoints {
			region := cmp.Or(endpoint.RegionID, endpoint.Region)
			if endpoint.Interface == string(want.Availability) && urls[region] == "" {
				regions, urls[region] = append(regions, region), gophercloud.NormalizeURL(endpoint.URL)
			}
		}
	}
	slices.Sort(regions)
	name := fmt.Sprintf("%s (%s)", services[Service(want.Type)].project, want.Type)
	switch {
	case len(regions) == 0:
		return "", fmt.Errorf("%s is %w with a %s endpoint", name, ErrNoService, want.Availability)
	case want.Region == "" && len(regions) == 1:
		return urls[regions[0]], nil
	case want.Region == "":
		return "", cli.Invalidf("%s is in the regions %s: choose one with OS_REGION_NAME", name, strings.Join(regions, ", "))
	case urls[want.Region] == "":
		return "", fmt.Errorf("%s is %w for the region %q, only for %s", name, ErrNoService, want.Region, strings.Join(regions, ", "))
	}
	return urls[want.Region], nil
}
