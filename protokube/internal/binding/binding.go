// Package binding records which host key each worker joined with. A binding is
// a ConfigMap named after the worker, in a namespace that workers can't write.
// The API's atomic create decides between control planes that race.
package binding

import (
	"context"
	"errors"
	"fmt"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/protokube/internal/kube"
)

// Namespace holds the bindings.
const Namespace = "slipway-system"

const (
	resource = "configmaps"
	// prefix keeps a host's name apart from what Kubernetes puts in every namespace.
	prefix = "host."

	groupKey      = "group"
	hostKeyKey    = "hostKeySHA256"
	generationKey = "generation"
	machineKey    = "machine"
)

// ErrRaced says that someone else changed the binding first.
var ErrRaced = errors.New("the binding was changed by another request")

// Binding ties a host's name and group to its host key.
type Binding struct {
	Group string
	// HostKey is the SHA-256 of the public key in PKIX DER.
	HostKey api.Digest
	// Generation is that of the enrolment under which the host joined.
	Generation int
	// Machine is the platform's id of the host, where its name doesn't say which machine it is.
	Machine string

	revision string
}

// ObjectName is the name of a host's ConfigMap.
func ObjectName(host string) string { return prefix + host }

// DeleteCommand is how an operator lets a host take a new key.
func DeleteCommand(host string) string {
	return fmt.Sprintf("kubectl delete configmap -n %s %s", Namespace, ObjectName(host))
}

// Store keeps bindings in the API.
type Store struct{ Client *kube.Client }

// Get returns a host's binding, or nil if it has none.
func (s Store) Get(ctx context.Context, host string) (*Binding, error) {
	var object corev1.ConfigMap
	err := kube.Do(ctx, s.Client.Core.Get().Namespace(Namespace).Resource(resource).Name(ObjectName(host))).Into(&object)
	if apierrors.IsNotFound(err) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	key, keyErr := api.ParseDigest(object.Data[hostKeyKey])
	generation, generationErr := strconv.Atoi(object.Data[generationKey])
	if err := errors.Join(keyErr, generationErr); err != nil {
		return nil, fmt.Errorf("ConfigMap %s/%s is damaged, and must be deleted for the host to join: %w", Namespace, object.Name, err)
	}
	return &Binding{Group: object.Data[groupKey], HostKey: key, Generation: generation, Machine: object.Data[machineKey], revision: object.ResourceVersion}, nil
}

// Swap stores a binding if the host's present one is still old, as Get returned
// it. Otherwise it fails with ErrRaced.
func (s Store) Swap(ctx context.Context, host string, old *Binding, b Binding) error {
	object := &corev1.ConfigMap{
		ObjectMeta: metav1.ObjectMeta{Namespace: Namespace, Name: ObjectName(host)},
		Data:       map[string]string{groupKey: b.Group, hostKeyKey: b.HostKey.String(), generationKey: strconv.Itoa(b.Generation)},
	}
	if b.Machine != "" {
		object.Data[machineKey] = b.Machine
	}
	var err error
	if old == nil {
		err = s.create(ctx, object)
	} else {
		object.ResourceVersion = old.revision
		err = kube.Do(ctx, s.Client.Core.Put().Namespace(Namespace).Resource(resource).Name(object.Name).Body(object)).Error()
	}
	if apierrors.IsAlreadyExists(err) || apierrors.IsConflict(err) || old != nil && apierrors.IsNotFound(err) {
		return ErrRaced
	}
	return err
}

func (s Store) create(ctx context.Context, object *corev1.ConfigMap) error {
	post := func() error {
		return kube.Do(ctx, s.Client.Core.Post().Namespace(Namespace).Resource(resource).Body(object)).Error()
	}
	if err := post(); !apierrors.IsNotFound(err) {
		return err
	}
	namespace := &corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: Namespace}}
	err := kube.Do(ctx, s.Client.Core.Post().Resource("namespaces").Body(namespace)).Error()
	if err != nil && !apierrors.IsAlreadyExists(err) {
		return fmt.Errorf("creating namespace %s: %w", Namespace, err)
	}
	return post()
}

// Groups returns a mirror of each binding's group, keyed by ObjectName.
func (s Store) Groups() *kube.Mirror[string] {
	source := kube.Source{API: s.Client.Core, Namespace: Namespace, Resource: resource}
	return kube.NewMirror(source, &corev1.ConfigMap{}, func(c *corev1.ConfigMap) string { return c.Data[groupKey] })
}
