package describe

import (
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/pki"
	"github.com/slipway-k8s/slipway/nodeup/internal/facts"
)

// kubectl lets an operator on the host reach its API server as an administrator.
func kubectl(b *builder) host.Component {
	c := host.Component{Name: "kubectl"}
	c.Files = append(c.Files, program(b.facts.Distro.ToolsDir+"/kubectl", b.asset(api.AssetKubectl)))
	b.addKubeconfig(&c, "kubectl", "/var/lib/kubectl/kubeconfig", pki.Request{CommonName: "kubecfg", Organization: []string{"system:masters"}})
	admin := b.facts.Admin
	if b.hasLoginUser() {
		admin = facts.Account{Name: loginUser, Home: loginHome}
	}
	if admin.Name != "" {
		own := b.kubeconfigFile("kubectl", admin.Home+"/.kube/config")
		own.Owner = admin.Name
		c.Dirs = append(c.Dirs, host.Dir{Path: admin.Home + "/.kube", Mode: 0o700, Owner: admin.Name})
		c.Files = append(c.Files, own)
	}
	return c
}
