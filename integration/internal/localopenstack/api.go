//go:build linux

package localopenstack

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
)

// What the cloud offers every project. guest/layout.py has the rest.
const (
	Region          = "region"
	ExternalNetwork = "external"
	Image           = "image"
	Flavor          = "blc.1-2"
	// PageSize is the most that one answer lists.
	PageSize = 3
)

// A Service is an API's type in the catalog.
type Service string

// The services that users call.
const (
	Identity     Service = "identity"
	Images       Service = "image"
	Compute      Service = "compute"
	Network      Service = "network"
	LoadBalancer Service = "load-balancer"
	Volumes      Service = "volumev3"
	ObjectStore  Service = "object-store"
	DNS          Service = "dns"
)

var ports = map[Service]uint16{
	Identity: 5000, Images: 9292, Compute: 8774, Network: 9696, LoadBalancer: 9876, Volumes: 8776, ObjectStore: 8080, DNS: 9001,
}

// Fields are a JSON object in a request.
type Fields map[string]any

// A StatusError is an answer other than success.
type StatusError struct {
	Code int
	Body string
}

func (e *StatusError) Error() string { return fmt.Sprintf("status %d: %.1000s", e.Code, e.Body) }

// A Session calls the APIs as one user. Its calls pass no Door.
type Session struct {
	// NovaVersion is a microversion, or empty for the latest.
	NovaVersion string

	cloud            *Cloud
	token, projectID string
}

// Admin logs in as the cloud's administrator.
func (c *Cloud) Admin(ctx context.Context) (*Session, error) { return c.login(ctx, "admin") }

// login relies on a user, their password and their project having one name.
func (c *Cloud) login(ctx context.Context, name string) (*Session, error) {
	domain := Fields{"id": "default"}
	s := &Session{cloud: c}
	var answer struct {
		Token struct{ Project struct{ ID string } }
	}
	header, err := s.send(ctx, Identity, http.MethodPost, "/auth/tokens?nocatalog", Fields{"auth": Fields{
		"identity": Fields{"methods": []string{"password"}, "password": Fields{"user": Fields{"name": name, "password": name, "domain": domain}}},
		"scope":    Fields{"project": Fields{"name": name, "domain": domain}},
	}}, &answer)
	s.token, s.projectID = header.Get("X-Subject-Token"), answer.Token.Project.ID
	return s, err
}

// Call sends a request for a path below a service's versioned root, such as
// /servers, /ports or /lbaas/pools. The body and the answer are JSON, unless they
// are a []byte and a *[]byte; either may be nil.
func (s *Session) Call(ctx context.Context, service Service, method, path string, body, answer any) error {
	_, err := s.send(ctx, service, method, path, body, answer)
	return err
}

// Create posts an object of a kind, such as "port", and returns its id.
func (s *Session) Create(ctx context.Context, service Service, path, kind string, fields Fields) (string, error) {
	var answer map[string]struct{ ID string }
	err := s.Call(ctx, service, http.MethodPost, path, Fields{kind: fields}, &answer)
	return answer[kind].ID, err
}

func (s *Session) url(service Service, path string) string {
	root := map[Service]string{
		Identity: "/v3", Images: "/v2", Compute: "/v2.1", Network: "/v2.0", LoadBalancer: "/v2", DNS: "/v2",
		Volumes: "/v3/" + s.projectID, ObjectStore: "/v1/AUTH_" + s.projectID,
	}
	return fmt.Sprintf("http://127.0.0.1:%d%s%s", ports[service], root[service], path)
}

func (s *Session) send(ctx context.Context, service Service, method, path string, body, answer any) (_ http.Header, err error) {
	defer func() {
		if err != nil {
			err = fmt.Errorf("%s: %s %s: %w", service, method, path, err)
		}
	}()
	content, raw := body.([]byte)
	if !raw && body != nil {
		if content, err = json.Marshal(body); err != nil {
			return nil, err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, s.url(service, path), bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	request.Header.Set("Content-Type", "application/json")
	request.Header.Set("Accept", "application/json")
	if service == Compute {
		request.Header.Set("OpenStack-API-Version", "compute "+cmp.Or(s.NovaVersion, "latest"))
	}
	if s.token != "" {
		request.Header.Set("X-Auth-Token", s.token)
	}
	response, err := s.cloud.transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	content, err = io.ReadAll(response.Body)
	if err = errors.Join(err, response.Body.Close()); err != nil {
		return nil, err
	}
	if response.StatusCode >= http.StatusMultipleChoices {
		return nil, &StatusError{Code: response.StatusCode, Body: string(content)}
	}
	if into, raw := answer.(*[]byte); raw {
		*into = content
	} else if answer != nil {
		err = json.Unmarshal(content, answer)
	}
	return response.Header, err
}
