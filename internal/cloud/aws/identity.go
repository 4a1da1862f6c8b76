package aws

import (
	"context"
	"encoding/xml"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"slices"
	"strings"
)

const getCallerIdentity = "GetCallerIdentity"

// The headers that signing adds to a request.
const (
	authorizationHeader = "Authorization"
	dateHeader          = "X-Amz-Date"
	sessionHeader       = "X-Amz-Security-Token"
)

// What is wrong with another's signature, as opposed to STS being away.
var (
	ErrMalformed      = errors.New("it isn't a signature for STS that covers the expected header")
	ErrOtherRegion    = errors.New("it was made for another region")
	ErrBadSignature   = errors.New("STS finds that the signature doesn't fit")
	ErrBadCredentials = errors.New("STS doesn't accept the credentials")
)

var (
	// It is strict so that STS can't read other signed headers from it than we do.
	stsAuthorization = regexp.MustCompile(`^AWS4-HMAC-SHA256 Credential=\w+/\d{8}/([a-z0-9-]{1,32})/sts/aws4_request, SignedHeaders=([a-z0-9;-]+), Signature=[0-9a-f]{64}$`)
	printable        = regexp.MustCompile(`^[!-~]*$`)
	callerARN        = regexp.MustCompile(`^arn:([a-z-]+):(?:sts|iam)::(\d+):(?:assumed-role/([^/]+)/([^/]+)|.+)$`)
)

// Caller is whoever signed a request.
type Caller struct {
	ARN, Partition, Account string
	// Role and Session are empty unless it has assumed a role. EC2 names the session after the instance.
	Role, Session string
}

// Signature is all that another needs to send a request that SignCallerIdentity made. It is a secret.
type Signature struct {
	Authorization string `json:"authorization"`
	Date          string `json:"date"`
	SessionToken  string `json:"sessionToken,omitempty"`
}

// SignatureOf takes the signature from a request's headers.
func SignatureOf(header http.Header) Signature {
	return Signature{header.Get(authorizationHeader), header.Get(dateHeader), header.Get(sessionHeader)}
}

// SignCallerIdentity signs a GetCallerIdentity request with one more header, and
// returns its headers without sending it. Whoever sends it learns who signed that header.
func (c *Client) SignCallerIdentity(ctx context.Context, name, value string) (http.Header, error) {
	r, err := c.newQuery(ctx, sts, getCallerIdentity, url.Values{})
	if err != nil {
		return nil, err
	}
	r.Header.Set(name, value)
	return r.Header, c.sign(ctx, r)
}

// WhoSigned asks this host's own STS who gave SignCallerIdentity that name and
// value. Only the signature is theirs: the rest of the request is made here.
func (c *Client) WhoSigned(ctx context.Context, name, value string, s Signature) (Caller, error) {
	r, err := c.newQuery(ctx, sts, getCallerIdentity, url.Values{})
	if err != nil {
		return Caller{}, err
	}
	switch parts := stsAuthorization.FindStringSubmatch(s.Authorization); {
	case parts == nil, !slices.Contains(strings.Split(parts[2], ";"), strings.ToLower(name)), s.Date == "", !printable.MatchString(s.Date + s.SessionToken):
		return Caller{}, ErrMalformed
	case parts[1] != r.region:
		return Caller{}, fmt.Errorf("%w, %s, than %s", ErrOtherRegion, parts[1], r.region)
	}
	r.Header.Set(name, value)
	r.Header.Set(authorizationHeader, s.Authorization)
	r.Header.Set(dateHeader, s.Date)
	if s.SessionToken != "" {
		r.Header.Set(sessionHeader, s.SessionToken)
	}
	caller, err := callerOf(c.send(ctx, getCallerIdentity, r))
	if failure, ok := errors.AsType[*Error](err); ok {
		// STS' message is left out, since it may quote the request.
		switch failure.Code {
		case "SignatureDoesNotMatch", "IncompleteSignature", "RequestExpired":
			err = fmt.Errorf("%w (%s)", ErrBadSignature, failure.Code)
		case "InvalidClientTokenId", "ExpiredToken":
			err = fmt.Errorf("%w (%s)", ErrBadCredentials, failure.Code)
		default:
			err = fmt.Errorf("sts:%s: %w", getCallerIdentity, &Error{Status: failure.Status, Code: failure.Code})
		}
	}
	return caller, err
}

// Self asks STS who this host is.
func (c *Client) Self(ctx context.Context) (Caller, error) {
	return callerOf(c.call(ctx, sts, getCallerIdentity, url.Values{}))
}

func callerOf(data []byte, err error) (Caller, error) {
	answer, err := decode[struct {
		XMLName xml.Name `xml:"GetCallerIdentityResponse"`
		ARN     string   `xml:"GetCallerIdentityResult>Arn"`
	}](data, err)
	if err != nil {
		return Caller{}, err
	}
	parts := callerARN.FindStringSubmatch(answer.ARN)
	if parts == nil {
		return Caller{}, fmt.Errorf("STS names the caller %.200q, which is no ARN", answer.ARN)
	}
	return Caller{ARN: parts[0], Partition: parts[1], Account: parts[2], Role: parts[3], Session: parts[4]}, nil
}

// RoleOfProfile returns the name of the role in the instance profile with this ARN.
func (c *Client) RoleOfProfile(ctx context.Context, arn string) (string, error) {
	answer, err := decode[struct {
		XMLName xml.Name `xml:"GetInstanceProfileResponse"`
		Role    string   `xml:"GetInstanceProfileResult>InstanceProfile>Roles>member>RoleName"`
	}](c.call(ctx, iam, "GetInstanceProfile", url.Values{"InstanceProfileName": {path.Base(arn)}}))
	if err == nil && answer.Role == "" {
		err = errors.New("it holds no role")
	}
	if err != nil {
		return "", fmt.Errorf("the instance profile %s: %w", arn, err)
	}
	return answer.Role, nil
}
