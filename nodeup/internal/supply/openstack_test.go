package supply

import (
	"context"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cloud/openstack"
	"github.com/slipway-k8s/slipway/internal/join"
	"github.com/slipway-k8s/slipway/internal/retry"
)

func TestAServerOffersItsID(t *testing.T) {
	id := &Identity{Boot: &api.BootConfig{CloudProvider: api.OpenStack}, HostName: func(context.Context) (string, error) { return "web-1", nil }}
	if _, _, err := id.proof(t.Context()); !errors.Is(err, ErrNeedsStore) || !retry.IsPermanent(err) {
		t.Errorf("away from the server: got %v", err)
	}
	service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, `{"uuid": "its-id"}`) }))
	defer service.Close()
	id.OpenStack = &openstack.Metadata{Endpoint: service.URL}
	if name, prover, err := id.proof(t.Context()); name != "web-1" || prover != join.NovaServer("its-id") || err != nil {
		t.Errorf("got %s, %v, %v", name, prover, err)
	}
}
