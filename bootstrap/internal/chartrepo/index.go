package chartrepo

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"go.yaml.in/yaml/v3"

	"github.com/slipway-k8s/slipway/bootstrap/internal/charts"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/download"
	"github.com/slipway-k8s/slipway/internal/retry"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// index is a repository's index.yaml. Helm sorts each chart's entries, the newest first.
type index struct {
	Entries map[string][]entry
}

type entry struct {
	Version, Digest string
	URLs            []string
}

func (c *Client) fromIndex(ctx context.Context, repository *url.URL, source charts.Source) ([]byte, error) {
	location := repository.JoinPath("index.yaml")
	text, err := c.get(ctx, location)
	if err != nil {
		return nil, err
	}
	var all index
	if yaml.Unmarshal(text, &all) != nil || all.Entries == nil {
		return nil, fmt.Errorf("%s is not the index of a chart repository", location)
	}
	found, err := all.find(source)
	if err != nil {
		return nil, err
	}
	if location, err = location.Parse(found.URLs[0]); err != nil {
		return nil, fmt.Errorf("the index's URL for it: %w", download.WithoutURL(err))
	}
	var archive []byte
	if location.Scheme == "oci" {
		name, _, _ := strings.Cut(location.Path, ":")
		archive, err = c.fromRegistry(ctx, location.Host+name, found.Version)
	} else {
		archive, err = c.get(ctx, location)
	}
	if err != nil {
		return nil, err
	}
	// For a chart in a registry, an index may give the digest of its manifest.
	want, got := strings.TrimPrefix(found.Digest, "sha256:"), api.DigestOf(archive).String()
	if location.Scheme != "oci" && want != "" && !strings.EqualFold(want, got) {
		return nil, fmt.Errorf("the archive's SHA-256 is %s, but the repository's index says %s", got, want)
	}
	return archive, nil
}

func (x index) find(source charts.Source) (entry, error) {
	entries := x.Entries[source.Chart]
	if len(entries) == 0 {
		return entry{}, errors.New("the repository has no such chart" + strict.Suggest(source.Chart, slices.Sorted(maps.Keys(x.Entries))))
	}
	var versions []string
	for _, e := range entries {
		if source.HasVersion(e.Version) && len(e.URLs) > 0 {
			return e, nil
		}
		versions = append(versions, e.Version)
	}
	return entry{}, fmt.Errorf("the repository has no such version; its list starts with %s", strings.Join(versions[:min(len(versions), 3)], ", "))
}

func (c *Client) get(ctx context.Context, location *url.URL) (body []byte, err error) {
	file := download.HTTP{Client: &http.Client{Transport: c.transport}, URL: location.String()}
	err = retry.Policy{Retries: retries}.Do(ctx, "", func() error {
		content, _, err := file.Open(ctx, 0)
		if err != nil {
			return err
		}
		defer content.Close()
		body, err = readBounded(content)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("%s: %w", file, err)
	}
	return body, nil
}
