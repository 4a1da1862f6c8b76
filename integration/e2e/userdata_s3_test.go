//go:build e2e && linux

package e2e

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/slipway-k8s/slipway/integration/internal/localaws"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/userdata"
)

// The script signs by itself, so moto is a second opinion on its signatures.
func TestUserDataFetchesFromS3AsItsRole(t *testing.T) {
	const (
		program = "#!/bin/sh\necho started\n"
		trust   = `{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Principal": {"AWS": "*"}, "Action": "sts:AssumeRole"}]}`
		policy  = `{"Version": "2012-10-17", "Statement": [{"Effect": "Allow", "Action": "s3:GetObject", "Resource": "arn:aws:s3:::a.bucket/c/bin/*"}]}`
	)
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	cloud, hash := localaws.Start(t), sha256.Sum256([]byte(program))
	cloud.CreateBucket(t, "a.bucket")
	for _, folder := range []string{"bin", "pki"} {
		_, err := cloud.Do(ctx, cloud.Admin, localaws.S3, http.MethodPut, fmt.Sprintf("/a.bucket/c/%s/%x", folder, hash), []byte(program))
		check(t, err)
	}
	check(t, cloud.Query(ctx, localaws.IAM, "CreateRole", localaws.Params{"RoleName": "nodes", "AssumeRolePolicyDocument": trust}, nil))
	check(t, cloud.Query(ctx, localaws.IAM, "PutRolePolicy", localaws.Params{"RoleName": "nodes", "PolicyName": "p", "PolicyDocument": policy}, nil))
	role, err := cloud.AssumeRole(ctx, "arn:aws:iam::"+localaws.Account+":role/nodes", "i-1")
	check(t, err)
	cloud.Authenticate(t, true)

	for _, c := range []struct{ folder, secret, failure string }{
		{"bin", role.SecretAccessKey, ""},
		{"bin", "wrong", "HTTP 403 SignatureDoesNotMatch"},
		{"pki", role.SecretAccessKey, "HTTP 403"},
	} {
		listener, err := cloud.Network.Listen(netip.MustParseAddrPort("127.0.0.1:0"))
		check(t, err)
		metadata := &httptest.Server{Listener: listener, Config: &http.Server{ReadHeaderTimeout: time.Minute}}
		metadata.Config.Handler = http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if !strings.HasSuffix(r.URL.Path, "/nodes") {
				fmt.Fprint(w, "nodes")
				return
			}
			_ = json.NewEncoder(w).Encode(map[string]string{"AccessKeyId": role.AccessKeyID, "SecretAccessKey": c.secret, "Token": role.SessionToken})
		})
		metadata.Start()
		t.Cleanup(metadata.Close)

		// The second mirror ends a script that S3 refuses.
		root := t.TempDir()
		check(t, os.WriteFile(fmt.Sprintf("%s/%x", root, hash), []byte(program), 0o644))
		script, err := userdata.Render(userdata.Spec{
			BootConfig: []byte("{}\n"), NodeupSHA256: map[string][sha256.Size]byte{"amd64": hash, "arm64": hash},
			Mirrors: []string{"s3://a.bucket/c/" + c.folder, "file://" + root}, InstanceRole: true,
			Env: api.AWSEndpoints{Metadata: metadata.URL, Default: cloud.URL}.Env(cloud.Region),
		})
		check(t, err)
		moved := strings.NewReplacer(api.NodeupPath, root+api.NodeupPath, api.BootConfigPath, root+api.BootConfigPath).Replace(string(script))
		out, err := cloud.Command(ctx, "sh", "-c", moved).CombinedOutput()
		if text := string(out); err != nil || !strings.Contains(text, c.failure) || (text == "started\n") != (c.failure == "") {
			t.Errorf("from %s/, want the failure %q, got %v:\n%s", c.folder, c.failure, err, out)
		}
	}
}
