package balancer

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"

	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/durable"
	"github.com/slipway-k8s/slipway/protokube/internal/kube"
	"github.com/slipway-k8s/slipway/protokube/internal/loop"
)

// sliceName is the EndpointSlice in which API servers list themselves.
const sliceName = "kubernetes"

// Learn follows the API's list of its servers until ctx ends.
func (m *Members) Learn(ctx context.Context, client *kube.Client) {
	source := kube.Source{API: client.Discovery, Namespace: metav1.NamespaceDefault, Resource: "endpointslices", Name: sliceName}
	mirror := kube.NewMirror(source, &discoveryv1.EndpointSlice{}, readyServers)
	wake := loop.NewSignal()
	mirror.Notify(wake)
	var watch sync.WaitGroup
	defer watch.Wait()
	watch.Go(func() { mirror.Run(ctx) })

	loop.Loop{Duty: "remembering API servers", Every: time.Minute, Wake: wake, Log: m.log}.Run(ctx, func(context.Context) error {
		listed, _ := mirror.Snapshot()
		return errors.Join(mirror.Failure(), m.set(listed[sliceName]))
	})
}

func readyServers(slice *discoveryv1.EndpointSlice) []netip.AddrPort {
	if len(slice.Ports) == 0 || slice.Ports[0].Port == nil {
		return nil
	}
	var servers []netip.AddrPort
	for _, endpoint := range slice.Endpoints {
		if ready := endpoint.Conditions.Ready; ready != nil && !*ready {
			continue
		}
		for _, text := range endpoint.Addresses {
			if address, err := netip.ParseAddr(text); err == nil {
				servers = append(servers, netip.AddrPortFrom(address, uint16(*slice.Ports[0].Port)))
			}
		}
	}
	return sortedSet(servers)
}

// set replaces the learnt servers, and saves them.
func (m *Members) set(servers []netip.AddrPort) error {
	// The last API server to shut down empties the slice, and will be back.
	if len(servers) == 0 {
		return nil
	}
	m.mu.Lock()
	changed := !slices.Equal(m.learnt, servers)
	m.learnt = servers
	m.mu.Unlock()
	if changed {
		m.log.Info("learnt the API servers", "servers", servers)
		m.changed.Raise()
	}
	if saved, err := load(m.file); err == nil && slices.Equal(saved, servers) {
		return nil
	}
	return save(m.file, servers)
}

func load(file string) ([]netip.AddrPort, error) {
	data, err := os.ReadFile(file)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	members, err := api.ParseMembers(data)
	return sortedSet(members.APIServers), err
}

func save(file string, servers []netip.AddrPort) error {
	data, err := json.Marshal(api.Members{APIServers: servers})
	if err != nil {
		return err
	}
	if err := durable.MkdirAll(filepath.Dir(file), 0o755); err != nil {
		return err
	}
	return durable.Replace(file, bytes.NewReader(append(data, '\n')), 0o644)
}
