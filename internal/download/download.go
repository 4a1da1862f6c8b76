// Package download fetches files that are known by their SHA-256 into a cache.
// A download resumes where it stopped, times out only when nothing moves, and
// appears in the cache only once its hash is right.
package download

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash"
	"io"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/retry"
)

// MaxSize is the size of the largest download.
const MaxSize = 4 << 30

// DefaultStall is how long a source may send nothing before the next is tried.
const DefaultStall = 10 * time.Second

// Source is one place that may have a file.
type Source interface {
	// Open returns the content from offset on or, if resumed is false, from the start.
	Open(ctx context.Context, offset int64) (content io.ReadCloser, resumed bool, err error)
	// String names the source, without any credential.
	String() string
}

// Cache is a directory of downloads. Only one process may use it at a time.
type Cache struct {
	Dir string
	// Stall overrides DefaultStall.
	Stall time.Duration
}

const prefix = "sha256-"

// Path is where the cache keeps a file.
func (c Cache) Path(digest api.Digest) string { return filepath.Join(c.Dir, prefix+digest.String()) }

// Get returns the path of the file, from the cache or from the first source
// that has it. If none does, the error gives each one's cause.
func (c Cache) Get(ctx context.Context, want api.Digest, sources []Source) (string, error) {
	if len(sources) == 0 {
		return "", retry.Permanentf("there is no place to get sha256:%s from", want)
	}
	name := c.Path(want)
	// The cache isn't synced, so what it holds is checked like any unfinished download.
	if err := os.Rename(name, name+".part"); err != nil && !errors.Is(err, os.ErrNotExist) {
		return "", err
	}
	part, err := openPart(name + ".part")
	if err != nil {
		return "", err
	}
	defer part.file.Close()

	var causes []string
	allWrong := true
	for _, source := range sources {
		if part.digest() == want {
			break
		}
		if err := c.fetch(ctx, part, source, want); err != nil {
			causes = append(causes, fmt.Sprintf("%s: %v", source, err))
			allWrong = allWrong && errors.As(err, new(wrongHashError))
		}
	}
	if part.digest() == want {
		return name, os.Rename(name+".part", name)
	}
	err = errors.New(strings.Join(causes, "; "))
	if allWrong {
		err = retry.Permanent(err)
	}
	return "", err
}

// Prune removes every download but those to keep.
func (c Cache) Prune(keep map[api.Digest]bool) error {
	entries, err := os.ReadDir(c.Dir)
	if errors.Is(err, os.ErrNotExist) {
		return nil
	}
	for _, entry := range entries {
		hex, ours := strings.CutPrefix(strings.TrimSuffix(entry.Name(), ".part"), prefix)
		if digest, parseErr := api.ParseDigest(hex); ours && parseErr == nil && !keep[digest] {
			err = errors.Join(err, os.Remove(filepath.Join(c.Dir, entry.Name())))
		}
	}
	return err
}

type wrongHashError struct{ got, want api.Digest }

func (e wrongHashError) Error() string {
	return fmt.Sprintf("its SHA-256 is %s, not %s", e.got, e.want)
}

// fetch completes part from one source. It goes on for as long as each try gets further.
func (c Cache) fetch(ctx context.Context, part *partial, source Source, want api.Digest) error {
	startedOver := false
	for {
		before := part.size
		resumed, err := c.copy(ctx, part, source)
		switch got := part.digest(); {
		case got == want:
			return nil
		case err == nil:
			if err := part.reset(); err != nil {
				return err
			}
			// The fault may lie in the bytes that were there before.
			if !resumed || startedOver {
				return wrongHashError{got, want}
			}
			startedOver = true
		case part.size <= before || ctx.Err() != nil || part.writeErr != nil:
			return err
		}
	}
}

var errStalled = errors.New("it stopped sending")

func (c Cache) copy(ctx context.Context, part *partial, source Source) (resumed bool, err error) {
	stall := DefaultStall
	if c.Stall > 0 {
		stall = c.Stall
	}
	ctx, cancel := context.WithCancelCause(ctx)
	defer cancel(nil)
	watchdog := time.AfterFunc(stall, func() { cancel(errStalled) })
	defer watchdog.Stop()

	content, resumed, err := source.Open(ctx, part.size)
	if err != nil {
		return false, err
	}
	defer content.Close()
	if !resumed {
		if err := part.reset(); err != nil {
			return false, err
		}
	}
	resumed = part.size > 0
	for buffer := make([]byte, 256<<10); ; {
		watchdog.Reset(stall)
		n, err := content.Read(buffer)
		watchdog.Stop() // a slow disk is not the source's fault
		if err := part.write(buffer[:n]); err != nil {
			return resumed, err
		}
		if errors.Is(err, io.EOF) {
			return resumed, nil
		} else if err != nil {
			return resumed, err
		}
	}
}

// partial is an unfinished download with the hash of what it has so far.
type partial struct {
	file     *os.File
	sum      hash.Hash
	size     int64
	writeErr error
}

func openPart(name string) (*partial, error) {
	if err := os.MkdirAll(filepath.Dir(name), 0o755); err != nil {
		return nil, err
	}
	file, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_APPEND, 0o644)
	if err != nil {
		return nil, err
	}
	part := &partial{file: file, sum: sha256.New()}
	if part.size, err = io.Copy(part.sum, file); err != nil {
		return nil, errors.Join(err, file.Close())
	}
	return part, nil
}

func (p *partial) digest() api.Digest { return api.Digest(p.sum.Sum(nil)) }

func (p *partial) write(data []byte) error {
	if p.size+int64(len(data)) > MaxSize {
		p.writeErr = errors.Join(fmt.Errorf("it is larger than the limit of %d GiB", MaxSize>>30), p.reset())
		return p.writeErr
	}
	var n int
	n, p.writeErr = p.file.Write(data)
	p.sum.Write(data[:n])
	p.size += int64(n)
	return p.writeErr
}

func (p *partial) reset() error {
	p.sum.Reset()
	p.size = 0
	return p.file.Truncate(0)
}
