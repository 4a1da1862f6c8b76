package salt

import (
	"regexp"
	"strings"

	"github.com/slipway-k8s/slipway/internal/strict"
)

const (
	unknown         = "Slipway has no counterpart of this key"
	controlPlane    = "belongs to the control plane's side, which stays as it is"
	ownDownloads    = "Slipway downloads these programs from their own releases, by hashes that it knows"
	allowPrivileged = "the flag is gone from kubelet: Pod Security admission decides now"
	insecurePort    = "the API's plain HTTP port is gone from Kubernetes"
	pluginsOwn      = "a setting of the network plugin, which the cluster must run as a DaemonSet: install and configure it there"
	noKubeProxy     = "Slipway runs no kube-proxy here: the cluster must, as a DaemonSet"
	oneRuntime      = "containerd is the only runtime, and Slipway installs it"
)

var secretName = regexp.MustCompile(`(?i)token|password|secret`)

// reasons say why a key under kubernetes, and all below it, has no place in the manifests.
var reasons = map[strict.Path]string{
	"master":  controlPlane,
	"control": controlPlane,

	"common.addons":           controlPlane,
	"common.addons.virtlet":   "Slipway doesn't install Virtlet or its CRI proxy; only the label extraRuntime is carried over",
	"common.binaries_version": "names the formula's own download, and not the cluster's version",
	"common.cloudprovider":    "kubelet has no cloud providers any more; with a cloud controller, set spec.kubelet.cloudProvider to external",
	"common.cni":              ownDownloads,
	"common.containerd":       oneRuntime,
	"common.hyperkube":        ownDownloads,
	"common.logrotate":        "Slipway rotates the logs of what it runs",
	"common.pkgs":             "Slipway installs what kubelet needs; list any others under spec.packages",
	"common.monitoring":       "Slipway sets up no monitoring",
	"common.network":          "chooses nothing on a worker: pool.network does",

	"pool.allow_privileged":           allowPrivileged,
	"pool.apiserver.insecure":         insecurePort,
	"pool.apiserver.insecure_port":    insecurePort,
	"pool.ca":                         "only the name of a file on the Salt master: give the certificate with --ca-file",
	"pool.cni":                        ownDownloads,
	"pool.host.domain":                "the formula uses it only for Calico's name of the host",
	"pool.hyperkube":                  ownDownloads,
	"pool.kube_proxy":                 noKubeProxy,
	"pool.proxy":                      noKubeProxy,
	"pool.container":                  noKubeProxy,
	"pool.container-runtime":          oneRuntime,
	"pool.container-runtime-endpoint": oneRuntime,
	"pool.image-service-endpoint":     oneRuntime,
	"pool.kubelet.address":            "the manifests have no field for it: kubelet listens on all addresses, and admits only the cluster's clients",
	"pool.kubelet.allow_privileged":   allowPrivileged,
	"pool.kubelet.daemon_opts":        "the importer doesn't know this flag: if kubelet still has the setting, put it under spec.kubelet",
	"pool.kubelet.frequency":          "the manifests have no field for it: kubelet sees a change to its static pods at once, and also looks every 20s",
	"pool.master.etcd":                "workers don't talk to etcd",
	"pool.network":                    pluginsOwn,
	"pool.registry":                   "served the formula's own images; for a mirror, set spec.containerd.registryMirrors",
	"pool.service":                    "Slipway writes no static pod of yours; a file asset in the static pod directory does that",
	"pool.token":                      "a secret, never copied: workers join with a bootstrap token, from `slipway enroll --token-file`",
	"pool.version":                    "stale, and unused by the formula: the version is the tag of common.hyperkube.image",
}

func reasonFor(path strict.Path) string {
	if below, ok := strings.CutPrefix(string(path), "kubernetes."); ok {
		return reasons[strict.Path(below)]
	}
	return ""
}

// otherFormula is the reason for a key beside kubernetes.
func otherFormula(k key) string {
	switch k.path {
	case "kubernetes":
		return ""
	case "classes":
		return "reclass's classes aren't followed: to have their keys too, import the output of `salt-call pillar.items --out yaml`"
	case "_param":
		return "used only to fill in references"
	}
	return "not a key of salt-formula-kubernetes"
}
