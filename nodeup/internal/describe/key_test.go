package describe

import (
	"slices"
	"testing"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/nodeup/internal/config"
)

func TestANewKeyToS3RestartsProtokube(t *testing.T) {
	const stamp = config.StateDir + "/environment.sha256"
	f := newFixture(t)
	f.Boot.CloudProvider, f.Boot.ConfigBase = api.Metal, "s3://state/c"
	f.Nodeup.Slipway = &api.NodeupExtension{Binaries: map[api.Arch]api.HostBinaries{api.AMD64: {Protokube: api.DigestOf(nil)}}}
	stamps := map[string]bool{}
	for _, key := range []string{"old", "new"} {
		f.facts.Env = map[string]string{api.EnvAWSSecretKey: key}
		d := f.describe()
		unit, _ := d.unit("protokube.service")
		same(t, []bool{slices.Contains(unit.Watches, stamp), d.file(stamp).Scope == host.Secret}, []bool{true, true})
		stamps[d.text(stamp)] = true
	}
	same(t, len(stamps), 2)
}
