package live

import (
	"bufio"
	"cmp"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"syscall"
	"time"

	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/host/cri"
	"github.com/slipway-k8s/slipway/internal/retry"
)

// defaultSocket is containerd's own default.
const defaultSocket = "/run/containerd/containerd.sock"

// answerTimeout keeps a containerd or a credential provider that hangs from hanging the run.
const answerTimeout = time.Minute

// Runtime is what pulling an image needs.
type Runtime struct {
	// Socket is the path of containerd's socket, if it isn't the default.
	Socket string
	// DockerConfig is a file of registry credentials, which need not exist.
	DockerConfig string
	// ECRProvider, if set, is kubelet's credential provider for Amazon's registries, and Region its region.
	ECRProvider, Region string
}

func (r Runtime) socket() string { return cmp.Or(r.Socket, defaultSocket) }

// HasImage implements host.System.
func (s *System) HasImage(ctx context.Context, name string) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	present, err := cri.Client(s.Runtime.socket()).HasImage(ctx, name)
	if errors.Is(err, fs.ErrNotExist) || errors.Is(err, syscall.ECONNREFUSED) {
		return false, host.ErrNoRuntime
	}
	return present, err
}

// PullImage implements host.System.
func (s *System) PullImage(ctx context.Context, name string) error {
	login, err := s.credential(ctx, name)
	if err != nil {
		return err
	}
	return cri.Client(s.Runtime.socket()).Pull(ctx, name, login)
}

func (s *System) credential(ctx context.Context, image string) (cri.Credential, error) {
	r := s.Runtime
	var login cri.Credential
	config, err := os.ReadFile(r.DockerConfig)
	if err == nil {
		login, err = cri.FromDockerConfig(config, image)
	}
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return login, fmt.Errorf("%s: %w", r.DockerConfig, err)
	}
	if login != (cri.Credential{}) || r.ECRProvider == "" || !cri.InECR(image) {
		return login, nil
	}
	env := slices.Concat(os.Environ(), s.Env)
	if r.Region != "" {
		env = append(env, "AWS_REGION="+r.Region)
	}
	ctx, cancel := context.WithTimeout(ctx, answerTimeout)
	defer cancel()
	return cri.FromProvider(ctx, r.ECRProvider, env, image)
}

// ImportImages implements host.System.
func (s *System) ImportImages(ctx context.Context, tarball string) error {
	file, err := os.Open(tarball)
	if err != nil {
		return err
	}
	defer file.Close()
	buffered := bufio.NewReader(file)
	var input io.Reader = buffered
	// Not every ctr takes a compressed tarball.
	if magic, _ := buffered.Peek(2); string(magic) == "\x1f\x8b" {
		if input, err = gzip.NewReader(buffered); err != nil {
			return retry.Permanent(err)
		}
	}
	err = s.run(ctx, host.Command{Args: []string{"ctr", "--address", s.Runtime.socket(), "-n", "k8s.io", "images", "import", "-"}}, input)
	if err != nil && (errors.Is(err, exec.ErrNotFound) || badTarball.MatchString(err.Error())) {
		return retry.Permanent(err)
	}
	return err
}

// badTarball is what ctr says of a file that no second try will import.
var badTarball = regexp.MustCompile(`unrecognized image format|invalid tar header|unexpected EOF|no match for platform`)
