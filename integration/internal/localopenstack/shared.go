//go:build linux

package localopenstack

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"github.com/google/renameio/v2"
	"golang.org/x/sys/unix"

	"github.com/slipway-k8s/slipway/integration/internal/lab/process"
)

// ErrDown says that no cloud has been brought up.
var ErrDown = errors.New("OpenStack is not up")

// A record tells other processes of the cloud that Up started.
type record struct {
	First process.ID
	Ready bool
}

// Up starts a cloud that runs until Down, for any number of processes to Open.
func Up(ctx context.Context, progress io.Writer) (*Cloud, error) {
	path, err := recordPath()
	if err != nil {
		return nil, err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return nil, err
	}
	dir, err := os.Open(filepath.Dir(path))
	if err != nil {
		return nil, err
	}
	defer func() { _ = dir.Close() }()
	if err := unix.Flock(int(dir.Fd()), unix.LOCK_EX|unix.LOCK_NB); err != nil {
		return nil, fmt.Errorf("another process is starting OpenStack: %w", err)
	}
	if _, err := Open(); err == nil {
		return nil, errors.New("OpenStack is already up: take it down first")
	}
	if err := Down(ctx); err != nil {
		return nil, err
	}
	save := func(r record) error {
		content, err := json.Marshal(r)
		if err != nil {
			return err
		}
		return renameio.WriteFile(path, content, 0o600, renameio.WithTempDir(dir.Name()))
	}
	c, err := start(ctx, progress, true, func(first process.ID) error { return save(record{First: first}) })
	if err == nil {
		err = save(record{First: c.first, Ready: true})
	}
	if err != nil {
		return nil, errors.Join(err, Down(context.WithoutCancel(ctx)))
	}
	return c, nil
}

// Open returns the cloud that Up started.
func Open() (*Cloud, error) {
	r, err := load()
	if err != nil {
		return nil, err
	}
	if !r.Ready || !r.First.Alive() {
		return nil, ErrDown
	}
	return attach(r.First)
}

// Down leaves nothing of the cloud that Up started, whatever state it is in.
func Down(ctx context.Context) error {
	r, err := load()
	if errors.Is(err, ErrDown) {
		return nil
	}
	if err != nil {
		return err
	}
	if err := kill(ctx, r.First); err != nil {
		return err
	}
	path, err := recordPath()
	if err != nil {
		return err
	}
	return os.Remove(path)
}

// Shared returns the cloud that Up started, or else one that ends with this process.
var Shared = sync.OnceValues(func() (*Cloud, error) {
	if c, err := Open(); !errors.Is(err, ErrDown) {
		return c, err
	}
	return Start(context.Background(), os.Stderr)
})

func load() (r record, err error) {
	path, err := recordPath()
	if err != nil {
		return r, err
	}
	content, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return r, ErrDown
	}
	if err == nil {
		err = json.Unmarshal(content, &r)
	}
	return r, err
}

func recordPath() (string, error) {
	cache, err := os.UserCacheDir()
	return filepath.Join(cache, "slipway", "openstack", "cloud.json"), err
}
