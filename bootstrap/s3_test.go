package bootstrap_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/bootstrap/internal/s3store/s3test"
	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform/tftest"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/store"
)

const onS3 = "--state=s3://" + s3test.Bucket

// bucketOf starts an S3 that holds a copy of the site's store.
func bucketOf(s *site) *s3test.Server {
	server := s3test.New(s.t)
	for key, content := range storeOf(s) {
		server.Set(key, content)
	}
	return server
}

func storeOf(s *site) map[string]string {
	objects := map[string]string{}
	for _, key := range must(s.store().List(s.t.Context(), "")) {
		objects[clusterName+"/"+key] = string(must(store.Read(s.t.Context(), s.store(), key)))
	}
	return objects
}

func wantOnlyReads(t *testing.T, server *s3test.Server) {
	t.Helper()
	for _, call := range server.Calls() {
		if !strings.HasPrefix(call, "GET ") && !strings.HasPrefix(call, "HEAD ") {
			t.Errorf("want no write, got %s", call)
		}
	}
}

func TestEveryCommandWorksOnS3(t *testing.T) {
	s := keyedSite(t)
	server := bucketOf(s)
	stored := func(stdin string, args ...string) result {
		return s.run(stdin, append(args, "--name", clusterName, onS3)...).ok()
	}
	s.emit(aws, onS3).ok()
	userData := s.read("out/web.userdata")
	s.emit(aws).ok()
	equal(t, "bucket", server.Objects(), storeOf(s))
	equal(t, "user data", userData, s.read("out/web.userdata"))

	server.Calls()
	contains(t, stored("", "emit", "--out", s.path("out")).out, "s3://state/"+clusterName+" is up to date", true)
	equal(t, "manifests", stored("", "get").out, s.stored("get").ok().out)
	contains(t, s.run(aws, "kubeconfig", "-f", "-").ok().out, "client-certificate-data", true)
	wantOnlyReads(t, server)

	stored(`{"auths": {"r.test": {"auth": "YTpi"}}}`, "secret", "set", "dockerconfig", "--from", "-")
	contains(t, server.Objects()[clusterName+"/secrets/dockerconfig"], `"Data"`, true)
	s.emit(edit(t, aws, "name: web", "name: www"), onS3, "--prune").ok()
	equal(t, "a pruned group", server.Objects()[clusterName+"/"+store.GroupKey("web")], "")
}

func TestTerraformCopiesWithTheBucketsKey(t *testing.T) {
	const key = "arn:aws:kms:eu-test-1:123456789012:key/k"
	s := keyedSite(t)
	bucketOf(s).Intercept(func(w http.ResponseWriter, r *http.Request, next http.HandlerFunc) {
		if !r.URL.Query().Has("encryption") {
			next(w, r)
			return
		}
		fmt.Fprintf(w, "<ServerSideEncryptionConfiguration><Rule><ApplyServerSideEncryptionByDefault><SSEAlgorithm>aws:kms</SSEAlgorithm>"+
			"<KMSMasterKeyID>%s</KMSMasterKeyID></ApplyServerSideEncryptionByDefault></Rule></ServerSideEncryptionConfiguration>", key)
	})
	s.terraform(aws, onS3).ok()
	module := must(tftest.Parse(s.folder("out")))
	equal(t, "the copy's key", module["aws_s3_object_copy.config"]["kms_key_id"], key)
}

func TestTwoRemoteStoresMustBeTheSame(t *testing.T) {
	s := keyedSite(t)
	server := bucketOf(s)
	s.emit(aws, onS3+"/other").refused(":8: spec.configBase: hosts would read s3://state/"+clusterName, "--state names s3://state/other/"+clusterName)
	t.Setenv("KOPS_STATE_STORE", "s3://other")
	s.run(aws, "get", "-f", "-").refused("KOPS_STATE_STORE names s3://other/")
	contains(t, s.emit(aws, "--state=s3://key:hidden@state").refused("s3://BUCKET/FOLDER").err, "hidden", false)
	equal(t, "calls", server.Calls(), nil)

	s.emit(edit(t, aws, "s3://state/"+clusterName, "s3://state/"+clusterName+"/"), onS3+"/").ok()
	s.emit(edit(t, aws, "s3://state/", "s3://elsewhere/")).ok()
	bucketOf(s)
	s.run("", "emit", "--name", clusterName, onS3, "--out", s.path("out")).refused("hosts would read s3://elsewhere/")
}

func TestAnUnusableBucketIsRefusedBeforeAnyWrite(t *testing.T) {
	const serverTime = "Sun, 09 Sep 2001 01:46:40 GMT"
	for _, c := range []struct {
		status     int
		code, want string
	}{
		{http.StatusBadRequest, "ExpiredToken", "the AWS credentials in AWS_ACCESS_KEY_ID have expired: renew them"},
		{http.StatusForbidden, "SignatureDoesNotMatch", "are not valid"},
		{http.StatusNotFound, "NoSuchBucket", "there is no bucket state: check the name, or create it"},
		{http.StatusForbidden, "AccessDenied", "are denied (AccessDenied: No): they need s3:GetObject and s3:ListBucket"},
		{http.StatusForbidden, "RequestTimeTooSkewed", "clock is wrong"},
	} {
		s := newSite(t)
		server := bucketOf(s)
		server.Intercept(func(w http.ResponseWriter, _ *http.Request, _ http.HandlerFunc) {
			if c.code == "RequestTimeTooSkewed" {
				w.Header().Set("Date", serverTime)
			}
			s3test.Fail(w, c.status, c.code, "No.\n"+s3test.SessionToken)
		})
		s.untouched(func() {
			message := s.emit(aws, onS3).refused(c.want).err
			contains(t, message, "hidden", false)
			contains(t, message, serverTime, c.code == "RequestTimeTooSkewed")
		})
		wantOnlyReads(t, server)
	}
}

func TestAServerWithoutConditionalWritesIsRefused(t *testing.T) {
	for _, ignores := range []bool{true, false} {
		s := keyedSite(t)
		server := bucketOf(s)
		server.Intercept(func(w http.ResponseWriter, r *http.Request, next http.HandlerFunc) {
			if !ignores && r.Header.Get("If-None-Match") != "" {
				s3test.Fail(w, http.StatusNotImplemented, "NotImplemented", "No.")
				return
			}
			r.Header.Del("If-None-Match")
			next(w, r)
		})
		s.emit(aws, onS3).want(cli.ExitInvalid, "lacks conditional writes", "--state file:///DIR")
		equal(t, "bucket", server.Objects(), storeOf(s))
	}
}

func TestALargeClusterTakesFewCalls(t *testing.T) {
	const groups = 100
	for command, perGroup := range map[string][2]int{"emit": {4, 3}, "terraform": {4, 1}} {
		s := keyedSite(t)
		server := bucketOf(s)
		for run, want := range perGroup {
			s.run(manyGroups(groups), append([]string{command, "-f", "-"}, append(s.emitFlags()[1:], onS3)...)...).ok()
			calls := len(server.Calls())
			if calls > want*groups+100 {
				t.Errorf("%s, run %d: %d calls, want about %d for each of %d groups", command, run+1, calls, want, groups)
			}
		}
	}
}
