package osrun

import (
	"context"
	"errors"
	"fmt"

	"github.com/slipway-k8s/slipway/bootstrap/internal/emit"
	"github.com/slipway-k8s/slipway/bootstrap/internal/state"
	"github.com/slipway-k8s/slipway/internal/store"
)

// Apply brings the cloud and the store in line with the manifests. A run that is refused
// writes nothing, and one that finds both in line takes no lock.
func (r *Run) Apply(ctx context.Context) (_ *Report, err error) {
	first, err := r.admit(ctx, nil)
	if err != nil {
		return nil, err
	}
	if first.Idle() {
		return &first.Report, nil
	}
	// Not part of the survey: in a new store it writes a probe.
	if err := r.Mirror.RefusePublicState(ctx); err != nil {
		return nil, err
	}
	locked, err := state.Lock(ctx, r.Store, r.Progress)
	if err != nil {
		return nil, err
	}
	defer func() { err = errors.Join(err, locked.Unlock(ctx)) }()

	// Only what is read under the lock is sure to stay true.
	overtaken, err := first.preview.Basis.Overtaken(ctx)
	if err != nil {
		return nil, err
	}
	s, err := r.admit(ctx, locked.Held)
	if err != nil {
		return nil, err
	}
	if overtaken && len(s.StoreChanges) > 0 {
		return nil, fmt.Errorf("another run changed %s meanwhile, so this one changed nothing; see `slipway plan`, and apply again", r.Store.URL(""))
	}
	if err := r.converge(ctx, s, locked); err != nil {
		// Something has changed by now, so this must not pass for invalid input.
		return nil, fmt.Errorf("%s\nWhat was made stays, and the next apply goes on from there", err.Error())
	}
	return &s.Report, nil
}

// admit is survey for a run that is about to write.
func (r *Run) admit(ctx context.Context, held func(context.Context) error) (*survey, error) {
	s, err := r.survey(ctx, held)
	if err != nil {
		return nil, err
	}
	if err := r.checkKeys(s); err != nil {
		return nil, err
	}
	return s, r.checkAccess(s)
}

func (r *Run) converge(ctx context.Context, s *survey, locked *store.Locked) error {
	s.StoreChanges = []state.Change{}
	write := func(seed bool) (*emit.Result, error) {
		req, err := r.place(s)
		if err != nil {
			return nil, err
		}
		if req.Seed = seed; !seed && !s.placed {
			return nil, fmt.Errorf("the cloud has not given an address to each of %v", s.model.Placed())
		}
		result, err := emit.Emit(ctx, locked, req, r.Progress)
		if err == nil {
			s.StoreChanges = append(s.StoreChanges, result.Changes...)
		}
		return result, err
	}
	// With the manifests stored, --name finds whatever a run that is stopped has made.
	if !s.placed {
		if _, err := write(true); err != nil {
			return err
		}
	}
	if err := s.cloud.Prepare(ctx); err != nil {
		return err
	}
	emitted, err := write(false)
	if err != nil {
		return err
	}
	if err := r.Mirror.Publish(ctx, emitted.Groups); err != nil {
		return err
	}
	userData, err := r.userData(emitted)
	if err != nil {
		return err
	}
	if err := s.cloud.Finish(ctx, userData); err != nil {
		return err
	}
	after := s.cloud.Plan(userData)
	s.Outdated, s.Notes, s.API = after.Outdated, after.Notes, emitted.Cluster.APIURL()
	return nil
}
