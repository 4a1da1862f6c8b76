package osapply_test

import (
	"strings"
	"testing"
)

func TestFiveWorkersOnThreeHypervisors(t *testing.T) {
	c := newCluster(t).group("db", "role: Node, minSize: 3").annotate("web", "@serverGroupName: workers").annotate("db", "@serverGroupName: workers")
	empty := c.snapshot()
	err := c.tryApply(t.Context())
	c.fails(err, "No valid host", name+"-workers", "serverGroupAffinity: soft-anti-affinity")
	c.same("the servers", c.column("servers", "status"), "ACTIVE", "ACTIVE", "ACTIVE", "ACTIVE")

	c.manifest = strings.ReplaceAll(c.manifest, "workers}", "workers, openstack.kops.io/serverGroupAffinity: soft-anti-affinity}")
	outdated := c.apply().Outdated
	if len(c.List("servers")) != 6 || len(outdated) != 3 {
		t.Fatalf("want six servers, three of them outside the new server group; got %q and %v", c.column("servers", "name"), outdated)
	}
	c.same("out of date", notes(c.apply(outdated[0].Name, outdated[1].Name, outdated[2].Name).Outdated))

	// A group's servers are told from the others in their server group.
	c.edit("minSize: 2", "minSize: 1").mend("delete server "+web2, "delete port port-"+web2)
	c.destroy()
	c.same("the cloud", c.snapshot(), empty...)
}
