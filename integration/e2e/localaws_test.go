//go:build e2e && linux

package e2e

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/integration/internal/localaws"
)

// TestLocalAWS checks what other tests rely on when moto lets a request through.
func TestLocalAWS(t *testing.T) {
	cloud := localaws.Start(t)
	if links := localaws.Run(t, cloud.Command(t.Context(), "ip", "-oneline", "link", "show", "up")); strings.Count(links, "\n") != 1 || !strings.Contains(links, "LOOPBACK") {
		t.Errorf("want only a loopback, got:\n%s", links)
	}
	cloud.CreateBucket(t, "bucket")
	forged := cloud.Admin
	forged.SecretAccessKey = "wrong"
	const list = "/bucket?list-type=2&prefix=a%2Fb%2F"

	cloud.Authenticate(t, true)
	_, err := cloud.Do(t.Context(), cloud.Admin, localaws.S3, http.MethodGet, list, nil)
	check(t, err)
	if _, err := cloud.Do(t.Context(), forged, localaws.S3, http.MethodGet, list, nil); !isStatus(err, http.StatusForbidden) {
		t.Errorf("a wrong secret: want 403, got %v", err)
	}
	cloud.Authenticate(t, false)
	_, err = cloud.Do(t.Context(), forged, localaws.S3, http.MethodGet, list, nil)
	check(t, err)
}

func isStatus(err error, code int) bool {
	status, ok := errors.AsType[*localaws.StatusError](err)
	return ok && status.Code == code
}
