package channels_test

import (
	"net/http"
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
	testenv.NoOpenStack()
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
	serveBucket(t, filepath.Dir(writeChannel(t, "name: a")))
	equal(t, []selection{{Name: "a"}}, selected(t, "1.34.3", "s3://state/my addons/channel.yaml"))
	contains(t, run(t, cli.ExitInvalid, "apply", "channel", "s3://state/my addons/none.yaml").stderr, "s3://state/my addons/none.yaml", "NoSuchKey")
	for _, url := range []string{"s3://state", "s3://key:secret@state/channel.yaml"} {
		equal(t, "channels: want a URL of the form s3://BUCKET/KEY or swift://CONTAINER/KEY\n", run(t, cli.ExitInvalid, "apply", "channel", url).stderr)
	}
}
