//go:build e2e && slow && linux

package e2e

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/slipway-k8s/slipway/integration/internal/lab"
	"github.com/slipway-k8s/slipway/integration/internal/lab/ingredients"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

const etcdManagerImage = ingredients.KubernetesRegistry + "/etcd-manager/etcd-manager-slim:v3.0.20260707"

// etcdImages stand for the releases that etcd-manager's pod mounts.
func etcdImages(set ingredients.Set) []ingredients.Image {
	var images []ingredients.Image
	for _, version := range []string{"3.5.31", "3.6.12"} {
		images = append(images, ingredients.Image{
			Name:     ingredients.KubernetesRegistry + "/etcd:v" + version,
			Programs: map[string]string{"usr/local/bin/etcd": set.Etcd},
		})
	}
	return images
}

func startLabWithEtcdManager(t *testing.T) *lab.Lab {
	manager := testenv.Peer(t, "bin/etcd-manager")
	l := startLab(t)
	check(t, l.AddImages(t.Context(), append(etcdImages(l.Ingredients), ingredients.Image{
		Name:     etcdManagerImage,
		Config:   v1.Config{Entrypoint: []string{"/ko-app/etcd-manager"}},
		Programs: map[string]string{"ko-app/etcd-manager": manager, "go-runner": l.Ingredients.GoRunner},
	})...))
	return l
}

// TestSlowEtcdManager boots examples/lab.yaml on the real etcd-manager. On metal
// that is given a directory, so it looks for no disk and mounts none.
func TestSlowEtcdManager(t *testing.T) {
	machineIsUnchanged := watchMachine(t)
	l := startLabWithEtcdManager(t)
	example, err := os.ReadFile(labExample(t))
	check(t, err)
	file := filepath.Join(t.TempDir(), "cluster.yaml")
	check(t, os.WriteFile(file, bytes.Replace(example, []byte("etcd: plain"), []byte("etcd: etcd-manager"), 1), 0o600))

	f := bootFleet(t, l, file)
	f.run(t, []subtest{
		{"etcd-manager has formed the cluster and backed it up", f.testEtcdManaged},
		{"a second run of nodeup changes nothing", f.testSecondRun},
		{"the data outlives a reboot", f.testDataOutlivesReboot},
		{"the machine's kernel settings are unchanged", machineIsUnchanged},
	})
}

func (f *fleet) testEtcdManaged(t *testing.T) {
	h := f.host(t, f.controlPlane)
	if parent := sh(t, h, `cat "/proc/$(cut -d' ' -f4 "/proc/$(pidof etcd)/stat")/comm"`); parent != "etcd-manager" {
		t.Errorf("etcd was started by %q", parent)
	}
	// While the marker is there, a lost data directory would start an empty cluster.
	if files := sh(t, h, "ls /mnt/disks/*/mnt"); strings.Contains(files, "please-create-new-cluster") || !strings.Contains(files, "data") {
		t.Errorf("the data directory has:\n%s", files)
	}
	eventually(t, "there is a backup on the host", func(ctx context.Context) error {
		_, err := h.Exec(ctx, "sh", "-c", "ls /var/lib/etcd-backups/main/*/etcd.backup.gz")
		return err
	})
}

func (f *fleet) testDataOutlivesReboot(t *testing.T) {
	want := rand.Text()
	_, err := f.Kubectl(t.Context(), "create", "configmap", "kept", "--from-literal=value="+want)
	check(t, err)
	f.testReboot(t, f.controlPlane)
	eventually(t, "the value is read back", func(ctx context.Context) error {
		var kept corev1.ConfigMap
		if err := f.Get(ctx, &kept, "configmap", "kept"); err != nil {
			return err
		}
		if got := kept.Data["value"]; got != want {
			return fmt.Errorf("it is %q, want %q", got, want)
		}
		return nil
	})
}
