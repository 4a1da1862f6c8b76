package channel

import (
	"crypto/sha1"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"

	"github.com/blang/semver/v4"

	"github.com/slipway-k8s/slipway/internal/testenv"
)

func load(t *testing.T, file string) []Addon {
	t.Helper()
	location, err := ParseLocation(filepath.Join(testenv.Shared(t), file))
	if err != nil {
		t.Fatal(err)
	}
	var warnings strings.Builder
	addons, err := Load(t.Context(), location, slog.New(slog.NewTextHandler(&warnings, nil)))
	if err != nil || warnings.Len() > 0 || len(addons) == 0 {
		t.Fatalf("%d addons, %v, %s", len(addons), err, &warnings)
	}
	return addons
}

func TestKopsManifestsMatchTheirHashesAndDecode(t *testing.T) {
	for _, cluster := range []string{"minimal-1.34", "many-addons"} {
		for _, addon := range load(t, "kops-corpus/clusters/"+cluster+"/store/addons/bootstrap-channel.yaml") {
			if objects, err := addon.Objects(t.Context()); err != nil || len(objects) == 0 {
				t.Errorf("%s, %s: %d objects, %v", cluster, addon.Name, len(objects), err)
			}
		}
	}
}

func TestOldChannelGivesOneVariant(t *testing.T) {
	entries := load(t, "reference/addons-channel/bootstrap-channel.yaml")
	for server, want := range map[string]string{"1.14.9": "v1.7.0", "1.15.0-beta.1": "v1.15.0", "1.34.0": "v1.15.0"} {
		selected, err := Select(entries, func() (semver.Version, error) { return semver.Parse(server) }, slog.New(slog.DiscardHandler))
		var ids []string
		for _, addon := range selected {
			if addon.Name == "storage-aws.addons.k8s.io" {
				ids = append(ids, addon.ID)
			}
		}
		if err != nil || len(ids) != 1 || ids[0] != want {
			t.Errorf("%s: got %v, %v, want %s", server, ids, err, want)
		}
	}
}

func TestSHA1HashesAreChecked(t *testing.T) {
	hash := fmt.Sprintf("%x", sha1.Sum([]byte("a: b")))
	if err := checkHash([]byte("\na: b\n"), hash); err != nil {
		t.Error(err)
	}
	if checkHash([]byte("a: c"), hash) == nil {
		t.Error("another manifest passed")
	}
}
