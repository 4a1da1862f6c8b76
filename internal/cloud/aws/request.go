package aws

import (
	"bytes"
	"cmp"
	"context"
	"encoding/xml"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	v4 "github.com/aws/aws-sdk-go-v2/aws/signer/v4"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/retry"
)

// service is one of AWS' APIs.
type service struct {
	// name is in its host names and signatures, and id in its AWS_ENDPOINT_URL_* variable.
	name, id, version string
}

var (
	s3          = service{name: "s3", id: "S3"}
	sts         = service{"sts", "STS", "2011-06-15"}
	ec2         = service{"ec2", "EC2", "2016-11-15"}
	autoScaling = service{"autoscaling", "AUTO_SCALING", "2011-01-01"}
	iam         = service{"iam", "IAM", "2010-05-08"}
	route53     = service{"route53", "ROUTE_53", "2013-04-01"}
)

// partition is a set of regions that shares accounts, and has one IAM and one Route53.
type partition struct {
	name, prefix, domain string
	iam, route53         global
}

// global is where a service that has no regions is: the start of its host name, and the region to sign for.
type global struct{ host, region string }

// partitions ends with the one that has every other region.
var partitions = []partition{
	{"aws-cn", "cn-", "amazonaws.com.cn", global{"iam.cn-north-1", "cn-north-1"}, global{"route53", "cn-northwest-1"}},
	{"aws-us-gov", "us-gov-", "amazonaws.com", global{"iam.us-gov", "us-gov-west-1"}, global{"route53.us-gov", "us-gov-west-1"}},
	{"aws-eusc", "eusc-", "amazonaws.eu", global{"iam.eusc-de-east-1", "eusc-de-east-1"}, global{"route53", "eusc-de-east-1"}},
	{"aws-iso-e", "eu-isoe-", "cloud.adc-e.uk", global{"iam.eu-isoe-west-1", "eu-isoe-west-1"}, global{"route53", "eu-isoe-west-1"}},
	{"aws-iso", "us-iso-", "c2s.ic.gov", global{"iam.us-iso-east-1", "us-iso-east-1"}, global{"route53", "us-iso-east-1"}},
	{"aws-iso-b", "us-isob-", "sc2s.sgov.gov", global{"iam.us-isob-east-1", "us-isob-east-1"}, global{"route53", "us-isob-east-1"}},
	{"aws-iso-f", "us-isof-", "csp.hci.ic.gov", global{"iam.us-isof-south-1", "us-isof-south-1"}, global{"route53", "us-isof-south-1"}},
	{"aws", "", "amazonaws.com", global{"iam", "us-east-1"}, global{"route53", "us-east-1"}},
}

func partitionOf(region string) (p partition) {
	for _, p = range partitions {
		if strings.HasPrefix(region, p.prefix) {
			break
		}
	}
	return p
}

// Partition is the part of AWS that a region is in, as ARNs name it.
func Partition(region string) string { return partitionOf(region).name }

// customEndpoint is "" where AWS' own is to be used.
func (c *Client) customEndpoint(s service) string {
	return strings.TrimSuffix(cmp.Or(c.Getenv("AWS_ENDPOINT_URL_"+s.id), c.Getenv("AWS_ENDPOINT_URL")), "/")
}

// request is one that isn't signed yet.
type request struct {
	*http.Request
	service service
	region  string
	body    []byte
}

func (c *Client) newRequest(ctx context.Context, s service, method, path string, body []byte) (*request, error) {
	region, err := c.Region(ctx)
	if err != nil {
		return nil, err
	}
	p, at := partitionOf(region), global{s.name + "." + region, region}
	switch s {
	case iam:
		at = p.iam
	case route53:
		at = p.route53
	}
	endpoint := cmp.Or(c.customEndpoint(s), "https://"+at.host+"."+p.domain)
	r, err := http.NewRequestWithContext(ctx, method, endpoint+path, bytes.NewReader(body))
	return &request{r, s, at.region, body}, retry.Permanent(err)
}

// newQuery makes a request in the form that STS, EC2, Auto Scaling and IAM share.
func (c *Client) newQuery(ctx context.Context, s service, action string, params url.Values) (*request, error) {
	params.Set("Action", action)
	params.Set("Version", s.version)
	r, err := c.newRequest(ctx, s, http.MethodPost, "/", []byte(params.Encode()))
	if err != nil {
		return nil, err
	}
	r.Header.Set("Content-Type", "application/x-www-form-urlencoded; charset=utf-8")
	return r, nil
}

func (c *Client) sign(ctx context.Context, r *request) error {
	credentials, err := c.credentials(ctx)
	if err != nil {
		return err
	}
	return v4.NewSigner().SignHTTP(ctx, credentials, r.Request, api.DigestOf(r.body).String(), r.service.name, r.region, time.Now())
}

// send returns the answer's XML. It follows no redirect.
func (c *Client) send(ctx context.Context, action string, r *request) ([]byte, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	response, err := c.Transport.RoundTrip(r.WithContext(ctx))
	if err != nil {
		return nil, fmt.Errorf("%s:%s at %s: %w", r.service.name, action, r.URL.Host, cause(err))
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s:%s: %w", r.service.name, action, errorOf(response))
	}
	return io.ReadAll(io.LimitReader(response.Body, maxAnswer))
}

// call signs and sends a query.
func (c *Client) call(ctx context.Context, s service, action string, params url.Values) ([]byte, error) {
	r, err := c.newQuery(ctx, s, action, params)
	if err == nil {
		err = c.sign(ctx, r)
	}
	if err != nil {
		return nil, err
	}
	return c.send(ctx, action, r)
}

// decode reads the outcome of call or send. T's XMLName keeps another server's page from passing as an empty answer.
func decode[T any](data []byte, err error) (answer T, _ error) {
	if err != nil {
		return answer, err
	}
	if err := xml.Unmarshal(data, &answer); err != nil {
		return answer, fmt.Errorf("the answer isn't AWS' own; check the endpoint and the proxy: %w", err)
	}
	return answer, nil
}
