package store

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"regexp"
	"strings"
)

var bucketName = regexp.MustCompile(`^[A-Za-z0-9][A-Za-z0-9._-]*$`)

// Bucket is a folder of an S3 bucket.
type Bucket struct{ Name, Folder string }

// ParseBucket reads an s3:// URL. Its error doesn't quote it, as it may hold a credential.
func ParseBucket(rawURL string) (Bucket, error) {
	location, ok := strings.CutPrefix(rawURL, "s3://")
	name, folder, _ := strings.Cut(location, "/")
	folder = strings.Trim(folder, "/")
	if !ok || !bucketName.MatchString(name) || folder != "" && (!fs.ValidPath(folder) || folder == ".") {
		return Bucket{}, errors.New("an S3 store's URL is s3://BUCKET/FOLDER")
	}
	return Bucket{name, folder}, nil
}

// URL implements Reader.
func (b Bucket) URL(key string) string { return "s3://" + path.Join(b.Name, b.Folder, key) }

// Object is the name that a key has in the bucket.
func (b Bucket) Object(key string) (string, error) {
	if !fs.ValidPath(key) || key == "." {
		return "", fmt.Errorf("%q is not a valid key in %s", key, b.URL(""))
	}
	return path.Join(b.Folder, key), nil
}

// Prefix is how the names of a folder's objects begin.
func (b Bucket) Prefix(folder string) string {
	return strings.TrimPrefix(path.Join(b.Folder, folder)+"/", "/")
}
