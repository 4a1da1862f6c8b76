package describe

import (
	"cmp"
	"fmt"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/nodeup/internal/syntax"
)

const cloudConfigFile = "/etc/kubernetes/cloud.config"

// cloudConfig is read by the cloud's controller, and on OpenStack by etcd-manager.
func cloudConfig(b *builder) host.Component {
	c := host.Component{Name: "cloud"}
	if !b.role.HasAPIServer() && (b.config.KubeletConfig.CloudProvider == "external" || !b.fromKops()) {
		return c
	}
	switch b.boot.CloudProvider {
	case api.AWS:
		global := iniSection{Name: "global"}
		add(&global, "DisableSecurityGroupIngress", b.config.DisableSecurityGroupIngress)
		add(&global, "ElbSecurityGroup", b.config.ELBSecurityGroup)
		add(&global, "NLBSecurityGroupMode", b.config.NLBSecurityGroupMode)
		global.text("NodeIPFamilies", b.config.NodeIPFamilies...)
		c.Files = []host.File{text(cloudConfigFile, syntax.INI(syntax.Section(global)))}
	case api.OpenStack:
		if b.fromKops() && b.facts.Env["OS_AUTH_URL"] == "" {
			b.warn("Openstack", "there are no OS_* variables in the environment or in %s, so %s gets no credentials", nodeupEnvFile, cloudConfigFile)
		}
		content := syntax.INI(openStackSections(valueOf(b.config.Openstack), b.facts.Env)...)
		c.Files = []host.File{{Path: cloudConfigFile, Mode: 0o600, Scope: host.Secret, Content: host.Text(content)}}
		if ca, err := api.OpenStackCA(func(name string) string { return b.facts.Env[name] }); err != nil {
			b.refuse(nodeupEnvFile, "%v", err)
		} else if len(ca) > 0 {
			c.Files = append(c.Files, instanceText(api.OpenStackCAPath, ca))
		}
	}
	return c
}

type iniSection syntax.Section

// text adds a line for each value that isn't empty.
func (s *iniSection) text(key string, values ...string) {
	for _, value := range values {
		if value != "" {
			s.Settings = append(s.Settings, key+"="+value)
		}
	}
}

// add adds a line for a value that is set.
func add[T bool | int | string](s *iniSection, key string, value *T) {
	if value != nil {
		s.text(key, fmt.Sprint(*value))
	}
}

func openStackSections(config api.OpenStackConfig, env map[string]string) []syntax.Section {
	global := iniSection{Name: "global"}
	global.text("auth-url", env["OS_AUTH_URL"])
	global.text("region", env["OS_REGION_NAME"])
	global.text("username", env["OS_USERNAME"])
	global.text("password", env["OS_PASSWORD"])
	global.text("tenant-id", cmp.Or(env["OS_TENANT_ID"], env["OS_PROJECT_ID"]))
	global.text("tenant-name", cmp.Or(env["OS_TENANT_NAME"], env["OS_PROJECT_NAME"]))
	global.text("domain-id", env["OS_DOMAIN_ID"])
	global.text("domain-name", env["OS_DOMAIN_NAME"])
	global.text("application-credential-id", env["OS_APPLICATION_CREDENTIAL_ID"])
	global.text("application-credential-secret", env["OS_APPLICATION_CREDENTIAL_SECRET"])
	global.text("os-endpoint-type", env[api.EnvOSInterface])
	if env[api.EnvOSCA] != "" {
		global.text("ca-file", api.OpenStackCAPath)
	}
	if valueOf(config.InsecureSkipVerify) || env[api.EnvOSInsecure] == "true" {
		global.text("tls-insecure", "true")
	}
	sections := []syntax.Section{syntax.Section(global)}

	if lb := config.Loadbalancer; lb != nil {
		s := iniSection{Name: "LoadBalancer"}
		s.text("floating-network-id", lb.FloatingNetworkID)
		s.text("lb-method", lb.Method)
		s.text("lb-provider", lb.Provider)
		add(&s, "use-octavia", new(valueOf(lb.UseOctavia)))
		add(&s, "manage-security-groups", lb.ManageSecurityGroups)
		add(&s, "enable-ingress-hostname", lb.EnableIngressHostname)
		s.text("ingress-hostname-suffix", lb.IngressHostnameSuffix)
		if monitor := config.Monitor; monitor != nil {
			s.text("create-monitor", "true")
			s.text("monitor-delay", monitor.Delay)
			s.text("monitor-timeout", monitor.Timeout)
			add(&s, "monitor-max-retries", monitor.MaxRetries)
		}
		sections = append(sections, syntax.Section(s))
	}
	if storage := config.BlockStorage; storage != nil {
		s := iniSection{Name: "BlockStorage"}
		s.text("bs-version", storage.Version)
		add(&s, "ignore-volume-az", storage.IgnoreAZ)
		add(&s, "ignore-volume-microversion", storage.IgnoreVolumeMicroversion)
		sections = append(sections, syntax.Section(s))
	}
	if network := config.Network; network != nil {
		s := iniSection{Name: "Networking"}
		add(&s, "ipv6-support-disabled", network.IPv6SupportDisabled)
		s.text("public-network-name", network.PublicNetworkNames...)
		s.text("internal-network-name", network.InternalNetworkNames...)
		s.text("address-sort-order", network.AddressSortOrder)
		if len(s.Settings) > 0 {
			sections = append(sections, syntax.Section(s))
		}
	}
	return sections
}
