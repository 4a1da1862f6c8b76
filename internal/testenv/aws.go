package testenv

import (
	"os"
	"strings"
)

// NoAWS keeps AWS' SDK, in this process and its children, from the user's
// credentials, the metadata service and AWS itself. It is for TestMain.
func NoAWS() {
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		if strings.HasPrefix(name, "AWS_") || strings.HasPrefix(name, "S3_") || name == "KOPS_STATE_STORE" {
			_ = os.Unsetenv(name)
		}
	}
	for name, value := range map[string]string{
		"AWS_EC2_METADATA_DISABLED":   "true",
		"AWS_CONFIG_FILE":             os.DevNull,
		"AWS_SHARED_CREDENTIALS_FILE": os.DevNull,
		// Nothing can listen on port 0.
		"AWS_EC2_METADATA_SERVICE_ENDPOINT": "http://127.0.0.1:0",
		"AWS_ENDPOINT_URL":                  "http://127.0.0.1:0",
	} {
		_ = os.Setenv(name, value)
	}
}
