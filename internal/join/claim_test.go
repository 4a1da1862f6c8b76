package join

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"errors"
	"math/big"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/pki"
)

const cluster = "lab.example.com"

var (
	signedAt   = time.Unix(1_800_000_000, 0)
	signedBody = []byte(`{"hash":"current"}`)
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newKey(t testing.TB) crypto.Signer {
	key, err := pki.NewKey()
	must(t, err)
	return key
}

func signedBy(t testing.TB, hostKey, enrolled crypto.Signer, edit func(*Claim)) *http.Request {
	public, err := x509.MarshalPKIXPublicKey(hostKey.Public())
	must(t, err)
	claim := Claim{Path: ConfigPath, Cluster: cluster, Host: "w1", Group: "web", HostKey: public, BodySHA256: api.DigestOf(signedBody), Timestamp: signedAt.Unix()}
	if edit != nil {
		edit(&claim)
	}
	request := httptest.NewRequest(http.MethodPost, ConfigPath, nil)
	must(t, claim.Sign(t.Context(), request.Header, hostKey, EnrolledKey(enrolled)))
	return request
}

func TestReadClaim(t *testing.T) {
	othersKey, err := x509.MarshalPKIXPublicKey(newKey(t).Public())
	must(t, err)
	tests := []struct {
		name string
		edit func(*Claim)
		want string // the start of the error
	}{
		{"as signed", nil, ""},
		{"at the limit of skew", func(c *Claim) { c.Timestamp -= 300 }, ""},
		{"slow clock", func(c *Claim) { c.Timestamp -= 301 }, "clock-skew: the host's clock is 5m1s behind"},
		{"fast clock", func(c *Claim) { c.Timestamp += 3600 }, "clock-skew: the host's clock is 1h0m0s ahead"},
		{"absurd clock", func(c *Claim) { c.Timestamp = -1 << 63 }, "clock-skew"},
		{"another path", func(c *Claim) { c.Path = CertificatesPath }, "bad-signature"},
		{"another body", func(c *Claim) { c.BodySHA256[0]++ }, "bad-signature"},
		{"another cluster", func(c *Claim) { c.Cluster = "other.example.com" }, "wrong-cluster"},
		{"another's host key", func(c *Claim) { c.HostKey = othersKey }, "bad-signature"},
		{"no host key", func(c *Claim) { c.HostKey = nil }, "bad-request"},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			_, err := ReadClaim(signedBy(t, newKey(t), newKey(t), test.edit), signedBody, cluster, signedAt)
			if (err == nil) != (test.want == "") || err != nil && !strings.HasPrefix(err.Error(), test.want) {
				t.Errorf("got %v, want %q", err, test.want)
			}
		})
	}
}

func TestAProofIsGoodForOneKeyAndOneClaim(t *testing.T) {
	rsaKey, err := rsa.GenerateKey(rand.Reader, 2048)
	must(t, err)
	enrolled := newKey(t)
	proved := func(r *http.Request, key crypto.Signer) bool {
		claim, err := ReadClaim(r, signedBody, cluster, signedAt)
		must(t, err)
		return claim.ProvedByEnrolledKey(key.Public())
	}

	genuine := signedBy(t, rsaKey, enrolled, nil)
	if !proved(genuine, enrolled) || proved(genuine, newKey(t)) {
		t.Error("a proof must pass for the enrolled key, and for no other")
	}

	borrowed := signedBy(t, newKey(t), newKey(t), nil)
	borrowed.Header.Set(proofHeader, genuine.Header.Get(proofHeader))
	if proved(borrowed, enrolled) {
		t.Error("a proof passed with another host key")
	}

	swapped := signedBy(t, enrolled, newKey(t), nil)
	swapped.Header.Set(proofHeader, string(EnrolledKeyScheme)+" "+swapped.Header.Get(signatureHeader))
	if proved(swapped, enrolled) {
		t.Error("a host key's signature passed as a proof")
	}
}

func TestCheckKey(t *testing.T) {
	rsaOf := func(bits uint) *rsa.PublicKey {
		return &rsa.PublicKey{N: new(big.Int).Lsh(big.NewInt(1), bits-1), E: 65537}
	}
	for name, test := range map[string]struct {
		key crypto.PublicKey
		ok  bool
	}{
		"P-224":     {&ecdsa.PublicKey{Curve: elliptic.P224()}, false},
		"P-256":     {&ecdsa.PublicKey{Curve: elliptic.P256()}, true},
		"P-384":     {&ecdsa.PublicKey{Curve: elliptic.P384()}, true},
		"RSA 2047":  {rsaOf(2047), false},
		"RSA 2048":  {rsaOf(2048), true},
		"RSA 16384": {rsaOf(16384), false},
		"Ed25519":   {ed25519.PublicKey{}, false},
		"none":      {nil, false},
	} {
		if err := CheckKey(test.key); (err == nil) != test.ok {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func FuzzReadClaim(f *testing.F) {
	seed := signedBy(f, newKey(f), newKey(f), nil).Header
	f.Add(seed.Get(claimHeader), seed.Get(signatureHeader), seed.Get(proofHeader))
	f.Add("", "", "")
	f.Add("bnVsbA==", "AA==", "x AA==")
	f.Fuzz(func(t *testing.T, encoded, signature, proof string) {
		request := httptest.NewRequest(http.MethodPost, ConfigPath, nil)
		request.Header = http.Header{claimHeader: {encoded}, signatureHeader: {signature}, proofHeader: {proof}}
		claim, err := ReadClaim(request, signedBody, cluster, signedAt)
		if err != nil && !errors.As(err, new(*Refusal)) {
			t.Errorf("%v is not a refusal", err)
		}
		if err == nil && (claim.Host != "w1" || claim.Group != "web") {
			t.Errorf("accepted a claim that nobody signed: %+v", claim)
		}
	})
}
