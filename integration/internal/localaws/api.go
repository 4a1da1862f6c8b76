//go:build linux

package localaws

import (
	"bytes"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"testing"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	v4 "github.com/aws/aws-sdk-go-v2/aws/signer/v4"
)

// A Service is an API's signing name, by which moto tells them apart.
type Service string

// The services.
const (
	AutoScaling Service = "autoscaling"
	EC2         Service = "ec2"
	IAM         Service = "iam"
	Route53     Service = "route53"
	S3          Service = "s3"
	STS         Service = "sts"
)

var queryVersions = map[Service]string{AutoScaling: "2011-01-01", EC2: "2016-11-15", IAM: "2010-05-08", STS: "2011-06-15"}

// Params are the parameters of a query API's action.
type Params map[string]string

// A StatusError is an answer other than success.
type StatusError struct {
	Code int
	Body string
}

func (e *StatusError) Error() string { return fmt.Sprintf("status %d: %.1000s", e.Code, e.Body) }

// Do sends a signed request for a path and query, and returns the answer's body.
func (c *Cloud) Do(ctx context.Context, as aws.Credentials, service Service, method, target string, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, c.URL+target, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	hash := fmt.Sprintf("%x", sha256.Sum256(body))
	request.Header.Set("X-Amz-Content-Sha256", hash)
	if queryVersions[service] != "" {
		request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	}
	err = v4.NewSigner().SignHTTP(ctx, as, request, hash, string(service), c.Region, time.Now(), func(o *v4.SignerOptions) {
		o.DisableURIPathEscaping = service == S3
	})
	if err != nil {
		return nil, err
	}
	return send(c.Client, request)
}

func send(client *http.Client, request *http.Request) ([]byte, error) {
	response, err := client.Do(request)
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(response.Body)
	if response.StatusCode >= http.StatusMultipleChoices {
		err = &StatusError{Code: response.StatusCode, Body: string(body)}
	}
	return body, errors.Join(err, response.Body.Close())
}

// Query calls an action as Admin, and decodes the XML answer unless into is nil.
func (c *Cloud) Query(ctx context.Context, service Service, action string, params Params, into any) error {
	form := url.Values{"Action": {action}, "Version": {queryVersions[service]}}
	for name, value := range params {
		form.Set(name, value)
	}
	body, err := c.Do(ctx, c.Admin, service, http.MethodPost, "/", []byte(form.Encode()))
	if err == nil && into != nil {
		err = xml.Unmarshal(body, into)
	}
	if err != nil {
		return fmt.Errorf("%s:%s: %w", service, action, err)
	}
	return nil
}

// CreateUser makes an IAM user whose policy has one statement, and returns its key.
func (c *Cloud) CreateUser(t testing.TB, name, statement string) aws.Credentials {
	t.Helper()
	policy := `{"Version": "2012-10-17", "Statement": [` + statement + `]}`
	var key struct {
		ID     string `xml:"CreateAccessKeyResult>AccessKey>AccessKeyId"`
		Secret string `xml:"CreateAccessKeyResult>AccessKey>SecretAccessKey"`
	}
	must(t, errors.Join(
		c.Query(t.Context(), IAM, "CreateUser", Params{"UserName": name}, nil),
		c.Query(t.Context(), IAM, "PutUserPolicy", Params{"UserName": name, "PolicyName": name, "PolicyDocument": policy}, nil),
		c.Query(t.Context(), IAM, "CreateAccessKey", Params{"UserName": name}, &key),
	))
	return aws.Credentials{AccessKeyID: key.ID, SecretAccessKey: key.Secret}
}

// AssumeRole returns the credentials of a session. EC2 names an instance's session by its id.
func (c *Cloud) AssumeRole(ctx context.Context, roleARN, session string) (aws.Credentials, error) {
	var answer struct {
		Credentials struct {
			ID                            string `xml:"AccessKeyId"`
			SecretAccessKey, SessionToken string
			Expiration                    time.Time
		} `xml:"AssumeRoleResult>Credentials"`
	}
	err := c.Query(ctx, STS, "AssumeRole", Params{"RoleArn": roleARN, "RoleSessionName": session}, &answer)
	got := answer.Credentials
	return aws.Credentials{AccessKeyID: got.ID, SecretAccessKey: got.SecretAccessKey, SessionToken: got.SessionToken, CanExpire: true, Expires: got.Expiration}, err
}

// CreateBucket makes a bucket in the Cloud's region.
func (c *Cloud) CreateBucket(t testing.TB, name string) {
	t.Helper()
	var body []byte
	if c.Region != "us-east-1" { // the one region that S3 won't have named
		body = fmt.Appendf(nil, "<CreateBucketConfiguration><LocationConstraint>%s</LocationConstraint></CreateBucketConfiguration>", c.Region)
	}
	_, err := c.Do(t.Context(), c.Admin, S3, http.MethodPut, "/"+name, body)
	must(t, err)
}

// CreateZone makes a hosted zone and returns its id. It is private if a VPC's id is given.
func (c *Cloud) CreateZone(t testing.TB, name, vpc string) string {
	t.Helper()
	var private string
	if vpc != "" {
		private = fmt.Sprintf("<VPC><VPCRegion>%s</VPCRegion><VPCId>%s</VPCId></VPC>"+
			"<HostedZoneConfig><Comment/><PrivateZone>true</PrivateZone></HostedZoneConfig>", c.Region, vpc)
	}
	body, err := c.Do(t.Context(), c.Admin, Route53, http.MethodPost, "/2013-04-01/hostedzone", fmt.Appendf(nil,
		"<CreateHostedZoneRequest><Name>%s</Name><CallerReference>%s</CallerReference>%s</CreateHostedZoneRequest>", name, rand.Text(), private))
	must(t, err)
	var zone struct {
		ID string `xml:"HostedZone>Id"`
	}
	must(t, xml.Unmarshal(body, &zone))
	return path.Base(zone.ID)
}

// Image returns the id of one of moto's images for amd64.
func (c *Cloud) Image(t testing.TB) string {
	t.Helper()
	var images struct {
		IDs []string `xml:"imagesSet>item>imageId"`
	}
	must(t, c.Query(t.Context(), EC2, "DescribeImages", Params{
		"Filter.1.Name": "name", "Filter.1.Value.1": "ubuntu/*", "Filter.2.Name": "architecture", "Filter.2.Value.1": "x86_64",
	}, &images))
	if len(images.IDs) == 0 {
		t.Fatalf("moto has no Ubuntu image in %s", c.Region)
	}
	return images.IDs[0]
}
