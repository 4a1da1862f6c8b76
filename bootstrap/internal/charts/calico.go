package charts

import (
	"cmp"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/bootstrap/internal/assets"
	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
)

const (
	calicoName                  = "calico"
	calicoNamespace             = "tigera-operator"
	calicoField     strict.Path = "spec.networking.calico"
)

// calicoChart is the operator's chart, as the Slipway document leaves it.
func calicoChart(c *complete.Cluster) manifest.Chart {
	var chart manifest.Chart
	if i := slices.IndexFunc(c.Slipway.Charts, func(c manifest.Chart) bool { return c.Name == calicoName }); i >= 0 {
		chart = c.Slipway.Charts[i]
	}
	chart.Version = cmp.Or(chart.Version, c.Spec.Networking.Calico.Version, calicoVersions[c.Version.Minor])
	return chart
}

// calicoLacksCRDs is true from the release that moved them into a chart of their own.
func calicoLacksCRDs(c *complete.Cluster) bool {
	return c.Spec.Networking.Calico != nil && !calicoChart(c).Off() && !isBefore(calicoChart(c).Version, "v3.32.0")
}

func calicoCRDs(c *Context) Values {
	operator := calicoChart(c.Cluster)
	c.ChartVersion, c.Repository = operator.Version, cmp.Or(operator.Repository, c.Repository)
	return Values{}
}

func calico(c *Context) Values {
	spec := c.Spec.Networking.Calico
	c.needKubeProxy("Calico")
	c.follow(calicoField.Field("version"), spec.Version, "v3.30.0")
	return nest(settings{
		// The channel has the CRDs, and would undo the operator's changes to them.
		"manageCRDs":        off,
		"apiServer.enabled": off,
		"goldmane.enabled":  off,
		"whisker.enabled":   off,
		"priorityClassName": "system-cluster-critical",

		"tigeraOperator.registry":   spec.Registry,
		"installation":              nest(c.calicoInstallation(), c.calicoImages()),
		"defaultFelixConfiguration": nest(c.felix()),
	})
}

// calicoInstallation is the spec of the operator's Installation.
func (c *Context) calicoInstallation() settings {
	spec := c.Spec.Networking.Calico
	s := settings{
		"cni.type":                                 "Calico",
		"calicoNetwork.bgp":                        enabledIf(spec.EncapsulationMode != "vxlan" || spec.VXLANMode == "Never"),
		"calicoNetwork.mtu":                        spec.MTU,
		"calicoNetwork.containerIPForwarding":      enabledIf(spec.AllowIPForwarding),
		"calicoNetwork.nodeAddressAutodetectionV4": c.calicoDetection(),
		// The list is replaced whole, so it has all that the operator would add, or the two would undo each other.
		"calicoNetwork.ipPools": []Values{{
			"name": "default-ipv4-ippool", "cidr": c.Spec.PodCIDR, "encapsulation": c.calicoEncapsulation(),
			"blockSize": 26, "natOutgoing": "Enabled", "nodeSelector": "all()", "allowedUses": []string{"Workload", "Tunnel"},
			"assignmentMode": "Automatic", "disableBGPExport": false, "disableNewAllocations": false,
		}},
	}
	if mode := spec.NFTablesMode; mode == "Enabled" || mode != "Disabled" && c.Spec.KubeProxy.ProxyMode == "nftables" {
		s["calicoNetwork.linuxDataplane"] = "Nftables"
	}
	if spec.Metrics {
		s["nodeMetricsPort"] = cmp.Or(spec.MetricsPort, 9091)
	}
	if spec.TyphaMetrics {
		s["typhaMetricsPort"] = cmp.Or(spec.TyphaMetricsPort, 9093)
	}
	if spec.CPURequest != nil {
		s["calicoNodeDaemonSet.spec.template.spec.containers"] = []Values{nest(settings{"name": "calico-node", "resources.requests.cpu": spec.CPURequest})}
	}
	if env := c.proxyEnv("Calico"); env != nil {
		s["proxy"] = Values{"httpProxy": env[0].Value, "httpsProxy": env[1].Value, "noProxy": env[2].Value}
	}
	return s
}

// felix is the spec of the agents' FelixConfiguration.
func (c *Context) felix() settings {
	spec := c.Spec.Networking.Calico
	s := settings{
		"enabled":           true,
		"wireguardEnabled":  new(spec.WireguardEnabled),
		"chainInsertMode":   capitalised(spec.ChainInsertMode),
		"iptablesBackend":   spec.IptablesBackend,
		"logSeverityScreen": capitalised(spec.LogSeverityScreen),
	}
	if spec.Metrics {
		s["prometheusGoMetricsEnabled"], s["prometheusProcessMetricsEnabled"] = new(spec.GoMetrics), new(spec.ProcessMetrics)
	}
	if c.Spec.CloudProvider == api.AWS {
		// Within a subnet, pods' packets travel with their own addresses.
		s["awsSrcDstCheck"] = cmp.Or(spec.AWSSrcDstCheck, "Disable")
	}
	return s
}

func (c *Context) calicoEncapsulation() string {
	spec := c.Spec.Networking.Calico
	kind, mode := "IPIP", spec.IPIPMode
	if spec.EncapsulationMode == "vxlan" {
		kind, mode = "VXLAN", spec.VXLANMode
	}
	switch {
	case mode == "Never":
		return "None"
	case mode == "Always", mode == "" && c.Spec.CloudProvider == api.OpenStack:
		return kind
	}
	return kind + "CrossSubnet"
}

// calicoDetection turns calico-node's notation into the operator's.
func (c *Context) calicoDetection() Values {
	field := calicoField.Field("ipv4AutoDetectionMethod")
	method, argument, _ := strings.Cut(c.Spec.Networking.Calico.IPv4AutoDetectionMethod, "=")
	list := strings.FieldsFunc(argument, func(r rune) bool { return r == ',' || r == ' ' })
	switch {
	case method == "" && argument == "", method == "first-found":
		return Values{"firstFound": true}
	case method == "kubernetes-internal-ip":
		return Values{"kubernetes": "NodeInternalIP"}
	case method == "can-reach" && len(list) == 1:
		return Values{"canReach": list[0]}
	case method == "cidr" && len(list) > 0:
		return Values{"cidrs": list}
	case (method == "interface" || method == "skip-interface") && len(list) > 0:
		for _, pattern := range list {
			if _, err := regexp.Compile(pattern); err != nil {
				c.Refuse(field, "%v", err)
			}
		}
		return Values{strings.Replace(method, "-i", "I", 1): strings.Join(list, ",")}
	}
	c.Refuse(field, "want first-found, kubernetes-internal-ip, can-reach=ADDRESS, cidr=RANGES, interface=PATTERNS or skip-interface=PATTERNS")
	return nil
}

// calicoImages tells the operator where the images are that it names itself, as registry/path/prefixNAME.
func (c *Context) calicoImages() settings {
	const published = "quay.io/calico/node"
	name := published
	if registry := c.Spec.Networking.Calico.Registry; registry != "" {
		name = path.Join(registry, "calico/node")
	}
	if name = assets.RemapImage(c.Spec.Assets, name); name == published {
		return nil
	}
	folder, file := path.Split(name)
	registry, last := path.Split(path.Clean(folder))
	if registry == "" {
		c.Warn("spec.assets.containerRegistry", "Calico's operator needs a folder in an image's name, so it looks for %scalico/node and the like", folder)
		return settings{"registry": folder}
	}
	return settings{"registry": registry, "imagePath": last, "imagePrefix": strings.TrimSuffix(file, "node")}
}

func enabledIf(on bool) string {
	if on {
		return "Enabled"
	}
	return "Disabled"
}

func capitalised(word string) string {
	first := min(1, len(word))
	return strings.ToUpper(word[:first]) + strings.ToLower(word[first:])
}
