package assets

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

func TestTableAgreesWithPublishedHashes(t *testing.T) {
	published, err := os.ReadFile(filepath.Join(testenv.Shared(t), "reference", "asset-hashes.tsv"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(releases) {
		fields := strings.Fields(line)
		asset, ok := Release{api.AssetKind(fields[0]), fields[1]}.Lookup(api.Arch(fields[2]))
		if !ok || !strings.Contains(string(published), asset.URLs[0]+"\t"+asset.SHA256.String()) {
			t.Errorf("%v is not a published release: got %v", fields[:3], asset)
		}
	}
}
