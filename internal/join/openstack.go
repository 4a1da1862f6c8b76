package join

import (
	"context"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cloud/openstack"
)

// NovaServerScheme is the proof of an OpenStack server: its id. Nova signs nothing
// for a server and an id is no secret, so it counts only from that server's address.
const NovaServerScheme Scheme = "slipway-openstack-server"

// NovaServer proves identity with a server's id.
type NovaServer string

// Prove implements Prover.
func (id NovaServer) Prove(context.Context, api.Digest) (Proof, error) {
	return Proof{Scheme: NovaServerScheme, Token: []byte(id)}, nil
}

// ServerID is the id in the claim's proof. Its error is a *Refusal.
func (c *SignedClaim) ServerID() (string, error) {
	if id := string(c.Proof.Token); c.Proof.Scheme == NovaServerScheme && openstack.IsServerID(id) {
		return id, nil
	}
	return "", Refuse(BadRequest, "this cluster is on OpenStack, and takes only a server's id under the scheme %s; check which user data the host was given", NovaServerScheme)
}
