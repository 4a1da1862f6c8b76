//go:build linux

package localaws

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"net/netip"
	"path"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
)

const (
	tokenHeader = "X-Aws-Ec2-Metadata-Token"
	ttlHeader   = "X-Aws-Ec2-Metadata-Token-Ttl-Seconds"
)

// A LifecycleState is where Auto Scaling wants an instance.
type LifecycleState string

// Two of the states.
const (
	InService     LifecycleState = "InService"
	WarmedStopped LifecycleState = "Warmed:Stopped"
)

// Metadata is EC2's metadata service, in version 2 only. It knows a caller by its address.
type Metadata struct {
	cloud *Cloud

	mu     sync.Mutex
	items  map[netip.Addr]map[string]string
	tokens map[string]netip.Addr
}

// ServeMetadata serves at an address of the Cloud's network until the test ends.
func (c *Cloud) ServeMetadata(t testing.TB, address netip.AddrPort) *Metadata {
	t.Helper()
	m := &Metadata{cloud: c, items: map[netip.Addr]map[string]string{}, tokens: map[string]netip.Addr{}}
	listener, err := c.Network.Listen(address)
	must(t, err)
	server := &http.Server{Handler: m, ReadHeaderTimeout: time.Minute}
	go func() { _ = server.Serve(listener) }() // it always ends with an error
	t.Cleanup(func() { must(t, server.Close()) })
	return m
}

// Credentials are those that EC2 would give an instance, and the name of their role.
func (c *Cloud) Credentials(ctx context.Context, i Instance) (credentials aws.Credentials, role string, err error) {
	arn, err := c.roleOf(ctx, path.Base(i.Profile))
	if err != nil {
		return aws.Credentials{}, "", err
	}
	credentials, err = c.AssumeRole(ctx, arn, i.ID)
	return credentials, path.Base(arn), err
}

// Set describes an instance to whoever has its address. Its credentials last an hour.
func (m *Metadata) Set(t testing.TB, i Instance, state LifecycleState) {
	t.Helper()
	credentials, role, err := m.cloud.Credentials(t.Context(), i)
	must(t, err)
	document, err := json.MarshalIndent(struct {
		Code, Type             string
		ID                     string `json:"AccessKeyId"`
		SecretAccessKey, Token string
		Expiration             time.Time
	}{"Success", "AWS-HMAC", credentials.AccessKeyID, credentials.SecretAccessKey, credentials.SessionToken, credentials.Expires.Truncate(time.Second)}, "", "  ")
	must(t, err)
	items := map[string]string{
		"instance-id": i.ID, "instance-type": i.Type, "mac": i.MAC,
		"local-hostname": i.PrivateName, "local-ipv4": i.Address.String(),
		"placement/region": m.cloud.Region, "placement/availability-zone": i.Zone,
		"autoscaling/target-lifecycle-state": string(state),
		"iam/security-credentials/":          role,
		// EC2 puts a space before each colon.
		"iam/security-credentials/" + role: strings.ReplaceAll(string(document), `": `, `" : `),
	}
	if i.PublicAddress.IsValid() {
		items["public-ipv4"] = i.PublicAddress.String()
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.items[i.Address] = items
}

func (m *Metadata) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	status, body := m.answer(r)
	w.WriteHeader(status)
	_, _ = w.Write([]byte(body)) // the caller asks again
}

func (m *Metadata) answer(r *http.Request) (status int, body string) {
	m.mu.Lock()
	defer m.mu.Unlock()
	caller, err := netip.ParseAddrPort(r.RemoteAddr)
	items := m.items[caller.Addr()]
	if err != nil || items == nil {
		return http.StatusForbidden, ""
	}
	if r.Method == http.MethodPut && r.URL.Path == "/latest/api/token" {
		if ttl, err := strconv.Atoi(r.Header.Get(ttlHeader)); err != nil || ttl < 1 || ttl > 6*60*60 {
			return http.StatusBadRequest, ""
		}
		token := rand.Text()
		m.tokens[token] = caller.Addr()
		return http.StatusOK, token
	}
	if m.tokens[r.Header.Get(tokenHeader)] != caller.Addr() {
		return http.StatusUnauthorized, ""
	}
	if r.URL.Path == "/latest/dynamic/instance-identity/document" {
		return http.StatusOK, fmt.Sprintf(`{"instanceId": %q, "region": %q}`, items["instance-id"], items["placement/region"])
	}
	value, ok := items[strings.TrimPrefix(r.URL.Path, "/latest/meta-data/")]
	if !ok || r.Method != http.MethodGet {
		return http.StatusNotFound, ""
	}
	return http.StatusOK, value
}
