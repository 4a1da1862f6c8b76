// Package userdata turns a boot config into user data for cloud-init, and back.
//
// The user data is a small shell script that writes the boot config, fetches
// nodeup by its hash and starts it. With extra parts it is a MIME archive whose
// first part is that script. Equal specs give equal bytes, because a changed
// byte of user data replaces machines.
package userdata

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
)

// Spec is everything that goes into a host's user data.
type Spec struct {
	// BootConfig is the content of kube_env.yaml.
	BootConfig []byte
	// PrivateBootConfig keeps kube_env.yaml from the host's other users, who
	// then can't make a dry run.
	PrivateBootConfig bool
	// NodeupSHA256 is nodeup's hash for "amd64", "arm64" or both.
	NodeupSHA256 map[string][sha256.Size]byte
	// Mirrors are http, https or file URLs, and at most one s3 URL, tried in
	// order. Each serves nodeup as <mirror>/<hash in hex>. The hash authenticates
	// the download, so only the certificate of S3, which gets credentials, is verified.
	Mirrors []string
	// Env holds the AWS SDKs' variables for the region and for endpoints, for
	// the download and for nodeup. An s3 mirror needs AWS_REGION.
	Env map[string]string
	// InstanceRole signs requests to S3 as the EC2 instance's role, in place of Credentials.
	InstanceRole bool
	// Credentials are kept on the host for it to read S3 with. User data that
	// holds them is a secret.
	Credentials *Credentials
	// ApplicationCredential is kept on the host for it to call OpenStack with.
	// User data that holds one is a secret.
	ApplicationCredential *ApplicationCredential
	// ProxyEnv holds variables such as https_proxy and no_proxy, for the
	// download and for nodeup. The values are printable ASCII.
	ProxyEnv map[string]string
	// EnrolmentKey is a metal host's private key in PEM, or empty. User data
	// that holds one is a secret.
	EnrolmentKey []byte
	// BootstrapToken is for kubelet to join an outside control plane with, or empty.
	// User data that holds one is a secret.
	BootstrapToken string
	// Parts follow the script in a MIME archive.
	Parts []Part
	// Compress gzips the whole user data, which cloud-init unpacks.
	Compress bool
}

// Part is a piece of the user's own user data.
type Part struct {
	// Name is the part's file name. cloud-init runs scripts in the order of their names.
	Name string
	// Type is a media type, such as text/cloud-config.
	Type    string
	Content []byte
}

// Render returns the user data. An error means that the spec is invalid.
func Render(spec Spec) ([]byte, error) {
	parts, err := allParts(spec)
	if err != nil {
		return nil, err
	}
	data := parts[0].Content
	if len(parts) > 1 {
		if data, err = archive(parts); err != nil {
			return nil, err
		}
	}
	if spec.Compress {
		return compress(data)
	}
	return data, nil
}

// PartSize is what one part adds to the user data, before compression and
// without its headers.
type PartSize struct {
	Name  string
	Bytes int
}

// Sizes tells what user data that is too large is made of: the script, as
// nodeup.sh, and then each of the spec's parts.
func Sizes(spec Spec) ([]PartSize, error) {
	parts, err := allParts(spec)
	if err != nil {
		return nil, err
	}
	sizes := make([]PartSize, len(parts))
	for i, part := range parts {
		_, body := transferEncode(part.Content)
		sizes[i] = PartSize{Name: part.Name, Bytes: len(body)}
	}
	return sizes, nil
}

func allParts(spec Spec) ([]Part, error) {
	text, err := script(spec)
	if err != nil {
		return nil, err
	}
	return append([]Part{{Name: scriptName, Type: scriptType, Content: text}}, spec.Parts...), nil
}

func compress(data []byte) ([]byte, error) {
	var out bytes.Buffer
	w, err := gzip.NewWriterLevel(&out, gzip.BestCompression)
	if err == nil {
		_, err = w.Write(data)
	}
	if err == nil {
		err = w.Close()
	}
	if err != nil {
		return nil, fmt.Errorf("compressing user data: %w", err)
	}
	return out.Bytes(), nil
}
