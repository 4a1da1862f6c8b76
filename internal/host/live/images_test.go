package live

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/retry"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func script(t *testing.T, name, text string) string {
	t.Helper()
	name = filepath.Join(t.TempDir(), name)
	must(t, os.WriteFile(name, []byte("#!/bin/sh\n"+text), 0o755))
	return name
}

// containerd answers each call with a message, or with a status and its text.
func containerd(t *testing.T, answer func(method, request string) (message, status, text string)) *System {
	t.Helper()
	// A test's own directory may be too long for a socket's address.
	t.Chdir(t.TempDir())
	listener, err := new(net.ListenConfig).Listen(t.Context(), "unix", "sock")
	must(t, err)
	server := &http.Server{Protocols: new(http.Protocols), Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		request, _ := io.ReadAll(r.Body)
		message, status, text := answer(r.URL.Path, string(request[5:]))
		if status != "0" {
			w.Header().Set("Grpc-Status", status)
			w.Header().Set("Grpc-Message", url.PathEscape(text))
			return
		}
		w.Header().Set("Trailer", "Grpc-Status")
		_, _ = w.Write(append([]byte{0, 0, 0, 0, byte(len(message))}, message...))
		w.Header().Set("Grpc-Status", status)
	})}
	server.Protocols.SetUnencryptedHTTP2(true)
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(func() { _ = server.Close() })
	return &System{Runtime: Runtime{Socket: "sock"}}
}

func TestHasImage(t *testing.T) {
	s := containerd(t, func(method, request string) (string, string, string) {
		if method == "/runtime.v1.ImageService/ImageStatus" && request == "\x0a\x07\x0a\x05pause" {
			return "\x0a\x04\x0a\x02id", "0", ""
		}
		return "", "0", ""
	})
	for name, want := range map[string]bool{"pause": true, "other": false} {
		if got, err := s.HasImage(t.Context(), name); got != want || err != nil {
			t.Errorf("%s: %v, %v", name, got, err)
		}
	}
	s.Runtime.Socket = "missing"
	if _, err := s.HasImage(t.Context(), "pause"); !errors.Is(err, host.ErrNoRuntime) {
		t.Errorf("without a socket: %v", err)
	}
}

func TestAPullSendsItsCredentialAndNeverShowsIt(t *testing.T) {
	const ecr = "123456789012.dkr.ecr.xx-north-1.amazonaws.com"
	s := containerd(t, func(_, request string) (string, string, string) {
		switch {
		case strings.Contains(request, "nosuch"):
			return "", "5", "not found"
		case strings.HasSuffix(request, "\x0a\x03AWS\x12\x0axx-north-1\x2a\x00"), strings.HasSuffix(request, "public.invalid/pause"):
			return "", "0", ""
		}
		return "", "2", "refused " + request
	})
	s.Runtime.DockerConfig, s.Runtime.Region = "config.json", "xx-north-1"
	must(t, os.WriteFile("config.json", []byte(`{"auths": {"private.invalid": {"username": "me", "password": "hunter2"}}}`), 0o600))
	s.Runtime.ECRProvider = script(t, "provider",
		`grep -q '"image":"`+ecr+`/pause"' && echo '{"auth": {"`+ecr+`": {"username": "AWS", "password": "'$AWS_REGION'"}}}'`)

	must(t, s.PullImage(t.Context(), ecr+"/pause"))
	must(t, s.PullImage(t.Context(), "public.invalid/pause"))
	if err := s.PullImage(t.Context(), "public.invalid/nosuch"); !retry.IsPermanent(err) {
		t.Errorf("an unknown image gives %v", err)
	}
	err := s.PullImage(t.Context(), "private.invalid/pause")
	if err == nil || retry.IsPermanent(err) || strings.Contains(err.Error(), "hunter2") || !strings.Contains(err.Error(), "***") {
		t.Errorf("a refusal gives %q", err)
	}
}

func TestATarballReachesCtrUnzipped(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("PATH", filepath.Dir(script(t, "ctr", `{ echo "$*" "$EXTRA"; cat; } >got`))+":"+os.Getenv("PATH"))
	var zipped bytes.Buffer
	w := gzip.NewWriter(&zipped)
	_, err := io.WriteString(w, "tar")
	must(t, errors.Join(err, w.Close()))
	for _, tarball := range [][]byte{[]byte("tar"), zipped.Bytes()} {
		must(t, os.WriteFile("tarball", tarball, 0o600))
		s := &System{Env: []string{"EXTRA=env"}, Runtime: Runtime{Socket: "sock"}}
		must(t, s.ImportImages(t.Context(), "tarball"))
		if got, _ := os.ReadFile("got"); string(got) != "--address sock -n k8s.io images import - env\ntar" {
			t.Errorf("ctr got %q", got)
		}
	}
}
