package chartrepo

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/remote/transport"
)

const chartLayer = "application/vnd.cncf.helm.chart.content.v1.tar+gzip"

// fromRegistry signs in as Docker would, if the user has logged in there.
func (c *Client) fromRegistry(ctx context.Context, repository, version string) ([]byte, error) {
	archive, err := c.pull(ctx, repository, version)
	if status(err) == http.StatusNotFound {
		archive, err = c.pull(ctx, repository, otherSpelling(version))
	}
	switch status(err) {
	case http.StatusNotFound:
		return nil, errors.New("the registry has no such chart or version")
	case http.StatusUnauthorized, http.StatusForbidden:
		return nil, fmt.Errorf("%w; if the chart exists and is private, run `docker login` for its registry", err)
	}
	return archive, err
}

func status(err error) int {
	if refusal, ok := errors.AsType[*transport.Error](err); ok {
		return refusal.StatusCode
	}
	return 0
}

func (c *Client) pull(ctx context.Context, repository, version string) ([]byte, error) {
	// A tag can't have the "+" of a version.
	tag, err := name.NewTag(repository+":"+strings.ReplaceAll(version, "+", "_"), name.StrictValidation)
	if err != nil {
		return nil, err
	}
	artifact, err := remote.Image(tag, remote.WithContext(ctx), remote.WithTransport(encrypted{c.transport}),
		remote.WithAuthFromKeychain(authn.DefaultKeychain),
		remote.WithRetryBackoff(remote.Backoff{Duration: 50 * time.Millisecond, Factor: 3, Steps: retries + 1}))
	if err != nil {
		return nil, err
	}
	manifest, err := artifact.Manifest()
	if err != nil {
		return nil, err
	}
	for _, described := range manifest.Layers {
		if described.MediaType != chartLayer {
			continue
		}
		layer, err := artifact.LayerByDigest(described.Digest)
		if err != nil {
			return nil, err
		}
		// The reader fails at its end unless the content has the digest.
		content, err := layer.Compressed()
		if err != nil {
			return nil, err
		}
		defer content.Close()
		return readBounded(content)
	}
	return nil, fmt.Errorf("%s is not a Helm chart", tag)
}

// encrypted keeps the library from falling back to plain HTTP, as it does on any private address.
type encrypted struct{ http.RoundTripper }

func (e encrypted) RoundTrip(req *http.Request) (*http.Response, error) {
	address, _ := netip.ParseAddr(req.URL.Hostname())
	if req.URL.Scheme != "https" && !address.IsLoopback() && req.URL.Hostname() != "localhost" {
		return nil, errors.New("a registry on another machine must use HTTPS")
	}
	return e.RoundTripper.RoundTrip(req)
}
