//go:build linux

// Package localaws gives a test an AWS of its own: moto on a sealed network, and
// the means to run slipway and OpenTofu against it.
package localaws

import (
	"context"
	_ "embed" // moto's launcher
	"fmt"
	"net/http"
	"net/netip"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"

	"github.com/slipway-k8s/slipway/integration/internal/lab/ingredients"
	"github.com/slipway-k8s/slipway/integration/internal/lab/network"
	"github.com/slipway-k8s/slipway/integration/internal/lab/poll"
)

const (
	// Account is moto's default account.
	Account = "123456789012"
	// Region is where a Cloud's own calls go, until its Region is changed.
	Region = "us-east-1"

	port         = 5000
	startTimeout = 5 * time.Minute // many times what a busy machine needs
)

//go:embed serve.py
var launcher string

// A Cloud is a running moto. It accepts any credentials until Authenticate is called.
type Cloud struct {
	// URL serves every API. It can be reached only from Network.
	URL     string
	Network network.Namespace
	// Client dials from Network.
	Client *http.Client
	// Admin is an IAM user who may do anything.
	Admin  aws.Credentials
	Region string

	home string
}

// Start starts a Cloud on a network that has only a loopback. It ends with the
// test, or else with the process.
func Start(t testing.TB) *Cloud {
	t.Helper()
	isolated, err := network.Isolate()
	must(t, err)
	t.Cleanup(func() { must(t, isolated.Close()) })
	return StartOn(t, isolated.Namespace(), netip.MustParseAddr("127.0.0.1"))
}

// StartOn is Start at an address of a sealed network, such as a lab's gateway.
func StartOn(t testing.TB, sealed network.Namespace, address netip.Addr) *Cloud {
	t.Helper()
	python, err := ingredients.Moto(t.Context(), os.Stderr)
	must(t, err)
	c := &Cloud{
		URL: "http://" + netip.AddrPortFrom(address, port).String(), Network: sealed, Region: Region, home: t.TempDir(),
		Client: &http.Client{Transport: &http.Transport{DialContext: sealed.Dial}},
	}
	log, err := os.Create(filepath.Join(c.home, "moto.log"))
	must(t, err)
	defer func() { must(t, log.Close()) }()

	// Not the test's context, which ends before the clean-ups that may need moto.
	running, stop := context.WithCancel(context.Background())
	server := sealed.Command(running, python, "-I", "-c", launcher, "--host", address.String(), "--port", strconv.Itoa(port))
	server.Env, server.Stdout, server.Stderr = c.baseEnv(), log, log
	ended := make(chan struct{})
	t.Cleanup(func() {
		stop()
		<-ended
		c.Client.CloseIdleConnections()
		if t.Failed() {
			t.Logf("moto's last words:\n%s", tail(log.Name(), 30))
		}
	})
	starting, cancel := context.WithTimeout(t.Context(), startTimeout)
	defer cancel()
	go func() {
		defer close(ended)
		defer cancel()
		_ = server.Run() // an early end shows as a server that doesn't answer
	}()
	must(t, poll.Until(starting, func(ctx context.Context) error { return c.setAuthentication(ctx, false) }))
	c.Admin = aws.Credentials{AccessKeyID: "unchecked", SecretAccessKey: "unchecked"}
	c.Admin = c.CreateUser(t, "admin", `{"Effect": "Allow", "Action": "*", "Resource": "*"}`)
	return c
}

// Authenticate switches the checking of signatures and IAM policies on or off.
func (c *Cloud) Authenticate(t testing.TB, on bool) {
	t.Helper()
	must(t, c.setAuthentication(t.Context(), on))
}

func (c *Cloud) setAuthentication(ctx context.Context, on bool) error {
	unchecked := "inf" // how many more requests moto lets through
	if on {
		unchecked = "0"
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, c.URL+"/moto-api/reset-auth", strings.NewReader(unchecked))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "text/plain")
	_, err = send(c.Client, request)
	return err
}

// Env is the whole environment of a program that acts as Admin.
func (c *Cloud) Env() []string {
	return append(c.baseEnv(),
		"AWS_ENDPOINT_URL="+c.URL, "AWS_REGION="+c.Region,
		"AWS_ACCESS_KEY_ID="+c.Admin.AccessKeyID, "AWS_SECRET_ACCESS_KEY="+c.Admin.SecretAccessKey)
}

// baseEnv has nothing of the user's: no profile, credential or proxy.
func (c *Cloud) baseEnv() []string {
	return []string{"PATH=" + os.Getenv("PATH"), "HOME=" + c.home, "AWS_EC2_METADATA_DISABLED=true"}
}

// Command returns a command that runs on the Cloud's network with Env. Its
// children end with it.
func (c *Cloud) Command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := c.Network.Command(ctx, "unshare", append([]string{"--pid", "--mount-proc", "--kill-child", "--", program}, args...)...)
	cmd.Env = c.Env()
	return cmd
}

// Run runs a Command and returns its standard output. It fails the test if the command fails.
func Run(t testing.TB, cmd *exec.Cmd) string {
	t.Helper()
	var stdout, stderr strings.Builder
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); err != nil {
		t.Fatalf("%s: %v\n%s%s", cmd, err, &stdout, &stderr)
	}
	return stdout.String()
}

func tail(file string, n int) string {
	content, err := os.ReadFile(file)
	if err != nil {
		return fmt.Sprint(err)
	}
	lines := strings.SplitAfter(string(content), "\n")
	return strings.Join(lines[max(0, len(lines)-n):], "")
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
