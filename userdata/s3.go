package userdata

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"path"
	"regexp"
	"strings"

	"github.com/aws/smithy-go/encoding/httpbinding"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cloud/aws"
)

// Credentials is an access key to S3, for a host that has no role.
type Credentials struct {
	AccessKeyID, SecretAccessKey string
}

// s3Mirror fills in s3.sh.tmpl, in which
//
//   - sum is SHA-256, raw writes $2 bytes of the hex $1, padded with zeros and
//     XORed with $3, and hmac replaces $key by its HMAC of $1;
//   - secrets pass only through variables, built-in commands and pipes, with the trace off;
//   - curl reads no .curlrc, verifies TLS and follows no redirect;
//   - a second try goes to the region that S3 names for the bucket, within the same domain;
//   - only an error's code is shown, since its message may quote the session token.
//
// Every field is safe between double quotes.
type s3Mirror struct {
	// Host may hold $region.
	Scheme, Host, Path string
	// Metadata is the service that has the role's credentials. Without it they are in EnvFile.
	Metadata, EnvFile string
}

var (
	regionName = regexp.MustCompile(`^[a-z0-9-]+$`)
	origin     = regexp.MustCompile(`^https?://([\w.-]+|\[[0-9A-Fa-f:.]+\])(:\d+)?/?$`)
	// keyText needs no escape in an EnvironmentFile or in printf's %b.
	keyText = regexp.MustCompile("^[^\\x00-\\x20\\x7f-\\x{10ffff}\"$`\\\\]+$")
)

func newS3Mirror(spec Spec, s3URL string) (*s3Mirror, error) {
	region := spec.Env[api.EnvAWSRegion]
	if !regionName.MatchString(region) {
		return nil, fmt.Errorf("an s3:// mirror needs a region's name in %s", api.EnvAWSRegion)
	}
	for _, name := range []string{api.EnvAWSMetadata, api.EnvAWSEndpoint, api.EnvAWSEndpointS3} {
		if value := spec.Env[name]; value != "" && !origin.MatchString(value) {
			return nil, fmt.Errorf("%s must be http://HOST[:PORT] or https://HOST[:PORT]", name)
		}
	}
	endpoint := strings.TrimSuffix(cmp.Or(spec.Env[api.EnvAWSEndpointS3], spec.Env[api.EnvAWSEndpoint]), "/")
	bucket, folder, err := aws.FolderURL(s3URL, endpoint, region)
	if err != nil {
		return nil, err
	}
	u, err := url.Parse(bucket)
	if err != nil {
		return nil, err
	}
	m := &s3Mirror{Scheme: u.Scheme, Host: u.Host, Path: httpbinding.EscapePath(path.Join("/", u.Path, folder), false), EnvFile: api.EnvPath}
	m.Path = strings.TrimSuffix(m.Path, "/")
	if endpoint == "" {
		m.Host = strings.Replace(m.Host, "."+region+".", ".$region.", 1)
	}
	if spec.InstanceRole {
		m.Metadata = aws.MetadataFromEnv(func(name string) string {
			return map[string]string{api.EnvAWSMetadata: spec.Env[api.EnvAWSMetadata]}[name]
		}).Endpoint
	}
	return m, nil
}

// envFile is the start of the host's environment file, to which nodeup adds the exported variables.
func (c Credentials) envFile() ([]byte, error) {
	if !keyText.MatchString(c.AccessKeyID) || !keyText.MatchString(c.SecretAccessKey) {
		return nil, errors.New("an access key and its secret must be printable ASCII, with no space, double quote, backquote, backslash or $")
	}
	return fmt.Appendf(nil, "%s=\"%s\"\n%s=\"%s\"\n", api.EnvAWSAccessKey, c.AccessKeyID, api.EnvAWSSecretKey, c.SecretAccessKey), nil
}

var envFileLines = regexp.MustCompile(`\A` + api.EnvAWSAccessKey + `="(.+)"\n` + api.EnvAWSSecretKey + `="(.+)"\n\z`)

// parseEnvFile undoes envFile.
func parseEnvFile(data []byte) *Credentials {
	m := envFileLines.FindSubmatch(data)
	if m == nil {
		return nil
	}
	return &Credentials{AccessKeyID: string(m[1]), SecretAccessKey: string(m[2])}
}
