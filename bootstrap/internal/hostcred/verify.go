package hostcred

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"strings"

	"github.com/slipway-k8s/slipway/bootstrap/internal/osclient"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/cloud/openstack"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/strict"
	"github.com/slipway-k8s/slipway/userdata"
)

// Complete takes from the operator where the cloud is, as far as the file doesn't say.
func Complete(c *userdata.ApplicationCredential, operator *osclient.Client) {
	c.AuthURL, c.Region = cmp.Or(c.AuthURL, operator.AuthURL), cmp.Or(operator.Region, c.Region, operator.OnlyRegion())
	if c.CA == nil && operator.CA != nil {
		c.CA = encodeCA(operator.CA)
	}
}

// Verify signs in as a control plane will, and reads the store if that is at a swift:// URL.
// What only can't be reached from here is a warning: hosts may have a way that the operator lacks.
func Verify(ctx context.Context, c *userdata.ApplicationCredential, operator *osclient.Client, storeURL string) (warnings strict.Problems, _ error) {
	if c.ID == operator.ApplicationCredentialID {
		warnings = append(warnings, strict.Problem{Message: "--host-credentials: this is the credential that you use yourself; " +
			"give the cluster its own, which can be deleted by itself"})
	}
	env := c.Env()
	host := openstack.FromEnv(func(name string) string { return env[name] })
	switch err := try(ctx, host, operator.ProjectID, storeURL); {
	case err == nil:
	case ctx.Err() != nil:
		return nil, context.Cause(ctx)
	case cli.IsInvalid(err), errors.Is(err, openstack.ErrRefused), errors.Is(err, openstack.ErrNoService), errors.Is(err, openstack.ErrWhichRegion),
		errors.As(err, new(*tls.CertificateVerificationError)):
		return nil, cli.Invalidf("--host-credentials: %w", err)
	default:
		warnings = append(warnings, strict.Problem{Message: fmt.Sprintf("--host-credentials: it could not be tried from here: %v", err)})
	}
	return warnings, nil
}

func try(ctx context.Context, host *openstack.Client, project, storeURL string) error {
	if its, err := host.ProjectID(ctx); err != nil {
		return err
	} else if its != project {
		return cli.Invalidf("it acts in the project %s, and the cluster is in %s: make it while signed in to that one", its, project)
	}
	if !strings.HasPrefix(storeURL, "swift://") {
		return nil
	}
	s, err := host.OpenStore(storeURL)
	if err == nil {
		_, err = store.Read(ctx, s, store.MarkerKey)
	}
	switch status := openstack.Status(err); {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case status == http.StatusUnauthorized, status == http.StatusForbidden:
		return cli.Invalidf("control planes could not read the store: %w; the credential needs a role that Swift accepts, often member or swiftoperator", err)
	}
	return err
}
