package testenv

import (
	"os"
	"strings"
)

// NoOpenStack keeps this process and its children from the user's OpenStack
// credentials: clouds.yaml is read only if OS_CLOUD is set. It is for TestMain.
func NoOpenStack() {
	for _, variable := range os.Environ() {
		if name, _, _ := strings.Cut(variable, "="); strings.HasPrefix(name, "OS_") {
			_ = os.Unsetenv(name)
		}
	}
	// Nothing can listen on port 0.
	_ = os.Setenv("OS_METADATA_ENDPOINT", "http://127.0.0.1:0")
}

// NoOpenStackCharts is a line for the spec of a Slipway document. It keeps plan and
// apply, which can't reach a cloud with --offline, from downloading the cloud's charts.
const NoOpenStackCharts = "  charts: [{name: openstack-cloud-controller-manager, enabled: false}, {name: openstack-cinder-csi, enabled: false}]\n"
