package describe

import (
	"cmp"
	"maps"
	"path"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"github.com/slipway-k8s/slipway/internal/api"
)

// certDirVariable gives a Go program a folder of CAs to trust beside the system's bundle.
const certDirVariable = "SSL_CERT_DIR"

var cloudCADir = path.Dir(api.OpenStackCAPath)

// hasHostCredential holds where user data has an application credential, for the cloud and the store.
func (b *builder) hasHostCredential() bool {
	return b.boot.CloudProvider == api.OpenStack && b.role == api.RoleControlPlane && !b.fromKops()
}

// lendCredential lets etcd-manager reach its backups, for which it reads no cloud.config.
// The stored pod holds no credential. A variable that the user set stays.
func (b *builder) lendCredential(pod *staticPod) {
	own, env := b.facts.Env, map[string]string{"AWS_EC2_METADATA_DISABLED": "true"}
	for _, name := range []string{
		api.EnvOSAuthURL, api.EnvOSRegion, api.EnvOSCredentialID, api.EnvOSCredentialSecret, api.EnvOSInsecure,
		api.EnvAWSRegion, api.EnvAWSAccessKey, api.EnvAWSSecretKey,
	} {
		env[name] = own[name]
	}
	// It takes another S3 than Amazon's only under kOps' names.
	if endpoint := cmp.Or(own[api.EnvAWSEndpointS3], own[api.EnvAWSEndpoint]); endpoint != "" {
		env["S3_ENDPOINT"], env["S3_REGION"] = endpoint, own[api.EnvAWSRegion]
		env["S3_ACCESS_KEY_ID"], env["S3_SECRET_ACCESS_KEY"] = own[api.EnvAWSAccessKey], own[api.EnvAWSSecretKey]
	}
	// It ignores cloud.config's ca-file.
	if own[api.EnvOSCA] != "" {
		env[certDirVariable] = cloudCADir
		pod.mount("cloud-ca", cloudCADir)
	}
	container := pod.container()
	for _, v := range container.Env {
		delete(env, v.Name)
	}
	for _, name := range slices.Sorted(maps.Keys(env)) {
		if env[name] != "" {
			container.Env = append(container.Env, corev1.EnvVar{Name: name, Value: literal(env[name])})
		}
	}
}
