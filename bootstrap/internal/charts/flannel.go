package charts

import "fmt"

func flannel(c *Context) Values {
	spec := c.Spec.Networking.Flannel
	c.needKubeProxy("Flannel")
	if spec.Backend == "udp" {
		c.Refuse("spec.networking.flannel.backend", "udp needs /dev/net/tun, which Flannel's chart doesn't give its pods: use vxlan")
	}
	var args []string
	if seconds := spec.IptablesResyncSeconds; seconds > 0 {
		// A list replaces the chart's, which has the first two.
		args = []string{"--ip-masq", "--kube-subnet-mgr", fmt.Sprint("--iptables-resync=", seconds)}
	}
	return nest(settings{
		"podCidr":         c.Spec.PodCIDR,
		"flannel.backend": spec.Backend,
		"flannel.args":    args,
	})
}
