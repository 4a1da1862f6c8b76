// Package secret tells whether a secret's content is what hosts can use. No
// message repeats any of it, so the decoders' own errors are never passed on.
package secret

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/api"
)

// maxSize keeps a secret within what the join service sends to a worker.
const maxSize = 256 << 10

// Validate returns what is wrong with a secret's content.
func Validate(name api.SecretName, data []byte) error {
	validate := dockerConfig
	if name == api.EncryptionConfig {
		validate = encryptionConfig
	}
	if len(data) > maxSize {
		return fmt.Errorf("%s: larger than the limit of %d KiB", name, maxSize>>10)
	}
	if err := validate(data); err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

func dockerConfig(data []byte) error {
	var config struct {
		Auths map[string]struct{ Auth, Username, Password string }
	}
	if json.Unmarshal(data, &config) != nil || config.Auths == nil {
		return errors.New(`want a Docker config.json: a JSON object whose "auths" maps registries to credentials`)
	}
	return nil
}

func encryptionConfig(data []byte) error {
	var config struct {
		APIVersion, Kind string
		Resources        []struct {
			Resources []string
			Providers []map[string]struct{ Keys []struct{ Secret []byte } }
		}
	}
	if yaml.Unmarshal(data, &config) != nil {
		return errors.New("want an EncryptionConfiguration in YAML or JSON, with its keys in base64")
	}
	// The API server still reads the name that the kind had at first.
	current := config.APIVersion == "apiserver.config.k8s.io/v1" && config.Kind == "EncryptionConfiguration"
	if !current && (config.APIVersion != "v1" || config.Kind != "EncryptionConfig") {
		return errors.New("want apiVersion apiserver.config.k8s.io/v1 and kind EncryptionConfiguration")
	}
	if len(config.Resources) == 0 {
		return errors.New("resources: required")
	}
	for i, entry := range config.Resources {
		if len(entry.Resources) == 0 || len(entry.Providers) == 0 {
			return fmt.Errorf("resources[%d]: needs both resources and providers", i)
		}
		for j, provider := range entry.Providers {
			for cipher, lengths := range keyLengths {
				for k, key := range provider[cipher].Keys {
					if !slices.Contains(lengths, len(key.Secret)) {
						return fmt.Errorf("resources[%d].providers[%d].%s.keys[%d]: want a key of %v bytes, found %d",
							i, j, cipher, k, lengths, len(key.Secret))
					}
				}
			}
		}
	}
	return nil
}

// keyLengths are what each cipher takes. With another the API server doesn't start.
var keyLengths = map[string][]int{"aescbc": {16, 24, 32}, "aesgcm": {16, 24, 32}, "secretbox": {32}}
