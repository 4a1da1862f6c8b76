package s3store

import (
	"context"
	"fmt"
	"net/http"
	"slices"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/aws-sdk-go-v2/service/s3/types"
)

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

// DefaultEncryption is the bucket's algorithm and KMS key, for others who write
// to it. Both are empty if it has none, or doesn't tell.
func (s *Store) DefaultEncryption(ctx context.Context) (algorithm, key string, err error) {
	found, isDefault, err := s.defaultEncryption(ctx)
	if !isDefault {
		return "", "", err
	}
	return string(found.algorithm), aws.ToString(found.key), nil
}
