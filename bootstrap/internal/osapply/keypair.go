package osapply

import (
	"context"
	"slices"

	"github.com/gophercloud/gophercloud/v2/openstack/compute/v2/keypairs"

	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
)

// keyPair is a user's, not a project's. It has no mark but its name.
type keyPair struct{ KeyPair struct{ Name string } }

// keyPair makes one only for a server that needs it, so that a colleague's plan is empty too.
func (r *round) keyPair() {
	want := r.want.KeyPair
	if want == nil || len(r.launches) == 0 || slices.ContainsFunc(r.seen.keyPairs, func(k keyPair) bool { return k.KeyPair.Name == want.Name }) {
		return
	}
	if want.PublicKey == "" {
		r.refuse(r.clusterDoc(), "spec.sshKeyName", "this user has no key pair %q: see `openstack keypair list`", want.Name)
		return
	}
	r.create(want.Ref, func(ctx context.Context) (handle, error) {
		return handle{}, keypairs.Create(ctx, r.nova, keypairs.CreateOpts{Name: want.Name, PublicKey: want.PublicKey}).Err
	})
}

func (r *round) sweepKeyPairs() {
	for _, k := range r.seen.keyPairs {
		name, named := k.KeyPair.Name, r.model.KeyPair
		wanted := named != nil && named.Name == name && (r.want.KeyPair != nil || named.PublicKey == "")
		if osmodel.IsKeyPairOf(r.cluster, name) && !wanted {
			r.discard(osmodel.Ref{Kind: osmodel.KindKeyPair, Name: name}, r.nova, "os-keypairs/"+name)
		}
	}
}
