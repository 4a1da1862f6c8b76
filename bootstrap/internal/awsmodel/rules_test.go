package awsmodel_test

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform/tftest"
)

const (
	masters = "aws_security_group.masters-k-example-com.id"
	nodes   = "aws_security_group.nodes-k-example-com.id"
)

func (o output) rules() []tftest.Block {
	var rules []tftest.Block
	for _, address := range o.module.OfType("aws_security_group_rule") {
		rules = append(rules, o.module[address])
	}
	return rules
}

// reaches reports whether a group or a range may open a TCP port of a group.
func (o output) reaches(from, to string, port int) bool {
	return slices.ContainsFunc(o.rules(), func(r tftest.Block) bool {
		covers := r["protocol"] == "-1" || r["protocol"] == "tcp" && must(strconv.Atoi(r["from_port"])) <= port && port <= must(strconv.Atoi(r["to_port"]))
		return covers && r["type"] == "ingress" && r["security_group_id"] == to && (r["source_security_group_id"] == from || r["cidr_blocks"] == "["+from+"]")
	})
}

func TestEtcdIsClosedToNodes(t *testing.T) {
	var clusters string
	for _, name := range []string{"events", "leases", "cilium"} {
		clusters += "  - {name: " + name + ", etcdMembers: [{name: a, instanceGroup: brain}], manager: {listenClientHTTPURLs: ['http://0.0.0.0:8081']}}\n"
	}
	closed := []int{2380, 2381, 2382, 2383, 3991, 3992, 3994, 3995, 3996, 3997, 4001, 4002, 4004, 4005, 4006, 8081}
	for _, network := range []string{"kubenet: {}", "amazonvpc: {}", "calico: {}", "cilium: {ipam: eni, etcdManaged: true}", "kuberouter: {}", "cni: {}"} {
		o := build(t, edit(with(inCluster, "networking: {"+network+"}"), "  etcdClusters:\n", "  etcdClusters:\n"+clusters))
		for _, port := range closed {
			if o.reaches(nodes, masters, port) || !o.reaches(masters, masters, port) {
				t.Errorf("%s: port %d must be open to control planes alone", network, port)
			}
		}
		for _, port := range []int{1, 443, 2379, 2384, 3988, 3993, 4000, 4003, 4007, 10250, 65535} {
			if !o.reaches(nodes, masters, port) {
				t.Errorf("%s: port %d is closed to nodes", network, port)
			}
		}
	}
}

var overrides = with(
	inCluster, "api: {loadBalancer: {class: Network, securityGroupOverride: sg-lb}}",
	inCluster, "sshAccess: [0.0.0.0/0, 0.0.0.0/0, pl-1, pl-2]",
) + group("a", "role: Node, securityGroupOverride: sg-a") + group("a2", "role: Node, securityGroupOverride: sg-a") +
	group("b", "role: Node, securityGroupOverride: sg-b, additionalSecurityGroups: [sg-b, sg-extra]")

func TestOverridesMixWithTheDefaultGroup(t *testing.T) {
	o := build(t, overrides)
	workers := []string{"sg-a", "sg-b", nodes}
	for _, from := range workers {
		for _, to := range workers {
			if !o.reaches(from, to, 10250) {
				t.Errorf("%s can't reach %s", from, to)
			}
		}
		if !o.reaches(masters, from, 10250) || !o.reaches(from, masters, 443) || !o.reaches(from, masters, 3988) || !o.reaches("0.0.0.0/0", from, 22) {
			t.Errorf("a path to or from %s is closed", from)
		}
	}
	if !o.reaches("192.0.2.0/24", "sg-lb", 443) || !o.reaches("sg-lb", masters, 443) || o.reaches("192.0.2.0/24", masters, 443) {
		t.Error("the API must be open through the balancer alone")
	}
	o.has("aws_lb.api-k-example-com", "security_groups", "[sg-lb]")
	o.has("aws_launch_template.b-k-example-com", "network_interfaces.security_groups", "[sg-b sg-extra]")
}

func TestNoRuleIsRepeated(t *testing.T) {
	// In the second, the balancer and the control planes are in one group.
	for _, manifests := range []string{overrides, edit(overrides, inBrain, inBrain+"  securityGroupOverride: sg-lb\n"), rich} {
		seen := map[string]bool{}
		for _, rule := range build(t, manifests).rules() {
			if text := fmt.Sprint(rule); seen[text] {
				t.Errorf("twice: %s", text)
			} else {
				seen[text] = true
			}
		}
	}
}

// Terraform removes only what it manages: a group, or the rules that are written inside one.
func TestOverridesAreNeverManaged(t *testing.T) {
	o := build(t, overrides)
	made := o.module.OfType("aws_security_group")
	if want := []string{strings.TrimSuffix(masters, ".id"), strings.TrimSuffix(nodes, ".id")}; !slices.Equal(made, want) {
		t.Errorf("made %s, want %s", made, want)
	}
	for _, address := range made {
		o.has(address, "ingress.protocol", "", "egress.protocol", "")
	}
	o.lacks("aws_ec2_tag")
	if len(o.Needs) > 0 {
		t.Errorf("needs %v", o.Needs)
	}
	for _, id := range []string{"sg-a", "sg-b", "sg-lb"} {
		contains(t, o.Warnings.Error(), "securityGroupOverride: the first apply fails if "+id+" still has", true)
	}
}

func TestOverridesCanBeLeftAlone(t *testing.T) {
	all, o := build(t, overrides), build(t, overrides+slipway("aws: {leaveSecurityGroupOverrides: true}"))
	for _, rule := range o.rules() {
		if strings.HasPrefix(rule["security_group_id"], "sg-") {
			t.Errorf("a rule on an override: %v", rule)
		}
	}
	if !o.reaches("sg-a", masters, 443) {
		t.Error("Slipway's own groups must still admit the overrides")
	}
	contains(t, o.Warnings.Error(), "the first apply fails", false)
	printed := o.need("security group sg-a") + o.need("security group sg-b") + o.need("security group sg-lb")
	if got, want := len(o.rules())+strings.Count(printed, "\n"), len(all.rules()); got != want {
		t.Errorf("%d rules are made or printed, want %d", got, want)
	}
	contains(t, o.need("security group sg-a"), "ingress: all traffic from masters.k.example.com\n", true)
	contains(t, o.need("security group sg-lb"), "ingress: tcp 443 from 192.0.2.0/24\n", true)
}

func TestBastionIsTheOnlyWayInForSSH(t *testing.T) {
	const bastion, balancer = "aws_security_group.bastion-k-example-com.id", "aws_security_group.bastion-elb-k-example-com.id"
	o := build(t, rich)
	if !o.reaches("198.51.100.0/24", balancer, 22) || !o.reaches(balancer, bastion, 22) {
		t.Error("the bastion can't be reached")
	}
	for _, to := range []string{masters, nodes, "sg-own"} {
		if !o.reaches(bastion, to, 22) || o.reaches(bastion, to, 443) || o.reaches("198.51.100.0/24", to, 22) {
			t.Errorf("%s must admit SSH from the bastion, and no more", to)
		}
	}
}
