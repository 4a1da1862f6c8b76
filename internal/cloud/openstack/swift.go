package openstack

import (
	"context"
	"crypto/md5"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/store"
)

// Container is a store in a folder of a Swift container. It is no store.Indexer,
// because Swift's listings may lag behind its objects.
type Container struct {
	store.Bucket
	// Do calls Swift, as a host or as the operator. A refusal is an *Error.
	Do func(context.Context, Request) (*http.Response, error)
}

// OpenStore returns the store at a swift:// URL. It touches nothing.
func (c *Client) OpenStore(rawURL string) (store.Store, error) {
	place, err := store.ParseContainer(rawURL)
	if err != nil {
		return nil, err
	}
	return &Container{place, func(ctx context.Context, r Request) (*http.Response, error) { return c.Do(ctx, ObjectStore, r) }}, nil
}

// newest has Swift ask every replica. Without it the first to answer may give what was replaced.
func newest() http.Header { return http.Header{"X-Newest": {"true"}} }

func (c *Container) call(ctx context.Context, key string, r Request) (*http.Response, error) {
	name, err := c.Object(key)
	if err != nil {
		return nil, err
	}
	r.Path = "/" + c.Name + "/" + name
	return c.Do(ctx, r)
}

// Open implements store.Reader. In a container that is missing, every object is.
func (c *Container) Open(ctx context.Context, key string) (io.ReadCloser, error) {
	response, err := c.call(ctx, key, Request{Method: http.MethodGet, Header: newest()})
	if errors.Is(err, fs.ErrNotExist) {
		err = fs.ErrNotExist
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", c.URL(key), err)
	}
	return response.Body, nil
}

// List implements store.Reader. Like a directory's listing it skips hidden files, and also the marks for folders.
func (c *Container) List(ctx context.Context, folder string) ([]string, error) {
	var keys []string
	// Each cloud has its own size of page, so only an empty one ends the list.
	for after := ""; ; {
		page, err := c.page(ctx, c.Prefix(folder), after)
		if err != nil && (after != "" || !errors.Is(err, fs.ErrNotExist)) {
			return nil, fmt.Errorf("listing %s: %w", c.URL(folder), err)
		}
		if len(page) == 0 {
			slices.Sort(keys)
			return keys, nil
		}
		for _, object := range page {
			if !strings.HasSuffix(object.Name, "/") && object.Type != "application/directory" && !strings.HasPrefix(path.Base(object.Name), ".") {
				keys = append(keys, strings.TrimPrefix(object.Name, c.Prefix("")))
			}
		}
		if page[len(page)-1].Name == after {
			return nil, fmt.Errorf("listing %s: the server gives the same page again", c.URL(folder))
		}
		after = page[len(page)-1].Name
	}
}

type listed struct {
	Name string
	Type string `json:"content_type"`
}

func (c *Container) page(ctx context.Context, prefix, after string) (page []listed, err error) {
	query := url.Values{"format": {"json"}, "prefix": {prefix}, "marker": {after}}
	response, err := c.Do(ctx, Request{Method: http.MethodGet, Path: "/" + c.Name, Query: query, Header: newest()})
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusNoContent {
		err = decode(response.Body, &page)
	}
	return page, err
}

// Write implements store.Store.
func (c *Container) Write(ctx context.Context, key string, content io.Reader) error {
	return c.put(ctx, key, content, http.Header{})
}

// Create implements store.Store. Swift looks for the object when an upload
// begins, so two that overlap may both succeed. The later one then stays.
func (c *Container) Create(ctx context.Context, key string, content io.Reader) error {
	err := c.put(ctx, key, content, http.Header{"If-None-Match": {"*"}})
	if Status(err) == http.StatusPreconditionFailed {
		return fs.ErrExist
	}
	return err
}

func (c *Container) put(ctx context.Context, key string, content io.Reader, header http.Header) error {
	body, err := io.ReadAll(content)
	if err != nil {
		return err
	}
	header.Set("Content-Type", "application/octet-stream")
	header.Set("Etag", fmt.Sprintf("%x", md5.Sum(body)))
	response, err := c.call(ctx, key, Request{Method: http.MethodPut, Header: header, Body: body})
	if err != nil {
		return err
	}
	return response.Body.Close()
}

// Delete implements store.Store.
func (c *Container) Delete(ctx context.Context, key string) error {
	response, err := c.call(ctx, key, Request{Method: http.MethodDelete})
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	return response.Body.Close()
}
