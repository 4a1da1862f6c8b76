package kube

import (
	"context"

	coordinationv1 "k8s.io/api/coordination/v1"
)

// Leases reads and writes Leases.
type Leases struct{ *Client }

// Get returns a Lease.
func (l Leases) Get(ctx context.Context, namespace, name string) (*coordinationv1.Lease, error) {
	lease := new(coordinationv1.Lease)
	return lease, Do(ctx, l.Coordination.Get().Namespace(namespace).Resource("leases").Name(name)).Into(lease)
}

// Put replaces the version of the Lease that it names or, if it names none, creates it.
func (l Leases) Put(ctx context.Context, lease *coordinationv1.Lease) error {
	request := l.Coordination.Post()
	if lease.ResourceVersion != "" {
		request = l.Coordination.Put().Name(lease.Name)
	}
	return Do(ctx, request.Namespace(lease.Namespace).Resource("leases").Body(lease)).Error()
}
