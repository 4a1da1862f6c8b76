package join

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"net/netip"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cloud/aws"
	"github.com/slipway-k8s/slipway/internal/store"
)

// InstanceRoleScheme is the proof of an EC2 instance: its role's signature of a
// request to STS, which holds the claim's digest in digestHeader.
const InstanceRoleScheme Scheme = "slipway-aws-sts"

const digestHeader = "X-Slipway-Claim-Sha256"

// InstanceRole proves identity with the credentials of a client. It calls no API.
func InstanceRole(cloud *aws.Client) Prover { return instanceRole{cloud} }

type instanceRole struct{ cloud *aws.Client }

func (r instanceRole) Prove(ctx context.Context, claim api.Digest) (Proof, error) {
	header, err := r.cloud.SignCallerIdentity(ctx, digestHeader, claim.String())
	if err != nil {
		return Proof{}, err
	}
	token, err := json.Marshal(aws.SignatureOf(header))
	return Proof{Scheme: InstanceRoleScheme, Token: token}, err
}

// ProvedBy asks STS who made the claim's proof. It fails with a *Refusal if
// nobody did, and with another error if STS can't say.
func (c *SignedClaim) ProvedBy(ctx context.Context, cloud *aws.Client) (aws.Caller, error) {
	var signature aws.Signature
	if c.Proof.Scheme != InstanceRoleScheme || json.Unmarshal(c.Proof.Token, &signature) != nil {
		return aws.Caller{}, Refuse(BadRequest, "this cluster is on AWS, and takes only proofs of the scheme %s; check which user data the host was given", InstanceRoleScheme)
	}
	caller, err := cloud.WhoSigned(ctx, digestHeader, c.Digest.String(), signature)
	switch {
	case errors.Is(err, aws.ErrMalformed):
		err = Refuse(BadRequest, "the proof: %v, %s", err, digestHeader)
	case errors.Is(err, aws.ErrOtherRegion):
		err = Refuse(WrongAccount, "the proof: %v; a worker must run in the cluster's region", err)
	case errors.Is(err, aws.ErrBadSignature):
		err = Refuse(BadSignature, "%v: the proof was made for another request or another STS endpoint, or by a clock that is wrong; "+
			"check the host's clock, and that it has the control plane's spec.aws.endpoints", err)
	case errors.Is(err, aws.ErrBadCredentials):
		err = Refuse(BadCredentials, "%v; check that the instance's role still exists, and that no AWS_ACCESS_KEY_ID on the host takes its place", err)
	case err != nil:
		err = fmt.Errorf("the control plane can't ask STS who is calling: %w", err)
	}
	return caller, err
}

// ControlPlanes returns the addresses that a store's endpoints.json lists.
func ControlPlanes(ctx context.Context, state store.Reader) ([]netip.Addr, error) {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	data, err := store.Read(ctx, state, store.EndpointsKey)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, fs.ErrPermission) {
		// S3 tells a role that can't list the bucket that a missing object is forbidden.
		return nil, fmt.Errorf("waiting for a control plane to publish %s, which is missing or forbidden; "+
			"if this lasts, see `journalctl -u protokube` on one, and check that this host's role has s3:GetObject on it", state.URL(store.EndpointsKey))
	} else if err != nil {
		return nil, fmt.Errorf("looking for the control planes: %w", err)
	}
	endpoints, err := api.ParseEndpoints(state.URL(store.EndpointsKey), data)
	if err != nil {
		return nil, err
	}
	return endpoints.ControlPlanes, nil
}
