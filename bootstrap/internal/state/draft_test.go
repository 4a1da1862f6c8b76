package state_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/slipway-k8s/slipway/bootstrap/internal/state"
	"github.com/slipway-k8s/slipway/internal/store"
)

// remote is a store in memory whose every call takes time, and is recorded.
type remote struct {
	store.Memory
	mu            sync.Mutex
	calls         []string
	active, most  int
	failingToSave string
}

const latency = 40 * time.Millisecond

// call waits, and returns with the store locked until done.
func (r *remote) call(what string) (done func()) {
	r.mu.Lock()
	r.active++
	r.most = max(r.most, r.active)
	r.mu.Unlock()
	time.Sleep(latency)
	r.mu.Lock()
	r.active--
	r.calls = append(r.calls, what)
	return r.mu.Unlock
}

func (r *remote) Open(ctx context.Context, key string) (io.ReadCloser, error) {
	defer r.call("read " + key)()
	return r.Memory.Open(ctx, key)
}

func (r *remote) Index(ctx context.Context, folder string) (map[string]string, error) {
	defer r.call("list " + folder)()
	keys, err := r.List(ctx, folder)
	index := map[string]string{}
	for _, key := range keys {
		index[key] = string(r.Memory[key])
	}
	return index, err
}

func (r *remote) Write(_ context.Context, key string, content io.Reader) error {
	defer r.call("write " + key)()
	return r.save(key, content)
}

func (r *remote) Create(_ context.Context, key string, content io.Reader) error {
	defer r.call("write " + key)()
	if r.Memory[key] != nil {
		return fs.ErrExist
	}
	return r.save(key, content)
}

func (r *remote) save(key string, content io.Reader) (err error) {
	if key == r.failingToSave {
		return io.ErrClosedPipe
	}
	r.Memory[key], err = io.ReadAll(content)
	return err
}

func (r *remote) Delete(_ context.Context, key string) error {
	defer r.call("delete " + key)()
	delete(r.Memory, key)
	return nil
}

func (r *remote) count(prefix string) (n int) {
	for _, call := range r.calls {
		if strings.HasPrefix(call, prefix) {
			n++
		}
	}
	return n
}

func objects(folder string, n int) (all []state.Object) {
	for i := range n {
		all = append(all, state.Object{Key: fmt.Sprint(folder, "/", i), Content: []byte("new")})
	}
	return all
}

// emit commits two batches, as the emitter does.
func (r *remote) emit(ctx context.Context, n int) error {
	r.calls = nil
	_, err := state.Commit(ctx, r, io.Discard, func(d *state.Draft) error {
		return errors.Join(d.PutImmutable(ctx, objects("groups/pinned", n)), d.PutAll(ctx, objects("groups/current", n)))
	})
	return err
}

func TestBatchesTakeFewCallsAndKeepTheirOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const n = 500
		r := &remote{Memory: store.Memory{}}
		if err := r.emit(t.Context(), n); err != nil || len(r.Memory) != 2*n {
			t.Fatalf("%d objects, %v", len(r.Memory), err)
		}
		if r.most != store.MaxCalls || r.count("read groups") > 0 || len(r.calls) > 2*n+12 {
			t.Errorf("%d calls, %d at once, %d reads of what is absent", len(r.calls), r.most, r.count("read groups"))
		}
		first := slices.IndexFunc(r.calls, func(call string) bool { return strings.HasPrefix(call, "write groups/current") })
		if r.calls = r.calls[first:]; r.count("write groups/pinned") > 0 {
			t.Error("the second batch began before the first had ended")
		}

		r.Memory["groups/current/7"] = []byte("old")
		if err := r.emit(t.Context(), n); err != nil {
			t.Fatal(err)
		}
		if reads, writes := r.count("read groups"), r.count("write groups"); reads != n || writes != 1 {
			t.Errorf("one change took %d reads and %d writes, want one read of each mutable object and one write", reads, writes)
		}
	})
}

func TestAFailedWriteEndsItsBatchAndTheRun(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := &remote{Memory: store.Memory{}, failingToSave: "groups/pinned/0"}
		if err := r.emit(t.Context(), 500); !errors.Is(err, io.ErrClosedPipe) {
			t.Fatal(err)
		}
		if r.count("write groups/current") > 0 || r.count("write groups/pinned") > 2*store.MaxCalls || r.calls[len(r.calls)-1] != "delete "+store.LockKey {
			t.Errorf("after the failure came %q", r.calls)
		}
	})
}

func TestAnotherWriterIsNoticed(t *testing.T) {
	const key = "groups/a"
	for _, order := range []string{"list read change", "read change list", "read list change", "list read delete", "delete list read change"} {
		synctest.Test(t, func(t *testing.T) {
			r, contested := &remote{Memory: store.Memory{key: []byte("old")}}, false
			_, err := state.Commit(t.Context(), r, io.Discard, func(d *state.Draft) (err error) {
				if contested = d.Contested; contested {
					return nil
				}
				for step := range strings.FieldsSeq(order) {
					switch step {
					case "list":
						_, err = d.List(t.Context(), "groups")
					case "read":
						_, err = d.Get(t.Context(), key)
					case "change":
						r.Memory[key] = []byte("new")
					case "delete":
						delete(r.Memory, key)
					}
				}
				return errors.Join(err, d.Put(t.Context(), "other", []byte("a")))
			})
			if err != nil || !contested {
				t.Errorf("%s: contested is %t, %v", order, contested, err)
			}
		})
	}
}
