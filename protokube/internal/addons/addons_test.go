package addons

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/slipway-k8s/slipway/protokube/internal/kubetest"
)

// newApplier has a script for channels, which notes its arguments in the file "$runs".
func newApplier(t *testing.T, script string) (a *Applier, runs func() []string) {
	binary := filepath.Join(t.TempDir(), "channels")
	kubetest.Must(t, os.WriteFile(binary, []byte("#!/bin/sh\nruns=$0.runs\necho \"$*\" >>\"$runs\"\n"+script), 0o755))
	a = &Applier{
		Binary: binary, Channels: []string{"file:///a", "file:///b"}, Kubeconfig: "/kubeconfig",
		Ready: func(context.Context) error { return nil }, Every: time.Hour, Log: kubetest.Logger(t),
	}
	return a, func() []string {
		data, _ := os.ReadFile(binary + ".runs") // missing before the first run
		return strings.FieldsFunc(string(data), func(r rune) bool { return r == '\n' })
	}
}

func TestWaitsForTheAPIAndHurriesUntilTheFirstSuccess(t *testing.T) {
	a, runs := newApplier(t, `[ $(wc -l <"$runs") -ge 3 ]`)
	polls := 0
	a.Ready = func(context.Context) error {
		if polls++; polls > 3 {
			return nil
		}
		if len(runs()) > 0 {
			t.Error("channels ran before the API was ready")
		}
		return errors.New("not yet")
	}
	kubetest.Background(t, a.Run)
	const args = "apply channel file:///a file:///b --yes --kubeconfig /kubeconfig"
	kubetest.Eventually(t, "runs", []string{args, args, args}, runs)
}

func TestKeepsApplyingAfterALaterFailure(t *testing.T) {
	a, runs := newApplier(t, `[ $(wc -l <"$runs") -ne 2 ]`)
	a.Every = time.Millisecond
	kubetest.Background(t, a.Run)
	kubetest.Eventually(t, "a third run", true, func() bool { return len(runs()) >= 3 })
}

func TestAFailureCarriesTheOutput(t *testing.T) {
	a, _ := newApplier(t, `echo "no such addon" >&2; exit 1`)
	if err := a.apply(t.Context()); err == nil || !strings.HasSuffix(err.Error(), "exit status 1: no such addon") {
		t.Errorf("got %v", err)
	}
}

func TestARunIsAskedToStop(t *testing.T) {
	a, runs := newApplier(t, `trap 'echo released >>"$runs"; exit 1' TERM; echo started >>"$runs"; while sleep 0.01; do :; done`)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	done := make(chan error, 1)
	go func() { done <- a.apply(ctx) }()
	kubetest.Eventually(t, "a start", true, func() bool { return slices.Contains(runs(), "started") })
	cancel()
	if err := <-done; !errors.Is(err, context.Canceled) || !slices.Contains(runs(), "released") {
		t.Errorf("got %v after %q", err, runs())
	}
}
