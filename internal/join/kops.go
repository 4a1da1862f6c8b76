package join

import (
	"cmp"
	"context"
	"crypto"
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"strconv"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/retry"
)

const (
	bootstrapPath    = "/bootstrap"
	bootstrapVersion = "bootstrap.kops.k8s.io/v1alpha1"
)

type bootstrapRequest struct {
	APIVersion        string                     `json:"apiVersion"`
	IncludeNodeConfig bool                       `json:"includeNodeConfig"`
	Certs             map[CertificateName]string `json:"certs"`
	KeypairIDs        map[api.Keyset]string      `json:"keypairIDs"`
}

type bootstrapResponse struct {
	Certs      map[CertificateName]string `json:"Certs"`
	NodeConfig struct {
		NodeupConfig string                    `json:"nodeupConfig"`
		NodeSecrets  map[api.SecretName][]byte `json:"nodeSecrets"`
	} `json:"nodeConfig"`
}

// ErrNodeExists is kops-controller's refusal of a host whose Node is Ready or, on OpenStack, exists at all.
var ErrNodeExists = errors.New("the cluster already has a Node of this host's name")

// ControllerRefusal is any answer of kops-controller's but success.
type ControllerRefusal struct {
	Status int
	// Message is its line of text.
	Message string
}

func (r *ControllerRefusal) Error() string {
	switch r.Status {
	case http.StatusConflict:
		return "HTTP 409: " + ErrNodeExists.Error()
	case http.StatusForbidden:
		return "HTTP 403: it doesn't accept this host's identity; its pod's log says why"
	default:
		return fmt.Sprintf("HTTP %d: %.200q", r.Status, r.Message)
	}
}

// Is makes a 409 ErrNodeExists.
func (r *ControllerRefusal) Is(target error) bool {
	return target == ErrNodeExists && r.Status == http.StatusConflict
}

// Controller calls kOps' kops-controller. As with Client, each call is one round
// over the servers and the caller retries. It is safe for concurrent use.
type Controller struct {
	servers *servers
	host    string
	token   Token
}

// NewController returns the client for a host of the given name. The CA bundle
// is that of the boot config, where it has one.
func NewController(boot *api.BootConfig, ca []byte, host string, token Token) *Controller {
	name := api.JoinName(boot.ClusterName)
	urls := []string{"https://" + name + ":" + strconv.Itoa(api.JoinPort)}
	tlsName := name
	if s := boot.ConfigServer; s != nil {
		urls, tlsName, ca = s.Servers, cmp.Or(s.TLSServerName, name), []byte(s.CACertificates)
	}
	return &Controller{newServers(kopsController, byAddress(urls, name, boot.APIServerIPs), tlsName, ca), host, token}
}

// byAddress puts the addresses in place of name, which /etc/hosts has only once the host is set up.
func byAddress(urls []string, name string, addresses []netip.Addr) []string {
	var direct []string
	for _, server := range urls {
		u, err := url.Parse(server)
		if err != nil || u.Hostname() != name || len(addresses) == 0 {
			direct = append(direct, server)
			continue
		}
		port := cmp.Or(u.Port(), "443")
		for _, address := range addresses {
			u.Host = net.JoinHostPort(address.String(), port)
			direct = append(direct, u.String())
		}
	}
	return direct
}

// Config returns the group's present nodeupconfig, whatever its hash, and the worker's secrets.
func (c *Controller) Config(ctx context.Context) (*ConfigResponse, error) {
	response, err := c.bootstrap(ctx, bootstrapRequest{IncludeNodeConfig: true}, func(r *bootstrapResponse) error {
		if r.NodeConfig.NodeupConfig == "" {
			return errors.New("its answer has no nodeupconfig")
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return &ConfigResponse{NodeupConfig: []byte(response.NodeConfig.NodeupConfig), Secrets: response.NodeConfig.NodeSecrets}, nil
}

// Certificates returns a certificate in PEM for each key. The server refuses
// if it signs with other keys than those of keypairIDs.
func (c *Controller) Certificates(ctx context.Context, keys map[CertificateName]crypto.PublicKey, keypairIDs map[api.Keyset]string) (map[CertificateName][]byte, error) {
	request := bootstrapRequest{Certs: map[CertificateName]string{}, KeypairIDs: keypairIDs}
	for name, key := range keys {
		if name == Protokube || Subject(name, c.host).CommonName == "" {
			return nil, retry.Permanentf("kops-controller has no certificate named %q", name)
		}
		der, err := x509.MarshalPKIXPublicKey(key)
		if err != nil {
			return nil, retry.Permanentf("the key for %s: %w", name, err)
		}
		// It insists on this label, but reads and certifies a key of any kind under it.
		request.Certs[name] = string(pem.EncodeToMemory(&pem.Block{Type: "RSA PUBLIC KEY", Bytes: der}))
	}
	response, err := c.bootstrap(ctx, request, func(r *bootstrapResponse) error { return checkIssued(r.Certs, keys, c.host) })
	if err != nil {
		return nil, err
	}
	return asked(response.Certs, keys), nil
}

func (c *Controller) bootstrap(ctx context.Context, request bootstrapRequest, check func(*bootstrapResponse) error) (*bootstrapResponse, error) {
	if err := c.servers.validate(); err != nil {
		return nil, retry.Permanent(err)
	}
	request.APIVersion = bootstrapVersion
	body, err := json.Marshal(request)
	if err != nil {
		return nil, err
	}
	token, err := c.token(ctx, api.DigestOf(body))
	if err != nil {
		return nil, fmt.Errorf("proving this host's identity to kops-controller: %w", err)
	}
	return round(ctx, c.servers, bootstrapPath, func(ctx context.Context, url string) (*bootstrapResponse, error) {
		status, data, err := c.servers.post(ctx, url, http.Header{"Authorization": {token}}, body)
		if err != nil {
			return nil, err
		}
		if status != http.StatusOK {
			line, _, _ := strings.Cut(string(data), "\n")
			return nil, &ControllerRefusal{Status: status, Message: line}
		}
		response := new(bootstrapResponse)
		if json.Unmarshal(data, response) != nil {
			return nil, errors.New("its answer isn't the JSON of kops-controller")
		}
		return response, check(response)
	})
}
