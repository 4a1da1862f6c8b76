//go:build e2e && linux

package e2e

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"os"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/userdata"
)

type dialer func(ctx context.Context, network, address string) (net.Conn, error)

// login opens an SSH connection, and insists on the key that is on the host's disk.
func (f *fleet) login(t *testing.T, dial dialer, m cluster.Member, user string, auth ...ssh.AuthMethod) (*ssh.Client, error) {
	t.Helper()
	hostKey, _, _, _, err := ssh.ParseAuthorizedKey([]byte(sh(t, f.host(t, m), "cat /etc/ssh/ssh_host_ed25519_key.pub")))
	check(t, err)
	address := netip.AddrPortFrom(m.Address, 22).String()
	var conn net.Conn
	eventually(t, "sshd listens on "+m.Name, func(ctx context.Context) (err error) {
		conn, err = dial(ctx, "tcp", address)
		return err
	})
	context.AfterFunc(patiently(t), func() { _ = conn.Close() })
	client, channels, requests, err := ssh.NewClientConn(conn, address, &ssh.ClientConfig{
		User: user, Auth: auth, HostKeyCallback: ssh.FixedHostKey(hostKey), HostKeyAlgorithms: []string{hostKey.Type()},
	})
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(client, channels, requests), nil
}

func (f *fleet) testSSH(t *testing.T) {
	pem, err := os.ReadFile(f.SSHKey())
	check(t, err)
	key, err := ssh.ParsePrivateKey(pem)
	check(t, err)
	bastion, err := f.login(t, f.Lab.Network.Dial, f.bastion, cluster.SSHUser, ssh.PublicKeys(key))
	check(t, err)
	for _, m := range []cluster.Member{f.workers[0], f.controlPlane} {
		client, err := f.login(t, bastion.DialContext, m, cluster.SSHUser, ssh.PublicKeys(key))
		check(t, err)
		session, err := client.NewSession()
		check(t, err)
		out, err := session.Output(`echo "$(hostname) ${SSH_CLIENT%% *} $(sudo -n id -un)"`)
		check(t, err)
		if got, want := strings.TrimSpace(string(out)), m.Name+" "+f.bastion.Address.String()+" root"; got != want {
			t.Errorf("the host, the caller and the user under sudo are %q, want %q", got, want)
		}
	}

	const user, password = "guest", "correct-horse-battery"
	sh(t, f.host(t, f.bastion), `useradd "$1"; echo "$1:$2" | chpasswd`, user, password)
	asked := false
	_, err = f.login(t, f.Lab.Network.Dial, f.bastion, user,
		ssh.PasswordCallback(func() (string, error) {
			asked = true
			return password, nil
		}),
		ssh.KeyboardInteractive(func(_, _ string, _ []string, _ []bool) ([]string, error) {
			asked = true
			return nil, errors.New("no answer")
		}))
	if err == nil || !strings.Contains(err.Error(), "unable to authenticate") || asked {
		t.Errorf("logging in with a password: asked for one: %t, error: %v", asked, err)
	}
}

func (f *fleet) testBastionIsBare(t *testing.T) {
	// Each search also runs on a worker, to show that it can find something.
	bastion, worker := f.host(t, f.bastion), f.host(t, f.workers[0])
	for what, script := range map[string]string{
		"a container runtime or Kubernetes": `find / /var -xdev ! -type d \( -name 'containerd*' -o -name ctr -o -name 'runc' -o -name 'runc.*' \
			-o -name 'kubelet*' -o -name kubectl -o -name 'kubeconfig*' -o -name 'protokube*' \) -print`,
		"a private key": `grep -rIlsE --devices=skip --exclude='ssh_host_*' -e '-----BEGIN [A-Z ]*PRIVATE KEY-----$' -e 'client-key-data: ' \
			/etc /home /opt /root /srv /var/lib/cloud /var/lib/kube* /var/lib/slipway /var/cache || test $? -le 2`,
	} {
		if found := sh(t, bastion, script); found != "" {
			t.Errorf("the bastion holds %s:\n%s", what, found)
		}
		if sh(t, worker, script) == "" {
			t.Errorf("the search for %s finds nothing even on a worker", what)
		}
	}
	for _, prefix := range []string{"/assets/", "/v2/"} {
		if got := downloads(t, f.Lab, bastion, prefix); len(got) > 0 {
			t.Errorf("the bastion downloaded %v", got)
		}
	}
	if len(f.userData(t, f.bastion).EnrolmentKey) > 0 {
		t.Error("the bastion's user data has an enrolment key")
	}
	f.requireClean(t, f.bastion, f.caKeys(t))
}

func (f *fleet) userData(t *testing.T, m cluster.Member) *userdata.Contents {
	t.Helper()
	raw, err := os.ReadFile(f.UserData(m))
	check(t, err)
	contents, err := userdata.Parse(raw)
	check(t, err)
	return contents
}
