package s3store

import (
	"context"

	"github.com/aws/aws-sdk-go-v2/aws"
)

// DefaultEncryption is the bucket's algorithm and KMS key, for others who write
// to it. Both are empty if it has none, or doesn't tell.
func (s *Store) DefaultEncryption(ctx context.Context) (algorithm, key string, err error) {
	found, isDefault, err := s.defaultEncryption(ctx)
	if !isDefault {
		return "", "", err
	}
	return string(found.algorithm), aws.ToString(found.key), nil
}
