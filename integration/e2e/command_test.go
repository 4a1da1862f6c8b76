//go:build e2e && linux

package e2e

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/integration/internal/lab"
	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

// testCommand runs bin/lab on a lab that another process started.
func testCommand(t *testing.T, l *lab.Lab, h *host.Host) {
	for _, tc := range []struct {
		args   []string
		code   int
		output string
	}{
		{[]string{"exec", h.Name, "sh", "-c", "cat; exit 7"}, 7, `^from standard input$`},
		{[]string{"exec", "nobody", "true"}, 2, `has no host "nobody"`},
		{[]string{"logs", h.Name, "ssh.service"}, 0, `Server listening`},
		{[]string{"status"}, 0, h.Name + ` +` + h.Address.String() + ` +running`},
		{[]string{"kubectl", "--help"}, 1, `has no cluster`},
		{[]string{"up"}, 2, `needs -f`},
		{[]string{"sideways"}, 2, `unknown command`},
	} {
		cmd := exec.CommandContext(patiently(t), filepath.Join(testenv.Root(t), "bin", "lab"), append([]string{"--name", l.Name}, tc.args...)...)
		cmd.Stdin = strings.NewReader("from standard input")
		out, err := cmd.CombinedOutput()
		if cmd.ProcessState.ExitCode() != tc.code || !regexp.MustCompile(tc.output).Match(out) {
			t.Errorf("lab %q: want exit code %d and output like %q; got %v:\n%s", tc.args, tc.code, tc.output, err, out)
		}
	}
}
