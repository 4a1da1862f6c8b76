//go:build linux

// Package network makes a lab's sealed network: a bridge in a namespace that has
// no link to the machine's own, and a namespace for each host that is plugged
// into it.
package network

import (
	"errors"
	"fmt"
	"net"
	"net/netip"
	"os"

	"github.com/vishvananda/netlink"
	"github.com/vishvananda/netns"
)

// Every lab has the same addresses, since no lab can see another.
var (
	Subnet  = netip.MustParsePrefix("10.77.0.0/24")
	Gateway = netip.MustParseAddr("10.77.0.1")
)

const bridgeName = "br0"

// CheckAddress says why a host can't have an address, if it can't.
func CheckAddress(address netip.Addr) error {
	if !Subnet.Contains(address.Next()) || !Gateway.Less(address) {
		return fmt.Errorf("%s is not a host address of %s, whose gateway is %s", address, Subnet, Gateway)
	}
	return nil
}

// BecomeGateway makes the bridge in the calling process's namespace, which must
// be a new one.
func BecomeGateway() (Namespace, error) {
	// What follows changes the namespace's settings: never the machine's.
	routes, err := netlink.RouteListFiltered(netlink.FAMILY_ALL, &netlink.Route{}, netlink.RT_FILTER_TABLE)
	if err != nil {
		return "", err
	}
	if len(routes) > 0 {
		return "", errors.New("the gateway's network namespace is already in use")
	}
	bridge := &netlink.Bridge{LinkAttrs: netlink.NewLinkAttrs()}
	bridge.Name, bridge.HardwareAddr = bridgeName, hardwareAddress(Gateway)
	if err := netlink.LinkAdd(bridge); err != nil {
		return "", fmt.Errorf("making the bridge: %w", err)
	}
	if err := errors.Join(bringUpLoopback(), bringUp(bridgeName, Gateway)); err != nil {
		return "", err
	}
	// A router without routes refuses at once what a mere host would let time out.
	if err := os.WriteFile("/proc/sys/net/ipv4/ip_forward", []byte("1"), 0o644); err != nil {
		return "", err
	}
	handle, err := netns.Get()
	return heldOpen(handle), err
}

// A Port is a namespace whose eth0 is plugged into the bridge.
type Port struct {
	handle netns.NsHandle
	link   netlink.Link
}

// Isolate makes a Port that is plugged into nothing: it has only a loopback.
func Isolate() (*Port, error) {
	port := &Port{handle: netns.None()}
	create := func() (err error) {
		port.handle, err = netns.New()
		return err
	}
	if err := visit(create, bringUpLoopback); err != nil {
		return nil, errors.Join(err, port.Close())
	}
	return port, nil
}

// Plug makes a Port. Only the gateway's process may call it.
func Plug(address netip.Addr) (*Port, error) {
	port, err := Isolate()
	if err != nil {
		return nil, err
	}
	if err := port.connect(address); err != nil {
		return nil, errors.Join(fmt.Errorf("plugging in %s: %w", address, err), port.Close())
	}
	return port, nil
}

func (p *Port) connect(address netip.Addr) error {
	bridge, err := netlink.LinkByName(bridgeName)
	if err != nil {
		return err
	}
	attrs := netlink.NewLinkAttrs()
	attrs.Name, attrs.MasterIndex = fmt.Sprintf("port%d", address.As4()[3]), bridge.Attrs().Index
	veth := netlink.NewVeth(attrs)
	veth.PeerName, veth.PeerHardwareAddr, veth.PeerNamespace = "eth0", hardwareAddress(address), netlink.NsFd(p.handle)
	if err := netlink.LinkAdd(veth); err != nil {
		return err
	}
	p.link = veth
	if err := netlink.LinkSetUp(veth); err != nil {
		return err
	}
	return p.Namespace().do(func() error {
		if err := bringUp("eth0", address); err != nil {
			return err
		}
		return netlink.RouteAdd(&netlink.Route{Gw: Gateway.AsSlice()})
	})
}

// Namespace is valid until Close.
func (p *Port) Namespace() Namespace { return heldOpen(p.handle) }

// Close unplugs the port. The kernel would do so too, but only some time later.
func (p *Port) Close() error {
	var err error
	if p.link != nil {
		err = netlink.LinkDel(p.link)
	}
	return errors.Join(err, p.handle.Close())
}

func bringUpLoopback() error {
	loopback, err := netlink.LinkByName("lo")
	if err != nil {
		return err
	}
	return netlink.LinkSetUp(loopback)
}

// bringUp brings up a link with its address.
func bringUp(name string, address netip.Addr) error {
	link, err := netlink.LinkByName(name)
	if err != nil {
		return err
	}
	prefix := &net.IPNet{IP: address.AsSlice(), Mask: net.CIDRMask(Subnet.Bits(), 32)}
	return errors.Join(netlink.AddrAdd(link, &netlink.Addr{IPNet: prefix}), netlink.LinkSetUp(link))
}

// hardwareAddress is the same at each boot, so that neighbours' caches stay right.
func hardwareAddress(address netip.Addr) net.HardwareAddr {
	return append(net.HardwareAddr{0x02, 0x00}, address.AsSlice()...)
}
