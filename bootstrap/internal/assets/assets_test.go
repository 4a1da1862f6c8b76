package assets

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

func TestTableAgreesWithPublishedHashes(t *testing.T) {
	published, err := os.ReadFile(filepath.Join(testenv.Shared(t), "reference", "asset-hashes.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(releases) {
		fields := strings.Fields(line)
		// The list has no release of nerdctl.
		if api.AssetKind(fields[0]) == api.AssetNerdctl {
			continue
		}
		asset, ok := Release{api.AssetKind(fields[0]), fields[1]}.Lookup(api.Arch(fields[2]))
		if !ok || !strings.Contains(string(published), asset.URLs[0]+"\t"+asset.SHA256.String()) {
			t.Errorf("%v is not a published release: got %v", fields[:3], asset)
		}
	}
}

func TestRemapImage(t *testing.T) {
	proxy, registry := manifest.Repositories{ContainerProxy: "p.test/x/"}, manifest.Repositories{ContainerRegistry: "r.test"}
	for _, c := range []struct {
		to          manifest.Repositories
		image, want string
	}{
		{manifest.Repositories{}, "quay.io/a/b:1", "quay.io/a/b:1"},
		{proxy, "quay.io/a/b:1", "p.test/x/a/b:1"},
		{proxy, "a/b:1", "p.test/x/a/b:1"},
		{proxy, "b:1.0", "p.test/x/b:1.0"},
		{registry, "registry.k8s.io/a/b:1", "r.test/a-b:1"},
		{registry, "quay.io/a/b:1", "r.test/quay.io-a-b:1"},
		{registry, "r.test/a/b:1", "r.test/a/b:1"},
		{registry, "Q.test:5000/a/b:RC1@sha256:00", "r.test/q.test-5000-a-b:RC1@sha256:00"},
		{proxy, "p.test/x/a/b:1", "p.test/x/a/b:1"},
		{manifest.Repositories{ContainerProxy: "p.test", ContainerRegistry: "r.test"}, "r.test/p.test-a:1", "r.test/p.test-a:1"},
	} {
		if got := RemapImage(c.to, c.image); got != c.want {
			t.Errorf("%s in %+v is %s, want %s", c.image, c.to, got, c.want)
		}
	}
}

func TestChecksumOfAnotherFileIsNotTaken(t *testing.T) {
	hash := api.DigestOf(nil).String()
	for list, want := range map[string]bool{
		hash + "  nerdctl-1.tar.gz\n":      true,
		hash + "  nerdctl-full-1.tar.gz\n": false,
		hash + "\n":                        false,
		"<html> nerdctl-1.tar.gz":          false,
	} {
		if _, found := findHash(list, "nerdctl-1.tar.gz", false); found != want {
			t.Errorf("found a hash in %q: %t", list, found)
		}
	}
}
