package channel

import (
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

	"github.com/slipway-k8s/slipway/internal/cloud/aws"
	"github.com/slipway-k8s/slipway/internal/cloud/openstack"
	"github.com/slipway-k8s/slipway/internal/download"
	"github.com/slipway-k8s/slipway/internal/store"
)

// fetchTimeout keeps a server that hangs from holding up the other addons for ever.
const fetchTimeout = time.Minute

// objectStores are read with the host's credentials. Each scheme has the error for a malformed URL.
var objectStores = map[string]error{
	"s3": errors.New("an s3 URL is s3://BUCKET/KEY"), "swift": errors.New("a swift URL is swift://CONTAINER/OBJECT"),
}

// Location is where a channel or a manifest is.
type Location struct {
	url *url.URL
	// bucket is set for an s3 or swift URL. Those of one channel share it, with its credentials and region.
	bucket store.Reader
}

// ParseLocation reads a file, s3, swift, http or https URL, or a path.
func ParseLocation(s string) (Location, error) {
	if !strings.Contains(s, "://") {
		abs, err := filepath.Abs(s)
		return Location{url: &url.URL{Scheme: "file", Path: filepath.ToSlash(abs)}}, err
	}
	// An object's URL has no escapes: all that follows the bucket is its name.
	if scheme, rest, _ := strings.Cut(s, "://"); objectStores[scheme] != nil {
		object, err := store.ParseBucket("s3://" + rest)
		if err != nil {
			return Location{}, objectStores[scheme]
		}
		return checked(&url.URL{Scheme: scheme, Host: object.Name, Path: "/" + object.Folder})
	}
	u, err := url.Parse(s)
	if err != nil {
		return Location{}, fmt.Errorf("invalid URL: %w", download.WithoutURL(err))
	}
	return checked(u)
}

func checked(u *url.URL) (Location, error) {
	l := Location{url: u}
	switch {
	case objectStores[u.Scheme] != nil:
		var err error
		if l.bucket, err = openBucket(u); err != nil || u.User != nil || strings.Trim(u.Path, "/") == "" {
			return l, objectStores[u.Scheme]
		}
	case u.Scheme == "file" && (u.Host != "" || u.Path == ""):
		return l, fmt.Errorf("%s: a file URL has three slashes and an absolute path", l)
	case u.Scheme != "file" && u.Scheme != "http" && u.Scheme != "https":
		return l, fmt.Errorf("%s: want a path, or a file, s3, swift, http or https URL", l)
	}
	return l, nil
}

func openBucket(u *url.URL) (store.Reader, error) {
	if u.Scheme == "swift" {
		return openstack.FromEnv(os.Getenv).OpenStore("swift://" + u.Host)
	}
	client := &aws.Client{Getenv: os.Getenv, Transport: http.DefaultTransport, Metadata: aws.MetadataFromEnv(os.Getenv)}
	return client.OpenStore("s3://" + u.Host)
}

// String leaves out the parts of a URL that may hold a credential.
func (l Location) String() string {
	public := *l.url
	public.User, public.RawQuery = nil, ""
	return public.String()
}

// resolve follows a reference in the document at l.
func (l Location) resolve(reference string) (Location, error) {
	u, err := l.url.Parse(reference)
	if err != nil {
		return Location{}, fmt.Errorf("invalid manifest URL: %w", download.WithoutURL(err))
	}
	if u.Scheme == "file" && l.url.Scheme != "file" {
		return Location{}, fmt.Errorf("a channel from the network may not name the local file %s", u.Path)
	}
	// The host's role can read the cluster's keys.
	if objectStores[u.Scheme] != nil && l.bucket == nil && l.url.Scheme != "file" {
		return Location{}, fmt.Errorf("a channel from a web server may not name %s, which would be read with this host's credentials", Location{url: u})
	}
	next, err := checked(u)
	if u.Scheme == l.url.Scheme && u.Host == l.url.Host {
		next.bucket = l.bucket
	}
	return next, err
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
