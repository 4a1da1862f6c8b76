//go:build linux

package localopenstack

import (
	"context"
	"crypto/rand"
	"fmt"
	"net/http"
	"slices"
	"strings"
)

// A Project has one user, with no more than a customer's roles. The user's name
// and password are the project's name.
type Project struct {
	Name, ID, UserID string
	// User acts in the project, and Admin as the cloud's administrator.
	User, Admin *Session

	cloud *Cloud
}

// Project returns a project, which it makes if there is none of that name.
func (c *Cloud) Project(ctx context.Context, name string) (p *Project, err error) {
	p = &Project{Name: name, cloud: c}
	if p.Admin, err = c.Admin(ctx); err != nil {
		return nil, err
	}
	if p.UserID, err = p.Admin.find(ctx, "users", name); err == nil && p.UserID == "" {
		err = p.create(ctx)
	}
	if err != nil {
		return nil, err
	}
	if p.User, err = c.login(ctx, name); err != nil {
		return nil, err
	}
	p.ID = p.User.projectID
	return p, nil
}

func (p *Project) create(ctx context.Context) (err error) {
	if p.ID, err = p.Admin.Create(ctx, Identity, "/projects", "project", Fields{"name": p.Name, "domain_id": "default"}); err != nil {
		return err
	}
	if p.UserID, err = p.Admin.Create(ctx, Identity, "/users", "user", Fields{"name": p.Name, "password": p.Name, "domain_id": "default"}); err != nil {
		return err
	}
	for _, name := range []string{"member", "load-balancer_member"} {
		role, err := p.Admin.find(ctx, "roles", name)
		if err != nil {
			return err
		}
		if err := p.Admin.Call(ctx, Identity, http.MethodPut, fmt.Sprintf("/projects/%s/users/%s/roles/%s", p.ID, p.UserID, role), nil, nil); err != nil {
			return err
		}
	}
	return nil
}

// find returns the id of one of Keystone's users or roles, if there is one.
func (s *Session) find(ctx context.Context, kind, name string) (string, error) {
	var answer struct{ Users, Roles []struct{ ID string } }
	err := s.Call(ctx, Identity, http.MethodGet, "/"+kind+"?name="+name, nil, &answer)
	if found := slices.Concat(answer.Users, answer.Roles); len(found) > 0 {
		return found[0].ID, nil
	}
	return "", err
}

// Quotas are limits by a service's own names, such as Nova's cores. -1 is no limit.
type Quotas map[string]int

// SetQuotas changes some of the project's limits in Nova, Neutron, Cinder or Octavia.
func (p *Project) SetQuotas(ctx context.Context, service Service, limits Quotas) error {
	path, kind := "/os-quota-sets/", "quota_set"
	switch service {
	case Network:
		path, kind = "/quotas/", "quota"
	case LoadBalancer:
		path, kind = "/lbaas/quotas/", "quota"
	}
	return p.Admin.Call(ctx, service, http.MethodPut, path+p.ID, Fields{kind: limits}, nil)
}

// An ApplicationCredential acts in a project with its user's roles.
type ApplicationCredential struct{ ID, Secret string }

// NewApplicationCredential makes one.
func (p *Project) NewApplicationCredential(ctx context.Context) (ApplicationCredential, error) {
	const kind = "application_credential"
	secret := rand.Text()
	id, err := p.User.Create(ctx, Identity, "/users/"+p.UserID+"/"+kind+"s", kind, Fields{"name": uniqueName(), "secret": secret})
	return ApplicationCredential{ID: id, Secret: secret}, err
}

func uniqueName() string { return "test-" + strings.ToLower(rand.Text()[:10]) }
