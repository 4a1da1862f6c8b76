package state

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"

	"github.com/slipway-k8s/slipway/internal/store"
)

const sshFolder = store.PKIFolder + "/ssh/public/admin"

// SSHKeys are lines of authorized_keys, by their key in the store.
type SSHKeys map[string]string

// Add adds each key in the text of a .pub file. Its errors quote nothing, since
// a private key is easily given by mistake.
func (k SSHKeys) Add(text string) error {
	if strings.Contains(text, "PRIVATE KEY") {
		return errors.New("this is a private key: give the public one, whose name ends in .pub")
	}
	found := false
	for n, line := range strings.Split(strings.TrimPrefix(text, "\ufeff"), "\n") {
		if line = strings.TrimSpace(line); line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		key, _, _, _, err := ssh.ParseAuthorizedKey([]byte(line))
		if err != nil {
			return fmt.Errorf("line %d is not an OpenSSH public key, such as \"ssh-ed25519 AAAA...\"", n+1)
		}
		k[sshFolder+"/"+strings.ReplaceAll(ssh.FingerprintLegacyMD5(key), ":", "")], found = line, true
	}
	if !found {
		return errors.New("there is no key in it")
	}
	return nil
}

// Lines returns the keys, sorted.
func (k SSHKeys) Lines() []string { return slices.Sorted(maps.Values(k)) }

// ReadSSHKeys returns the stored keys.
func ReadSSHKeys(ctx context.Context, r store.Reader) (SSHKeys, error) {
	stored, err := r.List(ctx, sshFolder)
	if err != nil {
		return nil, err
	}
	keys := SSHKeys{}
	for _, key := range stored {
		data, err := store.Read(ctx, r, key)
		if err != nil {
			return nil, err
		}
		if err := keys.Add(string(data)); err != nil {
			return nil, fmt.Errorf("%s: %w", r.URL(key), err)
		}
	}
	return keys, nil
}

// Put adds to a draft what makes these the only stored keys.
func (k SSHKeys) Put(ctx context.Context, d *Draft) error {
	for _, key := range slices.Sorted(maps.Keys(k)) {
		if err := d.Put(ctx, key, []byte(k[key]+"\n")); err != nil {
			return err
		}
	}
	stored, err := d.List(ctx, sshFolder)
	if err != nil {
		return err
	}
	for _, key := range stored {
		if _, kept := k[key]; !kept {
			if err := d.Remove(ctx, key); err != nil {
				return err
			}
		}
	}
	return nil
}
