package osmodel_test

import (
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
)

// sender is where a packet comes from.
type sender struct {
	address netip.Addr
	// refs are what a rule may name to mean it.
	refs []osmodel.Ref
}

func portOf(t *testing.T, m *osmodel.Model, host string) osmodel.Port {
	return find(t, m.Ports, "port-"+host+"-test-example-com")
}

func senderNamed(t *testing.T, m *osmodel.Model, name string) (s sender) {
	outside := map[string]string{"user": "192.0.2.1", "admin": "198.51.100.1", "stranger": "203.0.113.1", "pod": "100.96.1.1"}
	ports := m.Ports
	switch address, known := outside[name]; {
	case name == "amphora":
		return sender{refs: []osmodel.Ref{ref(osmodel.KindSubnet, m.Balancer.Subnet)}}
	case known:
		// In Neutron, a group as a source also stands for its members' allowed address pairs.
		s.address = netip.MustParseAddr(address)
		ports = slices.DeleteFunc(slices.Clone(ports), func(p osmodel.Port) bool {
			return !slices.ContainsFunc(p.Pairs, func(pair osmodel.AddressPair) bool { return pair.CIDR.Contains(s.address) })
		})
	default:
		ports = []osmodel.Port{portOf(t, m, name)}
		s.refs = []osmodel.Ref{ports[0].Ref, ref(osmodel.KindSubnet, ports[0].Subnet)}
	}
	for _, port := range ports {
		for _, group := range port.SecurityGroups {
			s.refs = append(s.refs, ref(osmodel.KindSecurityGroup, group))
		}
	}
	return s
}

// admits judges a packet such as "web-1 brain-1 tcp 443".
func admits(t *testing.T, m *osmodel.Model, packet string) bool {
	words := strings.Fields(packet)
	from, to, protocol := senderNamed(t, m, words[0]), portOf(t, m, words[1]), osmodel.Protocol(words[2])
	number, err := strconv.Atoi(words[3])
	if err != nil {
		t.Fatal(err)
	}
	return slices.ContainsFunc(m.Rules, func(rule osmodel.Rule) bool {
		return !rule.Egress && slices.Contains(to.SecurityGroups, rule.Group) &&
			(rule.CIDR.Contains(from.address) || slices.Contains(from.refs, rule.Peer)) &&
			(rule.Protocol == "" || rule.Protocol == protocol) && (rule.From == 0 || rule.From <= number && number <= rule.To)
	})
}

func TestWhoReachesWhom(t *testing.T) {
	const (
		alwaysOpen = `web-1 brain-1 tcp 443, web-1 brain-1 tcp 3988, web-1 brain-1 udp 53, web-1 web-2 udp 9, brain-1 web-1 tcp 10250, brain-1 brain-1 tcp 2380`
		alwaysShut = `web-1 brain-1 tcp 2380, web-1 brain-1 tcp 4001, web-1 brain-1 tcp 3996, web-1 brain-1 tcp 22, pod brain-1 tcp 2380, pod brain-1 tcp 4001,
			user brain-1 tcp 3988, user brain-1 tcp 22, user web-1 tcp 10250, admin brain-1 tcp 443, stranger brain-1 tcp 443, stranger web-1 tcp 22, stranger web-1 tcp 30000`
	)
	for name, c := range map[string]struct {
		edits      []edit
		open, shut string
	}{
		"plain": {nil, "user brain-1 tcp 443, admin brain-1 tcp 22, admin web-1 tcp 22, pod brain-1 tcp 443, pod web-1 tcp 8080", "user web-1 tcp 30000"},
		"bastion": {
			[]edit{bastion}, "admin door-1 tcp 22, door-1 web-1 tcp 22, door-1 brain-1 tcp 22, door-1 brain-1 tcp 443",
			"admin web-1 tcp 22, admin brain-1 tcp 22, stranger door-1 tcp 22, web-1 door-1 tcp 22, door-1 brain-1 tcp 3988, door-1 web-1 tcp 10250",
		},
		"amphora":    {[]edit{balanced}, "amphora brain-1 tcp 443", "user brain-1 tcp 443, amphora brain-1 tcp 3988"},
		"OVN":        {[]edit{cloud("loadbalancer: {provider: ovn}")}, "user brain-1 tcp 443, amphora brain-1 tcp 443", "user web-1 tcp 443"},
		"node ports": {[]edit{cluster("nodePortAccess: [192.0.2.0/24]")}, "user web-1 tcp 30000, user web-1 udp 32767", "user web-1 tcp 29999, user brain-1 tcp 30000"},
		"calico":     {[]edit{cluster("networking: {calico: {}}")}, "web-1 brain-1 tcp 179, web-1 brain-1 4 0, pod brain-1 tcp 443", "web-1 brain-1 udp 8472"},
		"cilium":     {[]edit{cluster("networking: {cilium: {}}")}, "web-1 brain-1 udp 8472, web-1 brain-1 tcp 4240", "web-1 brain-1 tcp 179"},
		"metrics": {
			[]edit{slipway("metricsAddress: '[::]:9446'")}, "web-1 brain-1 tcp 9446, pod brain-1 tcp 9446, brain-1 web-1 tcp 9446, pod web-1 tcp 9446",
			"web-1 brain-1 tcp 7446, admin brain-1 tcp 9446, user web-1 tcp 9446",
		},
		"metrics on loopback": {[]edit{slipway("metricsAddress: '127.0.0.1:9446'")}, "pod web-1 tcp 9446", "web-1 brain-1 tcp 9446, web-1 brain-1 tcp 7446"},
	} {
		t.Run(name, func(t *testing.T) {
			m := build(t, c.edits...)
			for want, packets := range map[bool]string{true: alwaysOpen + "," + c.open, false: alwaysShut + "," + c.shut} {
				for packet := range strings.SplitSeq(packets, ",") {
					equal(t, "admits "+strings.TrimSpace(packet), admits(t, m, packet), want)
				}
			}
		})
	}
}

func TestRulesFitTheDefaultQuota(t *testing.T) {
	const quota, defaultGroup = 100, 4
	m := build(t, balanced, bastion, cluster("networking: {calico: {}}"))
	if len(m.Rules) > (quota-defaultGroup)/2 {
		t.Errorf("with %d rules, two clusters don't fit in a project", len(m.Rules))
	}
}
