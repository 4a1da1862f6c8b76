package aws

import (
	"context"
	"encoding/xml"
	"fmt"
	"net/url"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/retry"
)

// NetworkLimits are those of an instance type.
type NetworkLimits struct {
	Interfaces            int32 `xml:"maximumNetworkInterfaces"`
	AddressesPerInterface int32 `xml:"ipv4AddressesPerInterface"`
}

// NetworkLimits looks an instance type up.
func (c *Client) NetworkLimits(ctx context.Context, instanceType string) (NetworkLimits, error) {
	data, err := c.call(ctx, ec2, "DescribeInstanceTypes", url.Values{"InstanceType.1": {instanceType}})
	if err != nil {
		return NetworkLimits{}, err
	}
	var answer struct {
		Types []NetworkLimits `xml:"instanceTypeSet>item>networkInfo"`
	}
	if xml.Unmarshal(data, &answer) != nil || len(answer.Types) != 1 {
		return NetworkLimits{}, fmt.Errorf("EC2 doesn't describe the instance type %s", instanceType)
	}
	return answer.Types[0], nil
}

// EnsureIPv6Prefix gives the instance's first network interface a prefix for its pods, unless it has one.
func (c *Client) EnsureIPv6Prefix(ctx context.Context) error {
	if c.Metadata == nil {
		return retry.Permanent(ErrNoIdentity)
	}
	mac, err := c.Metadata.Get(ctx, "mac")
	if err != nil {
		return err
	}
	folder := "network/interfaces/macs/" + mac + "/"
	if prefix, err := c.Metadata.First(ctx, folder+"ipv6-prefix"); err != nil || prefix != "" {
		return err
	}
	id, err := c.Metadata.Get(ctx, folder+"interface-id")
	if err != nil {
		return err
	}
	_, err = c.call(ctx, ec2, "AssignIpv6Addresses", url.Values{"NetworkInterfaceId": {id}, "Ipv6PrefixCount": {"1"}})
	return err
}

// AutoScalingGroup is the name that an instance group has in AWS.
func AutoScalingGroup(cluster string, role api.Role, group string) string {
	switch role {
	case api.RoleControlPlane:
		return group + ".masters." + cluster
	case api.RoleAPIServer:
		return group + ".apiservers." + cluster
	default:
		return group + "." + cluster
	}
}
