package channel

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"path/filepath"
	"strings"
	"time"

	"github.com/slipway-k8s/slipway/internal/download"
	"github.com/slipway-k8s/slipway/internal/store"
)

// fetchTimeout keeps a server that hangs from holding up the other addons for ever.
const fetchTimeout = time.Minute

// Location is where a channel or a manifest is.
type Location struct{ url *url.URL }

// ParseLocation reads a file, http or https URL, or a path.
func ParseLocation(s string) (Location, error) {
	if !strings.Contains(s, "://") {
		abs, err := filepath.Abs(s)
		return Location{&url.URL{Scheme: "file", Path: filepath.ToSlash(abs)}}, err
	}
	u, err := url.Parse(s)
	if err != nil {
		return Location{}, fmt.Errorf("invalid URL: %w", download.WithoutURL(err))
	}
	return checked(u)
}

func checked(u *url.URL) (Location, error) {
	l := Location{u}
	switch {
	case u.Scheme == "file" && (u.Host != "" || u.Path == ""):
		return l, fmt.Errorf("%s: a file URL has three slashes and an absolute path", l)
	case u.Scheme != "file" && u.Scheme != "http" && u.Scheme != "https":
		return l, fmt.Errorf("%s: want a path, or a file, http or https URL", l)
	}
	return l, nil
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
	return checked(u)
}

func (l Location) read(ctx context.Context) ([]byte, error) {
	if l.url.Scheme == "file" {
		folder, name := path.Split(l.url.Path)
		return store.Read(ctx, store.Dir(folder), name)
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
	response, err := (&http.Client{Timeout: fetchTimeout}).Do(request)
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
