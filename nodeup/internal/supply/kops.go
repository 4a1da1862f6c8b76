package supply

import (
	"context"
	"crypto"
	"errors"
	"fmt"
	"io/fs"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cloud/aws"
	"github.com/slipway-k8s/slipway/internal/join"
	"github.com/slipway-k8s/slipway/internal/retry"
)

// ErrNeedsStore says that the control plane can't be asked for the host's config.
var ErrNeedsStore = errors.New("this run needs a copy of the group's config, given with --store")

// kubeletKubeconfig is on every host that either nodeup has set up.
const kubeletKubeconfig = "/var/lib/kubelet/kubeconfig"

// kopsController returns the client. The CA is for a boot config that has none.
func (id *Identity) kopsController(ctx context.Context, ca []byte) (*join.Controller, error) {
	id.mu.Lock()
	defer id.mu.Unlock()
	if id.controller != nil {
		return id.controller, nil
	}
	token, err := id.kopsToken(ctx)
	if err != nil {
		return nil, err
	}
	name, err := id.name(ctx)
	if err != nil {
		return nil, err
	}
	id.controller = join.NewController(id.Boot, ca, name, token)
	return id.controller, nil
}

func (id *Identity) kopsToken(ctx context.Context) (join.Token, error) {
	switch id.Boot.CloudProvider {
	case api.AWS:
		return join.STSToken(id.AWS.SignCallerIdentity), nil
	case api.OpenStack:
		if id.OpenStack == nil {
			return nil, retry.Permanentf("kops-controller wants this server's id, and %w", errNoMetadata)
		}
		return join.ServerIDToken(id.OpenStack.ServerID), nil
	default:
		name, key, err := id.enrolment(ctx)
		return join.MachineKeyToken(name, key), err
	}
}

var errNoMetadata = errors.New("with --root no metadata is read")

func (id *Identity) kopsConfig(ctx context.Context) (response *join.ConfigResponse, err error) {
	controller, err := id.kopsController(ctx, nil)
	if err == nil {
		response, err = controller.Config(ctx)
	}
	switch {
	case errors.Is(err, errNoMetadata), errors.Is(err, aws.ErrNoIdentity):
		return nil, retry.Permanentf("%w, so %w", err, ErrNeedsStore)
	case !errors.Is(err, join.ErrNodeExists):
		return response, err
	case id.isSetUp():
		return nil, retry.Permanentf("kops-controller refuses a host that has joined, so %w", ErrNeedsStore)
	}
	return nil, fmt.Errorf("%w. This host has never joined, so that Node is a stale one: %s", err, id.deleteNode(ctx))
}

func (id *Identity) kopsCertificates(ctx context.Context, ca []byte, keys map[join.CertificateName]crypto.PublicKey, signers map[api.Keyset]string) (map[join.CertificateName][]byte, error) {
	controller, err := id.kopsController(ctx, ca)
	if err != nil {
		return nil, err
	}
	issued, err := controller.Certificates(ctx, keys, signers)
	if errors.Is(err, join.ErrNodeExists) {
		err = fmt.Errorf("%w. It gives no certificate until that Node is gone: drain it if it is in use, then %s", err, id.deleteNode(ctx))
	}
	return issued, err
}

// isSetUp counts a folder that only root can look into, since kubelet made it so.
func (id *Identity) isSetUp() bool {
	_, err := id.Root.Lstat(kubeletKubeconfig)
	return err == nil || errors.Is(err, fs.ErrPermission)
}

func (id *Identity) deleteNode(ctx context.Context) string {
	name, err := id.name(ctx)
	if err != nil {
		name = "NAME"
	}
	return "run `kubectl delete node " + name + "`"
}
