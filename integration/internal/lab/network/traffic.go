//go:build linux

package network

import (
	"encoding/binary"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/vishvananda/netlink"
	"golang.org/x/net/bpf"
	"golang.org/x/net/dns/dnsmessage"
	"golang.org/x/sys/unix"
)

// Route has a gateway send a range to one of its hosts.
func (n Namespace) Route(to netip.Prefix, via netip.Addr) error {
	destination, err := netlink.ParseIPNet(to.String())
	if err != nil {
		return err
	}
	return n.do(func() error { return netlink.RouteReplace(&netlink.Route{Dst: destination, Gw: via.AsSlice()}) })
}

// An Attempt is a host's packet for an address outside Subnet, or its look-up of a name.
type Attempt struct {
	From, To netip.Addr
	Name     string
}

// A Watch records the Attempts that reach a gateway.
type Watch struct {
	socket *os.File

	mu   sync.Mutex
	seen map[Attempt]bool
}

// Offsets in an IPv4 header.
const protocolAt, sourceAt, destinationAt, payloadAt = 9, 12, 16, 20

// Watch starts recording in a gateway's namespace.
func (n Namespace) Watch() (*Watch, error) {
	// The kernel leaves out TCP to the gateway, which is every download.
	program, err := bpf.Assemble([]bpf.Instruction{
		bpf.LoadAbsolute{Off: protocolAt, Size: 1},
		bpf.JumpIf{Cond: bpf.JumpNotEqual, Val: unix.IPPROTO_TCP, SkipTrue: 3},
		bpf.LoadAbsolute{Off: destinationAt, Size: 4},
		bpf.JumpIf{Cond: bpf.JumpNotEqual, Val: binary.BigEndian.Uint32(Gateway.AsSlice()), SkipTrue: 1},
		bpf.RetConstant{Val: 0},
		bpf.RetConstant{Val: 512},
	})
	if err != nil {
		return nil, err
	}
	var filter []unix.SockFilter
	for _, i := range program {
		filter = append(filter, unix.SockFilter{Code: i.Op, Jt: i.Jt, Jf: i.Jf, K: i.K})
	}
	w := &Watch{seen: map[Attempt]bool{}}
	err = n.do(func() error {
		ipv4 := binary.NativeEndian.Uint16(binary.BigEndian.AppendUint16(nil, unix.ETH_P_IP))
		fd, err := unix.Socket(unix.AF_PACKET, unix.SOCK_DGRAM|unix.SOCK_NONBLOCK|unix.SOCK_CLOEXEC, int(ipv4))
		if err != nil {
			return err
		}
		w.socket = os.NewFile(uintptr(fd), "packets")
		return unix.SetsockoptSockFprog(fd, unix.SOL_SOCKET, unix.SO_ATTACH_FILTER, &unix.SockFprog{Len: uint16(len(filter)), Filter: &filter[0]})
	})
	if err != nil {
		return nil, errors.Join(fmt.Errorf("watching the gateway's traffic: %w", err), w.Close())
	}
	go w.record()
	return w, nil
}

func (w *Watch) record() {
	for packet := make([]byte, 512); ; {
		n, err := w.socket.Read(packet)
		if err != nil {
			return
		}
		if attempt, ok := attemptIn(packet[:n]); ok {
			w.mu.Lock()
			w.seen[attempt] = true
			w.mu.Unlock()
		}
	}
}

func attemptIn(packet []byte) (Attempt, bool) {
	const udpHeader, dnsPort = 8, 53
	if len(packet) < payloadAt+udpHeader {
		return Attempt{}, false
	}
	a := Attempt{From: netip.AddrFrom4([4]byte(packet[sourceAt:])), To: netip.AddrFrom4([4]byte(packet[destinationAt:]))}
	var query dnsmessage.Message
	if udp := packet[payloadAt:]; packet[protocolAt] == unix.IPPROTO_UDP && binary.BigEndian.Uint16(udp[2:]) == dnsPort &&
		query.Unpack(udp[udpHeader:]) == nil && len(query.Questions) > 0 {
		a.Name = strings.TrimSuffix(query.Questions[0].Name.String(), ".")
	}
	return a, a.Name != "" || !Subnet.Contains(a.To)
}

// Attempts returns those seen so far, once each.
func (w *Watch) Attempts() []Attempt {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Collect(maps.Keys(w.seen))
}

// Close ends the recording.
func (w *Watch) Close() error { return w.socket.Close() }
