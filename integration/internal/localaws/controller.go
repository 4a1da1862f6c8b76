//go:build linux

package localaws

import (
	"context"
	"fmt"
	"path"
	"testing"

	corev1 "k8s.io/api/core/v1"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cloudcontroller"
)

// RunController stands in for AWS' cloud controller until the test ends.
func (c *Cloud) RunController(t testing.TB, kubeconfig string) {
	t.Helper()
	cloudcontroller.Run(t, c.Network, kubeconfig, c.machineOf)
}

func (c *Cloud) machineOf(ctx context.Context, node *corev1.Node) (m cloudcontroller.Machine, err error) {
	id := node.Spec.ProviderID
	instances, err := c.Instances(ctx, "instance-id", path.Base(id))
	if err != nil {
		return m, err
	}
	if len(instances) != 1 || id != "aws:///"+instances[0].Zone+"/"+instances[0].ID {
		return m, fmt.Errorf("no instance has the provider id %q", id)
	}
	i := instances[0]
	addresses := []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: i.Address.String()}}
	if i.PublicAddress.IsValid() {
		addresses = append(addresses, corev1.NodeAddress{Type: corev1.NodeExternalIP, Address: i.PublicAddress.String()})
	}
	addresses = append(addresses,
		corev1.NodeAddress{Type: corev1.NodeInternalDNS, Address: i.PrivateName}, corev1.NodeAddress{Type: corev1.NodeHostName, Address: i.PrivateName})
	return cloudcontroller.Machine{ProviderID: id, Region: c.Region, Zone: i.Zone, Type: i.Type, Addresses: addresses, PodsVia: i.Address}, nil
}
