package s3store

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	"github.com/aws/aws-sdk-go-v2/aws/ratelimit"
	"github.com/aws/aws-sdk-go-v2/aws/retry"
	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/credentials"
	"github.com/aws/aws-sdk-go-v2/service/s3"
	"github.com/aws/smithy-go/logging"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/store"
)

const (
	answerTimeout = 30 * time.Second
	maxAttempts   = 6
	firstPause    = 50 * time.Millisecond
)

func (s *Store) connect(ctx context.Context) error {
	s.connecting.Do(func() {
		if s.client, s.connectErr = s.newClient(ctx); s.connectErr == nil {
			s.connectErr = s.findRegion(ctx)
		}
	})
	return s.connectErr
}

func (s *Store) newClient(ctx context.Context) (*s3.Client, error) {
	options := []func(*config.LoadOptions) error{
		config.WithDefaultRegion(api.FirstAWSRegion),
		config.WithLogger(logging.Nop{}),
		config.WithHTTPClient(awshttp.NewBuildableClient().WithTransportOptions(func(t *http.Transport) {
			t.MaxIdleConnsPerHost, t.ResponseHeaderTimeout = store.MaxCalls, answerTimeout
		})),
	}
	// kOps' variables come first, and their credentials are for their endpoint alone.
	endpoint := os.Getenv("S3_ENDPOINT")
	if endpoint != "" {
		keys := credentials.NewStaticCredentialsProvider(os.Getenv("S3_ACCESS_KEY_ID"), os.Getenv("S3_SECRET_ACCESS_KEY"), "")
		if !keys.Value.HasKeys() {
			return nil, cli.Invalidf("S3_ENDPOINT needs S3_ACCESS_KEY_ID and S3_SECRET_ACCESS_KEY")
		}
		if !strings.Contains(endpoint, "://") {
			endpoint = "https://" + endpoint
		}
		s.identity = "the credentials in S3_ACCESS_KEY_ID"
		options = append(options, config.WithCredentialsProvider(keys), config.WithRegion(cmp.Or(os.Getenv("S3_REGION"), api.FirstAWSRegion)))
	}
	settings, err := config.LoadDefaultConfig(ctx, options...)
	if err != nil {
		return nil, explainSettings(err)
	}
	client := s3.NewFromConfig(settings, func(o *s3.Options) {
		if endpoint != "" {
			o.BaseEndpoint = &endpoint
		}
		o.UsePathStyle = o.BaseEndpoint != nil
		// Many servers lack the SDK's newer checksums. Each write has a Content-MD5 instead.
		o.RequestChecksumCalculation, o.ResponseChecksumValidation = aws.RequestChecksumCalculationWhenRequired, aws.ResponseChecksumValidationWhenRequired
		// A wrong clock must stop the run: it would date certificates and the lock's lease.
		o.DisableClockSkewCorrection = true
		o.Retryer = newRetryer()
	})
	if base := client.Options().BaseEndpoint; base != nil {
		if u, err := url.Parse(*base); err != nil || u.Host == "" || u.User != nil || u.Scheme != "http" && u.Scheme != "https" {
			return nil, cli.Invalidf("S3's endpoint must be an http or https URL with no user or password: " +
				"check S3_ENDPOINT, AWS_ENDPOINT_URL_S3, AWS_ENDPOINT_URL and the profile's endpoint_url")
		}
	}
	keys, err := settings.Credentials.Retrieve(ctx)
	if err != nil {
		return nil, cmp.Or(context.Cause(ctx), explainCredentials(err))
	}
	s.identity = cmp.Or(s.identity, describe(keys))
	return client, nil
}

// newRetryer has no budget for all calls together, which a batch that meets throttling would use up at once.
func newRetryer() aws.Retryer {
	return retry.AddWithErrorCodes(retry.NewStandard(func(o *retry.StandardOptions) {
		o.MaxAttempts, o.RateLimiter = maxAttempts, ratelimit.None
		o.Backoff = retry.BackoffDelayerFunc(func(attempt int, _ error) (time.Duration, error) {
			pause := firstPause << min(attempt, maxAttempts)
			return pause/2 + rand.N(pause/2), nil
		})
	}), "ConditionalRequestConflict", "OperationAborted")
}

// findRegion asks HeadBucket, which names the region even when it refuses. A
// refusal has no body to give its cause, so that is left to the next call.
func (s *Store) findRegion(ctx context.Context) error {
	_, err := s.client.HeadBucket(ctx, &s3.HeadBucketInput{Bucket: &s.Name})
	answer, ok := errors.AsType[*awshttp.ResponseError](err)
	if !ok || answer.HTTPStatusCode() == 0 {
		return s.explain(err, "s3:ListBucket")
	}
	if region := answer.Response.Header.Get("X-Amz-Bucket-Region"); region != "" {
		s.client = s3.New(s.client.Options(), func(o *s3.Options) { o.Region = region })
	}
	return nil
}

// Region is the bucket's.
func (s *Store) Region(ctx context.Context) (string, error) {
	if err := s.connect(ctx); err != nil {
		return "", err
	}
	return s.client.Options().Region, nil
}
