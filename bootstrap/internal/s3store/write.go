package s3store

import (
	"bytes"
	"context"
	"crypto/md5"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"os"
	"slices"

	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/s3/types"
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

// encryption is what a write asks for. Asking for nothing gets the bucket's default.
type encryption struct {
	algorithm types.ServerSideEncryption
	key       *string
}

// encrypted runs a write. The first finds out what the bucket takes, while others wait.
func (s *Store) encrypted(ctx context.Context, write func(encryption) error) error {
	s.firstWrite.Lock()
	if s.wrote.Load() {
		s.firstWrite.Unlock()
		return write(s.encryption)
	}
	defer s.firstWrite.Unlock()
	wanted, isDefault, err := s.defaultEncryption(ctx)
	if err != nil {
		return err
	}
	err = write(wanted)
	// So say servers that have no key service.
	if wanted.algorithm != "" && slices.Contains([]string{"NotImplemented", "InvalidArgument", "InvalidRequest"}, code(err)) {
		wanted = encryption{}
		if err = write(wanted); err == nil && !isDefault {
			s.warn(fmt.Sprintf("the server of %s can't encrypt, so the cluster's keys are only as safe as its disks", s.URL("")))
		}
	}
	s.encryption = wanted
	s.wrote.Store(err == nil)
	return err
}

// defaultEncryption spells out the bucket's default, as many a bucket's policy demands, or is AES256 if there is none.
func (s *Store) defaultEncryption(ctx context.Context) (_ encryption, isDefault bool, _ error) {
	out, err := s.client.GetBucketEncryption(ctx, &s3.GetBucketEncryptionInput{Bucket: &s.Name})
	switch {
	case status(err) == http.StatusForbidden:
		// Every bucket on AWS has a default, and AES256 would override a KMS key.
		return encryption{}, true, nil
	case err != nil && (status(err) == 0 || status(err) >= 500 && status(err) != http.StatusNotImplemented):
		return encryption{}, false, err
	case err == nil && out.ServerSideEncryptionConfiguration != nil:
		for _, rule := range out.ServerSideEncryptionConfiguration.Rules {
			if given := rule.ApplyServerSideEncryptionByDefault; given != nil {
				return encryption{given.SSEAlgorithm, given.KMSMasterKeyID}, true, nil
			}
		}
	}
	return encryption{algorithm: types.ServerSideEncryptionAes256}, false, nil
}
