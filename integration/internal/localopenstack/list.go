//go:build linux

package localopenstack

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	pathpkg "path"
	"strconv"
	"strings"
)

// List returns every page of a list, such as /ports?name=a or /servers/detail.
// It is for Nova, Neutron, Octavia, Cinder, Glance and Designate.
func List[T any](ctx context.Context, s *Session, service Service, path string) ([]T, error) {
	target, err := url.Parse(path)
	if err != nil {
		return nil, err
	}
	key := strings.ReplaceAll(strings.TrimPrefix(pathpkg.Base(strings.TrimSuffix(target.Path, "/detail")), "os-"), "-", "_")
	var all []T
	for query := target.Query(); ; target.RawQuery = query.Encode() {
		var answer map[string]json.RawMessage
		if err := s.Call(ctx, service, http.MethodGet, target.String(), nil, &answer); err != nil {
			return nil, err
		}
		var page []T
		var marks []struct {
			ID      string
			Keypair struct{ Name string }
		}
		for _, into := range []any{&page, &marks} {
			if err := json.Unmarshal(answer[key], into); err != nil {
				return nil, fmt.Errorf("%s in the answer to %s: %w", key, path, err)
			}
		}
		if all = append(all, page...); len(page) != PageSize {
			return all, nil
		}
		if last := marks[PageSize-1]; key == "server_groups" {
			query.Set("offset", strconv.Itoa(len(all)))
		} else {
			query.Set("marker", last.ID+last.Keypair.Name)
		}
	}
}

// A Server is what Nova holds of one.
type Server struct {
	ID, Name, Status string
	ProjectID        string `json:"tenant_id"`
	Zone             string `json:"OS-EXT-AZ:availability_zone"`
	Hostname         string `json:"OS-EXT-SRV-ATTR:hostname"`
	UserData         []byte `json:"OS-EXT-SRV-ATTR:user_data"`
	ConfigDrive      string `json:"config_drive"`
	Metadata         map[string]string
	Addresses        map[string][]struct { // by network
		Addr netip.Addr
		Type string `json:"OS-EXT-IPS:type"` // fixed or floating
	}
}

// FixedAddress returns an address of the server's only port.
func (s Server) FixedAddress() netip.Addr {
	for _, addresses := range s.Addresses {
		for _, a := range addresses {
			if a.Type == "fixed" {
				return a.Addr
			}
		}
	}
	return netip.Addr{}
}

// Servers returns the project's servers as an administrator sees them: with their user data.
func (p *Project) Servers(ctx context.Context) ([]Server, error) {
	return List[Server](ctx, p.Admin, Compute, "/servers/detail?all_tenants=true&project_id="+p.ID)
}
