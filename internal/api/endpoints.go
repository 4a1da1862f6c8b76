package api

import (
	"encoding/json"
	"fmt"
	"net/netip"
	"slices"
)

// Endpoints is the store's endpoints.json, by which workers on AWS find the control planes.
type Endpoints struct {
	// ControlPlanes are private addresses.
	ControlPlanes []netip.Addr `json:"controlPlanes"`
}

// ParseEndpoints passes over fields that it doesn't know, since a worker may be older than the control planes.
func ParseEndpoints(name string, data []byte) (*Endpoints, error) {
	var e Endpoints
	if err := json.Unmarshal(data, &e); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	if len(e.ControlPlanes) == 0 || slices.Contains(e.ControlPlanes, netip.Addr{}) {
		return nil, fmt.Errorf("%s: controlPlanes: want a list of addresses", name)
	}
	return &e, nil
}
