package openstack

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/retry"
)

// ErrRefused says that Keystone doesn't take a credential.
var ErrRefused = errors.New("it is wrong, has expired or was deleted")

// session is a token, and what came with it.
type session struct {
	token   string
	Project struct{ ID string }
	Catalog Catalog
}

// ProjectID is the project in which the host's credential acts.
func (c *Client) ProjectID(ctx context.Context) (string, error) {
	s, err := c.session(ctx, nil)
	if err != nil {
		return "", err
	}
	return s.Project.ID, nil
}

// session signs in, unless there is a session other than the expired one.
func (c *Client) session(ctx context.Context, expired *session) (_ *session, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.current == expired || c.current == nil {
		c.current, err = c.signIn(ctx)
	}
	return c.current, err
}

func (c *Client) forget(s *session) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.current == s {
		c.current = nil
	}
}

// AuthURLRule is what IsAuthURL wants, for messages.
const AuthURLRule = "must be an https or http URL with no user, password or query"

// IsAuthURL reports whether text can be Keystone's URL, and can be shown.
func IsAuthURL(text string) bool {
	u, err := url.Parse(text)
	return err == nil && (u.Scheme == "https" || u.Scheme == "http") && u.Host != "" && u.User == nil && !strings.ContainsAny(text, "?# ")
}

var identityVersion = regexp.MustCompile(`(/v[23](\.\d+)?)?/*$`)

func (c *Client) signIn(ctx context.Context) (*session, error) {
	login, who, err := loginOf(c.Getenv)
	if err = cmp.Or(err, c.trust()); err != nil {
		return nil, retry.Permanent(err)
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	response, err := c.send(ctx, identityVersion.ReplaceAllString(c.Getenv(api.EnvOSAuthURL), ""), "", Request{
		Method: http.MethodPost, Path: "/v3/auth/tokens", Header: http.Header{"Content-Type": {"application/json"}}, Body: login,
	})
	switch refusal, refused := errors.AsType[*Error](err); {
	case refused && refusal.BadLogin():
		return nil, fmt.Errorf("signing in to OpenStack with %s: %w", who, ErrRefused)
	case refused:
		// Not wrapped: Keystone's 404 must not pass for a missing object or server.
		return nil, fmt.Errorf("signing in to OpenStack with %s: %s", who, refusal.Error())
	case err != nil:
		return nil, fmt.Errorf("signing in to OpenStack: %w", err)
	}
	defer response.Body.Close()
	answer := struct{ Token session }{session{token: response.Header.Get("X-Subject-Token")}}
	if decode(response.Body, &answer) != nil || answer.Token.token == "" {
		return nil, fmt.Errorf("signing in to OpenStack: %s gives no token, so it may not be Keystone", c.Getenv(api.EnvOSAuthURL))
	}
	return &answer.Token, nil
}

// named is a user, a project, a domain or an application credential.
type named struct {
	ID       string `json:"id,omitempty"`
	Name     string `json:"name,omitempty"`
	Domain   *named `json:"domain,omitempty"`
	Password string `json:"password,omitempty"`
	Secret   string `json:"secret,omitempty"`
}

// byID prefers the id. A name counts only within a domain.
func byID(id, name string, domain *named) *named {
	switch {
	case id != "":
		return &named{ID: id}
	case name != "":
		return &named{Name: name, Domain: domain}
	}
	return nil
}

// loginOf returns the request for a token, and whose it is. A password is kOps' hosts', or an operator's who runs channels.
func loginOf(env func(string) string) (body []byte, who string, err error) {
	var auth struct {
		Identity struct {
			Methods    []string          `json:"methods"`
			Credential *named            `json:"application_credential,omitempty"`
			Password   map[string]*named `json:"password,omitempty"`
		} `json:"identity"`
		Scope map[string]*named `json:"scope,omitempty"`
	}
	switch id, user := env(api.EnvOSCredentialID), env("OS_USERNAME"); {
	case env(api.EnvOSAuthURL) == "" || id == "" && user == "":
		return nil, "", fmt.Errorf("there is no OpenStack credential in the environment or in %s: "+
			"a control plane gets one from `slipway apply --host-credentials FILE`", api.EnvPath)
	case !IsAuthURL(env(api.EnvOSAuthURL)):
		return nil, "", errors.New(api.EnvOSAuthURL + " " + AuthURLRule)
	case id != "":
		who, auth.Identity.Methods = "the application credential "+id, []string{"application_credential"}
		auth.Identity.Credential = &named{ID: id, Secret: env(api.EnvOSCredentialSecret)}
	default:
		domainIn := func(prefix string) *named { return byID(env(prefix+"_DOMAIN_ID"), env(prefix+"_DOMAIN_NAME"), nil) }
		domain := cmp.Or(domainIn("OS_USER"), domainIn("OS"), &named{ID: "default"})
		projectDomain := cmp.Or(domainIn("OS_PROJECT"), domain)
		who, auth.Identity.Methods = "the password of "+user, []string{"password"}
		auth.Identity.Password = map[string]*named{"user": {Name: user, Domain: domain, Password: env("OS_PASSWORD")}}
		if project := byID(cmp.Or(env("OS_PROJECT_ID"), env("OS_TENANT_ID")), cmp.Or(env("OS_PROJECT_NAME"), env("OS_TENANT_NAME")), projectDomain); project != nil {
			auth.Scope = map[string]*named{"project": project}
		}
	}
	body, err = json.Marshal(map[string]any{"auth": auth})
	return body, who, err
}
