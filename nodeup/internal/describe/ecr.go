package describe

import (
	"maps"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kubeletv1 "k8s.io/kubelet/config/v1"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/nodeup/internal/facts"
)

// addCredentialProvider lets kubelet pull from ECR with the instance's role, and returns the flags for that.
func (b *builder) addCredentialProvider(c *host.Component) []string {
	if b.boot.CloudProvider != api.AWS {
		return nil
	}
	const name, file = string(api.AssetECRCredentialProvider), "/var/lib/kubelet/credential-provider.conf"
	registries := []string{
		"*.dkr.ecr.*.amazonaws.com", "*.dkr.ecr.*.amazonaws.com.cn", "*.dkr.ecr-fips.*.amazonaws.com", "*.dkr.ecr.us-iso-east-1.c2s.ic.gov",
	}
	if s := b.config.Containerd; s.UseECRCredentialsForMirrors {
		registries = append(registries, slices.Sorted(maps.Keys(s.RegistryMirrors))...)
	}
	env := []kubeletv1.ExecEnvVar{{Name: api.EnvAWSRegion, Value: b.facts.Region}}
	endpoints := facts.Endpoints(b.facts.Env)
	for _, variable := range slices.Sorted(maps.Keys(endpoints)) {
		env = append(env, kubeletv1.ExecEnvVar{Name: variable, Value: endpoints[variable]})
	}
	c.Files = append(c.Files,
		program(b.facts.Distro.BinDir+"/"+name, b.asset(api.AssetECRCredentialProvider)),
		instanceText(file, b.yaml("containerdConfig.registryMirrors", kubeletv1.CredentialProviderConfig{
			TypeMeta: metav1.TypeMeta{APIVersion: kubeletv1.SchemeGroupVersion.String(), Kind: "CredentialProviderConfig"},
			Providers: []kubeletv1.CredentialProvider{{
				Name:                 name,
				APIVersion:           "credentialprovider.kubelet.k8s.io/v1",
				MatchImages:          registries,
				DefaultCacheDuration: &metav1.Duration{Duration: 12 * time.Hour},
				Args:                 []string{"get-credentials"},
				Env:                  env,
			}},
		})),
	)
	return []string{"--image-credential-provider-config=" + file, "--image-credential-provider-bin-dir=" + b.facts.Distro.BinDir}
}
