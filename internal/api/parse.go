package api

import (
	"fmt"

	"sigs.k8s.io/yaml"
)

// ParseBootConfig decodes and validates a kube_env.yaml. The name is for messages.
func ParseBootConfig(name string, data []byte) (*BootConfig, error) {
	return parse[BootConfig](name, data)
}

// ParseNodeupConfig decodes and validates a nodeupconfig.yaml.
func ParseNodeupConfig(name string, data []byte) (*NodeupConfig, error) {
	return parse[NodeupConfig](name, data)
}

// ParseEnrolment decodes and validates a host's record in the store.
func ParseEnrolment(name string, data []byte) (*Enrolment, error) {
	return parse[Enrolment](name, data)
}

// ParseProtokubeConfig decodes and validates protokube's config file.
func ParseProtokubeConfig(name string, data []byte) (*ProtokubeConfig, error) {
	return parse[ProtokubeConfig](name, data)
}

func parse[T any](name string, data []byte) (*T, error) {
	doc := new(T)
	if err := yaml.UnmarshalStrict(data, doc); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return doc, nil
}
