package endpoints

import (
	"fmt"
	"io"
	"net/http"
	"net/netip"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cloud/aws"
	"github.com/slipway-k8s/slipway/internal/cloud/aws/awstest"
	"github.com/slipway-k8s/slipway/protokube/internal/kubetest"
)

const (
	cluster = "c.example.com"
	file    = "state/c/endpoints.json"
)

var must = kubetest.Must

// fixture is an account with two control planes, and a Route53 whose zones hold one record each.
type fixture struct {
	*awstest.Account
	t *testing.T
	// records are ResourceRecordSet elements by zone.
	records        map[string]string
	calls, changes int
}

func newFixture(t *testing.T) *fixture {
	f := &fixture{t: t, records: map[string]string{}}
	f.Account = awstest.NewAccount(t, f.route53)
	f.controlPlane("i-1", "10.0.0.9", "192.0.2.9", aws.Running)
	f.controlPlane("i-2", "10.0.0.10", "192.0.2.10", aws.Running)
	return f
}

func (f *fixture) controlPlane(id, private, public string, state aws.State) {
	instance := awstest.Instance(id, private, cluster, aws.ControlPlaneTag, "control-plane")
	instance.PublicAddress, _ = netip.ParseAddr(public)
	instance.State = state
	f.Launch(instance)
}

func (f *fixture) publisher(self string, record *api.APIRecord) *Publisher {
	client := f.Client(nil)
	state, err := client.OpenStore("s3://state/c")
	must(f.t, err)
	return &Publisher{AWS: client, Store: state, Cluster: cluster, Self: self, Record: record, Log: kubetest.Logger(f.t)}
}

var (
	recordsPath = regexp.MustCompile(`^/2013-04-01/hostedzone/(\w+)/rrset$`)
	upsert      = regexp.MustCompile(`^<ChangeResourceRecordSetsRequest xmlns="https://route53.amazonaws.com/doc/2013-04-01/"><ChangeBatch><Changes><Change>` +
		`<Action>UPSERT</Action>(<ResourceRecordSet>.*</ResourceRecordSet>)</Change></Changes></ChangeBatch></ChangeResourceRecordSetsRequest>$`)
)

func (f *fixture) route53(w http.ResponseWriter, r *http.Request) {
	f.calls++
	body, _ := io.ReadAll(r.Body)
	switch zone := recordsPath.FindStringSubmatch(r.URL.Path); {
	case r.URL.Path == "/2013-04-01/hostedzonesbyname":
		fmt.Fprint(w, "<ListHostedZonesByNameResponse><HostedZones>")
		for _, z := range [][3]string{{"ZPUBLIC", "example.com.", "false"}, {"ZPRIVATE", "example.com.", "true"}, {"Z1", "twin.org.", "true"}, {"Z2", "twin.org.", "true"}} {
			fmt.Fprintf(w, "<HostedZone><Id>/hostedzone/%s</Id><Name>%s</Name><Config><PrivateZone>%s</PrivateZone></Config></HostedZone>", z[0], z[1], z[2])
		}
		fmt.Fprint(w, "</HostedZones></ListHostedZonesByNameResponse>")
	case zone != nil && r.Method == http.MethodGet:
		fmt.Fprintf(w, "<ListResourceRecordSetsResponse><ResourceRecordSets>%s</ResourceRecordSets></ListResourceRecordSetsResponse>", f.records[zone[1]])
	case zone != nil && upsert.Match(body):
		f.changes++
		f.records[zone[1]] = string(upsert.FindSubmatch(body)[1])
	default:
		awstest.Fail(w, http.StatusBadRequest, "InvalidInput", r.URL.Path)
	}
}

func recordSet(name string, addresses ...string) string {
	return "<ResourceRecordSet><Name>" + name + "</Name><Type>A</Type><TTL>60</TTL><ResourceRecords><ResourceRecord><Value>" +
		strings.Join(addresses, "</Value></ResourceRecord><ResourceRecord><Value>") + "</Value></ResourceRecord></ResourceRecords></ResourceRecordSet>"
}

func (f *fixture) wantFile(addresses string, writes int) {
	f.t.Helper()
	if got := f.Object(file); got != `{"controlPlanes":[`+addresses+"]}\n" || f.Calls("PutObject") != writes {
		f.t.Errorf("after %d writes: %s", f.Calls("PutObject"), got)
	}
}

func TestControlPlanesAgree(t *testing.T) {
	f := newFixture(t)
	f.controlPlane("i-3", "10.0.0.3", "", "stopped")
	f.Launch(awstest.Instance("i-4", "10.0.0.4", cluster, aws.NodeTag, "web"))
	f.Launch(awstest.Instance("i-5", "10.0.0.5", "other.example.com", aws.ControlPlaneTag, "control-plane"))
	one, two := f.publisher("i-1", nil), f.publisher("i-2", nil)
	for _, p := range []*Publisher{one, two, one} {
		must(t, p.pass(t.Context()))
	}
	f.wantFile(`"10.0.0.9","10.0.0.10"`, 1)

	f.controlPlane("i-2", "10.0.0.10", "", aws.Terminated)
	f.controlPlane("i-6", "10.0.0.6", "", aws.Running)
	must(t, one.pass(t.Context()))
	f.wantFile(`"10.0.0.6","10.0.0.9"`, 2)

	f.PutObject(file, `{"controlPlanes": ["10.0.0.6", "10.0.0.9"], "newer": true}`)
	must(t, one.pass(t.Context()))
	f.PutObject(file, "damaged")
	must(t, one.pass(t.Context()))
	f.wantFile(`"10.0.0.6","10.0.0.9"`, 3)
}

func TestAFailedLookupChangesNothing(t *testing.T) {
	f := newFixture(t)
	p := f.publisher("i-1", &api.APIRecord{Name: "api." + cluster, Zone: "ZPUBLIC"})
	must(t, p.pass(t.Context()))
	f.controlPlane("i-1", "10.0.0.9", "", aws.Pending)
	for _, failure := range []aws.Error{{}, {Status: http.StatusServiceUnavailable}, {Status: http.StatusOK}} {
		f.Break("DescribeInstances", failure)
		if err := p.pass(t.Context()); err == nil || f.changes != 1 {
			t.Errorf("%v: %d changes: %v", failure, f.changes, err)
		}
		f.wantFile(`"10.0.0.9","10.0.0.10"`, 1)
	}
}

func TestTheRecordFollowsTheControlPlanes(t *testing.T) {
	const name = "api." + cluster + "."
	for _, c := range []struct {
		record       api.APIRecord
		zone, prefix string
	}{
		{api.APIRecord{Name: "API." + cluster, Zone: "example.com"}, "ZPUBLIC", "192.0.2."},
		{api.APIRecord{Name: name, Zone: "example.com.", Private: true}, "ZPRIVATE", "10.0.0."},
		{api.APIRecord{Name: name, Zone: "/hostedzone/Z2", Private: true}, "Z2", "10.0.0."},
	} {
		f := newFixture(t)
		check := func(changes int, addresses ...string) {
			t.Helper()
			if got := f.records[c.zone]; got != recordSet(name, addresses...) || f.changes != changes {
				t.Errorf("%s after %d changes: %s", c.zone, f.changes, got)
			}
		}
		nine, ten := c.prefix+"9", c.prefix+"10"
		f.records[c.zone] = recordSet("next."+cluster+".", nine, ten)
		p := f.publisher("i-1", &c.record)
		must(t, p.pass(t.Context()))
		check(1, nine, ten)

		f.records[c.zone] = recordSet(name, ten, nine)
		must(t, f.publisher("i-2", &c.record).pass(t.Context()))
		calls := f.calls
		must(t, p.pass(t.Context()))
		if check(1, ten, nine); f.calls != calls {
			t.Error("Route53 was asked again though nothing had moved")
		}

		f.controlPlane("i-2", "10.0.0.10", "", aws.Terminated)
		must(t, p.pass(t.Context()))
		check(2, nine)

		delete(f.records, c.zone)
		p.recordedAt = time.Now().Add(-recordAge)
		must(t, p.pass(t.Context()))
		check(3, nine)
	}
}

func TestARecordThatCantBeKeptDoesntHoldUpWorkers(t *testing.T) {
	for want, record := range map[string]api.APIRecord{
		"no private hosted zone named missing.org": {Zone: "missing.org", Private: true},
		"zones Z1, Z2 are all named twin.org":      {Zone: "twin.org", Private: true},
		"is an alias":                              {Zone: "ZPRIVATE", Private: true},
		"no control plane has a public address":    {Zone: "ZPUBLIC"},
	} {
		f := newFixture(t)
		f.controlPlane("i-1", "10.0.0.9", "", aws.Running)
		f.controlPlane("i-2", "10.0.0.10", "", aws.Running)
		f.records["ZPRIVATE"] = "<ResourceRecordSet><Name>api.example.com.</Name><Type>A</Type><AliasTarget><DNSName>elb.</DNSName></AliasTarget></ResourceRecordSet>"
		record.Name = "api.example.com"
		if err := f.publisher("i-1", &record).pass(t.Context()); !strings.Contains(fmt.Sprint(err), want) || f.changes > 0 {
			t.Errorf("%d changes and %v, want %q", f.changes, err, want)
		}
		f.wantFile(`"10.0.0.9","10.0.0.10"`, 1)
	}
}
