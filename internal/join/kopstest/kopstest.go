// Package kopstest is a stand-in for kops-controller's /bootstrap, on loopback.
// It has its own copy of the wire format, so that a client's mistake isn't its too.
package kopstest

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/sha256"
	"crypto/tls"
	"crypto/x509"
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/slipway-k8s/slipway/internal/cloud/aws/awstest"
	"github.com/slipway-k8s/slipway/internal/pki"
)

// What the controller knows of its cluster.
const (
	Cluster   = "k.example.com"
	KeypairID = "7001"
	// ServerID is the one server that Nova has.
	ServerID = "5d3c0c52-8b0e-4c7b-9a55-0e3f6f0a7a11"
	// NodeName is that server's name, and the enrolled metal host's.
	NodeName = "w1"
)

var newCA = sync.OnceValues(func() (*pki.CA, error) { return pki.NewCA("kubernetes-ca", time.Now()) })

// Controller serves one group.
type Controller struct {
	URL string
	CA  *pki.CA
	// MachineKey is the metal host's.
	MachineKey *ecdsa.PrivateKey
	// Config and Secrets are to be set before the first request.
	Config  string
	Secrets map[string][]byte
	// Conflicts is how many more requests find that the Node exists.
	Conflicts atomic.Int32
	// Requests counts them all, and Issued the certificates.
	Requests, Issued atomic.Int32
}

// New starts a controller that speaks only TLS 1.2, the oldest that kOps allows.
func New(t *testing.T) *Controller {
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	ca, err := newCA()
	check(err)
	c := &Controller{CA: ca}
	c.MachineKey, err = pki.NewKey()
	check(err)
	key, err := pki.NewKey()
	check(err)
	cert, err := ca.Issue(pki.Request{SANs: []string{"kops-controller.internal." + Cluster}, Server: true}, key.Public(), time.Now(), time.Hour)
	check(err)
	mux := http.NewServeMux()
	mux.HandleFunc("POST /bootstrap", c.bootstrap)
	server := httptest.NewUnstartedServer(mux)
	server.TLS = &tls.Config{Certificates: []tls.Certificate{{Certificate: [][]byte{cert.Raw}, PrivateKey: key}}, MaxVersion: tls.VersionTLS12}
	server.Config.ErrorLog = slog.NewLogLogger(slog.DiscardHandler, slog.LevelDebug)
	server.StartTLS()
	t.Cleanup(server.Close)
	c.URL = server.URL + "/"
	return c
}

func (c *Controller) bootstrap(w http.ResponseWriter, r *http.Request) {
	c.Requests.Add(1)
	body, _ := io.ReadAll(r.Body)
	node := c.identify(r.Header.Get("Authorization"), body)
	var request struct {
		APIVersion        string
		IncludeNodeConfig bool
		Certs, KeypairIDs map[string]string
	}
	switch {
	case node == "":
		http.Error(w, "failed to verify token", http.StatusForbidden)
		return
	case c.Conflicts.Add(-1) >= 0:
		w.WriteHeader(http.StatusConflict)
		return
	case json.Unmarshal(body, &request) != nil || request.APIVersion != "bootstrap.kops.k8s.io/v1alpha1":
		http.Error(w, "unexpected APIVersion", http.StatusBadRequest)
		return
	}
	certs := map[string]string{}
	for name, key := range request.Certs {
		var err error
		if certs[name], err = c.issue(node, name, key, request.KeypairIDs); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
	}
	response := map[string]any{"Certs": certs}
	if request.IncludeNodeConfig {
		response["nodeConfig"] = map[string]any{"nodeupConfig": c.Config, "nodeSecrets": c.Secrets}
	}
	_ = json.NewEncoder(w).Encode(response)
}

// identify returns the name of the Node that a token proves, or "".
func (c *Controller) identify(authorization string, body []byte) string {
	scheme, token, _ := strings.Cut(authorization, " ")
	decoded, _ := base64.StdEncoding.DecodeString(token)
	hash := sha256.Sum256(body)
	switch {
	case scheme == "x-openstack-id" && token == ServerID, scheme == "x-pki-tpm" && c.signedByMachine(decoded, hash[:]):
		return NodeName
	case scheme == "x-aws-sts" && signedByRole(decoded, hash[:]):
		return awstest.InstanceID
	}
	return ""
}

// signedByRole rebuilds the request that kOps sends to its region's STS.
func signedByRole(token, hash []byte) bool {
	const body = "Action=GetCallerIdentity&Version=2011-06-15"
	replay := httptest.NewRequest(http.MethodPost, "https://sts."+awstest.Region+".amazonaws.com/", strings.NewReader(body))
	return json.Unmarshal(token, &replay.Header) == nil &&
		replay.Header.Get("X-Kops-Request-Sha") == base64.RawStdEncoding.EncodeToString(hash) &&
		strings.Contains(replay.Header.Get("Authorization"), ";x-kops-request-sha") &&
		replay.Header.Get("X-Amz-Security-Token") == awstest.SessionToken && awstest.Signed(replay, []byte(body))
}

func (c *Controller) signedByMachine(token, hash []byte) bool {
	var signed struct{ Data, Signature []byte }
	var data struct {
		Instance, Audience string
		RequestHash        []byte
		Timestamp          int64
	}
	if json.Unmarshal(token, &signed) != nil || json.Unmarshal(signed.Data, &data) != nil {
		return false
	}
	digest := sha256.Sum256(signed.Data)
	return data.Instance == NodeName && data.Audience == "kops.k8s.io/node-bootstrap" && bytes.Equal(data.RequestHash, hash) &&
		time.Since(time.Unix(data.Timestamp, 0)).Abs() <= 300*time.Second && ecdsa.VerifyASN1(&c.MachineKey.PublicKey, digest[:], signed.Signature)
}

func (c *Controller) issue(node, name, keyPEM string, keypairIDs map[string]string) (string, error) {
	subject, known := map[string]pki.Request{
		"kubelet":            {CommonName: "system:node:" + node, Organization: []string{"system:nodes"}, Client: true},
		"kubelet-server":     {CommonName: node, Server: true},
		"kube-proxy":         {CommonName: "system:kube-proxy", Client: true},
		"kube-router":        {CommonName: "system:kube-router", Client: true},
		"etcd-client-cilium": {CommonName: "cilium", Client: true},
	}[name]
	signer := "kubernetes-ca"
	if name == "etcd-client-cilium" {
		signer = "etcd-clients-ca-cilium"
	}
	block, _ := pem.Decode([]byte(keyPEM))
	switch {
	case !known || block == nil || block.Type != "RSA PUBLIC KEY":
		return "", fmt.Errorf("bad name or key for %s", name)
	case len(keypairIDs) > 0 && keypairIDs[signer] != KeypairID:
		return "", fmt.Errorf("the keypair id for %s doesn't match", signer)
	}
	key, err := x509.ParsePKIXPublicKey(block.Bytes)
	if err != nil {
		return "", err
	}
	cert, err := c.CA.Issue(subject, key, time.Now(), 455*24*time.Hour)
	if err != nil {
		return "", err
	}
	c.Issued.Add(1)
	return string(pki.EncodeCertificate(cert)), nil
}
