package daemon

import (
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// TestSocketActivation plays systemd to a copy of itself.
func TestSocketActivation(t *testing.T) {
	if os.Getenv("LISTEN_FDS") == "1" {
		t.Setenv("LISTEN_PID", fmt.Sprint(os.Getpid()))
		listener, err := ThisHost().ListenBalancer()
		must(t, err)
		must(t, ThisHost().Ready())
		conn, err := listener.Accept()
		must(t, err)
		_, err = io.WriteString(conn, "accepted")
		must(t, err)
		return
	}

	socket, err := net.ListenTCP("tcp", &net.TCPAddr{IP: loopback.AsSlice()})
	must(t, err)
	defer socket.Close()
	file, err := socket.File()
	must(t, err)
	defer file.Close()
	notify, err := net.ListenPacket("unixgram", filepath.Join(t.TempDir(), "notify"))
	must(t, err)
	defer notify.Close()
	// This client comes while no daemon runs, as during a restart.
	client, err := net.Dial("tcp", socket.Addr().String())
	must(t, err)
	defer client.Close()

	service := exec.CommandContext(t.Context(), os.Args[0], "-test.run=^"+t.Name()+"$", "-test.timeout=1m")
	service.Env = append(os.Environ(), "LISTEN_FDS=1", "NOTIFY_SOCKET="+notify.LocalAddr().String())
	service.ExtraFiles = []*os.File{file}
	if output, err := service.CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, output)
	}
	answer, err := io.ReadAll(client)
	must(t, err)
	message := make([]byte, 64)
	n, _, err := notify.ReadFrom(message)
	must(t, err)
	if string(answer) != "accepted" || string(message[:n]) != "READY=1" {
		t.Errorf("the client read %q, and systemd %q", answer, message[:n])
	}
}
