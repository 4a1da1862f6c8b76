//go:build linux

package localaws

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"path"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
)

// uninitialized is the taint with which kubelet waits for a cloud controller.
const uninitialized = "node.cloudprovider.kubernetes.io/uninitialized"

// controller does what AWS' cloud controller does for a Node.
type controller struct {
	cloud  *Cloud
	server string
	client *http.Client
	routed map[string]bool
}

// RunController stands in for AWS' cloud controller until the test ends. It gives
// each Node its instance's addresses and labels, lifts its taint, and has the
// Cloud's network route its pod range.
func (c *Cloud) RunController(t testing.TB, kubeconfig string) {
	t.Helper()
	config, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	must(t, err)
	config.Dial, config.Timeout, config.Proxy = c.Network.Dial, 30*time.Second, http.ProxyURL(nil)
	client, err := rest.HTTPClientFor(config)
	must(t, err)
	k := &controller{cloud: c, server: config.Host, client: client, routed: map[string]bool{}}

	ctx, ended := t.Context(), make(chan error)
	go func() {
		var last error
		for {
			if err := k.round(ctx); ctx.Err() == nil {
				last = err
			}
			select {
			case <-ctx.Done():
				ended <- last
				return
			case <-time.After(500 * time.Millisecond):
			}
		}
	}()
	t.Cleanup(func() {
		if err := <-ended; err != nil && t.Failed() {
			t.Log("the cloud controller's last round: ", err)
		}
	})
}

func (k *controller) round(ctx context.Context) error {
	var nodes corev1.NodeList
	if err := k.call(ctx, http.MethodGet, "", nil, &nodes); err != nil {
		return err
	}
	var errs []error
	for _, node := range nodes.Items {
		tainted := slices.ContainsFunc(node.Spec.Taints, isUninitialized)
		if !tainted && (node.Spec.PodCIDR == "" || k.routed[node.Name]) {
			continue
		}
		instances, err := k.cloud.Instances(ctx, "instance-id", path.Base(node.Spec.ProviderID))
		switch {
		case err != nil:
		case len(instances) != 1 || node.Spec.ProviderID != "aws:///"+instances[0].Zone+"/"+instances[0].ID:
			err = fmt.Errorf("no instance has the provider id %q", node.Spec.ProviderID)
		case tainted:
			err = k.initialize(ctx, &node, instances[0])
		default:
			err = k.route(ctx, &node, instances[0])
		}
		errs = append(errs, err)
	}
	return errors.Join(errs...)
}

func isUninitialized(taint corev1.Taint) bool { return taint.Key == uninitialized }

func (k *controller) initialize(ctx context.Context, node *corev1.Node, i Instance) error {
	node.Status.Addresses = []corev1.NodeAddress{{Type: corev1.NodeInternalIP, Address: i.Address.String()}}
	if i.PublicAddress.IsValid() {
		node.Status.Addresses = append(node.Status.Addresses, corev1.NodeAddress{Type: corev1.NodeExternalIP, Address: i.PublicAddress.String()})
	}
	node.Status.Addresses = append(node.Status.Addresses,
		corev1.NodeAddress{Type: corev1.NodeInternalDNS, Address: i.PrivateName}, corev1.NodeAddress{Type: corev1.NodeHostName, Address: i.PrivateName})
	if err := k.call(ctx, http.MethodPut, "/"+node.Name+"/status", node, node); err != nil {
		return err
	}
	node.Labels[corev1.LabelTopologyRegion], node.Labels[corev1.LabelTopologyZone] = k.cloud.Region, i.Zone
	node.Labels[corev1.LabelInstanceTypeStable] = i.Type
	node.Spec.Taints = slices.DeleteFunc(node.Spec.Taints, isUninitialized)
	return k.call(ctx, http.MethodPut, "/"+node.Name, node, node)
}

func (k *controller) route(ctx context.Context, node *corev1.Node, i Instance) error {
	pods, err := netip.ParsePrefix(node.Spec.PodCIDR)
	if err != nil {
		return err
	}
	if err := k.cloud.Network.Route(pods, i.Address); err != nil {
		return err
	}
	node.Status.Conditions = append(
		slices.DeleteFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool { return c.Type == corev1.NodeNetworkUnavailable }),
		corev1.NodeCondition{Type: corev1.NodeNetworkUnavailable, Status: corev1.ConditionFalse, Reason: "RouteCreated", LastTransitionTime: metav1.Now()})
	err = k.call(ctx, http.MethodPut, "/"+node.Name+"/status", node, node)
	k.routed[node.Name] = err == nil
	return err
}

func (k *controller) call(ctx context.Context, method, suffix string, node *corev1.Node, into any) error {
	var body []byte
	if node != nil {
		var err error
		if body, err = json.Marshal(node); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, k.server+"/api/v1/nodes"+suffix, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	answer, err := send(k.client, request)
	if err != nil {
		return err
	}
	return json.Unmarshal(answer, into)
}
