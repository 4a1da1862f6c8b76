package s3store

import (
	"bytes"
	"context"
	"crypto/md5"
	"encoding/base64"
	"errors"
	"io"
	"io/fs"
	"net/http"
	"os"

	"github.com/aws/aws-sdk-go-v2/service/s3"
	smithyhttp "github.com/aws/smithy-go/transport/http"

	"github.com/slipway-k8s/slipway/internal/store"
)

const (
	// maxInMemory is the size above which content waits for its upload in a file.
	maxInMemory = 1 << 20
	toWrite     = "s3:PutObject and s3:GetEncryptionConfiguration, and kms:GenerateDataKey if the bucket has a KMS key"
)

// Write implements store.Store.
func (s *Store) Write(ctx context.Context, key string, content io.Reader) error {
	return s.put(ctx, key, content, nil)
}

// Create implements store.Store.
func (s *Store) Create(ctx context.Context, key string, content io.Reader) error {
	return s.put(ctx, key, content, new("*"))
}

func (s *Store) put(ctx context.Context, key string, content io.Reader, ifNoneMatch *string) error {
	name, err := s.object(ctx, key)
	if err != nil {
		return err
	}
	body, release, err := rewindable(content)
	if err != nil {
		return err
	}
	defer release()
	sum, err := checksum(body)
	if err != nil {
		return err
	}
	tries := 0
	err = s.encrypted(ctx, func(e encryption) error {
		if _, err := body.Seek(0, io.SeekStart); err != nil {
			return err
		}
		_, err := s.client.PutObject(ctx, &s3.PutObjectInput{
			Bucket: &s.Name, Key: name, Body: body, ContentMD5: &sum, IfNoneMatch: ifNoneMatch,
			ServerSideEncryption: e.algorithm, SSEKMSKeyId: e.key,
		}, countTries(&tries))
		return err
	})
	switch {
	case ifNoneMatch != nil && status(err) == http.StatusNotImplemented:
		return store.ErrUnconditional
	case status(err) != http.StatusPreconditionFailed:
		return s.explain(err, toWrite)
	case tries > 1:
		// An earlier try may have landed, though its answer was lost.
		if ours, err := s.holds(ctx, key, sum); ours || err != nil {
			return err
		}
	}
	return fs.ErrExist
}

func countTries(tries *int) func(*s3.Options) {
	return func(o *s3.Options) {
		client := o.HTTPClient
		o.HTTPClient = smithyhttp.ClientDoFunc(func(request *http.Request) (*http.Response, error) {
			*tries++
			return client.Do(request)
		})
	}
}

// holds reads the object, since its ETag is no checksum under a KMS key.
func (s *Store) holds(ctx context.Context, key, sum string) (bool, error) {
	object, err := s.Open(ctx, key)
	if errors.Is(err, fs.ErrNotExist) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	defer object.Close()
	found, err := checksum(object)
	return found == sum, err
}

func checksum(content io.Reader) (string, error) {
	sum := md5.New()
	_, err := io.Copy(sum, content)
	return base64.StdEncoding.EncodeToString(sum.Sum(nil)), err
}

// rewindable takes in all of content, because a request needs its length and checksum first, and may be repeated.
func rewindable(content io.Reader) (_ io.ReadSeeker, release func(), _ error) {
	start, err := io.ReadAll(io.LimitReader(content, maxInMemory))
	if err != nil || len(start) < maxInMemory {
		return bytes.NewReader(start), func() {}, err
	}
	file, err := os.CreateTemp("", "slipway-upload-")
	if err != nil {
		return nil, nil, err
	}
	// With no name, it is gone however the run ends.
	_ = os.Remove(file.Name())
	size, err := io.Copy(file, io.MultiReader(bytes.NewReader(start), content))
	if err != nil {
		return nil, nil, errors.Join(err, file.Close())
	}
	return io.NewSectionReader(file, 0, size), func() { _ = file.Close() }, nil
}
