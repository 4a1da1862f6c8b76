package s3store_test

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/slipway-k8s/slipway/bootstrap/internal/s3store/s3test"
	"github.com/slipway-k8s/slipway/internal/cli"
)

// useProfile replaces the environment's credentials with a config file, whose profile "work" is chosen.
func useProfile(t *testing.T, settings string) {
	home := t.TempDir()
	file := filepath.Join(home, "config")
	check(t, os.WriteFile(file, []byte("[profile base]\naws_access_key_id = AKIABASE\naws_secret_access_key = hidden\n[profile work]\n"+settings), 0o600))
	for name, value := range map[string]string{"HOME": home, "AWS_CONFIG_FILE": file, "AWS_PROFILE": "work", "AWS_ACCESS_KEY_ID": "", "AWS_SECRET_ACCESS_KEY": ""} {
		t.Setenv(name, value)
	}
}

const role = "role_arn = arn:aws:iam::123456789012:role/admin\nsource_profile = base\n"

// wantSigner checks that a listing works, and whose key signs it.
func wantSigner(t *testing.T, server *s3test.Server, accessKey string) {
	server.Intercept(func(w http.ResponseWriter, r *http.Request, next http.HandlerFunc) {
		if r.Method == http.MethodPost {
			fmt.Fprintf(w, "<AssumeRoleResponse><AssumeRoleResult><Credentials><AccessKeyId>ASIAROLE</AccessKeyId><SecretAccessKey>s</SecretAccessKey>"+
				"<SessionToken>t</SessionToken><Expiration>%s</Expiration></Credentials></AssumeRoleResult></AssumeRoleResponse>", time.Now().Add(time.Hour).UTC().Format(time.RFC3339))
			return
		}
		if signature := r.Header.Get("Authorization"); !strings.Contains(signature, "Credential="+accessKey+"/") || r.Header.Get("X-Amz-Security-Token") == s3test.SessionToken {
			t.Errorf("signed with %s, want %s alone", signature, accessKey)
		}
		next(w, r)
	})
	_, err := open(t).List(t.Context(), "")
	check(t, err)
}

func TestAProfileMayAssumeARole(t *testing.T) {
	server := s3test.New(t)
	useProfile(t, role)
	wantSigner(t, server, "ASIAROLE")
}

func TestKopsVariablesComeFirst(t *testing.T) {
	unused, server := s3test.New(t), s3test.New(t)
	for name, value := range map[string]string{
		"AWS_ENDPOINT_URL": unused.URL, "S3_ENDPOINT": server.URL, "S3_REGION": s3test.Region, "S3_ACCESS_KEY_ID": "OTHER", "S3_SECRET_ACCESS_KEY": "s",
	} {
		t.Setenv(name, value)
	}
	wantSigner(t, server, "OTHER")
	equal(t, unused.Calls(), nil)
}

func wantError(t *testing.T, err error, invalid bool, text string) {
	t.Helper()
	if err == nil || cli.IsInvalid(err) != invalid || !strings.Contains(err.Error(), text) ||
		strings.Contains(err.Error(), "hidden") || strings.Contains(err.Error(), "\n") || strings.Contains(err.Error(), "operation error") {
		t.Errorf("got %v, as bad input: %t; want one plain line with %q, as bad input: %t", err, cli.IsInvalid(err), text, invalid)
	}
}

func TestCredentialsThatCannotBeHad(t *testing.T) {
	for want, settings := range map[string]string{
		"there are no AWS credentials":   "region = eu-test-1",
		"aws sso login --profile work":   "sso_start_url = https://sso.invalid\nsso_region = eu-test-1\nsso_account_id = 1\nsso_role_name = r",
		"credential_process of the AWS":  "credential_process = echo hidden",
		"needs an MFA code":              role + "mfa_serial = 1",
		"SignatureDoesNotMatch: No good": role,
	} {
		t.Run(want, func(t *testing.T) {
			s3test.New(t).Intercept(func(w http.ResponseWriter, _ *http.Request, _ http.HandlerFunc) {
				w.WriteHeader(http.StatusForbidden)
				fmt.Fprint(w, "<ErrorResponse><Error><Code>SignatureDoesNotMatch</Code><Message>No good.\nhidden</Message></Error></ErrorResponse>")
			})
			useProfile(t, settings)
			_, err := open(t).Open(t.Context(), "a")
			wantError(t, err, true, want)
		})
	}
}

func TestBadVariables(t *testing.T) {
	for _, c := range []struct{ name, value, want string }{
		{"AWS_PROFILE", "none", "check AWS_PROFILE"},
		{"S3_ENDPOINT", "127.0.0.1:0", "needs S3_ACCESS_KEY_ID"},
		{"AWS_ENDPOINT_URL_S3", "http://me:hidden@127.0.0.1:0", "no user or password"},
		{"AWS_ENDPOINT_URL_S3", "127.0.0.1:0", "must be an http or https URL"},
	} {
		t.Run(c.want, func(t *testing.T) {
			s3test.New(t)
			t.Setenv(c.name, c.value)
			_, err := open(t).Open(t.Context(), "a")
			wantError(t, err, true, c.want)
		})
	}
}

func TestFailuresThatAreNotTheInputsFault(t *testing.T) {
	server, s := s3test.New(t), open(t)
	t.Setenv("AWS_MAX_ATTEMPTS", "1")
	check(t, s.Write(t.Context(), "a", strings.NewReader("a")))
	for code, want := range map[string]string{"ExpiredToken": "have expired", "Unheard": "S3 answers HTTP 400, Unheard: No"} {
		server.Intercept(func(w http.ResponseWriter, _ *http.Request, _ http.HandlerFunc) {
			s3test.Fail(w, http.StatusBadRequest, code, "No.")
		})
		wantError(t, s.Write(t.Context(), "b", strings.NewReader("b")), false, want)
	}
	t.Setenv("AWS_ENDPOINT_URL", "http://127.0.0.1:0")
	_, err := open(t).Open(t.Context(), "a")
	wantError(t, err, false, "s3://state/c/a: can't reach 127.0.0.1:0")
}
