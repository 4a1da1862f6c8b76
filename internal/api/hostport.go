package api

import (
	"fmt"
	"net"
	"net/netip"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

// HostPort is a server's address or DNS name, and its port.
type HostPort struct {
	Host string
	Port uint16
}

func (h HostPort) String() string { return net.JoinHostPort(h.Host, strconv.Itoa(int(h.Port))) }

// MarshalText gives host:port.
func (h HostPort) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText reads host:port, with an IPv6 address in brackets.
func (h *HostPort) UnmarshalText(text []byte) error {
	host, digits, _ := net.SplitHostPort(strings.ToLower(string(text)))
	port, err := strconv.ParseUint(digits, 10, 16)
	if _, notAddress := netip.ParseAddr(host); err != nil || port == 0 || notAddress != nil && len(validation.IsDNS1123Subdomain(strings.TrimSuffix(host, "."))) > 0 {
		return fmt.Errorf("want a host and a port, as in 10.0.0.5:6443 or api.example.com:443, found %q", text)
	}
	*h = HostPort{host, uint16(port)}
	return nil
}
