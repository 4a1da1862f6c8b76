package airgap

import (
	"context"
	"io"
	"log"
	"net"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/registry"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/remote"
)

func TestPlainHTTPNeedsConsent(t *testing.T) {
	t.Setenv("HOME", t.TempDir())
	t.Setenv("DOCKER_CONFIG", t.TempDir())
	server := httptest.NewServer(registry.New(registry.Logger(log.New(io.Discard, "", 0))))
	defer server.Close()
	address := server.Listener.Addr().String()
	ref, err := name.ParseReference(address + "/app:1")
	if err == nil {
		err = remote.Write(ref, empty.Image)
	}
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ host, consent, want string }{
		{"10.0.0.1:5000", "", "--plain-http"},
		{"10.0.0.1:5000", "10.0.0.1:5000", ""},
		{"registry.test", "other.test", "HTTPS"},
		{"registry.test", "registry.test", ""},
	} {
		client := NewClient(c.consent)
		// Every name leads to the test's server.
		client.web.Proxy = nil
		client.web.DialContext = func(ctx context.Context, network, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, network, address)
		}
		_, err := client.Digest(t.Context(), c.host+"/app:1")
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%+v: %v", c, err)
		}
		client.Close()
	}
}

func TestADirectoryHasOneUserAtATime(t *testing.T) {
	root := t.TempDir()
	first, err := openDir(root, nil, false)
	if err != nil {
		t.Fatal(err)
	}
	defer first.close()
	if _, err := openDir(root, nil, false); err == nil || !strings.Contains(err.Error(), "another run") {
		t.Errorf("a second run got %v", err)
	}
}
