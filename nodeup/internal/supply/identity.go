package supply

import (
	"bytes"
	"context"
	"crypto"
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"sync"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/durable"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/join"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/internal/retry"
	"github.com/slipway-k8s/slipway/nodeup/internal/config"
)

// HostKeyPath holds the key that the join service binds the host's name to.
const HostKeyPath = config.StateDir + "/host.key"

// Identity is how a worker proves itself to the join service.
type Identity struct {
	Root host.Root
	Boot *api.BootConfig
	// HostName gives the name to claim.
	HostName func() (string, error)
	// EnrolmentKey, if set, is used in place of the one on the host.
	EnrolmentKey []byte

	mu     sync.Mutex
	client *join.Client
	// saved is false while the client's host key is only in memory.
	saved bool
}

// Config asks the control plane for the host's nodeupconfig and secrets.
func (id *Identity) Config(ctx context.Context) (*join.ConfigResponse, error) {
	client, err := id.Client()
	if err != nil {
		return nil, err
	}
	return client.Config(ctx, id.Boot.NodeupConfigHash)
}

// Client returns a client and writes nothing. A host that has no host key yet gets one in memory.
func (id *Identity) Client() (*join.Client, error) {
	id.mu.Lock()
	defer id.mu.Unlock()
	if id.client != nil {
		return id.client, nil
	}
	name, err := id.HostName()
	if err != nil {
		return nil, err
	}
	proof, err := id.prover()
	if err != nil {
		return nil, err
	}
	hostKey, err := id.readKey(HostKeyPath)
	if id.saved = err == nil; errors.Is(err, fs.ErrNotExist) {
		hostKey, err = pki.NewKey()
	}
	if err != nil {
		return nil, retry.Permanent(err)
	}
	server := id.Boot.ConfigServer
	id.client = &join.Client{
		Servers: server.Servers, ServerName: server.TLSServerName, CA: []byte(server.CACertificates),
		Cluster: id.Boot.ClusterName, Host: name, Group: id.Boot.InstanceGroupName, HostKey: hostKey, Proof: proof,
	}
	return id.client, nil
}

// boundClient is Client with its host key safe on disk, as it must be before the service binds it.
func (id *Identity) boundClient() (*join.Client, error) {
	client, err := id.Client()
	if err != nil {
		return nil, err
	}
	id.mu.Lock()
	defer id.mu.Unlock()
	if id.saved {
		return client, nil
	}
	key, err := pki.EncodeKey(client.HostKey)
	if err != nil {
		return nil, err
	}
	name, err := id.Root.Path(HostKeyPath)
	if err == nil {
		err = durable.MkdirAll(filepath.Dir(name), 0o755)
	}
	if err == nil {
		err = durable.Create(name, bytes.NewReader(key), 0o600)
	}
	id.saved = err == nil
	return client, err
}

func (id *Identity) prover() (join.Prover, error) {
	if cloud := id.Boot.CloudProvider; cloud != api.Metal {
		return nil, retry.Permanentf("CloudProvider: workers can't join on %s; only metal is supported", cloud)
	}
	key, err := pki.ParseKey(id.EnrolmentKey)
	if len(id.EnrolmentKey) == 0 {
		key, err = id.readKey(api.EnrolmentKeyPath)
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		// Not permanent: with `enroll --public-key` the key may be made after the first boot.
		return nil, fmt.Errorf("this host has no enrolment key at %s: boot it with the user data from `slipway enroll`, "+
			"or for a dry run give a copy of the store with --store", api.EnrolmentKeyPath)
	case err != nil:
		return nil, retry.Permanent(err)
	}
	return join.EnrolledKey(key), nil
}

func (id *Identity) readKey(name string) (crypto.Signer, error) {
	data, err := id.Root.ReadFile(name)
	if errors.Is(err, fs.ErrPermission) {
		return nil, fmt.Errorf("only root can read %s to ask the join service; for a dry run, give a copy of the store with --store", name)
	} else if err != nil {
		return nil, err
	}
	key, err := pki.ParseKey(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return key, nil
}
