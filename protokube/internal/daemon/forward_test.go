package daemon

import (
	"io"
	"net"
	"net/netip"
	"testing"
)

func TestControlPlaneHasTheAPIAtTheWorkersPort(t *testing.T) {
	listen := func() net.Listener {
		listener, err := net.Listen("tcp", "127.0.0.1:0")
		must(t, err)
		t.Cleanup(func() { _ = listener.Close() })
		return listener
	}
	apiServer, local := listen(), listen()
	f := newFixture(t)
	f.asControlPlane()
	f.config.ControlPlane.APIServer = netip.MustParseAddrPort(apiServer.Addr().String())
	f.host.ListenBalancer = func() (net.Listener, error) { return local, nil }
	f.start()

	client, err := net.Dial("tcp", local.Addr().String())
	must(t, err)
	defer client.Close()
	server, err := apiServer.Accept()
	must(t, err)
	_, err = io.WriteString(server, "hello")
	must(t, err)
	must(t, server.Close())
	if got, err := io.ReadAll(client); string(got) != "hello" {
		t.Errorf("got %q, %v", got, err)
	}
}
