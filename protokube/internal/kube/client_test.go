package kube_test

import (
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/protokube/internal/kubetest"
)

func TestReady(t *testing.T) {
	server := kubetest.New(t)
	client := server.Client()
	server.SetDown(true)
	if err := client.Ready(t.Context()); err == nil || strings.Contains(err.Error(), "[+]") {
		t.Errorf("got %v, want an error without the list of checks", err)
	}
	server.SetDown(false)
	kubetest.Must(t, client.Ready(t.Context()))
}
