package s3store

import "context"

// Region is the bucket's.
func (s *Store) Region(ctx context.Context) (string, error) {
	if err := s.connect(ctx); err != nil {
		return "", err
	}
	return s.client.Options().Region, nil
}
