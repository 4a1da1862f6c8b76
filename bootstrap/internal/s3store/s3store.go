// Package s3store is a state store in a bucket of S3, or of a server that speaks its protocol.
package s3store

import (
	"context"
	"fmt"
	"io"
	"maps"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"

	"github.com/slipway-k8s/slipway/internal/store"
)

// Store is a folder of a bucket. It is safe for concurrent use.
type Store struct {
	store.Bucket
	warn func(message string)

	connecting sync.Once
	client     *s3.Client
	connectErr error
	// identity says whose credentials are used, for errors.
	identity string

	// firstWrite is held until a write has shown what encryption the bucket takes.
	firstWrite sync.Mutex
	encryption encryption
	wrote      atomic.Bool
}

// Open returns the store at an s3:// URL. It touches nothing: the first call finds the credentials and the region.
func Open(rawURL string, warn func(message string)) (*Store, error) {
	bucket, err := store.ParseBucket(rawURL)
	if err != nil {
		return nil, err
	}
	return &Store{Bucket: bucket, warn: warn}, nil
}

// object connects, and returns the name that a key has in the bucket.
func (s *Store) object(ctx context.Context, key string) (*string, error) {
	name, err := s.Object(key)
	if err != nil {
		return nil, err
	}
	return &name, s.connect(ctx)
}

// Open implements store.Reader.
func (s *Store) Open(ctx context.Context, key string) (io.ReadCloser, error) {
	name, err := s.object(ctx, key)
	if err == nil {
		var out *s3.GetObjectOutput
		if out, err = s.client.GetObject(ctx, &s3.GetObjectInput{Bucket: &s.Name, Key: name}); err == nil {
			return out.Body, nil
		}
		err = s.explain(err, "s3:GetObject and s3:ListBucket, and kms:Decrypt if the bucket has a KMS key")
	}
	return nil, fmt.Errorf("%s: %w", s.URL(key), err)
}

// List implements store.Reader.
func (s *Store) List(ctx context.Context, folder string) ([]string, error) {
	index, err := s.Index(ctx, folder)
	return slices.Sorted(maps.Keys(index)), err
}

// Index implements store.Indexer. Like a directory's listing it skips hidden files, and also the console's marks for folders.
func (s *Store) Index(ctx context.Context, folder string) (map[string]string, error) {
	if err := s.connect(ctx); err != nil {
		return nil, fmt.Errorf("listing %s: %w", s.URL(folder), err)
	}
	index := map[string]string{}
	pages := s3.NewListObjectsV2Paginator(s.client, &s3.ListObjectsV2Input{Bucket: &s.Name, Prefix: new(s.Prefix(folder))})
	for pages.HasMorePages() {
		page, err := pages.NextPage(ctx)
		if err != nil {
			return nil, fmt.Errorf("listing %s: %w", s.URL(folder), s.explain(err, "s3:ListBucket"))
		}
		// A server that knows only the first version of the call gives no token, and what is missing would count as absent.
		if aws.ToBool(page.IsTruncated) && !pages.HasMorePages() {
			return nil, fmt.Errorf("listing %s: the server gave only a part, and no way to the rest: it must support ListObjectsV2", s.URL(folder))
		}
		for _, object := range page.Contents {
			if name := aws.ToString(object.Key); !strings.HasSuffix(name, "/") && !strings.HasPrefix(path.Base(name), ".") {
				index[strings.TrimPrefix(name, s.Prefix(""))] = aws.ToString(object.ETag)
			}
		}
	}
	return index, nil
}

// Delete implements store.Store.
func (s *Store) Delete(ctx context.Context, key string) error {
	name, err := s.object(ctx, key)
	if err != nil {
		return err
	}
	if _, err = s.client.DeleteObject(ctx, &s3.DeleteObjectInput{Bucket: &s.Name, Key: name}); code(err) == "NoSuchKey" {
		return nil
	}
	return s.explain(err, "s3:DeleteObject")
}
