//go:build linux

package localopenstack

import (
	"context"
	"embed"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/sys/unix"

	"github.com/slipway-k8s/slipway/integration/internal/lab/ingredients"
	"github.com/slipway-k8s/slipway/integration/internal/lab/network"
)

var (
	//go:embed enter.sh
	enterScript string
	//go:embed migrate.sh
	migrateScript string
	//go:embed guest
	guestFiles embed.FS
)

var guestEnv = []string{"PATH=/usr/sbin:/usr/bin:/sbin:/bin:/opt/services/usr/bin", "HOME=/root", "LANG=C.UTF-8", "PYTHONWARNINGS=ignore"}

// layers are the directories of a root filesystem, the topmost first.
type layers []string

// command returns a command that is the first process of its own mount, PID, UTS
// and IPC namespaces, so that all it starts or mounts ends with it. Its changes
// go to upper/files, or to memory if upper is empty.
func (l layers) command(ctx context.Context, sealed network.Namespace, upper string, command ...string) *exec.Cmd {
	cmd := sealed.Command(ctx, "sh", append([]string{"-euc", enterScript, "slipway-lab-openstack", strings.Join(l, ":"), upper}, command...)...)
	cmd.Dir, cmd.Env = "/", guestEnv
	cmd.SysProcAttr.Cloneflags = unix.CLONE_NEWPID | unix.CLONE_NEWUTS | unix.CLONE_NEWIPC
	cmd.SysProcAttr.Unshareflags = unix.CLONE_NEWNS
	return cmd
}

// Prepare builds the ingredients that are not cached yet, and reports each on progress.
func Prepare(ctx context.Context, progress io.Writer) error {
	_, err := prepare(ctx, progress)
	return err
}

func prepare(ctx context.Context, progress io.Writer) (layers, error) {
	packages, err := ingredients.OpenStack(ctx, progress)
	if err != nil {
		return nil, err
	}
	root := layers{filepath.Join(packages, "root")}
	databases, err := ingredients.Derived(ctx, progress, "openstack-databases", []string{filepath.Base(packages), migrateScript}, root.migrate)
	if err != nil {
		return nil, err
	}
	var contents []string
	err = fs.WalkDir(guestFiles, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := guestFiles.ReadFile(path)
		contents = append(contents, path, string(content))
		return err
	})
	if err != nil {
		return nil, err
	}
	settings, err := ingredients.Derived(ctx, progress, "openstack-settings", contents, func(_ context.Context, dir string) error {
		return os.CopyFS(dir, guestFiles)
	})
	return append(layers{settings, filepath.Join(databases, "files")}, root...), err
}

func (l layers) migrate(ctx context.Context, dir string) error {
	sealed, err := network.Isolate()
	if err != nil {
		return err
	}
	defer func() { _ = sealed.Close() }()
	if output, err := l.command(ctx, sealed.Namespace(), dir, "sh", "-euc", migrateScript).CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, output[max(0, len(output)-4000):])
	}
	return nil
}
