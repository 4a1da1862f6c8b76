package userdata_test

import (
	"net/http"
	"os"
	"strings"
	"testing"
	"time"

	sdk "github.com/aws/aws-sdk-go-v2/aws"
	v4 "github.com/aws/aws-sdk-go-v2/aws/signer/v4"

	"github.com/slipway-k8s/slipway/internal/cloud/aws/awstest"
)

// fakeCurl stands for S3 with the bucket in $far, and connects to nothing. It saves the last request's URL and headers.
const fakeCurl = `#!/bin/sh
for url; do [ "$last" != -o ] || out=$url; last=$url; done
{ echo "$url"; cat; } >request
case $url in
*".$far."*) cp wanted "$out"; printf 'HTTP/1.1 200 OK\r\n\r\n 200' ;;
*) : >"$out"; printf 'HTTP/1.1 301 Moved\r\nX-Amz-Bucket-Region: %s\r\n\r\n 301' "$far" ;;
esac
`

func TestRequestsToAWSAreThoseOfItsSDK(t *testing.T) {
	t.Parallel()
	for _, c := range []struct{ mirror, region, far, secret, want string }{
		{"s3://state/c/bin", "eu-west-1", "eu-west-1", awstest.SecretKey, "https://state.s3.dualstack.eu-west-1.amazonaws.com/c/bin"},
		{"s3://eu-west-1", "eu-west-1", "us-east-2", strings.Repeat("s", 60), "https://eu-west-1.s3.dualstack.us-east-2.amazonaws.com"},
		{"s3://a.b.c/bin/", "cn-north-1", "cn-northwest-1", strings.Repeat("s", 61), "https://s3.dualstack.cn-northwest-1.amazonaws.com.cn/a.b.c/bin"},
		{"s3://state/a b", "us-iso-east-1", "us-iso-east-1", "%s'*", "https://state.s3.us-iso-east-1.c2s.ic.gov/a%20b"},
	} {
		h := newHost(t)
		h.write("/tools/curl", strings.ReplaceAll(fakeCurl, "$far", c.far), 0o755)
		h.write("/wanted", fakeNodeup("amd64"), 0o644)
		spec := withKey("", c.secret)
		spec.Mirrors, spec.Env["AWS_REGION"] = []string{c.mirror}, c.region
		h.boot(spec, "amd64")

		saved, err := os.ReadFile(h.root + "/request")
		if err != nil {
			t.Fatal(err)
		}
		lines := strings.Split(string(saved), "\n")
		sent := http.Header{}
		for _, line := range lines[1:] {
			name, value, _ := strings.Cut(line, ":")
			sent.Set(name, value)
		}
		request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, c.want+hashPath("amd64"), http.NoBody)
		if err != nil {
			t.Fatal(err)
		}
		when, err := time.Parse("20060102T150405Z", sent.Get("X-Amz-Date"))
		if err != nil {
			t.Fatal(err)
		}
		body := sent.Get("X-Amz-Content-Sha256")
		request.Header.Set("X-Amz-Content-Sha256", body)
		signer := v4.NewSigner(func(o *v4.SignerOptions) { o.DisableURIPathEscaping = true })
		if err := signer.SignHTTP(t.Context(), sdk.Credentials{AccessKeyID: awstest.AccessKey, SecretAccessKey: c.secret}, request, body, "s3", c.far, when); err != nil {
			t.Fatal(err)
		}
		if want := request.Header.Get("Authorization"); lines[0] != request.URL.String() || sent.Get("Authorization") != want {
			t.Errorf("got:\n%s\nwant %s with %s", saved, request.URL, want)
		}
	}
}
