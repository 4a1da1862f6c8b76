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

// Bucket is a folder of an S3 bucket, or of a Swift container.
type Bucket struct {
	Name, Folder string
	swift        bool
}

// ParseBucket reads an s3:// URL. Its error doesn't quote it, as it may hold a credential.
func ParseBucket(rawURL string) (Bucket, error) {
	return Bucket{}.parse(rawURL, "an S3 store's URL is s3://BUCKET/FOLDER")
}

// ParseContainer is ParseBucket for a swift:// URL.
func ParseContainer(rawURL string) (Bucket, error) {
	return Bucket{swift: true}.parse(rawURL, "a Swift store's URL is swift://CONTAINER/FOLDER, with letters, digits and ._- in the container's name")
}

func (b Bucket) parse(rawURL, rule string) (Bucket, error) {
	location, ok := strings.CutPrefix(rawURL, b.scheme())
	b.Name, b.Folder, _ = strings.Cut(location, "/")
	b.Folder = strings.Trim(b.Folder, "/")
	if !ok || !bucketName.MatchString(b.Name) || b.Folder != "" && (!fs.ValidPath(b.Folder) || b.Folder == ".") {
		return Bucket{}, errors.New(rule)
	}
	return b, nil
}

func (b Bucket) scheme() string {
	if b.swift {
		return "swift://"
	}
	return "s3://"
}

// URL implements Reader.
func (b Bucket) URL(key string) string { return b.scheme() + path.Join(b.Name, b.Folder, key) }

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
