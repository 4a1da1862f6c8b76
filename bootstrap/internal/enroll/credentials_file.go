package enroll

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// setting is what a line of a credentials file can give.
type setting string

const (
	accessKey    setting = "access key id"
	secretKey    setting = "secret access key"
	sessionToken setting = "session token"
	region       setting = "region"
	endpoint     setting = "endpoint"
)

// settings has the names that AWS' files, its SDKs and kOps use, without case, "_", spaces or a leading AWS or S3.
var settings = map[string]setting{
	"accesskeyid": accessKey, "secretaccesskey": secretKey, "sessiontoken": sessionToken, "securitytoken": sessionToken,
	"region": region, "defaultregion": region, "endpoint": endpoint, "endpointurl": endpoint, "endpointurls3": endpoint,
}

var (
	assignment = regexp.MustCompile(`^(?i:export\s+|set\s+|\$env:)?(\w+)\s*[=:]\s*(?:"([^"]*)"|'([^']*)'|([^\s;]*))\s*(?:[#;].*)?$`)
	nameNoise  = regexp.MustCompile(`^(aws|s3)_|[_ ]`)
)

// entry is a named value, and its line if the file has lines.
type entry struct {
	line        int
	name, value string
}

// ParseCredentials reads an AWS credentials file, KEY=value lines, the console's
// CSV or the JSON of `aws iam create-access-key`. No message quotes the file.
func ParseCredentials(file string, data []byte) (*render.StoreAccess, strict.Problems, error) {
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil {
		return nil, nil, fmt.Errorf("%s: %w", file, err)
	}
	values := map[setting]string{}
	var warnings strict.Problems
	for _, e := range entries(string(data)) {
		kind, known := settings[nameNoise.ReplaceAllString(strings.ToLower(e.name), "")]
		switch {
		case !known:
			warnings = append(warnings, strict.Problem{File: file, Line: e.line, Message: "is left out: hosts get only the key, a region and an endpoint"})
		case e.value != "" && values[kind] != "" && values[kind] != e.value:
			return nil, nil, fmt.Errorf("%s:%d: a second %s: give a file that holds the host's own key alone", file, e.line, kind)
		default:
			values[kind] = cmp.Or(e.value, values[kind])
		}
	}
	access := &render.StoreAccess{Region: values[region], Endpoint: strings.TrimSuffix(values[endpoint], "/")}
	access.AccessKeyID, access.SecretAccessKey = values[accessKey], values[secretKey]
	if access.Endpoint != "" && !strings.Contains(access.Endpoint, "://") {
		access.Endpoint = "https://" + access.Endpoint
	}
	if err := checkAccess(access, values[sessionToken]); err != nil {
		return nil, nil, fmt.Errorf("%s: %w", file, err)
	}
	return access, warnings, nil
}

func checkAccess(access *render.StoreAccess, token string) error {
	switch {
	case access.AccessKeyID == "" || access.SecretAccessKey == "":
		return errors.New("want aws_access_key_id and aws_secret_access_key, as in an AWS credentials file or as KEY=value lines")
	case token != "":
		return errors.New("a key with a session token expires, and the host needs one for as long as it runs: make it a key of its own")
	case !api.IsAWSKey(access.AccessKeyID) || !api.IsAWSKey(access.SecretAccessKey):
		return errors.New("the key " + api.AWSKeyRule)
	case access.Region != "" && !api.IsAWSRegion(access.Region):
		return errors.New("the region must be a name such as eu-west-1")
	case access.Endpoint != "" && !api.IsAWSEndpoint(access.Endpoint):
		return errors.New("the endpoint " + api.AWSEndpointRule)
	}
	return nil
}

// entries gives one with no name for each line that it can't read.
func entries(text string) []entry {
	type key struct{ AccessKeyID, SecretAccessKey, SessionToken string }
	var document struct {
		key
		AccessKey, Credentials key
	}
	if json.Unmarshal([]byte(text), &document) == nil {
		k := cmp.Or(document.AccessKey, document.Credentials, document.key)
		return []entry{{1, string(accessKey), k.AccessKeyID}, {1, string(secretKey), k.SecretAccessKey}, {1, string(sessionToken), k.SessionToken}}
	}
	var found []entry
	var columns []string
	for i, line := range strings.Split(text, "\n") {
		line = strings.TrimSpace(line)
		switch m := assignment.FindStringSubmatch(line); {
		case line == "" || strings.ContainsAny(line[:1], "#;["):
		case columns != nil:
			for j, value := range strings.SplitN(line, ",", len(columns)) {
				found = append(found, entry{i + 1, columns[j], value})
			}
		case strings.Contains(line, "Access key ID,"):
			columns = strings.Split(line, ",")
		case m != nil:
			found = append(found, entry{i + 1, m[1], m[2] + m[3] + m[4]})
		default:
			found = append(found, entry{line: i + 1})
		}
	}
	return found
}
