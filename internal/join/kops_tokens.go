package join

import (
	"context"
	"crypto"
	"crypto/rand"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"time"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/pki"
)

// Token makes the Authorization header of a request to kops-controller, given the digest of its body.
type Token func(ctx context.Context, body api.Digest) (string, error)

// STSToken is an AWS host's: the headers of a GetCallerIdentity request, which
// the server sends to STS. Sign adds one header to that request and signs it.
func STSToken(sign func(ctx context.Context, name, value string) (http.Header, error)) Token {
	return func(ctx context.Context, body api.Digest) (string, error) {
		header, err := sign(ctx, "X-Kops-Request-Sha", base64.RawStdEncoding.EncodeToString(body[:]))
		if err != nil {
			return "", err
		}
		data, err := json.Marshal(header)
		return "x-aws-sts " + base64.StdEncoding.EncodeToString(data), err
	}
}

// ServerIDToken is an OpenStack host's. The server checks the id against the request's source address.
func ServerIDToken(serverID func(context.Context) (string, error)) Token {
	return func(ctx context.Context, _ api.Digest) (string, error) {
		id, err := serverID(ctx)
		return "x-openstack-id " + id, err
	}
}

// MachineKeyToken is a metal host's: a statement signed by the key at api.EnrolmentKeyPath.
func MachineKeyToken(host string, key crypto.Signer) Token {
	type statement struct {
		Instance    string `json:"instance"`
		KeyID       string `json:"keyID"`
		RequestHash []byte `json:"requestHash"`
		Timestamp   int64  `json:"timestamp"`
		Audience    string `json:"audience"`
	}
	return func(_ context.Context, body api.Digest) (string, error) {
		public, err := pki.EncodePublicKey(key.Public())
		if err != nil {
			return "", err
		}
		data, err := json.Marshal(statement{host, string(public), body[:], time.Now().Unix(), "kops.k8s.io/node-bootstrap"})
		if err != nil {
			return "", err
		}
		digest := api.DigestOf(data)
		signature, err := key.Sign(rand.Reader, digest[:], crypto.SHA256)
		if err != nil {
			return "", err
		}
		token, err := json.Marshal(map[string][]byte{"data": data, "signature": signature})
		return "x-pki-tpm " + base64.StdEncoding.EncodeToString(token), err
	}
}
