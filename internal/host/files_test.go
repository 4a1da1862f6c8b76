package host

import (
	"encoding/json"
	"io/fs"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/slipway-k8s/slipway/internal/retry"
)

func TestPlanShowsTextAndDiffsButNoSecret(t *testing.T) {
	m := newMachine(t)
	m.write("/a", "one\ntwo\n")
	m.write("/secret", "old-password")
	secret := textFile("/secret", "new-password")
	secret.Scope = Secret
	before := m.tree()
	plan := m.plan(Description{{Files: []File{textFile("/a", "one\n2\n"), secret, textFile("/binary", "\x00\x01")}}})

	if c := plan.Changes[0]; *c.Content != "one\n2\n" || !strings.Contains(c.Diff, "-two\n+2\n") || c.Mode != "0644" {
		t.Errorf("change to a text file: %+v", c)
	}
	if data, _ := json.Marshal(plan); strings.Contains(string(data), "password") || plan.Changes[2].Content != nil {
		t.Errorf("the plan shows a secret or a binary: %s", data)
	}
	if diff := cmp.Diff(before, m.tree()); diff != "" {
		t.Errorf("Diff changed the host:\n%s", diff)
	}
}

func TestWhatLeavesIsRemovedAndOthersFilesStay(t *testing.T) {
	m := newMachine(t)
	m.apply(Description{{
		Files: []File{textFile("/etc/a/one", "1"), textFile("/etc/b/two", "2"), {Path: "/log", Mode: 0o600, Content: Log{}}},
		Links: []Link{{"/etc/link", "/etc/a/one"}},
	}})
	m.write("/etc/b/theirs", "x")
	m.write("/log", "worth keeping")
	m.want(m.apply(nil), "delete file /etc/a/one", "delete file /etc/b/two", "delete link /etc/link")
	m.want(sortedKeys(m.tree()), "/etc", "/etc/b", "/etc/b/theirs", "/log", "/state")
}

func TestDriftIsRepaired(t *testing.T) {
	m := newMachine(t)
	d := Description{{
		Dirs:  []Dir{{Path: "/private", Mode: 0o700}},
		Files: []File{textFile("/edited", "a"), textFile("/opened", "b"), textFile("/linked", "c"), {Path: "/bin", Mode: 0o755, Content: m.serve([]byte("elf"))}},
		Units: []Unit{{Name: "u.service", Watches: []string{"/opened"}}},
	}}
	m.apply(d)
	clean := m.tree()
	m.write("/edited", "z")
	m.write("/bin", "ELF")
	m.write("/victim", "untouched")
	m.must(os.Chmod(m.path("/opened"), 0o666))
	m.must(os.Chmod(m.path("/private"), 0o777))
	m.must(os.Remove(m.path("/linked")))
	m.must(os.Symlink("victim", m.path("/linked")))

	// A mode alone restarts nothing.
	m.want(m.apply(d), "update directory /private", "update file /edited", "update file /opened", "update file /linked", "update file /bin")
	clean["/victim"] = "-rw-r--r-- untouched"
	if diff := cmp.Diff(clean, m.tree()); diff != "" {
		t.Error(diff)
	}
}

func TestLinksInTheRootAreFollowedInsideIt(t *testing.T) {
	m := newMachine(t)
	outside := t.TempDir()
	m.must(os.Symlink(outside, m.path("/lib")))
	m.apply(Description{{Files: []File{textFile("/lib/unit", "x")}}})
	if entries, _ := os.ReadDir(outside); len(entries) > 0 || m.read(outside+"/unit") != "x" {
		t.Errorf("the file was written outside the root: %v", entries)
	}
}

func TestASettledHostNeedsNoSupplier(t *testing.T) {
	m := newMachine(t)
	d := Description{{
		Archives: []Archive{{Name: "tools", Download: m.serve(tarball("", "a")), Dir: "/bin", Members: []string{"*"}}},
		Files:    []File{{Path: "/kubelet", Mode: 0o755, Content: m.serve([]byte("elf"))}, {Path: "/ca.key", Mode: 0o600, Content: SigningKey{ID: "1"}}},
	}}
	m.apply(d)
	m.want(m.apply(d))
	m.want(m.supplied)

	d[0].Files[1].Content = SigningKey{ID: "2"}
	m.offline = true
	m.want(summary(m.plan(d)), "unknown file /ca.key")
	m.offline = false
	m.want(m.apply(d), "update file /ca.key")
}

func TestAFailedDownloadChangesNothing(t *testing.T) {
	m := newMachine(t)
	m.offline = true
	plan := m.plan(Description{{Files: []File{textFile("/config", "x"), {Path: "/kubelet", Content: m.serve([]byte("elf"))}}}})
	if err := plan.Apply(t.Context()); err == nil || err.Error() != "downloading /kubelet: offline" {
		t.Errorf("error: %v", err)
	}
	m.want(sortedKeys(m.tree()))
}

func TestArchives(t *testing.T) {
	m := newMachine(t)
	with := func(data []byte) Description {
		return Description{{Archives: []Archive{{Name: "tools", Download: m.serve(data), Dir: "/opt/bin", Members: []string{"bin/*", "*"}}}}}
	}
	first := with(tarball("-1", "./bin/a", "bin/b", "doc/c", "../escape", "/absolute", ".."))
	m.want(m.apply(first), "create archive tools")
	m.want(sortedKeys(m.tree()), "/opt", "/opt/bin", "/opt/bin/a", "/opt/bin/b", "/state")

	m.must(os.Remove(m.path("/opt/bin/b")))
	m.want(m.apply(first), "update archive tools")
	m.want(m.apply(with(tarball("-2", "bin/b"))), "update archive tools")
	if _, stale := m.tree()["/opt/bin/a"]; stale || m.read("/opt/bin/b") != "bin/b-2" {
		t.Errorf("after an upgrade: %v", m.tree())
	}
	for _, bad := range [][]byte{[]byte("<html>"), tarball("", "doc/c")} {
		if err := m.plan(with(bad)).Apply(t.Context()); !retry.IsPermanent(err) {
			t.Errorf("a useless archive gives %v", err)
		}
	}
}

func TestConflictsAreRefused(t *testing.T) {
	for want, files := range map[string][]File{
		"kubelet and assets both write /etc/a":                   {textFile("/etc/a", "")},
		"kubelet writes the file /etc/a, which must be a direct": {textFile("/etc/a/b", "")},
		"not a clean, absolute path":                             {textFile("/etc/../../b", "")},
	} {
		_, err := newMachine(t).Diff(t.Context(), Description{{Name: "kubelet", Files: []File{textFile("/etc/a", "")}}, {Name: "assets", Files: files}})
		if !retry.IsPermanent(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestARecordThatCannotBeReadIsNamed(t *testing.T) {
	for record, want := range map[string]string{`{"version": 99, "files": []}`: "format 99, from a newer nodeup", `{"vers`: "is damaged"} {
		m := newMachine(t)
		m.write(m.RecordPath, record)
		if _, err := m.Diff(t.Context(), nil); !retry.IsPermanent(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
	}
}

func TestOneDescriptionAfterAnotherLeavesWhatTheSecondWouldAlone(t *testing.T) {
	// Few names, so that a path is a file in one description and a directory or a link in the next.
	path := rapid.Map(rapid.SliceOfN(rapid.SampledFrom([]string{"/a", "/b", "/c"}), 1, 3), func(parts []string) string { return strings.Join(parts, "") })
	description := rapid.Custom(func(t *rapid.T) Description {
		var c Component
		for _, name := range rapid.SliceOfN(path, 0, 6).Draw(t, "paths") {
			next := c
			if rapid.IntRange(0, 3).Draw(t, "kind") == 0 {
				next.Links = append(next.Links, Link{name, rapid.SampledFrom([]string{"/nowhere", "gone"}).Draw(t, "target")})
			} else {
				mode := rapid.SampledFrom([]fs.FileMode{0o600, 0o644}).Draw(t, "mode")
				next.Files = append(next.Files, File{Path: name, Mode: mode, Content: Text(rapid.StringN(0, 2, 8).Draw(t, "text"))})
			}
			if (Description{next}).Validate() == nil {
				c = next
			}
		}
		return Description{c}
	})
	for seed := range 60 {
		a, b := description.Example(2*seed), description.Example(2*seed+1)
		both, alone := newMachine(t), newMachine(t)
		both.apply(a)
		both.apply(b)
		alone.apply(b)
		if diff := cmp.Diff(alone.tree(), both.tree()); diff != "" {
			t.Fatalf("seed %d: %v, then %v:\n%s", seed, a, b, diff)
		}
	}
}
