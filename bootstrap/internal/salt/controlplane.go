package salt

import (
	"cmp"
	"net"
	"slices"
	"strconv"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
)

func (c *converter) slipway(name string) *document {
	const (
		endpointsField = "spec.outsideControlPlane.endpoints"
		caField        = "spec.outsideControlPlane.caCertificate"
		mirrorsField   = "spec.assets.hostBinaries"
	)
	d := newDocument(manifest.SlipwayAPIVersion, manifest.KindSlipway, name)
	endpoints, unread := c.endpoints()
	d.set(endpointsField, endpoints)
	switch {
	case len(endpoints) == 0:
		c.todo(d, endpointsField, "the pillar names no API server; give each with --endpoint HOST:PORT")
	case len(c.opts.Endpoints) == 0 && endpoints[0].IsLoopback():
		c.todo(d, endpointsField, "the pillar names only the worker itself; give each API server with --endpoint HOST:PORT")
	case unread != "":
		c.todo(d, endpointsField, string(unread)+" couldn't be read, so these may be wrong or too few; give each API server with --endpoint HOST:PORT")
	}
	d.set(caField, c.opts.CACertificate)
	if c.opts.CACertificate == "" {
		c.todo(d, caField, "a pillar holds no certificate; give the cluster's CA with --ca-file")
	}
	d.set(mirrorsField, c.opts.BinaryMirrors)
	if len(c.opts.BinaryMirrors) == 0 {
		c.todo(d, mirrorsField, "workers fetch nodeup from a web server with the store's bin/ folder; give its URL with --binary-mirror")
	}
	return d
}

// endpoints are the API servers themselves where the pillar lists them, and else the address in front of them.
// unread is a key that would have had a say in them, if there is one.
func (c *converter) endpoints() (endpoints []api.HostPort, unread strict.Path) {
	servers, old := c.at("pool.apiserver"), c.at("pool.master.apiserver")
	ports := []key{servers.field("secure_port"), servers.field("port")}
	fronts := []key{servers.field("host"), c.at("pool.master.host")}
	lists := []key{servers.field("members"), old.field("members")}
	if len(c.opts.Endpoints) > 0 {
		for _, k := range slices.Concat(ports, fronts, lists) {
			c.omit(k, "--endpoint takes its place")
		}
		return c.opts.Endpoints, ""
	}

	given := c.first(number, ports...)
	port := cmp.Or(given, strconv.Itoa(api.APIPort))
	var members, front []server
	for _, member := range slices.Concat(c.items(lists[0]), c.items(lists[1])) {
		host := member
		if member.IsMapping() {
			host = member.field("host")
		}
		members = c.addServer(members, host, cmp.Or(c.first(number, member.field("port")), port))
	}
	for _, host := range fronts {
		front = c.addServer(front, host, port)
	}
	remote := func(servers []server) []server {
		return slices.DeleteFunc(slices.Clone(servers), func(s server) bool { return s.IsLoopback() })
	}
	// Up to here a key has been left out only if it couldn't be read, or lost to another port.
	if given != "" {
		ports = nil
	}
	unread = c.firstOmitted(slices.Concat(ports, lists)...)
	for _, choice := range [][]server{remote(members), remote(front), members, front} {
		if len(endpoints) > 0 {
			break
		}
		for _, s := range choice {
			if !slices.Contains(endpoints, s.HostPort) {
				endpoints = append(endpoints, s.HostPort)
			}
		}
	}
	for _, s := range slices.Concat(members, front) {
		switch {
		case slices.Contains(endpoints, s.HostPort):
			c.carry(s.from)
		case s.IsLoopback():
			c.omit(s.from, "this is the worker itself, where Slipway now runs the balancer")
		default:
			c.omit(s.from, "each worker's own balancer over the members takes its place")
		}
	}
	return endpoints, unread
}

// server is an endpoint, and the key that named its host.
type server struct {
	api.HostPort
	from key
}

func (c *converter) addServer(servers []server, host key, port string) []server {
	name, ok := c.text(host)
	if !ok {
		return servers
	}
	s := server{from: host}
	if s.UnmarshalText([]byte(net.JoinHostPort(name, port))) != nil {
		c.omit(host, "with its port, this is no endpoint")
		return servers
	}
	return append(servers, s)
}
