//go:build e2e && slow && linux

package e2e

import (
	"bufio"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	los "github.com/slipway-k8s/slipway/integration/internal/localopenstack"
)

func TestSlowOpenStackEndsWithAKilledTest(t *testing.T) {
	if os.Getenv(victimVariable) != "" {
		_, err := los.Start(t.Context(), os.Stdout)
		t.Fatal("it should have been killed while starting: ", err)
	}
	check(t, los.Prepare(t.Context(), os.Stderr))
	victim := exec.CommandContext(t.Context(), "/proc/self/exe", "-test.run=^"+t.Name()+"$")
	victim.Env, victim.Stderr = append(victim.Environ(), victimVariable+"=1"), os.Stderr
	stdout, err := victim.StdoutPipe()
	check(t, err)
	check(t, victim.Start())
	if line, err := bufio.NewReader(stdout).ReadString('\n'); !strings.Contains(line, "waiting for the database") {
		t.Fatalf("the victim said %q: %v", line, err)
	}

	// inNamespace returns the processes in a PID namespace.
	inNamespace := func(namespace string) []string {
		links, err := filepath.Glob("/proc/[0-9]*/ns/pid")
		check(t, err)
		return slices.DeleteFunc(links, func(link string) bool {
			target, _ := os.Readlink(link) // one that can't be read has just gone
			return target != namespace
		})
	}
	first, err := exec.CommandContext(t.Context(), "pgrep", "--parent", fmt.Sprint(victim.Process.Pid)).Output()
	check(t, err)
	// Held open, so that no later namespace gets its number.
	namespace, err := os.Open("/proc/" + strings.TrimSpace(string(first)) + "/ns/pid")
	check(t, err)
	defer func() { check(t, namespace.Close()) }()
	name, err := os.Readlink(namespace.Name())
	check(t, err)
	if running := inNamespace(name); len(running) < 4 {
		t.Fatalf("want the first process and three servers, got %v", running)
	}

	check(t, victim.Process.Kill())
	if err := victim.Wait(); err == nil {
		t.Error("the victim passed")
	}
	eventually(t, "the cloud's processes have ended", func(context.Context) error {
		if left := inNamespace(name); len(left) > 0 {
			return fmt.Errorf("still there: %v", left)
		}
		return nil
	})
}
