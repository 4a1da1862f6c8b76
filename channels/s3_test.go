package channels_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/cloud/aws/awstest"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

func TestMain(m *testing.M) {
	testenv.NoAWS()
	m.Run()
}

// serveBucket makes dir the folder s3://state/my addons, for the role of a stand-in instance.
func serveBucket(t *testing.T, dir string) {
	cloud := awstest.New(t, func(w http.ResponseWriter, r *http.Request) {
		data, err := os.ReadFile(filepath.Join(dir, strings.TrimPrefix(r.URL.Path, "/state/my addons/")))
		if err != nil {
			awstest.Fail(w, http.StatusNotFound, "NoSuchKey", "None.")
		}
		_, _ = w.Write(data)
	})
	t.Setenv("AWS_EC2_METADATA_SERVICE_ENDPOINT", cloud.URL)
	t.Setenv("AWS_EC2_METADATA_DISABLED", "")
	t.Setenv("AWS_ENDPOINT_URL_S3", cloud.URL)
}

func TestAChannelInS3IsReadWithTheHostsRole(t *testing.T) {
	s := newAPIServer(t)
	serveBucket(t, filepath.Dir(writeChannel(t, entry{"a", configMap("a"), ""}, entry{"b", configMap("b"), ""})))
	equal(t, "a b", s.applyYes(cli.ExitOK, "s3://state/my addons/channel.yaml").names)
	contains(t, s.applyYes(cli.ExitInvalid, "s3://state/my addons/none.yaml").stderr, "s3://state/my addons/none.yaml", "NoSuchKey")
	for _, url := range []string{"s3://state", "s3://key:secret@state/channel.yaml"} {
		equal(t, "channels: an s3 URL is s3://BUCKET/KEY\n", s.applyYes(cli.ExitInvalid, url).stderr)
	}
}

func TestAWebServersChannelCannotNameS3(t *testing.T) {
	s, dir := newAPIServer(t), t.TempDir()
	write(t, dir, "a.yaml", configMap("a"))
	local := write(t, dir, "channel.yaml", "kind: Addons\nspec: {addons: [{name: a, manifest: 's3://state/my addons/a.yaml'}]}")
	serveBucket(t, dir)
	web := httptest.NewServer(http.FileServer(http.Dir(dir)))
	defer web.Close()
	contains(t, s.applyYes(cli.ExitFailed, web.URL+"/channel.yaml").stderr, "may not name s3://state/")
	equal(t, "a", s.applyYes(cli.ExitOK, local).names)
}
