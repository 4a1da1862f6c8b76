package openstack

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
)

// Service is a type of service in Keystone's catalog.
type Service string

// The services that Slipway calls. Hosts call only Compute and ObjectStore.
const (
	Compute      Service = "compute"
	Network      Service = "network"
	Image        Service = "image"
	BlockStorage Service = "block-storage"
	LoadBalancer Service = "load-balancer"
	DNS          Service = "dns"
	ObjectStore  Service = "object-store"
)

func (s Service) title() string {
	projects := map[Service]string{
		Compute: "Nova", Network: "Neutron", Image: "Glance", BlockStorage: "Cinder", LoadBalancer: "Octavia", DNS: "Designate", ObjectStore: "Swift",
	}
	return fmt.Sprintf("%s (%s)", projects[s], s)
}

var (
	// ErrNoService says that the catalog lacks a service.
	ErrNoService = errors.New("not in the cloud's catalog")
	// ErrWhichRegion says that a service is in several regions, and none was named.
	ErrWhichRegion = errors.New("choose one with " + api.EnvOSRegion)
)

// Catalog is Keystone's list of services.
type Catalog []struct {
	Type      Service
	Endpoints []struct {
		Interface, Region, URL string
		RegionID               string `json:"region_id"`
	}
}

func (c Catalog) byRegion(service Service, iface string) map[string]string {
	urls := map[string]string{}
	for _, entry := range c {
		for _, e := range entry.Endpoints {
			if e.Interface == iface && (entry.Type == service || service == BlockStorage && entry.Type == "volumev3") {
				in := cmp.Or(e.RegionID, e.Region)
				urls[in] = cmp.Or(urls[in], strings.TrimSuffix(e.URL, "/"))
			}
		}
	}
	return urls
}

// Regions lists those in which a service has an endpoint on the interface.
func (c Catalog) Regions(service Service, iface string) []string {
	return slices.Sorted(maps.Keys(c.byRegion(service, iface)))
}

// Find returns a service's URL, with no slash at its end. The region may be empty
// if there is only one, and the interface for the public one.
func (c Catalog) Find(service Service, region, iface string) (string, error) {
	iface = cmp.Or(strings.TrimSuffix(iface, "URL"), "public")
	urls, regions := c.byRegion(service, iface), c.Regions(service, iface)
	switch {
	case len(regions) == 0:
		return "", fmt.Errorf("%s is %w with a %s endpoint", service.title(), ErrNoService, iface)
	case region == "" && len(regions) == 1:
		return urls[regions[0]], nil
	case region == "":
		return "", fmt.Errorf("%s is in the regions %s: %w", service.title(), strings.Join(regions, ", "), ErrWhichRegion)
	case urls[region] == "":
		return "", fmt.Errorf("%s is %w for the region %q, only for %s", service.title(), ErrNoService, region, strings.Join(regions, ", "))
	}
	return urls[region], nil
}
