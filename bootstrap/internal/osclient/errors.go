package osclient

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"

	"github.com/gophercloud/gophercloud/v2"

	"github.com/slipway-k8s/slipway/internal/cli"
	cloud "github.com/slipway-k8s/slipway/internal/cloud/openstack"
)

// Error is a service's refusal.
type Error = cloud.Error

// Explain turns an error of gophercloud's into one line with the cause. It keeps nil.
func Explain(err error) error {
	var again *gophercloud.ErrUnableToReauthenticate
	var refusal gophercloud.ErrUnexpectedResponseCode
	switch {
	case errors.As(err, &again):
		return fmt.Errorf("the token expired, and signing in again with %s failed: %w", source(), keystones(again.ErrReauth))
	case errors.As(err, &refusal):
		return cloud.NewError(refusal.Method, refusal.URL, refusal.Actual, refusal.Body)
	case errors.As(err, new(*tls.CertificateVerificationError)) && !errors.As(err, new(untrusted)):
		return untrusted{err}
	}
	return err
}

type untrusted struct{ error }

func (e untrusted) Unwrap() error { return e.error }
func (e untrusted) Error() string {
	return e.error.Error() + "; name the cloud's CA in OS_CACERT, or as cacert in clouds.yaml"
}

// Status is the HTTP status of a service's refusal, and 0 for any other error.
func Status(err error) int { return cloud.Status(Explain(err)) }

// keystones explains an error of Keystone's without its status, so that its 404 can't pass for a missing resource.
func keystones(err error) error {
	if err = Explain(err); cloud.Status(err) != 0 {
		return errors.New(err.Error())
	}
	return err
}

func explainSignIn(err error, auth gophercloud.AuthOptions) error {
	refusal, refused := errors.AsType[*Error](Explain(err))
	switch {
	case errors.Is(err, context.Canceled):
		return context.Canceled
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return cli.Invalidf("signing in to OpenStack with %s: %w", source(), Explain(err))
	case refused && auth.TokenID != "" && refusal.Status < 500:
		return cli.Invalidf("Keystone refuses the token in %s: it is wrong, or has expired", source())
	case refused && refusal.BadLogin() && auth.Password == "":
		return cli.Invalidf("Keystone refuses the application credential in %s: %w", source(), cloud.ErrRefused)
	case refused && refusal.BadLogin():
		return cli.Invalidf("Keystone refuses %s: check the user, the password, the project and their domains", source())
	}
	return fmt.Errorf("signing in to OpenStack with %s: %w", source(), keystones(err))
}
