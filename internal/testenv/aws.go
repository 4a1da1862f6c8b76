package testenv

import (
	"os"
	"strings"
)

// nowhere has port 0, on which nothing can listen.
const nowhere = "http://127.0.0.1:0"

// NoAWS keeps AWS' SDK, in this process and its children, from the user's
// credentials, the metadata service and AWS itself. It is for TestMain.
func NoAWS() {
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		if strings.HasPrefix(name, "AWS_") || strings.HasPrefix(name, "S3_") || name == "KOPS_STATE_STORE" || strings.EqualFold(name, "NO_PROXY") {
			_ = os.Unsetenv(name)
		}
	}
	for name, value := range map[string]string{
		"AWS_EC2_METADATA_DISABLED":         "true",
		"AWS_CONFIG_FILE":                   os.DevNull,
		"AWS_SHARED_CREDENTIALS_FILE":       os.DevNull,
		"AWS_EC2_METADATA_SERVICE_ENDPOINT": nowhere,
		"AWS_ENDPOINT_URL":                  nowhere,
		// The clients that the SDK makes to get credentials ignore AWS_ENDPOINT_URL.
		"AWS_ENDPOINT_URL_STS":      nowhere,
		"AWS_ENDPOINT_URL_SSO":      nowhere,
		"AWS_ENDPOINT_URL_SSO_OIDC": nowhere,
		"AWS_ENDPOINT_URL_SIGNIN":   nowhere,
		// Whatever else would call AWS, or a chart's repository, does so over HTTPS. Loopback is never proxied.
		"HTTPS_PROXY": nowhere,
	} {
		_ = os.Setenv(name, value)
	}
}
