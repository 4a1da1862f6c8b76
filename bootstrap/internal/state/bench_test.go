package state_test

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"testing"

	"github.com/slipway-k8s/slipway/bootstrap/internal/state"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/store"
)

// BenchmarkCommit writes four objects for each group into an empty directory, with every sync.
func BenchmarkCommit(b *testing.B) {
	content := bytes.Repeat([]byte("x"), 4096)
	for _, groups := range []int{250, 2500} {
		var pinned, current []state.Object
		for i := range groups {
			name := fmt.Sprint("group-", i)
			pinned = append(pinned, state.Object{Key: store.PinnedConfigKey(api.RoleNode, name, api.ConfigHash{}), Content: content})
			for _, key := range []string{store.ConfigKey(api.RoleNode, name), store.BootConfigKey(api.RoleNode, name), store.GroupKey(name)} {
				current = append(current, state.Object{Key: key, Content: content})
			}
		}
		b.Run(fmt.Sprint("groups=", groups), func(b *testing.B) {
			for b.Loop() {
				_, err := state.Commit(b.Context(), store.Dir(b.TempDir()), io.Discard, func(d *state.Draft) error {
					return errors.Join(d.PutImmutable(b.Context(), pinned), d.PutAll(b.Context(), current))
				})
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
