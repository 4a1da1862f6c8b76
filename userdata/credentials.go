package userdata

import (
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/slipway-k8s/slipway/internal/api"
)

// Credentials is an access key to S3, for a host that has no role.
type Credentials struct {
	AccessKeyID, SecretAccessKey string
}

// ApplicationCredential is how a host signs in to OpenStack.
type ApplicationCredential struct {
	AuthURL, ID, Secret string
	// Region and Interface choose among the catalog's endpoints, and may be empty.
	Region, Interface string
	// CA is the cloud's private CA in PEM, or empty.
	CA []byte
	// Insecure skips the check of the cloud's certificates.
	Insecure bool
}

// Env is the variables in which the host has the credential.
func (c *ApplicationCredential) Env() map[string]string {
	env := map[string]string{
		api.EnvOSAuthURL: c.AuthURL, api.EnvOSCredentialID: c.ID, api.EnvOSCredentialSecret: c.Secret,
		api.EnvOSRegion: c.Region, api.EnvOSInterface: c.Interface, api.EnvOSCA: base64.StdEncoding.EncodeToString(c.CA),
	}
	if c.Insecure {
		env[api.EnvOSInsecure] = "true"
	}
	maps.DeleteFunc(env, func(_, value string) bool { return value == "" })
	return env
}

// What systemd wants escaped between an EnvironmentFile's double quotes.
var (
	envEscape   = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "$", `\$`, "`", "\\`")
	envUnescape = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\$`, "$", "\\`", "`")
	envLine     = regexp.MustCompile(`(?m)^(\w+)="(.*)"$`)
)

// envFile is the start of the host's environment file, to which nodeup adds the exported variables.
func envFile(spec Spec) ([]byte, error) {
	env := map[string]string{}
	if c := spec.ApplicationCredential; c != nil {
		if c.AuthURL == "" || c.ID == "" || c.Secret == "" {
			return nil, errors.New("an application credential needs Keystone's URL, an id and a secret")
		}
		env = c.Env()
	}
	if c := spec.Credentials; c != nil {
		if !api.IsAWSKey(c.AccessKeyID) || !api.IsAWSKey(c.SecretAccessKey) {
			return nil, errors.New("an access key and its secret " + api.AWSKeyRule)
		}
		env[api.EnvAWSAccessKey], env[api.EnvAWSSecretKey] = c.AccessKeyID, c.SecretAccessKey
	}
	var text []byte
	for _, name := range slices.Sorted(maps.Keys(env)) {
		if !utf8.ValidString(env[name]) || strings.ContainsFunc(env[name], func(r rune) bool { return !unicode.IsGraphic(r) }) {
			return nil, fmt.Errorf("%s must be one line of printable text", name)
		}
		text = fmt.Appendf(text, "%s=\"%s\"\n", name, envEscape.Replace(env[name]))
	}
	return text, nil
}

// readEnvFile undoes envFile.
func (c *Contents) readEnvFile(text []byte) error {
	env := map[string]string{}
	for _, m := range envLine.FindAllStringSubmatch(string(text), -1) {
		env[m[1]] = envUnescape.Replace(m[2])
	}
	if env[api.EnvAWSAccessKey] != "" {
		c.Credentials = &Credentials{AccessKeyID: env[api.EnvAWSAccessKey], SecretAccessKey: env[api.EnvAWSSecretKey]}
	}
	ca, err := api.OpenStackCA(func(name string) string { return env[name] })
	if env[api.EnvOSCredentialID] != "" {
		c.ApplicationCredential = &ApplicationCredential{
			AuthURL: env[api.EnvOSAuthURL], ID: env[api.EnvOSCredentialID], Secret: env[api.EnvOSCredentialSecret],
			Region: env[api.EnvOSRegion], Interface: env[api.EnvOSInterface], CA: ca, Insecure: env[api.EnvOSInsecure] == "true",
		}
	}
	return err
}
