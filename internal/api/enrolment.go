package api

import "net/netip"

// Enrolment is the store's record of one metal host, kept as YAML in hosts/<name>.
type Enrolment struct {
	Version int    `json:"version"`
	Name    string `json:"name"`
	Group   string `json:"group"`
	Role    Role   `json:"role"`
	// PublicKey is the PEM form of the enrolled ECDSA P-256 key. Only workers have one.
	PublicKey string `json:"publicKey,omitempty"`
	// Addresses go into the host's serving certificate.
	Addresses []netip.Addr `json:"addresses,omitempty"`
	// Generation rises at each reset. A binding made under a lower one is void.
	Generation int `json:"generation,omitempty"`
	// Revoked hosts are refused by the join service.
	Revoked bool `json:"revoked,omitempty"`
}
