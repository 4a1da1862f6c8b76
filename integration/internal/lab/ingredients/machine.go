//go:build linux

package ingredients

import (
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"strings"
)

// A tool is a program that the lab runs, with the way to get it.
type tool struct{ name, remedy string }

var (
	goTool     = tool{"go", "install Go 1.26 or later, and keep it on root's PATH"}
	micromamba = tool{"micromamba", "put its single binary on PATH; see https://mamba.readthedocs.io"}
	mmdebstrap = tool{"mmdebstrap", "apt-get install mmdebstrap debian-archive-keyring"}
	dpkgDeb    = tool{"dpkg-deb", "it comes with dpkg, on Debian and Ubuntu"}
	unshare    = tool{"unshare", "apt-get install util-linux"}
	nsenter    = tool{"nsenter", "apt-get install util-linux"}
)

// checkMachine names everything that is missing at once.
func checkMachine(needed []tool) error {
	var missing []string
	if os.Geteuid() != 0 {
		missing = append(missing, `root: run it again under sudo env "PATH=$PATH"`)
	}
	if runtime.GOARCH != "amd64" {
		missing = append(missing, "an amd64 machine: this one is "+runtime.GOARCH)
	}
	for _, t := range append(needed, unshare, nsenter) {
		line := t.name + ": " + t.remedy
		if _, err := exec.LookPath(t.name); err != nil && !slices.Contains(missing, line) {
			missing = append(missing, line)
		}
	}
	if len(missing) == 0 {
		return nil
	}
	return fmt.Errorf("the lab needs\n  %s", strings.Join(missing, "\n  "))
}
