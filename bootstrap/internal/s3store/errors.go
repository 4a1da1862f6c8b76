package s3store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/aws/aws-sdk-go-v2/aws"
	awshttp "github.com/aws/aws-sdk-go-v2/aws/transport/http"
	"github.com/aws/aws-sdk-go-v2/config"
	"github.com/aws/aws-sdk-go-v2/credentials/processcreds"
	"github.com/aws/smithy-go"

	"github.com/slipway-k8s/slipway/internal/cli"
)

// code is the server's name for an error, or "".
func code(err error) string {
	if answer, ok := errors.AsType[smithy.APIError](err); ok {
		return answer.ErrorCode()
	}
	return ""
}

// status is that of a failed call's answer, or 0 if there was none.
func status(err error) int {
	if answer, ok := errors.AsType[*awshttp.ResponseError](err); ok {
		return answer.HTTPStatusCode()
	}
	return 0
}

// brief is an error without the SDK's wrapping. It keeps one line of a server's
// message, because that of a bad signature goes on to quote the session token.
func brief(err error) string {
	if answer, ok := errors.AsType[smithy.APIError](err); ok {
		message, _, _ := strings.Cut(answer.ErrorMessage(), "\n")
		return strings.TrimRight(answer.ErrorCode()+": "+message, ":. ")
	}
	if failed, ok := errors.AsType[*url.Error](err); ok {
		if u, err := url.Parse(failed.URL); err == nil {
			return fmt.Sprintf("can't reach %s: %v", u.Host, failed.Err)
		}
	}
	return strings.TrimPrefix(err.Error(), "failed to refresh cached credentials, ")
}

// refusal is the user's to put right. It counts as bad input while nothing has been written.
func (s *Store) refusal(err error) error {
	if s.wrote.Load() {
		return err
	}
	return cli.Invalid(err)
}

// explain gives a failed call's cause and the next step. needs are the call's permissions.
func (s *Store) explain(err error, needs string) error {
	if err == nil {
		return nil
	}
	refuse := func(format string, args ...any) error { return s.refusal(fmt.Errorf(format, args...)) }
	switch code(err) {
	case "NoSuchKey":
		return fs.ErrNotExist
	case "NoSuchBucket":
		return refuse("there is no bucket %s: check the name, or create it, as with `aws s3 mb s3://%[1]s`", s.Name)
	case "ExpiredToken", "TokenRefreshRequired":
		return refuse("%s have expired: renew them, and run the command again", s.identity)
	case "InvalidAccessKeyId", "InvalidToken", "InvalidClientTokenId", "SignatureDoesNotMatch":
		return refuse("%s are not valid (%s): check the key, its secret and its session token; for GovCloud or China, set AWS_REGION", s.identity, code(err))
	case "RequestTimeTooSkewed":
		return refuse("this machine's clock is wrong: it says %s, and S3's says %s; set it, and run the command again",
			time.Now().UTC().Format(http.TimeFormat), serverTime(err))
	}
	switch {
	case errors.Is(err, context.Canceled):
		return context.Canceled
	case strings.Contains(err.Error(), "get identity: "):
		// The SDK could not renew the credentials, and has no type for that.
		return s.refusal(errors.New(explainCredentials(err).Error()))
	case status(err) == http.StatusForbidden:
		return refuse("%s are denied (%s): they need %s", s.identity, brief(err), needs)
	case code(err) != "":
		return fmt.Errorf("S3 answers HTTP %d, %s", status(err), brief(err))
	}
	return errors.New(brief(err))
}

func serverTime(err error) string {
	if answer, ok := errors.AsType[*awshttp.ResponseError](err); ok && answer.Response.Header.Get("Date") != "" {
		return answer.Response.Header.Get("Date")
	}
	return "otherwise"
}

func profile() string {
	return cmp.Or(os.Getenv("AWS_PROFILE"), os.Getenv("AWS_DEFAULT_PROFILE"), config.DefaultSharedConfigProfile)
}

// describe says where credentials came from.
func describe(keys aws.Credentials) string {
	switch keys.Source {
	case config.CredentialsSourceName:
		return "the AWS credentials in AWS_ACCESS_KEY_ID"
	case "EC2RoleProvider", "CredentialsEndpointProvider", "WebIdentityCredentials":
		return "the AWS credentials of this machine's role"
	}
	return "the AWS credentials of the profile " + profile()
}

func explainSettings(err error) error {
	if errors.As(err, new(config.AssumeRoleTokenProviderNotSetError)) {
		return cli.Invalidf("the AWS profile %s needs an MFA code: run `eval \"$(aws configure export-credentials --format env)\"` first", profile())
	}
	return cli.Invalidf("AWS' settings can't be used (%s): check AWS_PROFILE and ~/.aws/config", brief(err))
}

func explainCredentials(err error) error {
	switch text := err.Error(); {
	case errors.As(err, new(*processcreds.ProviderError)):
		// Its error may quote the program's output.
		return cli.Invalidf("the credential_process of the AWS profile %s failed, or printed no credentials: run it by hand to see why", profile())
	case strings.Contains(text, "no EC2 IMDS role found"):
		// That is the last place where the SDK looks.
		return cli.Invalidf("there are no AWS credentials: set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY")
	case errors.As(err, new(*url.Error)):
		return fmt.Errorf("getting AWS credentials: %s", brief(err))
	case strings.Contains(text, "SSO"):
		return cli.Invalidf("the AWS profile %s has no valid SSO session (%s): run `aws sso login --profile %[1]s`", profile(), brief(err))
	}
	return cli.Invalidf("the AWS profile %s gives no credentials (%s): renew those that it starts from, and check that they may assume its role", profile(), brief(err))
}
