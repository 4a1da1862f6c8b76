// Package osapply makes an OpenStack project match a cluster's model.
package osapply

import (
	"context"
	"errors"
	"io"
	"net/netip"

	"github.com/slipway-k8s/slipway/bootstrap/internal/osclient"
	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
	"github.com/slipway-k8s/slipway/internal/api"
)

// UserData is what a group's servers boot with.
type UserData struct {
	Bytes []byte
	// Digest stands for Bytes in a server's metadata, since only administrators can read them back.
	Digest api.Digest
}

// Options adjust a run.
type Options struct {
	// Replace names the servers to make anew.
	Replace []string
	// Progress, if set, gets a line for each change.
	Progress io.Writer
	// Held, if set, is asked before each change whether the run may go on.
	Held func(context.Context) error
}

// Cloud is what a project holds of one cluster.
type Cloud struct{}

// Read lists what the project holds.
func Read(context.Context, *osclient.Client, *osmodel.Model, Options) (*Cloud, error) {
	return nil, errors.ErrUnsupported
}

// ReadForDestroy is Read for a cluster that is to have nothing.
func ReadForDestroy(context.Context, *osclient.Client, *osmodel.Model, Options) (*Cloud, error) {
	return nil, errors.ErrUnsupported
}

// Check reports all that the cloud lacks.
func (*Cloud) Check(context.Context) error { return errors.ErrUnsupported }

// Address returns that of a port, a floating IP or the balancer, once it has one.
func (*Cloud) Address(osmodel.Ref) (netip.Addr, bool) { return netip.Addr{}, false }

// Plan returns what is left to do.
func (*Cloud) Plan(map[string]UserData) Plan { return Plan{} }

// Prepare makes what has the addresses that user data holds.
func (*Cloud) Prepare(context.Context) error { return errors.ErrUnsupported }

// Finish makes the remaining changes.
func (*Cloud) Finish(context.Context, map[string]UserData) error { return errors.ErrUnsupported }

// Destroy removes what the cluster owns.
func (*Cloud) Destroy(context.Context) error { return errors.ErrUnsupported }
