package channel

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cloud/aws"
	"github.com/slipway-k8s/slipway/internal/cloud/openstack"
	"github.com/slipway-k8s/slipway/internal/download"
	"github.com/slipway-k8s/slipway/internal/store"
)

// fetchTimeout keeps a server that hangs from holding up the other addons for ever.
const fetchTimeout = time.Minute

// Location is where a channel or a manifest is. The zero value stands for an invalid URL.
type Location struct {
	url *url.URL
	// given is the URL as it was written, after which kOps names a plain manifest.
	given string
	// bucket is set for an s3 or swift URL. Those of one channel share it, with its credentials.
	bucket store.Reader
}

// ParseLocation reads a URL or a path.
func ParseLocation(s string) (Location, error) {
	if !strings.Contains(s, "://") {
		abs, err := filepath.Abs(s)
		u := &url.URL{Scheme: "file", Path: filepath.ToSlash(abs)}
		return Location{url: u, given: u.String()}, err
	}
	return parseURL(s)
}

func parseURL(s string) (Location, error) {
	u, err := api.ParseChannelURL(s)
	if err != nil {
		return Location{}, err
	}
	l := Location{url: u, given: s}
	switch u.Scheme {
	case "s3":
		client := &aws.Client{Getenv: os.Getenv, Transport: http.DefaultTransport, Metadata: aws.MetadataFromEnv(os.Getenv)}
		l.bucket, err = client.OpenStore("s3://" + u.Host)
	case "swift":
		l.bucket, err = openstack.FromEnv(os.Getenv).OpenStore("swift://" + u.Host)
	}
	return l, err
}

// String leaves out the parts of a URL that may hold a credential.
func (l Location) String() string {
	if l.url == nil {
		return "the channel with an invalid URL"
	}
	if l.bucket != nil {
		return l.url.Scheme + "://" + l.url.Host + l.url.Path
	}
	public := *l.url
	public.User, public.RawQuery = nil, ""
	return public.String()
}

// ID tells apart locations that differ only in their query, without showing it.
func (l Location) ID() api.Digest {
	return api.DigestOf([]byte(l.String() + "?" + cmp.Or(l.url, new(url.URL)).RawQuery))
}

func (l Location) onTheWeb() bool { return l.url.Scheme == "http" || l.url.Scheme == "https" }

// resolve follows a reference in the document at l.
func (l Location) resolve(reference string) (Location, error) {
	u, err := l.url.Parse(reference)
	if err != nil {
		return Location{}, fmt.Errorf("invalid manifest URL: %w", download.WithoutURL(err))
	}
	next := Location{url: u, bucket: l.bucket}
	if u.Scheme != l.url.Scheme || u.Host != l.url.Host {
		if !strings.Contains(reference, "://") {
			reference = u.String()
		}
		if next, err = parseURL(reference); err != nil {
			return Location{}, fmt.Errorf("invalid manifest URL: %w", err)
		}
	}
	switch {
	case u.Scheme == "file" && l.url.Scheme != "file":
		return Location{}, fmt.Errorf("a channel from the network may not name the local file %s", u.Path)
	// The host can read the cluster's keys.
	case next.bucket != nil && l.onTheWeb():
		return Location{}, fmt.Errorf("a channel from a web server may not name %s, which would be read with this host's credentials", next)
	}
	return next, nil
}

func (l Location) read(ctx context.Context) ([]byte, error) {
	if l.url.Scheme == "file" {
		folder, name := path.Split(l.url.Path)
		return store.Read(ctx, store.Dir(folder), name)
	}
	ctx, cancel := context.WithTimeout(ctx, fetchTimeout)
	defer cancel()
	if l.bucket != nil {
		return store.Read(ctx, l.bucket, strings.TrimPrefix(l.url.Path, "/"))
	}
	data, err := get(ctx, l.url)
	if err != nil {
		return nil, fmt.Errorf("fetching %s: %w", l, download.WithoutURL(err))
	}
	return data, nil
}

func get(ctx context.Context, u *url.URL) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, u.String(), nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, errors.New(response.Status)
	}
	data, err := io.ReadAll(io.LimitReader(response.Body, store.MaxDocument+1))
	if len(data) > store.MaxDocument {
		return nil, fmt.Errorf("it is larger than the limit of %d MiB", store.MaxDocument>>20)
	}
	return data, err
}
