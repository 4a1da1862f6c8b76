package enroll

import (
	"errors"
	"regexp"
	"strings"

	"github.com/slipway-k8s/slipway/bootstrap/internal/outfile"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// tokenForm is a bootstrap token of Kubernetes', or any bearer token that is too long to be a mistake.
var tokenForm = regexp.MustCompile(`^([a-z0-9]{6}\.[a-z0-9]{16}|[\w.~+/-]{32,}=*)$`)

// ParseToken reads a file that holds a bootstrap token. Its error quotes nothing.
func ParseToken(data []byte) (string, error) {
	switch token := strings.TrimSpace(strict.Text(data)); {
	case token == "":
		return "", errors.New("the file is empty: `kubeadm token create` prints a token")
	case len(strings.Fields(token)) > 1:
		return "", errors.New("the file must hold the token alone, and no command, comment or second token")
	case !tokenForm.MatchString(token):
		return "", errors.New("want a token as `kubeadm token create` prints it, 6 and 16 of a-z and 0-9 with a dot between, or a bearer token of 32 characters or more")
	default:
		return token, nil
	}
}

// chooseToken returns the token for the host's user data, which is "" unless its control plane is outside.
func (r Request) chooseToken() (string, error) {
	switch outside := r.Cluster.Outside(); {
	case !outside && r.Token != "":
		return "", cli.Invalidf("--token-file: only for a cluster with outsideControlPlane; this one's hosts join with a key that enroll makes")
	case !outside:
		return "", nil
	case len(r.Addresses) > 1:
		return "", cli.Invalidf("--address: give one, which becomes the node's")
	case r.PublicKey != nil:
		return "", cli.Invalidf("--public-key: an outside control plane knows nothing of enrolled keys: give --token-file and --out")
	}
	old, err := outfile.ReadHost(r.Out, r.Cluster.Name)
	switch {
	case err != nil:
		return "", err
	case old != nil && old.Host != r.Host:
		return "", cli.Invalidf("--out: %s is the user data of %s: name another file, or remove it", r.Out, old.Host)
	case r.Token != "":
		return r.Token, nil
	case old == nil || old.Token == "":
		return "", cli.Invalidf("%s joins an outside control plane, which takes a bootstrap token: name a file that holds one with --token-file", r.Host)
	}
	return old.Token, nil
}
