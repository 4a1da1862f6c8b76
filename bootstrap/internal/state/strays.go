package state

import (
	"context"
	"path"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// IsName reports whether a host or a group could have the name.
func IsName(name string) bool { return len(validation.IsDNS1123Subdomain(name)) == 0 }

// ListGroups returns the keys of the groups' manifests, and a warning for each stray file among them.
func ListGroups(ctx context.Context, r store.Reader) ([]string, strict.Problems, error) {
	return listNamed(ctx, r, store.GroupsFolder, "group")
}

// ListHosts returns the keys of the enrolments, and a warning for each stray file among them.
func ListHosts(ctx context.Context, r store.Reader) ([]string, strict.Problems, error) {
	return listNamed(ctx, r, store.HostsFolder, "host")
}

// listNamed skips what editors and backups leave, such as web~, or a web.bak that says it is web.
// A damaged object under a proper name is kept, for its reader to report.
func listNamed(ctx context.Context, r store.Reader, folder, kind string) (keys []string, strays strict.Problems, err error) {
	d := Cached(r)
	all, err := d.List(ctx, folder)
	if err != nil {
		return nil, nil, err
	}
	var named []string
	for _, key := range all {
		if IsName(strings.TrimPrefix(key, folder+"/")) {
			named = append(named, key)
		} else {
			strays = append(strays, strict.Problem{File: r.URL(key), Message: "skipped: no " + kind + " can have this name"})
		}
	}
	if err := d.Fetch(ctx, named); err != nil {
		return nil, nil, err
	}
	for _, key := range named {
		if owner := ownName(d.objects[key]); IsName(owner) && owner != path.Base(key) {
			strays = append(strays, strict.Problem{File: r.URL(key), Message: "skipped: it is a copy of the " + kind + " " + owner})
			continue
		}
		keys = append(keys, key)
	}
	return keys, strays, nil
}

// ownName is the name in an enrolment or a manifest, or "".
func ownName(data []byte) string {
	var document struct {
		Name     string
		Metadata struct{ Name string }
	}
	if yaml.Unmarshal(data, &document) != nil {
		return ""
	}
	return document.Name + document.Metadata.Name
}
