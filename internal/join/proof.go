package join

import (
	"context"
	"crypto"

	"github.com/slipway-k8s/slipway/internal/api"
)

// Scheme names a kind of proof.
type Scheme string

// EnrolledKeyScheme is the proof of a metal host: a signature by the key that it was enrolled with.
const EnrolledKeyScheme Scheme = "slipway-enrolled-key"

// Proof is the platform's evidence of which machine made a claim.
type Proof struct {
	Scheme Scheme
	Token  []byte
}

// Prover gets proofs from the platform that the host runs on.
type Prover interface {
	// Prove returns a proof for the claim with this digest, which no other machine can use for another.
	Prove(ctx context.Context, claim api.Digest) (Proof, error)
}

// EnrolledKey proves identity with the key at api.EnrolmentKeyPath.
func EnrolledKey(key crypto.Signer) Prover { return enrolledKey{key} }

type enrolledKey struct{ key crypto.Signer }

func (e enrolledKey) Prove(_ context.Context, claim api.Digest) (Proof, error) {
	signature, err := sign(e.key, string(EnrolledKeyScheme), claim)
	return Proof{Scheme: EnrolledKeyScheme, Token: signature}, err
}

// ProvedByEnrolledKey reports whether the claim's proof was made with the private half of key.
func (c *SignedClaim) ProvedByEnrolledKey(key crypto.PublicKey) bool {
	return c.Proof.Scheme == EnrolledKeyScheme && verify(key, string(EnrolledKeyScheme), c.Digest, c.Proof.Token)
}
