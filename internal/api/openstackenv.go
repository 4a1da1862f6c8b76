package api

import (
	"encoding/base64"
	"fmt"
)

// The variables in which a control plane has its OpenStack credential.
const (
	EnvOSAuthURL          = "OS_AUTH_URL"
	EnvOSRegion           = "OS_REGION_NAME"
	EnvOSInterface        = "OS_INTERFACE"
	EnvOSCredentialID     = "OS_APPLICATION_CREDENTIAL_ID"
	EnvOSCredentialSecret = "OS_APPLICATION_CREDENTIAL_SECRET"
	// EnvOSCA is the cloud's private CA, as PEM in base64. It is Slipway's own.
	EnvOSCA = "OS_CACERT_DATA"
	// EnvOSInsecure is kOps' name, which etcd-manager reads too.
	EnvOSInsecure = "KOPS_OS_TLS_INSECURE_SKIP_VERIFY"
)

// OpenStackCAPath holds the cloud's private CA, for programs that want it in a file.
const OpenStackCAPath = "/etc/kubernetes/openstack/ca.pem"

// OpenStackCA returns the PEM of the cloud's private CA, or nil if it has none.
func OpenStackCA(getenv func(string) string) ([]byte, error) {
	ca, err := base64.StdEncoding.AppendDecode(nil, []byte(getenv(EnvOSCA)))
	if err != nil {
		return nil, fmt.Errorf("%s is not base64", EnvOSCA)
	}
	return ca, nil
}
