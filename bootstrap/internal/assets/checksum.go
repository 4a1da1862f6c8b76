package assets

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
)

const maxChecksumFile = 1 << 20

// ErrUnpublished means that the server answered, and has no hash for the file.
var ErrUnpublished = errors.New("no checksum is published")

// checksumFiles names the files beside a download that may hold its hash: the
// one that its makers publish, then the one that kOps puts in a file repository.
func checksumFiles(kind api.AssetKind, file string) []string {
	switch kind {
	case api.AssetContainerd:
		return []string{file + ".sha256sum", file + ".sha256"}
	case api.AssetRunc:
		return []string{"runc.sha256sum", file + ".sha256"}
	case api.AssetNerdctl:
		return []string{"SHA256SUMS", file + ".sha256"}
	default:
		return []string{file + ".sha256"}
	}
}

// FetchHash looks up the hash that is published beside a download.
func FetchHash(ctx context.Context, client *http.Client, kind api.AssetKind, download string) (api.Digest, error) {
	u, err := url.Parse(download)
	if err != nil {
		return api.Digest{}, err
	}
	file := path.Base(u.Path)
	candidates := checksumFiles(kind, file)
	for _, name := range candidates {
		text, err := get(ctx, client, u.JoinPath("..", name).String())
		if err != nil {
			return api.Digest{}, err
		}
		if digest, ok := findHash(text, file, strings.HasPrefix(name, file)); ok {
			return digest, nil
		}
	}
	return api.Digest{}, fmt.Errorf("%w for %s: looked beside it in %s", ErrUnpublished, download, strings.Join(candidates, " and "))
}

// get returns a small file, or "" if the server has none.
func get(ctx context.Context, client *http.Client, url string) (string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return "", err
	}
	response, err := client.Do(request)
	if err != nil {
		return "", err
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusOK:
		text, err := io.ReadAll(io.LimitReader(response.Body, maxChecksumFile))
		return string(text), err
	// A bucket that can't be listed answers 403 for what it lacks.
	case http.StatusNotFound, http.StatusForbidden:
		return "", nil
	default:
		return "", fmt.Errorf("%s: %s", url, response.Status)
	}
}

// findHash reads sha256sum's output, which may be inside a PGP signature. In a
// list that is the file's own, the hash may stand alone.
func findHash(list, file string, own bool) (api.Digest, bool) {
	for line := range strings.Lines(list) {
		fields := strings.Fields(line)
		if own && len(fields) == 1 || len(fields) == 2 && path.Base(strings.TrimPrefix(fields[1], "*")) == file {
			if digest, err := api.ParseDigest(fields[0]); err == nil {
				return digest, true
			}
		}
	}
	return api.Digest{}, false
}
