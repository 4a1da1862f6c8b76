package swiftstore

import (
	"bytes"
	"context"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/slipway-k8s/slipway/internal/cloud/openstack"
	"github.com/slipway-k8s/slipway/internal/retry"
	"github.com/slipway-k8s/slipway/internal/store"
)

const (
	createRetries = 6
	// A rival's upload is given several times as long to land as our own took, within bounds.
	settleFactor = 3
	minSettle    = 100 * time.Millisecond
	maxSettle    = store.Lease / 12
)

// Create implements store.Store. Swift lets overlapping creates all succeed, and keeps
// the latest. Only the lock and its claims are raced for, so whoever creates one of
// those waits for rivals' uploads to land, and has won only if the object is still theirs.
func (s *Store) Create(ctx context.Context, key string, content io.Reader) error {
	body, err := io.ReadAll(content)
	if err != nil {
		return err
	}
	began := time.Now()
	unsure, err := s.tryCreate(ctx, key, body)
	raced := strings.HasPrefix(key, store.LockKey)
	switch {
	case err == nil && raced:
		// Not cut short with ctx: the caller must learn that it holds the lock, or it would leave it behind.
		time.Sleep(min(max(settleFactor*time.Since(began), minSettle), maxSettle))
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), store.Lease/4)
		defer cancel()
		return s.holds(ctx, key, body)
	case errors.Is(err, fs.ErrExist) && unsure:
		return s.holds(ctx, key, body)
	}
	return err
}

// tryCreate is unsure if a try may have landed, though its answer was lost.
func (s *Store) tryCreate(ctx context.Context, key string, body []byte) (unsure bool, err error) {
	if err := s.connect(ctx); err != nil {
		return false, err
	}
	// The policy hears only of the errors that are worth another try.
	_ = retry.Policy{Retries: createRetries}.Do(ctx, "", func() error {
		err = s.Container.Create(ctx, key, bytes.NewReader(body))
		if openstack.Status(err) < http.StatusInternalServerError && !errors.As(err, new(*url.Error)) {
			return nil
		}
		unsure = true
		return err
	})
	return unsure, err
}

// holds fails with fs.ErrExist unless the object has the content.
func (s *Store) holds(ctx context.Context, key string, content []byte) error {
	object, err := s.Open(ctx, key)
	if errors.Is(err, fs.ErrNotExist) {
		return fs.ErrExist // a rival has come and gone
	} else if err != nil {
		return err
	}
	defer object.Close()
	found, err := io.ReadAll(io.LimitReader(object, int64(len(content))+1))
	if err == nil && !bytes.Equal(found, content) {
		return fs.ErrExist
	}
	return err
}
