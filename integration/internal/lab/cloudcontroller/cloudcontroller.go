//go:build linux

// Package cloudcontroller stands in for a cloud's controller in a lab's cluster.
package cloudcontroller

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/netip"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/slipway-k8s/slipway/integration/internal/lab/network"
)

// uninitialized is the taint with which kubelet waits for a cloud controller.
const uninitialized = "node.cloudprovider.kubernetes.io/uninitialized"

// A Machine is what a cloud knows of a Node.
type Machine struct {
	ProviderID, Region, Zone, Type string
	Addresses                      []corev1.NodeAddress
	// PodsVia is where the gateway sends the Node's pod range, if the cloud routes it.
	PodsVia netip.Addr
}

// A Finder asks a cloud for a Node's machine.
type Finder func(context.Context, *corev1.Node) (Machine, error)

type controller struct {
	find    Finder
	gateway network.Namespace
	server  string
	client  *http.Client
	routed  map[types.UID]bool
}

// Run works until the test ends. It gives each Node its machine's id, addresses
// and labels, lifts its taint, and has the gateway route its pod range.
func Run(t testing.TB, gateway network.Namespace, kubeconfig string, find Finder) {
	t.Helper()
	config, err := clientcmd.BuildConfigFromFlags("", kubeconfig)
	if err != nil {
		t.Fatal(err)
	}
	config.Dial, config.Timeout, config.Proxy = gateway.Dial, 30*time.Second, http.ProxyURL(nil)
	client, err := rest.HTTPClientFor(config)
	if err != nil {
		t.Fatal(err)
	}
	k := &controller{find: find, gateway: gateway, server: config.Host, client: client, routed: map[types.UID]bool{}}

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
		if !tainted && (node.Spec.PodCIDR == "" || k.routed[node.UID]) {
			continue
		}
		switch m, err := k.find(ctx, &node); {
		case err != nil:
			errs = append(errs, err)
		case tainted:
			errs = append(errs, k.initialize(ctx, &node, m))
		case m.PodsVia.IsValid():
			errs = append(errs, k.route(ctx, &node, m.PodsVia))
		default:
			k.routed[node.UID] = true
		}
	}
	return errors.Join(errs...)
}

func isUninitialized(taint corev1.Taint) bool { return taint.Key == uninitialized }

func (k *controller) initialize(ctx context.Context, node *corev1.Node, m Machine) error {
	node.Status.Addresses = m.Addresses
	if err := k.call(ctx, http.MethodPut, "/"+node.Name+"/status", node, node); err != nil {
		return err
	}
	maps.Copy(node.Labels, map[string]string{corev1.LabelTopologyRegion: m.Region, corev1.LabelTopologyZone: m.Zone, corev1.LabelInstanceTypeStable: m.Type})
	node.Spec.ProviderID = m.ProviderID
	node.Spec.Taints = slices.DeleteFunc(node.Spec.Taints, isUninitialized)
	return k.call(ctx, http.MethodPut, "/"+node.Name, node, node)
}

func (k *controller) route(ctx context.Context, node *corev1.Node, via netip.Addr) error {
	pods, err := netip.ParsePrefix(node.Spec.PodCIDR)
	if err != nil {
		return err
	}
	if err := k.gateway.Route(pods, via); err != nil {
		return err
	}
	node.Status.Conditions = append(
		slices.DeleteFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool { return c.Type == corev1.NodeNetworkUnavailable }),
		corev1.NodeCondition{Type: corev1.NodeNetworkUnavailable, Status: corev1.ConditionFalse, Reason: "RouteCreated", LastTransitionTime: metav1.Now()})
	err = k.call(ctx, http.MethodPut, "/"+node.Name+"/status", node, node)
	k.routed[node.UID] = err == nil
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
	response, err := k.client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		reason, _ := io.ReadAll(response.Body)
		return fmt.Errorf("%s %s: %s", method, request.URL.Path, reason)
	}
	return json.NewDecoder(response.Body).Decode(into)
}
