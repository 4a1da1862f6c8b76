//go:build linux

package ingredients

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

// partialSuffix marks the directory of an ingredient that is being built.
const partialSuffix = ".partial"

// A recipe makes one ingredient.
type recipe struct {
	name   string
	inputs []string // everything that decides the result
	tools  []tool
	build  func(ctx context.Context, dir string) error
}

func (r recipe) key() string {
	sum := sha256.Sum256(fmt.Appendf(nil, "%q", r.inputs))
	return fmt.Sprintf("%s-%x", r.name, sum[:6])
}

// cache keeps finished ingredients. One is built beside its final place and
// renamed into it, so a directory that has the final name is whole.
type cache struct {
	dir      string
	mu       sync.Mutex // guards progress
	progress io.Writer
}

func openCache(progress io.Writer) (*cache, error) {
	home, err := os.UserCacheDir()
	return &cache{dir: filepath.Join(home, "slipway", "lab"), progress: progress}, err
}

func (c *cache) path(r recipe, elem ...string) string {
	return filepath.Join(append([]string{c.dir, r.key()}, elem...)...)
}

func (c *cache) has(r recipe) bool {
	_, err := os.Stat(c.path(r))
	return err == nil
}

func (c *cache) ensure(ctx context.Context, r recipe) error {
	if c.has(r) {
		return nil
	}
	if err := os.MkdirAll(c.dir, 0o755); err != nil {
		return err
	}
	lock, err := c.lock(ctx, r)
	if err != nil {
		return err
	}
	defer func() { _ = lock.Close() }()
	if c.has(r) {
		return nil
	}

	partial := c.path(r) + partialSuffix
	if err := os.RemoveAll(partial); err != nil {
		return err
	}
	if err := os.Mkdir(partial, 0o755); err != nil {
		return err
	}
	start := time.Now()
	c.say(r, "building; this happens once")
	done := make(chan error, 1)
	go func() { done <- r.build(ctx, partial) }()
	for {
		select {
		case <-time.After(time.Minute):
			c.say(r, "still building after "+time.Since(start).Round(time.Second).String())
		case err := <-done:
			if err != nil {
				return errors.Join(err, os.RemoveAll(partial))
			}
			// Without this, a power cut could keep the rename and lose the files.
			if err := unix.Syncfs(int(lock.Fd())); err != nil {
				return err
			}
			c.say(r, "built in "+time.Since(start).Round(time.Second).String())
			return os.Rename(partial, c.path(r))
		}
	}
}

// lock waits until no other process builds r. Closing the file releases it.
func (c *cache) lock(ctx context.Context, r recipe) (*os.File, error) {
	file, err := os.Create(c.path(r) + ".lock")
	if err != nil {
		return nil, err
	}
	for first := true; ; first = false {
		err := unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB)
		if err == nil {
			return file, nil
		}
		if !errors.Is(err, unix.EWOULDBLOCK) {
			return nil, errors.Join(err, file.Close())
		}
		if first {
			c.say(r, "waiting for another process that is building it")
		}
		select {
		case <-ctx.Done():
			return nil, errors.Join(ctx.Err(), file.Close())
		case <-time.After(100 * time.Millisecond):
		}
	}
}

func (c *cache) say(r recipe, message string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	_, _ = fmt.Fprintf(c.progress, "ingredient %s: %s\n", r.name, message)
}

// run runs a build tool in dir and returns its standard output. The tool gets a
// PID and a mount namespace, so neither its children nor its mounts can outlive
// an interrupted build.
func run(ctx context.Context, dir string, env []string, command ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "unshare", append([]string{"--pid", "--mount-proc", "--kill-child", "--"}, command...)...)
	cmd.Dir = dir
	cmd.Env = append(cmd.Environ(), env...)
	cmd.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); err != nil {
		if ctx.Err() != nil {
			return "", ctx.Err()
		}
		lines := strings.Split(strings.TrimSpace(stdout.String()+stderr.String()), "\n")
		return "", fmt.Errorf("%s: %w\n%s", command[0], err, strings.Join(lines[max(0, len(lines)-30):], "\n"))
	}
	return stdout.String(), nil
}
