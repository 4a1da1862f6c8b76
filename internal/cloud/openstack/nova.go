package openstack

import (
	"context"
	"fmt"
	"io/fs"
	"maps"
	"net/netip"
	"regexp"
	"slices"
)

var serverID = regexp.MustCompile(`^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)

// IsServerID reports whether text is an id as Nova writes them.
func IsServerID(text string) bool { return serverID.MatchString(text) }

// Server is Nova's record of a server.
type Server struct {
	ID        string            `json:"id"`
	Name      string            `json:"name"`
	Status    string            `json:"status"`
	ProjectID string            `json:"tenant_id"`
	Metadata  map[string]string `json:"metadata"`
	// Networks has the addresses on each network, by its name.
	Networks map[string][]Address `json:"addresses"`
}

// Address is one of a server's.
type Address struct {
	IP   netip.Addr  `json:"addr"`
	Type AddressType `json:"OS-EXT-IPS:type"`
}

// AddressType tells a port's own address from one that a router translates.
type AddressType string

// The types of address.
const (
	Fixed    AddressType = "fixed"
	Floating AddressType = "floating"
)

// Addresses lists those of a type, on all networks.
func (s *Server) Addresses(kind AddressType) []netip.Addr {
	var found []netip.Addr
	for _, network := range slices.Sorted(maps.Keys(s.Networks)) {
		for _, a := range s.Networks[network] {
			if a.Type == kind {
				found = append(found, a.IP)
			}
		}
	}
	return found
}

// Running reports whether the server's own system may be up. One that is
// rescued runs another image, with the server's disk at hand.
func (s *Server) Running() bool {
	return slices.Contains([]string{"ACTIVE", "BUILD", "REBUILD", "REBOOT", "HARD_REBOOT", "MIGRATING", "RESIZE", "VERIFY_RESIZE", "REVERT_RESIZE", "PASSWORD"}, s.Status)
}

// Server returns a server of the client's project, or fails with fs.ErrNotExist.
func (c *Client) Server(ctx context.Context, id string) (*Server, error) {
	if !IsServerID(id) {
		return nil, fmt.Errorf("%.40q is not a server's id", id)
	}
	var answer struct{ Server Server }
	if err := c.Get(ctx, Compute, "/servers/"+id, &answer); err != nil {
		return nil, err
	}
	project, err := c.ProjectID(ctx)
	switch server := &answer.Server; {
	case err != nil:
		return nil, err
	case server.ID != id || server.ProjectID == "":
		return nil, fmt.Errorf("the catalog's compute service doesn't answer for server %s as Nova does", id)
	// An administrator's credential is shown every project's, and a cloud may keep deleted servers for a while.
	case server.ProjectID != project || server.Status == "SOFT_DELETED" || server.Status == "DELETED":
		return nil, fmt.Errorf("server %s in project %s: %w", id, project, fs.ErrNotExist)
	default:
		return server, nil
	}
}
