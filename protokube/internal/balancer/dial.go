package balancer

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const (
	dialTimeout = 5 * time.Second
	// silenceLimit ends a connection to a server that has vanished without a
	// reset, when there is no other to move to. Left to itself the kernel takes a
	// quarter of an hour, and a Node is NotReady after 50 s.
	silenceLimit = 10 * time.Second
)

var dialer = net.Dialer{
	Timeout:         dialTimeout,
	KeepAliveConfig: net.KeepAliveConfig{Enable: true, Idle: silenceLimit / 2, Interval: time.Second, Count: 5},
	Control: func(_, _ string, raw syscall.RawConn) error {
		var optErr error
		err := raw.Control(func(fd uintptr) {
			optErr = unix.SetsockoptInt(int(fd), unix.IPPROTO_TCP, unix.TCP_USER_TIMEOUT, int(silenceLimit.Milliseconds()))
		})
		return errors.Join(err, optErr)
	},
}

// DialTCP connects to an API server.
func DialTCP(ctx context.Context, server netip.AddrPort) (net.Conn, error) {
	return dialer.DialContext(ctx, "tcp", server.String())
}
