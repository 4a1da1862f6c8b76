package etchosts

import (
	"bytes"
	"flag"
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/sys/unix"
	"pgregory.net/rapid"
)

const (
	begin = beginMarker + "\n"
	end   = endMarker + "\n"
	block = begin + "10.0.0.1\tapi join\n10.0.0.2\tapi join\n" + end
	stale = "10.0.0.9\tapi join\n"
	user  = "127.0.0.1  localhost\r\n\n10.1.1.1\tprinter # \xff\n"
	etcd  = "# Begin host entries managed by etcd-manager[etcd] - do not edit\n10.0.0.1\tetcd-a\n# End host entries managed by etcd-manager[etcd]\n"
)

var entries = Entries{Names: []string{"join", "api"}, Addresses: []netip.Addr{netip.MustParseAddr("10.0.0.2"), netip.MustParseAddr("10.0.0.1")}}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newFile(t *testing.T, content string) *File {
	f := &File{Path: filepath.Join(t.TempDir(), "hosts"), Log: slog.New(slog.NewTextHandler(t.Output(), nil))}
	must(t, os.WriteFile(f.Path, []byte(content), 0o644))
	return f
}

func expect(t *testing.T, path, want string) {
	t.Helper()
	got, err := os.ReadFile(path)
	must(t, err)
	if diff := cmp.Diff(want, string(got)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestSync(t *testing.T) {
	for name, test := range map[string]struct{ before, after string }{
		"empty":                         {"", block},
		"others' lines":                 {user + etcd, user + etcd + block},
		"no final newline":              {"127.0.0.1 localhost", "127.0.0.1 localhost\n" + block},
		"stale, in the middle":          {user + begin + stale + "10.0.0.8\twithdrawn-and-rather-long\n" + end + etcd, user + block + etcd},
		"two blocks":                    {begin + stale + end + user + begin + stale + end, block + user},
		"no end marker":                 {begin + stale + user, block + user},
		"no end marker, then a block":   {begin + stale + "10.1.1.2\tnas\n" + block, block + "10.1.1.2\tnas\n"},
		"no begin marker":               {user + stale + end, user + block},
		"another's block inside ours":   {begin + stale + etcd + stale + end, block + etcd},
		"a begin marker and no newline": {user + beginMarker, user + block},
	} {
		t.Run(name, func(t *testing.T) {
			f := newFile(t, test.before)
			// A second link sees what a container's bind mount would.
			must(t, os.Link(f.Path, f.Path+".mounted"))
			must(t, f.Sync(entries))
			expect(t, f.Path+".mounted", test.after)

			past := time.Unix(1e9, 0)
			must(t, os.Chtimes(f.Path, past, past))
			must(t, f.Sync(entries))
			info, err := os.Stat(f.Path)
			must(t, err)
			if !info.ModTime().Equal(past) {
				t.Error("an unchanged file was written")
			}
		})
	}
}

func TestANameMovesAndIsWithdrawn(t *testing.T) {
	f := newFile(t, block+user)
	must(t, f.Sync(Entries{Names: entries.Names, Addresses: []netip.Addr{netip.MustParseAddr("10.0.0.9")}}))
	expect(t, f.Path, begin+stale+end+user)
	must(t, f.Sync(Entries{Addresses: entries.Addresses}))
	expect(t, f.Path, user)
}

func TestAMissingFileIsMade(t *testing.T) {
	f := newFile(t, "")
	must(t, os.Remove(f.Path))
	must(t, f.Sync(entries))
	expect(t, f.Path, block)
}

func TestAClashIsReportedOnceAndKept(t *testing.T) {
	const others = "10.9.9.9 API\n10.0.0.1 join\n# 10.8.8.8 api\n"
	f := newFile(t, others+block)
	var log bytes.Buffer
	f.Log = slog.New(slog.NewTextHandler(&log, nil))
	must(t, f.Sync(entries))
	must(t, f.Sync(entries))
	expect(t, f.Path, others+block)
	if strings.Count(log.String(), "\n") != 1 || !strings.Contains(log.String(), "[10.9.9.9 API]") {
		t.Errorf("logged %q", log.String())
	}
}

func TestYieldsToAnotherWriter(t *testing.T) {
	f := newFile(t, user)
	other, err := os.OpenFile(f.Path, os.O_WRONLY|os.O_APPEND, 0)
	must(t, err)
	must(t, unix.Flock(int(other.Fd()), unix.LOCK_EX))
	if f.Sync(entries) == nil {
		t.Error("wrote while another writer held the lock")
	}
	_, err = other.WriteString(etcd)
	must(t, err)
	must(t, other.Close())
	must(t, f.Sync(entries))
	expect(t, f.Path, user+etcd+block)
}

func TestAnyFileSettlesWithOneBlock(t *testing.T) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		t.Fatal(err)
	}
	rapid.Check(t, func(t *rapid.T) {
		parts := rapid.SliceOf(rapid.SampledFrom([]string{begin, end, block, stale, user, etcd, "\n"})).Draw(t, "parts")
		before := strings.Join(parts, "")
		after, _ := entries.Merge(before)
		if again, _ := entries.Merge(after); again != after {
			t.Fatalf("a second merge changed %q to %q", after, again)
		}
		if !strings.Contains(after, block) || strings.Count(after, begin) != 1 || strings.Count(after, end) != 1 {
			t.Fatalf("not exactly one block in %q", after)
		}
		if strings.Count(after, etcd) != strings.Count(before, etcd) {
			t.Fatalf("another tool's block was lost from %q", after)
		}
	})
}
