package aws_test

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/internal/cloud/aws"
	"github.com/slipway-k8s/slipway/internal/cloud/aws/awstest"
)

func TestWhoSigned(t *testing.T) {
	account := awstest.NewAccount(t, nil)
	arn := awstest.Session("nodes", "i-1")
	sign := func(name string, env map[string]string) aws.Signature {
		credentials := account.Credentials(arn)
		maps.Copy(credentials, env)
		header, err := account.Client(credentials).SignCallerIdentity(t.Context(), name, "body")
		must(t, err)
		return aws.SignatureOf(header)
	}
	good := sign("X-Digest", nil)
	edit := func(from, to string) aws.Signature {
		s := good
		s.Authorization = strings.Replace(s.Authorization, from, to, 1)
		return s
	}
	caller, err := account.Client(nil).WhoSigned(t.Context(), "X-Digest", "body", good)
	if want := (aws.Caller{ARN: arn, Partition: "aws", Account: awstest.AccountID, Role: "nodes", Session: "i-1"}); caller != want {
		t.Errorf("got %+v, %v", caller, err)
	}
	for name, c := range map[string]struct {
		signature aws.Signature
		value     string
		want      error
	}{
		"another value":            {good, "other", aws.ErrBadSignature},
		"another secret":           {sign("X-Digest", map[string]string{"AWS_SECRET_ACCESS_KEY": "guess"}), "body", aws.ErrBadSignature},
		"another endpoint":         {sign("X-Digest", map[string]string{"AWS_ENDPOINT_URL_STS": "https://sts.invalid"}), "body", aws.ErrBadSignature},
		"an unknown key":           {sign("X-Digest", map[string]string{"AWS_ACCESS_KEY_ID": "ASIAGONE"}), "body", aws.ErrBadCredentials},
		"another partition":        {sign("X-Digest", map[string]string{"AWS_REGION": "cn-north-1"}), "body", aws.ErrOtherRegion},
		"a longer header's name":   {sign("X-Digest-Too", nil), "body", aws.ErrMalformed},
		"the header is not signed": {edit(";x-digest", ""), "body", aws.ErrMalformed},
		"two lists of headers":     {edit(", Signature=", ", SignedHeaders=host, Signature="), "body", aws.ErrMalformed},
		"another service":          {edit("/sts/", "/iam/"), "body", aws.ErrMalformed},
		"a line in the token":      {aws.Signature{Authorization: good.Authorization, Date: good.Date, SessionToken: "a\r\nHost: b"}, "body", aws.ErrMalformed},
	} {
		if _, err := account.Client(nil).WhoSigned(t.Context(), "X-Digest", c.value, c.signature); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestWhoSignedSendsOnlyItsOwnRequest(t *testing.T) {
	var got string
	cloud := awstest.New(t, func(w http.ResponseWriter, r *http.Request) {
		got = fmt.Sprint(r.URL, " ", r.Form.Encode(), " ", slices.Sorted(maps.Keys(r.Header)))
		awstest.Fail(w, http.StatusBadRequest, "Throttling", "The request had "+r.Header.Get("X-Amz-Security-Token"))
	})
	header, err := cloud.Client(nil).SignCallerIdentity(t.Context(), "X-Digest", "body")
	must(t, err)
	_, err = cloud.Client(nil).WhoSigned(t.Context(), "X-Digest", "body", aws.SignatureOf(header))
	if want := "https://sts.eu-test-1.amazonaws.com/ Action=GetCallerIdentity&Version=2011-06-15 [Authorization Content-Type X-Amz-Date X-Amz-Security-Token X-Digest]"; got != want {
		t.Errorf("sent %s", got)
	}
	if fmt.Sprint(err) != "sts:GetCallerIdentity: HTTP 400 Throttling" {
		t.Errorf("got %v, which should have neither a verdict nor the token", err)
	}
}

func TestGlobalServices(t *testing.T) {
	for region, want := range map[string]string{
		"eu-west-1":      "iam.amazonaws.com us-east-1/iam route53.amazonaws.com us-east-1/route53 ",
		"cn-northwest-1": "iam.cn-north-1.amazonaws.com.cn cn-north-1/iam route53.amazonaws.com.cn cn-northwest-1/route53 ",
		"us-gov-east-1":  "iam.us-gov.amazonaws.com us-gov-west-1/iam route53.us-gov.amazonaws.com us-gov-west-1/route53 ",
	} {
		got := ""
		client := awstest.New(t, func(w http.ResponseWriter, r *http.Request) {
			scope := strings.Split(r.Header.Get("Authorization"), "/")
			got += r.Host + " " + scope[2] + "/" + scope[3] + " "
			fmt.Fprint(w, "<html>a proxy's page</html>")
		}).Client(map[string]string{"AWS_REGION": region})
		_, iamErr := client.RoleOfProfile(t.Context(), "arn:aws:iam::1:instance-profile/p")
		_, zoneErr := client.HostedZone(t.Context(), "example.com", false)
		if got != want || strings.Count(fmt.Sprint(iamErr, zoneErr), "isn't AWS' own") != 2 {
			t.Errorf("%s: called %s: %v, %v", region, got, iamErr, zoneErr)
		}
	}
}
