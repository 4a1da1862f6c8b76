//go:build e2e && linux

package e2e

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"io/fs"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/slipway-k8s/slipway/integration/internal/lab"
	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
)

// victimVariable makes TestCleanup play the test that comes to a bad end.
const victimVariable = "SLIPWAY_E2E_VICTIM"

func TestCleanup(t *testing.T) {
	if os.Getenv(victimVariable) != "" {
		playVictim(t)
	}
	// A terminal signals the whole process group.
	signal := func(s syscall.Signal) func(*testing.T, victim) {
		return func(t *testing.T, v victim) { check(t, syscall.Kill(-v.cmd.Process.Pid, s)) }
	}
	for _, tc := range []struct {
		name string
		end  func(*testing.T, victim)
	}{
		{"after a failed test", func(t *testing.T, v victim) { check(t, v.stdin.Close()) }},
		{"after an interrupted test", signal(syscall.SIGINT)},
		{"after a killed test", signal(syscall.SIGKILL)},
		{"by down after a killed supervisor", func(t *testing.T, v victim) {
			check(t, v.lab.Supervisor.Signal(syscall.SIGKILL))
			check(t, v.lab.Supervisor.Wait(patiently(t)))
			signal(syscall.SIGKILL)(t, v)
			requireTraces(t, v.lab)
			check(t, lab.Down(patiently(t), v.lab.Name))
		}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			v := startVictim(t)
			requireTraces(t, v.lab)
			tc.end(t, v)
			if err := v.cmd.Wait(); err == nil {
				t.Error("the victim passed")
			}
			eventually(t, "nothing of the lab is left", func(context.Context) error {
				if left := traces(t, v.lab); len(left) > 0 {
					return fmt.Errorf("still there:\n%s", strings.Join(left, "\n"))
				}
				return nil
			})
		})
	}
}

// playVictim boots a host, names its lab, and fails when its input ends.
func playVictim(t *testing.T) {
	l := startLab(t)
	_, err := l.Boot(patiently(t), host.Spec{Name: "victim", Address: netip.MustParseAddr("10.77.0.50")})
	check(t, err)
	fmt.Println(l.Name)
	_, err = io.Copy(io.Discard, os.Stdin)
	t.Fatal("failing on purpose; reading ended with: ", err)
}

type victim struct {
	cmd   *exec.Cmd
	stdin io.Closer
	lab   *lab.Lab
}

func startVictim(t *testing.T) victim {
	cmd := exec.CommandContext(t.Context(), "/proc/self/exe", "-test.run=^TestCleanup$")
	cmd.Env, cmd.Stderr = append(cmd.Environ(), victimVariable+"=1"), os.Stderr
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	stdin, err := cmd.StdinPipe()
	check(t, err)
	stdout, err := cmd.StdoutPipe()
	check(t, err)
	check(t, cmd.Start())
	output := bufio.NewReader(stdout)
	name, err := output.ReadString('\n')
	check(t, err)
	l, err := lab.Open(strings.TrimSpace(name))
	if err != nil {
		check(t, stdin.Close())
		rest, _ := io.ReadAll(output) // whatever there is
		t.Fatalf("the victim has no lab: %v\n%s%s", err, name, rest)
	}
	t.Cleanup(func() { check(t, lab.Down(context.Background(), l.Name)) })
	return victim{cmd, stdin, l}
}

// requireTraces shows that traces can see what it looks for.
func requireTraces(t *testing.T, l *lab.Lab) {
	t.Helper()
	found := traces(t, l)
	for _, kind := range []string{"process", "mount", "cgroup", "directory"} {
		if !slices.ContainsFunc(found, func(trace string) bool { return strings.HasPrefix(trace, kind) }) {
			t.Fatalf("found no %s of a lab that has a running host", kind)
		}
	}
}

// traces lists what the machine holds of a lab. It asks the kernel, and not the
// lab's own records.
func traces(t *testing.T, l *lab.Lab) []string {
	t.Helper()
	var found []string
	for _, look := range []struct{ kind, files, mark string }{
		{"process", "/proc/[0-9]*/cmdline", l.Dir},
		{"process", "/proc/[0-9]*/cgroup", l.CgroupPrefix()},
		{"mount", "/proc/[0-9]*/mountinfo", l.Dir},
		{"loop device", "/sys/block/loop*/loop/backing_file", l.Dir},
	} {
		files, err := filepath.Glob(look.files)
		check(t, err)
		for _, file := range files {
			// A file that can't be read belongs to something that has just gone.
			if content, err := os.ReadFile(file); err == nil && strings.Contains(string(content), look.mark) {
				found = append(found, look.kind+": see "+file)
			}
		}
	}
	check(t, filepath.WalkDir("/sys/fs/cgroup", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() && strings.HasPrefix(entry.Name(), l.CgroupPrefix()) {
			found = append(found, "cgroup "+path)
			return fs.SkipDir
		}
		return nil
	}))
	if _, err := os.Stat(l.Dir); err == nil {
		found = append(found, "directory "+l.Dir)
	}
	return found
}
