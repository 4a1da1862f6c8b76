//go:build linux

package localopenstack

import (
	"context"
	"fmt"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cloudcontroller"
)

// RunController stands in for OpenStack's cloud controller until the test ends. It routes no pods.
func (n *Tenant) RunController(t testing.TB, kubeconfig string) {
	t.Helper()
	cloudcontroller.Run(t, n.Network, kubeconfig, func(ctx context.Context, node *corev1.Node) (m cloudcontroller.Machine, err error) {
		s, err := n.ServerNamed(ctx, node.Name)
		if err != nil {
			return m, err
		}
		return cloudcontroller.Machine{
			ProviderID: s.ProviderID(), Region: Region, Zone: s.Zone, Type: Flavor,
			Addresses: []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: s.FixedAddress().String()}, {Type: corev1.NodeHostName, Address: s.Name}},
		}, nil
	})
}

// ProviderID is that of the server's Node.
func (s Server) ProviderID() string { return "openstack:///" + s.ID }

// ServerNamed returns the project's one server of that name.
func (p *Project) ServerNamed(ctx context.Context, name string) (Server, error) {
	servers, err := p.Servers(ctx)
	if err != nil {
		return Server{}, err
	}
	if servers = slices.DeleteFunc(servers, func(s Server) bool { return s.Name != name }); len(servers) != 1 {
		return Server{}, fmt.Errorf("%d servers are named %s", len(servers), name)
	}
	return servers[0], nil
}
