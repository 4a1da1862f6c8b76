//go:build e2e && linux

package e2e

import (
	"bytes"
	"crypto/rsa"
	"encoding/base64"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/integration/internal/lab/cluster"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/internal/store"
)

func (f *fleet) testWorkersHoldNoSecrets(t *testing.T) {
	forbidden := f.caKeys(t)
	forbidden.add("the store's path", []byte(f.StorePath))
	forbidden.add("the store's path on the machine", []byte(f.Store()))

	// The control plane shows that the search finds a key as PEM and in a keyset.
	root, err := f.host(t, f.controlPlane).Root()
	check(t, err)
	for _, dir := range []string{"/srv/kubernetes", filepath.Join(f.StorePath, store.PKIFolder)} {
		if len(f.caKeys(t).inTree(t, root, dir)) == 0 {
			t.Fatalf("the search finds no CA key even in the control plane's %s", dir)
		}
	}

	for _, m := range f.workers {
		f.requireClean(t, m, forbidden)
		h := f.host(t, m)
		sh(t, h, `test ! -e "$1"`, f.StorePath)
		if mounts := sh(t, h, "cat /proc/1/mountinfo"); strings.Contains(mounts, f.Store()) {
			t.Errorf("%s has the store mounted:\n%s", m.Name, mounts)
		}
		// The control plane has the store, and must not hand it out.
		status := sh(t, h, `curl -ks -o /dev/null -w '%{http_code}' "https://$1:3988/$2"`, f.controlPlane.Address.String(), store.KeysetKey("kubernetes-ca"))
		if !strings.HasPrefix(status, "4") {
			t.Errorf("asking the join service for a keyset gave status %s", status)
		}
	}
}

// requireClean searches a host's user data and all of its files.
func (f *fleet) requireClean(t *testing.T, m cluster.Member, forbidden *needles) {
	t.Helper()
	raw, err := os.ReadFile(f.UserData(m))
	check(t, err)
	// The boot config may be packed inside the user data.
	for _, content := range [][]byte{raw, f.userData(t, m).BootConfig} {
		if what := forbidden.in(content); what != "" {
			t.Errorf("the user data of %s holds %s", m.Name, what)
		}
	}
	root, err := f.host(t, m).Root()
	check(t, err)
	for _, finding := range forbidden.inTree(t, root, "/") {
		t.Errorf("%s: %s", m.Name, finding)
	}
}

// caKeys returns needles for every private key in the store, as DER, as PEM and
// as PEM in base64.
func (f *fleet) caKeys(t *testing.T) *needles {
	t.Helper()
	files, err := filepath.Glob(filepath.Join(f.Store(), store.KeysetKey("*")))
	check(t, err)
	if len(files) == 0 {
		t.Fatal("the store has no keysets")
	}
	found := new(needles)
	for _, file := range files {
		content, err := os.ReadFile(file)
		check(t, err)
		var keyset pki.Keyset
		check(t, yaml.Unmarshal(content, &keyset))
		for _, pair := range keyset.Spec.Keys {
			key, err := pki.ParseKey(pair.PrivateMaterial)
			check(t, err)
			private, ok := key.(*rsa.PrivateKey)
			if !ok {
				t.Fatalf("%s holds a %T, whose secret part this test can't pick out", file, key)
			}
			what := "the private key of " + string(keyset.Metadata.Name)
			// The middle of an RSA key is all secret; its start is also in the certificate.
			lines := bytes.Split(pair.PrivateMaterial, []byte("\n"))
			prime, line := private.Primes[0].Bytes(), lines[len(lines)/2]
			// Each goes in as two neighbouring pieces, of which a line break can spoil only one.
			for _, piece := range [][]byte{prime[:24], prime[24:48], line[:24], line[24:48]} {
				found.add(what, piece)
			}
		}
	}
	return found
}

// needles finds many byte strings in one pass. It files them by their first two bytes.
type needles [1 << 16][]needle

type needle struct {
	what string
	text []byte
}

// add adds a secret, and its base64 at each of the three offsets.
func (n *needles) add(what string, secret []byte) {
	n.put(what, secret)
	for offset := range 3 {
		part := secret[offset:]
		n.put(what, base64.StdEncoding.AppendEncode(nil, part[:len(part)/3*3]))
	}
}

func (n *needles) put(what string, text []byte) {
	bucket := &n[int(text[0])<<8|int(text[1])]
	*bucket = append(*bucket, needle{what, text})
}

// in names the first needle in content, if there is one.
func (n *needles) in(content []byte) string {
	for i := 0; i+1 < len(content); i++ {
		for _, candidate := range n[int(content[i])<<8|int(content[i+1])] {
			if bytes.HasPrefix(content[i:], candidate.text) {
				return candidate.what
			}
		}
	}
	return ""
}

// inTree searches the regular files under a directory of a host.
func (n *needles) inTree(t *testing.T, root, dir string) []string {
	t.Helper()
	// The last holds containers' root filesystems, whose layers are under /var.
	skipped := []string{"proc", "sys", "dev", "run/containerd/io.containerd.runtime.v2.task"}
	tree := os.DirFS(root)
	var findings []string
	search := func(path string, entry fs.DirEntry) error {
		if slices.Contains(skipped, path) {
			return fs.SkipDir
		}
		info, err := entry.Info()
		if err != nil || !info.Mode().IsRegular() || info.Size() == 0 {
			return err
		}
		content, err := fs.ReadFile(tree, path)
		if what := n.in(content); what != "" {
			findings = append(findings, "/"+path+" holds "+what)
		}
		return err
	}
	check(t, fs.WalkDir(tree, filepath.Join(".", dir), func(path string, entry fs.DirEntry, err error) error {
		if err == nil {
			err = search(path, entry)
		}
		if errors.Is(err, fs.ErrNotExist) && entry != nil {
			return nil // the host is alive, and has deleted it
		}
		return err
	}))
	return findings
}
