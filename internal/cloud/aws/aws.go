// Package aws is the little of AWS that a host uses: its metadata service, the
// objects of a state store, and a few calls to STS, EC2 and Auto Scaling. It
// signs them by hand, since each of the SDK's clients would add megabytes to nodeup.
package aws

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	v4 "github.com/aws/aws-sdk-go-v2/aws/signer/v4"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/retry"
)

const (
	callTimeout = 20 * time.Second
	maxAnswer   = 4 << 20
)

// ErrNoIdentity says that neither the environment nor a metadata service can say who or where the host is.
var ErrNoIdentity = errors.New("no metadata service may be asked")

// Client calls AWS as the host. It is safe for concurrent use.
type Client struct {
	// Getenv gives the SDK's usual variables, and kOps' S3_* ones.
	Getenv func(string) string
	// Transport carries every call but those to Metadata.
	Transport http.RoundTripper
	// Metadata is nil where none may be asked.
	Metadata *Metadata

	mu   sync.Mutex
	role sdk.Credentials
}

// Region is the one that the environment names, or else the instance's.
func (c *Client) Region(ctx context.Context) (string, error) {
	if region := cmp.Or(c.Getenv("AWS_REGION"), c.Getenv("AWS_DEFAULT_REGION")); region != "" {
		return region, nil
	}
	if c.Metadata == nil {
		return "", retry.Permanentf("AWS_REGION is not set, and %w", ErrNoIdentity)
	}
	return c.Metadata.Get(ctx, "placement/region")
}

// credentials are the environment's, or else those of the instance's role.
func (c *Client) credentials(ctx context.Context) (sdk.Credentials, error) {
	env := sdk.Credentials{
		AccessKeyID: c.Getenv("AWS_ACCESS_KEY_ID"), SecretAccessKey: c.Getenv("AWS_SECRET_ACCESS_KEY"), SessionToken: c.Getenv("AWS_SESSION_TOKEN"),
	}
	if env.HasKeys() {
		return env, nil
	}
	if c.Metadata == nil {
		return env, retry.Permanentf("AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY are not set, and %w", ErrNoIdentity)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	// EC2 has new credentials ready five minutes before the old ones expire.
	if time.Until(c.role.Expires) > 4*time.Minute {
		return c.role, nil
	}
	const folder = "iam/security-credentials/"
	role, err := c.Metadata.Get(ctx, folder)
	if errors.Is(err, fs.ErrNotExist) {
		return sdk.Credentials{}, errors.New("this instance has no IAM role")
	} else if err != nil {
		return sdk.Credentials{}, err
	}
	text, err := c.Metadata.Get(ctx, folder+role)
	if err != nil {
		return sdk.Credentials{}, err
	}
	var got struct {
		AccessKeyID, SecretAccessKey, Token string
		Expiration                          time.Time
	}
	if json.Unmarshal([]byte(text), &got) != nil || got.AccessKeyID == "" {
		return sdk.Credentials{}, fmt.Errorf("the metadata service has no credentials for the role %s", role)
	}
	c.role = sdk.Credentials{AccessKeyID: got.AccessKeyID, SecretAccessKey: got.SecretAccessKey, SessionToken: got.Token, Expires: got.Expiration}
	return c.role, nil
}

// service is one of AWS' APIs.
type service struct {
	// name is in its host names and signatures, and id in its AWS_ENDPOINT_URL_* variable.
	name, id, version string
}

// customEndpoint is "" where AWS' own is to be used.
func (c *Client) customEndpoint(s service) string {
	return strings.TrimSuffix(cmp.Or(c.Getenv("AWS_ENDPOINT_URL_"+s.id), c.Getenv("AWS_ENDPOINT_URL")), "/")
}

// domain is that of the partition that a region is in.
func domain(region string) string {
	for prefix, domain := range map[string]string{
		"cn-": "amazonaws.com.cn", "eusc-": "amazonaws.eu", "eu-isoe-": "cloud.adc-e.uk",
		"us-iso-": "c2s.ic.gov", "us-isob-": "sc2s.sgov.gov", "us-isof-": "csp.hci.ic.gov",
	} {
		if strings.HasPrefix(region, prefix) {
			return domain
		}
	}
	return "amazonaws.com"
}

// query makes a signed request in the form that STS, EC2 and Auto Scaling share.
func (c *Client) query(ctx context.Context, s service, action string, params url.Values, header http.Header) (*http.Request, error) {
	region, err := c.Region(ctx)
	if err != nil {
		return nil, err
	}
	credentials, err := c.credentials(ctx)
	if err != nil {
		return nil, err
	}
	params.Set("Action", action)
	params.Set("Version", s.version)
	body := []byte(params.Encode())
	endpoint := cmp.Or(c.customEndpoint(s), "https://"+s.name+"."+region+"."+domain(region))
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, endpoint+"/", bytes.NewReader(body))
	if err != nil {
		return nil, retry.Permanent(err)
	}
	request.Header = header
	header.Set("Content-Type", "application/x-www-form-urlencoded; charset=utf-8")
	return request, v4.NewSigner().SignHTTP(ctx, credentials, request, api.DigestOf(body).String(), s.name, region, time.Now())
}

// call sends a query and returns the answer's XML.
func (c *Client) call(ctx context.Context, s service, action string, params url.Values) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	request, err := c.query(ctx, s, action, params, http.Header{})
	if err != nil {
		return nil, err
	}
	response, err := c.Transport.RoundTrip(request)
	if err != nil {
		return nil, fmt.Errorf("%s:%s at %s: %w", s.name, action, request.URL.Host, cause(err))
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s:%s: %w", s.name, action, errorOf(response))
	}
	return io.ReadAll(io.LimitReader(response.Body, maxAnswer))
}

// cause drops a connection's local port, which would make each retry's failure look new.
func cause(err error) error {
	if op, ok := errors.AsType[*net.OpError](err); ok && op.Source != nil {
		return op.Err
	}
	return err
}

// Error is AWS' answer to a call that failed.
type Error struct {
	Status        int
	Code, Message string
	// Region is where S3 says that the bucket is.
	Region string
}

func (e *Error) Error() string {
	return strings.TrimRight(fmt.Sprintf("HTTP %d %s: %s", e.Status, e.Code, e.Message), ": ")
}

// Is tells a missing object from a forbidden one. A missing bucket is neither, nor is a bad credential.
func (e *Error) Is(target error) bool {
	return target == fs.ErrNotExist && e.Status == http.StatusNotFound && e.Code != "NoSuchBucket" ||
		target == fs.ErrPermission && e.Status == http.StatusForbidden && (e.Code == "AccessDenied" || e.Code == "")
}

// errorOf finds the Error element, which each service nests in its own way.
func errorOf(response *http.Response) *Error {
	e := &Error{Status: response.StatusCode, Region: response.Header.Get("X-Amz-Bucket-Region")}
	decoder := xml.NewDecoder(io.LimitReader(response.Body, maxAnswer))
	for {
		token, err := decoder.Token()
		if err != nil {
			return e
		}
		if start, ok := token.(xml.StartElement); ok && start.Name.Local == "Error" {
			_ = decoder.DecodeElement(e, &start) // the status is enough to go on
			// The explanation of a bad signature quotes the request, session token included.
			e.Message, _, _ = strings.Cut(strings.TrimSpace(e.Message), "\n")
			return e
		}
	}
}
