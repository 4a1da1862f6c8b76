package bootstrap_test

import (
	"strings"
	"testing"
)

const slipwayDocument = "---\napiVersion: slipway/v1\nkind: Slipway\nspec:\n"

func TestPlainEtcdOnACloud(t *testing.T) {
	plain := aws + slipwayDocument + inSlipway
	s := keyedSite(t)
	s.emit(plain).ok("spec.etcd: plain etcd keeps the cluster's data", "lost when that instance is replaced")
	config := s.config("brain")
	if config.Slipway.PlainEtcd == nil || len(config.EtcdManifests) > 0 {
		t.Errorf("plain etcd is %v, and etcd-manager's pods are %v", config.Slipway.PlainEtcd, config.EtcdManifests)
	}
	s.emit(add(t, plain, inBrain, "minSize: 1", inBrain, "maxSize: 1")).ok()

	second := "---\n{apiVersion: kops.k8s.io/v1alpha2, kind: InstanceGroup, metadata: {name: spare}, spec: {role: Master, subnets: [a]}}\n"
	s.untouched(func() {
		s.emit(add(t, plain, inBrain, "maxSize: 2")).refused("spec.etcd: ", "of the group brain are not both 1")
		s.emit(add(t, plain, inBrain, "minSize: 0")).refused("of the group brain are not both 1")
		s.emit(plain+second).refused("exactly one control plane", "brain, spare")
		s.emit(aws).refused("can't change to etcd-manager")
		s.emit(strings.ReplaceAll(plain, "brain", "mind"), "--prune").refused("brain can't be removed or renamed")
	})
}

func TestAWSSettingsAreChecked(t *testing.T) {
	s := newSite(t)
	check := func(manifests string) result { return s.run(manifests, "check", "-f", "-") }
	onAWS := func(url string) result {
		return check(aws + slipwayDocument + "  aws: {endpoints: {sts: '" + url + "'}}\n")
	}
	for _, url := range []string{"https://sts.example.com", "https://sts.example.com/", "http://192.0.2.1:5000", "http://[2001:db8::1]:80"} {
		contains(t, onAWS(url).ok().err, "spec.aws", false)
	}
	keyed := keyedSite(t)
	keyed.emit(aws + slipwayDocument + "  aws: {endpoints: {sts: 'https://h/'}}\n").ok()
	equal(t, "an endpoint typed with a slash", keyed.contents("out/web.userdata").Env["AWS_ENDPOINT_URL_STS"], "https://h")
	for _, url := range []string{"h", "ftp://h", "https://h/a", "https://h?a", "https://h#", "https://me:hidden@h", "https://$(h)"} {
		contains(t, onAWS(url).refused("spec.aws.endpoints.sts: want ").err, "hidden", false)
	}
	check(add(t, metal, inSlipway, "aws: {leaveSecurityGroupOverrides: true, endpoints: {s3: 'https://h', ec2: 'https://h'}}")).ok(
		"endpoints.s3: has no effect", "endpoints.ec2: has no effect", "leaveSecurityGroupOverrides: has no effect")
}
