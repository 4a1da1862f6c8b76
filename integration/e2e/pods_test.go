//go:build e2e && linux

package e2e

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/integration/internal/lab/ingredients"
)

// probeManifest is a pod that prints and serves its own name, and its Service.
const probeManifest = `---
apiVersion: v1
kind: Pod
metadata: {name: %[1]s, labels: {probe: %[1]s}}
spec:
  nodeSelector: {kubernetes.io/hostname: %[2]s}
  terminationGracePeriodSeconds: 1
  containers:
  - name: probe
    image: %[3]s
    command: [sh, -c, "hostname | tee /tmp/index.html; exec httpd -f -p 8080 -h /tmp"]
    readinessProbe: {tcpSocket: {port: 8080}, periodSeconds: 1}
---
apiVersion: v1
kind: Service
metadata: {name: %[1]s}
spec:
  selector: {probe: %[1]s}
  ports: [{port: 80, targetPort: 8080}]
`

func probeOn(m cluster.Member) string { return "probe-" + m.Name }

// startProbes makes sure that a probe runs on each worker.
func (f *fleet) startProbes(t *testing.T) {
	var manifest []byte
	for _, m := range f.workers {
		manifest = fmt.Appendf(manifest, probeManifest, probeOn(m), m.Name, ingredients.BusyboxImage)
	}
	// kubectl splits a file's name at commas, which a test's own folder may have.
	file := filepath.Join(f.Lab.Dir, "probes.yaml")
	check(t, os.WriteFile(file, manifest, 0o600))
	// A new cluster admits no pod until it has made the default service account.
	eventually(t, "the probes are admitted", func(ctx context.Context) error {
		_, err := f.Kubectl(ctx, "apply", "--validate=false", "--filename", file)
		return err
	})
	eventually(t, "the probes are ready", func(ctx context.Context) error {
		_, err := f.Kubectl(ctx, "wait", "--for=condition=Ready", "pods", "--selector=probe", "--timeout=30s")
		return err
	})
}

func (f *fleet) testTraffic(t *testing.T) {
	f.startProbes(t)
	for i, from := range f.workers {
		to := probeOn(f.workers[(i+1)%len(f.workers)])
		fetch := func(ctx context.Context, want, curlArgs string) error {
			out, err := f.Kubectl(ctx, "exec", probeOn(from), "--", "sh", "-c", "curl -fsS --max-time 10 "+curlArgs)
			if err == nil && !strings.Contains(out, want) {
				return fmt.Errorf("got %q, want %q", out, want)
			}
			return err
		}
		eventually(t, probeOn(from)+" reaches the pod "+to, func(ctx context.Context) error {
			// A reboot gives the pod a new address.
			var pod corev1.Pod
			if err := f.Get(ctx, &pod, "pod", to); err != nil {
				return err
			}
			return fetch(ctx, to, "http://"+pod.Status.PodIP+":8080/")
		})
		eventually(t, probeOn(from)+" reaches the Service "+to+" by name", func(ctx context.Context) error {
			return fetch(ctx, to, "http://"+to+".default.svc.cluster.local/")
		})
		// /api is closed to anonymous callers, so this also proves the pod's token.
		eventually(t, probeOn(from)+" reaches the API", func(ctx context.Context) error {
			const account = "/var/run/secrets/kubernetes.io/serviceaccount"
			return fetch(ctx, "APIVersions", fmt.Sprintf(
				`--cacert %s/ca.crt -H "Authorization: Bearer $(cat %[1]s/token)" https://kubernetes.default.svc/api`, account))
		})
	}
}

func (f *fleet) testLogsAndExec(t *testing.T) {
	f.startProbes(t)
	for _, m := range f.workers {
		pod := probeOn(m)
		for _, args := range [][]string{{"logs", pod}, {"exec", pod, "--", "hostname"}} {
			eventually(t, "kubectl "+args[0]+" gives the name of "+pod, func(ctx context.Context) error {
				out, err := f.Kubectl(ctx, args...)
				if err == nil && strings.TrimSpace(out) != pod {
					return fmt.Errorf("it printed %q", out)
				}
				return err
			})
		}
	}
}
