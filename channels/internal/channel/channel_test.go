package channel

import (
	"crypto/sha1"
	"fmt"
	"log/slog"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

func load(t *testing.T, file string) Channel {
	t.Helper()
	location, err := ParseLocation(filepath.Join(testenv.Shared(t), file))
	if err != nil {
		t.Fatal(err)
	}
	var warnings strings.Builder
	channel, err := Load(t.Context(), location, slog.New(slog.NewTextHandler(&warnings, nil)))
	if err != nil || warnings.Len() > 0 || len(channel.Addons) == 0 {
		t.Fatalf("%d addons, %v, %s", len(channel.Addons), err, &warnings)
	}
	return channel
}

func TestKopsManifestsMatchTheirHashesAndDecode(t *testing.T) {
	for _, cluster := range []string{"minimal-1.34", "many-addons"} {
		for _, addon := range load(t, "kops-corpus/clusters/"+cluster+"/store/addons/bootstrap-channel.yaml").Addons {
			if manifest, err := addon.Fetch(t.Context()); err != nil || len(manifest.Objects) == 0 {
				t.Errorf("%s, %s: %d objects, %v", cluster, addon.Name, len(manifest.Objects), err)
			}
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

func TestWhichVariantReplacesWhich(t *testing.T) {
	for _, tc := range []struct {
		candidate, old       Variant
		replaces, downgrades bool
	}{
		{Variant{"1.10.0", "a", "1"}, Variant{"v1.9", "a", "1"}, true, false},
		{Variant{"1.7.0", "a", "1"}, Variant{"1.7.0-kops.3", "a", "1"}, true, false},
		{Variant{"1.0.0", "b", "2"}, Variant{"2.0.0", "a", "1"}, false, true},
		{Variant{"1.0.0", "b", "1"}, Variant{"1.0.0", "a", "1"}, true, false},
		{Variant{"1.0.0", "a", "2"}, Variant{"1.0.0", "a", "1"}, true, false},
		{Variant{"v1.0.0", "a", "AB"}, Variant{"1.0.0", "a", "ab"}, false, false},
		{Variant{"latest", "b", "2"}, Variant{"1.0.0", "a", "1"}, false, true},
		{Variant{"1.0.0", "a", "1"}, Variant{"", "a", "1"}, true, false},
		{Variant{"", "a", "2"}, Variant{"9.99.0", "a", "1"}, true, false},
		{Variant{"", "a", "1"}, Variant{"", "a", "1"}, false, false},
	} {
		if replaces, downgrades := tc.candidate.Replaces(tc.old), tc.candidate.Downgrades(tc.old); replaces != tc.replaces || downgrades != tc.downgrades {
			t.Errorf("%v after %v: replaces = %v, downgrades = %v", tc.candidate, tc.old, replaces, downgrades)
		}
	}
}

func TestObjectsAreSorted(t *testing.T) {
	manifest, err := parseManifest([]byte(`
# a comment alone
---
{apiVersion: admissionregistration.k8s.io/v1, kind: ValidatingWebhookConfiguration, metadata: {name: "7"}}
---
{apiVersion: example.com/v1, kind: Goose, metadata: {name: "5"}}
---
{apiVersion: apps/v1, kind: Deployment, metadata: {name: "6"}}
---
apiVersion: v1
kind: List
items:
- {apiVersion: rbac.authorization.k8s.io/v1, kind: RoleBinding, metadata: {name: "4"}}
- {apiVersion: v1, kind: ServiceAccount, metadata: {name: "3"}}
- {apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: "1"}}
- {apiVersion: v1, kind: Namespace, metadata: {name: "2"}}
`), "")
	order := ""
	for _, object := range manifest.Objects {
		order += object.GetName()
	}
	if err != nil || order != "1234567" {
		t.Errorf("got the order %s, %v", order, err)
	}
}

func TestAManifestAsPeopleSaveIt(t *testing.T) {
	const clean = "apiVersion: v1\nkind: Secret\nmetadata: {name: a}\n---\napiVersion: v1\nkind: Secret\nmetadata: {name: b}\n"
	windows := strings.ReplaceAll(clean, "\n", "\r\n")
	utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	if err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{
		clean, "\ufeff" + windows, utf16, "---\n" + strings.Replace(clean, "---", "--- # next\n---", 1) + "---",
		`{"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "a"}} {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "b"}}`,
	} {
		if manifest, err := parseManifest([]byte(text), ""); err != nil || len(manifest.Objects) != 2 || manifest.Objects[1].GetName() != "b" {
			t.Errorf("%q: got %v, %v", text, manifest.Objects, err)
		}
	}
}

func TestObjectsThatRunTogetherAreRefused(t *testing.T) {
	const object = "apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n"
	for _, between := range []string{"\n", "# ---\n", "    ---\n", "...\n"} {
		if _, err := parseManifest([]byte(object+between+object), ""); err == nil || !strings.Contains(err.Error(), "line 7: a second kind") {
			t.Errorf("with %q between: got %v", between, err)
		}
	}
}

func TestSyntaxErrorsQuoteNoValue(t *testing.T) {
	for _, value := range []string{
		"*hunter2", "{{hunter2}}", "!!int hunter2", "&hunter2 [*hunter2]", "{null: hunter2}", "a\n---hunter2", "hunter2: a", `"hunter2`, "@hunter2",
	} {
		_, err := parseManifest([]byte("apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData:\n  password: "+value), "")
		if err == nil || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q: got %v", value, err)
		}
	}
}

func TestOnlyAHashVouchesForAnEmptyManifest(t *testing.T) {
	if _, err := parseManifest(nil, ""); err == nil {
		t.Error("a file that was cut to nothing would prune the whole addon")
	}
	if _, err := parseManifest(nil, api.ManifestDigest(nil).String()); err != nil {
		t.Error(err)
	}
}

func TestWhatAChannelMayName(t *testing.T) {
	for _, tc := range []struct{ channel, reference, want string }{
		{"s3://state/my cluster/addons/c.yaml", "../secrets/a.yaml", "s3://state/my cluster/secrets/a.yaml"},
		{"file:///srv/addons/c.yaml", "a/b.yaml", "file:///srv/addons/a/b.yaml"},
		{"file:///srv/c.yaml", "s3://state/my addons/a.yaml", "s3://state/my addons/a.yaml"},
		{"s3://state/c.yaml", "https://me:hunter2@example.com/a.yaml?token=hunter2", "https://example.com/a.yaml"},
		{"https://example.com/c.yaml", "//example.org/a.yaml", "https://example.org/a.yaml"},
		{"https://example.com/c.yaml", "s3://state/pki/ca", "may not name s3://state/pki/ca"},
		{"https://example.com/c.yaml", "file:///etc/shadow", "may not name the local file"},
		{"s3://state/c.yaml", "file:///etc/shadow", "may not name the local file"},
		{"file:///srv/c.yaml", "ftp://example.com/a.yaml", "want a URL that starts with"},
	} {
		channel, err := ParseLocation(tc.channel)
		if err != nil {
			t.Fatal(err)
		}
		next, err := channel.resolve(tc.reference)
		if err != nil && !strings.Contains(err.Error(), tc.want) || err == nil && next.String() != tc.want {
			t.Errorf("%s from %s: got %v, %v, want %s", tc.reference, tc.channel, next.url, err, tc.want)
		}
	}
}
