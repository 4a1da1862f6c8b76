package syntax

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-k8s/slipway/internal/api"
)

func TestFlags(t *testing.T) {
	apiServer := Flags(&api.KubeAPIServer{
		Image:                        "not a flag",
		AnonymousAuth:                new(false),
		EtcdServers:                  []string{"b", "a"},
		FeatureGates:                 map[string]string{"B": "true", "A": "false"},
		EventTTL:                     &metav1.Duration{Duration: 15 * time.Minute},
		AuditWebhookBatchThrottleQPS: new(resource.MustParse("3140m")),
		ServiceAccountKeyFile:        []string{"/z", "/a"},
		ServiceAccountIssuer:         new("z-signs"),
		AuditLogPath:                 new(""),
	}, "--service-account-issuer=a-is-accepted")
	scheduler := Flags(&api.KubeScheduler{LeaderElection: &api.LeaderElection{LeaderElect: new(true)}})

	if diff := cmp.Diff([]string{
		"--anonymous-auth=false", "--audit-webhook-batch-throttle-qps=3.140", "--etcd-servers=b,a", "--event-ttl=15m0s",
		"--feature-gates=A=false,B=true", "--secure-port=0",
		"--service-account-issuer=z-signs", "--service-account-issuer=a-is-accepted",
		"--service-account-key-file=/z", "--service-account-key-file=/a",
		"--leader-elect=true", "--v=0",
	}, append(apiServer, scheduler...)); diff != "" {
		t.Error(diff)
	}
}

// The lab checks these forms against systemd itself.
func TestQuoting(t *testing.T) {
	for got, want := range map[string]string{
		ExecLine("/bin/sh", "", ";", "a \"b\"\n$HOME 100% \\é"):                  `/bin/sh "" ";" "a \"b\"\x0a$$HOME 100%% \\\xc3\xa9"`,
		string(EnvFile(map[string]string{"A": Words([]string{"-v", `a "$b"`})})): Notice + `A="-v \"a \\\"\$b\\\"\""` + "\n",
	} {
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
