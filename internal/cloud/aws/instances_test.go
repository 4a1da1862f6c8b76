package aws_test

import (
	"fmt"
	"net/http"
	"slices"
	"testing"

	"github.com/slipway-k8s/slipway/internal/cloud/aws"
	"github.com/slipway-k8s/slipway/internal/cloud/aws/awstest"
)

func TestAnInstanceIsNotItsInterfaces(t *testing.T) {
	cloud := awstest.New(t, func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `<DescribeInstancesResponse xmlns="http://ec2.amazonaws.com/doc/2016-11-15/"><reservationSet><item><instancesSet><item>
			<instanceId>i-1</instanceId><instanceState><code>16</code><name>running</name></instanceState>
			<privateDnsName>node.internal</privateDnsName><privateIpAddress>10.0.0.1</privateIpAddress>
			<ipAddress>192.0.2.1</ipAddress><ipv6Address>2001:db8::1</ipv6Address>
			<tagSet><item><key>team</key><value>a&amp;b</value></item></tagSet>
			<networkInterfaceSet><item><privateIpAddress>10.0.0.2</privateIpAddress><privateDnsName>pod.internal</privateDnsName></item></networkInterfaceSet>
			</item></instancesSet></item></reservationSet></DescribeInstancesResponse>`)
	})
	found, err := cloud.Client(nil).Instances(t.Context(), []string{"i-1"})
	if got := fmt.Sprint(found); got != "map[i-1:{i-1 running node.internal 10.0.0.1 192.0.2.1 2001:db8::1 [{team a&b}]}]" {
		t.Errorf("got %s, %v", got, err)
	}
}

func TestTerminatedAmongMany(t *testing.T) {
	account := awstest.NewAccount(t, nil)
	var ids, want []string
	for i := range 300 {
		instance := awstest.Instance(fmt.Sprint("i-", i), "10.0.0.1", "c", aws.NodeTag, "g")
		ids = append(ids, instance.ID)
		if instance.State = []aws.State{aws.Running, "stopped", "shutting-down", aws.Terminated, ""}[i%5]; instance.State != "" {
			account.Launch(instance)
		}
		if i%5 >= 3 {
			want = append(want, instance.ID)
		}
	}
	if got, err := account.Client(nil).Terminated(t.Context(), ids); !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	before := account.Calls("DescribeInstances")
	if got, err := account.Client(nil).Terminated(t.Context(), nil); len(got) > 0 || err != nil || account.Calls("DescribeInstances") > before {
		t.Errorf("no ids gave %v, %v, or cost a call", got, err)
	}
}
