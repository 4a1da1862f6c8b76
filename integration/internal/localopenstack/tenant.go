//go:build linux

package localopenstack

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/slipway-k8s/slipway/integration/internal/lab/network"
)

// CloudName is the only cloud in a Tenant's files.
const CloudName = "lab"

// A Tenant is a customer: a project, a Door, and the files to log in with.
type Tenant struct {
	*Project
	*Door
	// CAFile holds the Door's CA.
	CAFile string
	// PasswordFile and CredentialFile are each a clouds.yaml.
	PasswordFile, CredentialFile string
	Credential                   ApplicationCredential
}

// NewTenant gives a test a new project in the Shared cloud, with a Door on a
// network that has only a loopback. The project stays as long as the cloud.
func NewTenant(t testing.TB) *Tenant {
	t.Helper()
	sealed, err := network.IsolateGateway()
	must(t, err)
	t.Cleanup(func() { must(t, sealed.Close()) })
	return NewTenantOn(t, sealed.Namespace())
}

// NewTenantOn is NewTenant on a lab's gateway.
func NewTenantOn(t testing.TB, gateway network.Namespace) *Tenant {
	t.Helper()
	cloud, err := Shared()
	must(t, err)
	tenant, err := cloud.Tenant(t.Context(), uniqueName(), gateway, t.TempDir())
	must(t, err)
	t.Cleanup(func() { must(t, tenant.Close()) })
	return tenant
}

// Tenant opens a Door to a Project, and writes the files into dir.
func (c *Cloud) Tenant(ctx context.Context, project string, gateway network.Namespace, dir string) (n *Tenant, err error) {
	n = &Tenant{
		CAFile: filepath.Join(dir, "ca.pem"), PasswordFile: filepath.Join(dir, "password.yaml"), CredentialFile: filepath.Join(dir, "credential.yaml"),
	}
	if n.Project, err = c.Project(ctx, project); err != nil {
		return nil, err
	}
	if n.Credential, err = n.NewApplicationCredential(ctx); err != nil {
		return nil, err
	}
	if n.Door, err = c.OpenDoor(gateway); err != nil {
		return nil, err
	}
	const clouds = "clouds:\n  %s:\n    region_name: %s\n    cacert: %q\n    auth_type: %s\n    auth:\n      auth_url: %s\n%s"
	password := fmt.Sprintf("      username: %q\n      password: %[1]q\n      project_name: %[1]q\n"+
		"      user_domain_name: Default\n      project_domain_name: Default\n", n.Name)
	credential := fmt.Sprintf("      application_credential_id: %q\n      application_credential_secret: %q\n", n.Credential.ID, n.Credential.Secret)
	for path, content := range map[string][]byte{
		n.CAFile:         n.CA,
		n.PasswordFile:   fmt.Appendf(nil, clouds, CloudName, Region, n.CAFile, "password", AuthURL, password),
		n.CredentialFile: fmt.Appendf(nil, clouds, CloudName, Region, n.CAFile, "v3applicationcredential", AuthURL, credential),
	} {
		if err := os.WriteFile(path, content, 0o600); err != nil {
			_ = n.Close()
			return nil, err
		}
	}
	return n, nil
}

// Env is the whole environment of a program that logs in with OS_* variables.
func (n *Tenant) Env() []string {
	return n.env("OS_AUTH_URL="+AuthURL, "OS_REGION_NAME="+Region, "OS_CACERT="+n.CAFile,
		"OS_USERNAME="+n.Name, "OS_PASSWORD="+n.Name, "OS_PROJECT_NAME="+n.Name,
		"OS_USER_DOMAIN_NAME=Default", "OS_PROJECT_DOMAIN_NAME=Default")
}

// FileEnv is the whole environment of a program that logs in with PasswordFile or CredentialFile.
func (n *Tenant) FileEnv(file string) []string {
	return n.env("OS_CLIENT_CONFIG_FILE="+file, "OS_CLOUD="+CloudName)
}

// env has nothing of the user's: no cloud, credential or proxy.
func (n *Tenant) env(login ...string) []string {
	return append(login, "PATH="+os.Getenv("PATH"), "HOME="+filepath.Dir(n.CAFile), "AWS_EC2_METADATA_DISABLED=true")
}

// Command returns a command that runs on the Door's network with Env.
func (n *Tenant) Command(ctx context.Context, program string, args ...string) *exec.Cmd {
	cmd := n.Network.Command(ctx, program, args...)
	cmd.Env = n.Env()
	return cmd
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
