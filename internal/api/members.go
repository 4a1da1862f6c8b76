package api

import (
	"encoding/json"
	"net/netip"
	"slices"
)

// MembersPath is where a worker keeps its Members.
const MembersPath = "/var/lib/protokube/members.json"

// Members are the API servers that a worker's protokube has learnt of. They
// outlast those in its user data, as control planes get replaced.
type Members struct {
	APIServers []netip.AddrPort `json:"apiServers"`
}

// ParseMembers passes over blank entries.
func ParseMembers(data []byte) (Members, error) {
	var m Members
	if err := json.Unmarshal(data, &m); err != nil {
		return Members{}, err
	}
	m.APIServers = slices.DeleteFunc(m.APIServers, func(s netip.AddrPort) bool { return !s.IsValid() })
	return m, nil
}
