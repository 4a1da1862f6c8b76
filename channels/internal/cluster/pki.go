package cluster

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-k8s/slipway/internal/pki"
)

func newCASecret(addon string) *unstructured.Unstructured {
	secret := newObject("v1", "Secret", addon+"-ca")
	secret.Object["type"] = "kubernetes.io/tls"
	return secret
}

func newIssuer(addon string) *unstructured.Unstructured {
	issuer := newObject("cert-manager.io/v1", "Issuer", addon)
	issuer.Object["spec"] = map[string]any{"ca": map[string]any{"secretName": newCASecret(addon).GetName()}}
	return issuer
}

// HasPKI reports whether an addon is known to have its CA and its Issuer.
func (c *Client) HasPKI(ctx context.Context, addon string) bool {
	secret, _ := c.Peek(ctx, RefOf(newCASecret(addon)), "")
	issuer, _ := c.Peek(ctx, RefOf(newIssuer(addon)), "")
	return secret != nil && issuer != nil
}

// EnsurePKI gives an addon a CA of its own, and a cert-manager Issuer that signs
// with it. It changes neither where it exists, and returns those that it made.
func (c *Client) EnsurePKI(ctx context.Context, addon string) (made []Outcome, err error) {
	for _, object := range []*unstructured.Unstructured{newCASecret(addon), newIssuer(addon)} {
		ref := RefOf(object)
		c.Place(ctx, object) // cert-manager's CRDs may be new
		live, err := c.Peek(ctx, ref, "")
		if err != nil {
			return made, err
		} else if live != nil {
			continue
		}
		if ref.GroupKind() == SecretKind {
			if object.Object["data"], err = newCA(addon); err != nil {
				return made, err
			}
		}
		out, err := c.create(ctx, object)
		if errors.Is(err, errNotServed) {
			return made, fmt.Errorf("%s: needsPKI needs cert-manager: add it to a channel", ref)
		} else if err != nil {
			return made, fmt.Errorf("%s: %w", ref, explain(err, object, nil))
		}
		made = append(made, out)
	}
	return made, nil
}

func newCA(name string) (data map[string]any, err error) {
	ca, err := pki.NewCA(name, time.Now())
	if err != nil {
		return nil, err
	}
	key, err := pki.EncodeKey(ca.Key)
	encode := base64.StdEncoding.EncodeToString
	return map[string]any{"tls.crt": encode(pki.EncodeCertificate(ca.Certificate)), "tls.key": encode(key)}, err
}

// create fails where Apply would overwrite.
func (c *Client) create(ctx context.Context, object *unstructured.Unstructured) (out Outcome, err error) {
	kind := object.GroupVersionKind()
	err = c.onceEstablished(ctx, kind, func() error {
		resource, err := c.resourceFor(ctx, kind)
		if err == nil {
			out.After, err = c.dynamic.Resource(pathOf(resource)).Namespace(object.GetNamespace()).
				Create(ctx, object, metav1.CreateOptions{DryRun: c.dryRun()})
		}
		return err
	})
	return c.excuse(object, out, err)
}
