//go:build linux

package localaws

import (
	"context"
	"encoding/base64"
	"fmt"
	"net/netip"
	"strconv"
	"testing"
)

// An Instance is what EC2 says of one.
type Instance struct {
	ID            string     `xml:"instanceId"`
	Type          string     `xml:"instanceType"`
	Zone          string     `xml:"placement>availabilityZone"`
	PrivateName   string     `xml:"privateDnsName"`
	Address       netip.Addr `xml:"privateIpAddress"`
	PublicAddress netip.Addr `xml:"ipAddress"`
	MAC           string     `xml:"networkInterfaceSet>item>macAddress"`
	Profile       string     `xml:"iamInstanceProfile>arn"`
}

// Instances returns the running instances for which one of EC2's filters has a value.
func (c *Cloud) Instances(ctx context.Context, filter, value string) ([]Instance, error) {
	var answer struct {
		Instances []Instance `xml:"reservationSet>item>instancesSet>item"`
	}
	err := c.Query(ctx, EC2, "DescribeInstances", Params{
		"Filter.1.Name": filter, "Filter.1.Value.1": value, "Filter.2.Name": "instance-state-name", "Filter.2.Value.1": "running",
	}, &answer)
	return answer.Instances, err
}

// GroupInstances returns those that an autoscaling group has launched.
func (c *Cloud) GroupInstances(t testing.TB, group string) []Instance {
	t.Helper()
	instances, err := c.Instances(t.Context(), "tag:aws:autoscaling:groupName", group)
	must(t, err)
	return instances
}

// Resize has an autoscaling group launch or end instances.
func (c *Cloud) Resize(t testing.TB, group string, size int) {
	t.Helper()
	must(t, c.Query(t.Context(), AutoScaling, "SetDesiredCapacity", Params{"AutoScalingGroupName": group, "DesiredCapacity": strconv.Itoa(size)}, nil))
}

// UserData returns that of the version of its launch template that an autoscaling group uses now.
func (c *Cloud) UserData(t testing.TB, group string) []byte {
	t.Helper()
	var groups struct {
		Template struct {
			ID      string `xml:"LaunchTemplateId"`
			Version string
		} `xml:"DescribeAutoScalingGroupsResult>AutoScalingGroups>member>LaunchTemplate"`
	}
	must(t, c.Query(t.Context(), AutoScaling, "DescribeAutoScalingGroups", Params{"AutoScalingGroupNames.member.1": group}, &groups))
	var version struct {
		UserData string `xml:"launchTemplateVersionSet>item>launchTemplateData>userData"`
	}
	must(t, c.Query(t.Context(), EC2, "DescribeLaunchTemplateVersions", Params{
		"LaunchTemplateId": groups.Template.ID, "LaunchTemplateVersion.1": groups.Template.Version,
	}, &version))
	userData, err := base64.StdEncoding.DecodeString(version.UserData)
	must(t, err)
	if len(userData) == 0 {
		t.Fatalf("the launch template of %s has no user data", group)
	}
	return userData
}

// roleOf returns the ARN of an instance profile's role.
func (c *Cloud) roleOf(ctx context.Context, profile string) (string, error) {
	var answer struct {
		Role string `xml:"GetInstanceProfileResult>InstanceProfile>Roles>member>Arn"`
	}
	err := c.Query(ctx, IAM, "GetInstanceProfile", Params{"InstanceProfileName": profile}, &answer)
	if err == nil && answer.Role == "" {
		err = fmt.Errorf("the instance profile %s has no role", profile)
	}
	return answer.Role, err
}
