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
