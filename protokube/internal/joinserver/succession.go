package joinserver

import (
	"context"

	"github.com/slipway-k8s/slipway/internal/join"
)

// Successions is a Verifier on whose platform a new machine takes the name of the one that it replaces.
type Successions interface {
	// Gone reports whether the platform no longer has the Identity.Machine.
	Gone(ctx context.Context, machine string) (bool, error)
}

// checkSuccession voids the binding of another machine, if that one is gone.
func (s *Server) checkSuccession(ctx context.Context, w *worker) error {
	w.predecessor = ""
	platform, ok := s.Verifier.(Successions)
	if !ok || w.binding == nil || w.binding.Machine == "" || w.binding.Machine == w.Machine {
		return nil
	}
	switch gone, err := platform.Gone(ctx, w.binding.Machine); {
	case err != nil:
		return err
	case !gone:
		return join.Refuse(join.NameInUse, "%s has joined as %s, and still exists; delete whichever of the two is not wanted", w.binding.Machine, w.Name)
	}
	w.predecessor = w.binding.Machine
	return nil
}

// retirePredecessor deletes the Node of the machine that the worker replaces. kubelet
// would adopt it, with a provider id that can't be changed and that names nothing.
func (s *Server) retirePredecessor(ctx context.Context, w *worker) error {
	if w.predecessor == "" {
		return nil
	}
	deleted, err := s.API.DeleteNodeOf(ctx, w.Name, w.predecessor)
	if err != nil {
		return apiError(err)
	}
	if deleted {
		s.Log.Info("deleted the Node of a machine that was replaced", "host", w.Name, "machine", w.predecessor)
	}
	return nil
}
