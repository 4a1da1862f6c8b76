//go:build e2e && linux

package e2e

import (
	"context"
	"crypto"
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/integration/internal/lab/network"
	"github.com/slipway-k8s/slipway/integration/internal/lab/poll"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/join"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/internal/store"
)

// testStrangers boots two hosts whose user data is genuine, but whose enrolment
// is gone or revoked.
func (f *fleet) testStrangers(t *testing.T) {
	group := f.workers[0].Group
	unenrolled := cluster.Member{Name: "stranger-1", Group: group, Role: cluster.Worker, Address: netip.MustParseAddr("10.77.0.201")}
	revoked := cluster.Member{Name: "stranger-2", Group: group, Role: cluster.Worker, Address: netip.MustParseAddr("10.77.0.202")}
	check(t, f.Enroll(t.Context(), unenrolled))
	check(t, os.Remove(filepath.Join(f.Store(), store.EnrolmentKey(unenrolled.Name))))
	check(t, f.Enroll(t.Context(), revoked))
	_, err := f.Slipway(t.Context(), "enroll", "--revoke", revoked.Name)
	check(t, err)
	check(t, f.Boot(patiently(t), unenrolled, revoked))

	for code, m := range map[join.Code]cluster.Member{join.NotEnrolled: unenrolled, join.Revoked: revoked} {
		t.Run(string(code), func(t *testing.T) {
			h := f.host(t, m)
			t.Cleanup(func() {
				if t.Failed() {
					t.Log(h.Report(context.Background(), cluster.NodeupUnit))
				}
				check(t, f.Lab.Remove(context.Background(), m.Name))
			})
			eventually(t, "nodeup says why it was refused", func(ctx context.Context) error {
				journal, err := h.Exec(ctx, "journalctl", "--unit", cluster.NodeupUnit)
				if err == nil && !strings.Contains(journal, string(code)+":") {
					return fmt.Errorf("its journal has no %q", code)
				}
				return err
			})
			sh(t, h, "test ! -e /var/lib/kubelet/kubeconfig")
			node, err := f.Kubectl(t.Context(), "get", "node", m.Name, "--ignore-not-found")
			check(t, err)
			if node != "" {
				t.Errorf("it became a node:\n%s", node)
			}
		})
	}
}

// testImpostors enrols the gateway as a worker, and calls the join service with
// its key: first as itself, then as others.
func (f *fleet) testImpostors(t *testing.T) {
	self := cluster.Member{Name: "impostor", Group: f.workers[0].Group, Role: cluster.Worker, Address: network.Gateway}
	check(t, f.Enroll(t.Context(), self))
	enrolledKey, err := pki.ParseKey(f.userData(t, self).EnrolmentKey)
	check(t, err)
	hostKey, err := pki.NewKey()
	check(t, err)
	expect := func(t *testing.T, name, group string, refusals ...join.Code) {
		f.askToJoin(t, &join.Client{Host: name, Group: group, HostKey: hostKey, Proof: join.EnrolledKey(enrolledKey)}, refusals...)
	}

	t.Run("itself", func(t *testing.T) { expect(t, self.Name, self.Group) })
	t.Run("a worker's name", func(t *testing.T) { expect(t, f.workers[0].Name, self.Group, join.WrongKey) })
	t.Run("the control plane's name", func(t *testing.T) {
		expect(t, f.controlPlane.Name, self.Group, join.ControlPlaneName, join.NotAWorker, join.WrongKey)
	})
	t.Run("another worker's group", func(t *testing.T) { expect(t, self.Name, f.workers[1].Group, join.WrongGroup) })
	t.Run("the control plane's group", func(t *testing.T) {
		expect(t, self.Name, f.controlPlane.Group, join.WrongGroup, join.NotAWorker)
	})
	t.Run("itself, once revoked", func(t *testing.T) {
		_, err := f.Slipway(t.Context(), "enroll", "--revoke", self.Name)
		check(t, err)
		expect(t, self.Name, self.Group, join.Revoked)
	})
}

// askToJoin points a client at the cluster and makes both requests. It wants
// success, or else one of the refusals.
func (f *fleet) askToJoin(t *testing.T, client *join.Client, refusals ...join.Code) {
	client.Servers = []string{"https://" + netip.AddrPortFrom(f.controlPlane.Address, 3988).String() + "/"}
	client.CA, client.Cluster = []byte(sh(t, f.host(t, f.workers[0]), "cat /srv/kubernetes/ca.crt")), f.Name
	transport, ok := client.HTTPClient().Transport.(*http.Transport)
	if !ok {
		t.Fatal("the join client's transport can't be pointed into the lab")
	}
	transport.DialContext = f.Lab.Network.Dial
	for what, request := range map[string]func(context.Context) error{
		"config": func(ctx context.Context) error {
			_, err := client.Config(ctx, api.ConfigHash{})
			return err
		},
		"certificates": func(ctx context.Context) error {
			_, err := client.Certificates(ctx, map[join.CertificateName]crypto.PublicKey{join.Kubelet: client.HostKey.Public()})
			return err
		},
	} {
		eventually(t, fmt.Sprintf("asking for %s as %s of %s gets the refusals %v", what, client.Host, client.Group, refusals), func(ctx context.Context) error {
			err := request(ctx)
			if err == nil && len(refusals) > 0 {
				return poll.Abort(errors.New("it was granted"))
			}
			refusal, refused := errors.AsType[*join.Refusal](err)
			switch {
			case !refused || refusal.Code.Status() != http.StatusForbidden:
				return err
			case slices.Contains(refusals, refusal.Code):
				return nil
			default:
				return poll.Abort(err)
			}
		})
	}
}
