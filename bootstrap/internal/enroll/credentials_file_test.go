package enroll

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/userdata"
)

const (
	secret = "hunter2/a+b="
	ini    = "[cp1]\naws_access_key_id = AKIA1\naws_secret_access_key = " + secret + "\n"
)

func TestCredentialsAsPeopleSaveThem(t *testing.T) {
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(ini)
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]struct {
		region, endpoint string
		warnings         int
	}{
		ini:  {},
		wide: {},
		"\ufeff; cp1\r\n" + strings.ReplaceAll(ini, "\n", "\r\n") + "region=eu-west-1 # ours\r\noutput = json":      {"eu-west-1", "", 1},
		`export AWS_ACCESS_KEY_ID="AKIA1"` + "\nexport AWS_SECRET_ACCESS_KEY='" + secret + "';\nAWS_SESSION_TOKEN=": {},
		"S3_ENDPOINT=s3.example.com:9000/\nS3_ACCESS_KEY_ID=AKIA1\nS3_SECRET_ACCESS_KEY=" + secret:                  {"", "https://s3.example.com:9000", 0},
		`$Env:AWS_ACCESS_KEY_ID="AKIA1"` + "\nSET AWS_SECRET_ACCESS_KEY=" + secret + "\n" + secret:                  {"", "", 1},
		"\ufeffAccess key ID,Secret access key\r\nAKIA1," + secret + "\r\n":                                         {},
		`{"AccessKey": {"UserName": "cp1", "AccessKeyId": "AKIA1", "SecretAccessKey": "` + secret + `"}}`:           {},
	} {
		got, warnings, err := ParseCredentials("key", []byte(text))
		access := render.StoreAccess{Credentials: userdata.Credentials{AccessKeyID: "AKIA1", SecretAccessKey: secret}, Region: want.region, Endpoint: want.endpoint}
		if err != nil || *got != access || len(warnings) != want.warnings || len(warnings) > 0 && strings.Contains(warnings.Error(), "hunter2") {
			t.Errorf("%q gives %+v, %v, %v", text, got, warnings, err)
		}
	}
}

func TestCredentialsThatNoHostCouldUse(t *testing.T) {
	for text, want := range map[string]string{
		"":     "want aws_access_key_id",
		secret: "want aws_access_key_id",
		ini + "[default]\naws_access_key_id = AKIA2":                  "key:5: a second access key id",
		ini + "aws_session_token = hunter2":                           "expires",
		ini + "region = hunter2!":                                     "the region",
		ini + "endpoint_url = https://me:hunter2@s3.example.com":      "the endpoint",
		"AWS_ACCESS_KEY_ID=AKIA1\nAWS_SECRET_ACCESS_KEY=\"$hunter2\"": "printable ASCII",
	} {
		if _, _, err := ParseCredentials("key", []byte(text)); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%q gives %v, want %q and no secret", text, err, want)
		}
	}
}
