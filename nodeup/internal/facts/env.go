package facts

import (
	"maps"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/host"
)

// EnvPath is where --install-systemd-unit keeps user data's variables for later boots.
const EnvPath = api.EnvPath

// variables are those that user data exports. A group is taken whole from one
// source, so that one account's name never meets another's password. A source
// gives way to a later one unless it has the group's first variable.
var variables = [][]string{
	{api.EnvAWSRegion},
	{"GOSSIP_DNS_CONN_LIMIT"},
	{"S3_ENDPOINT", "S3_REGION", "S3_ACCESS_KEY_ID", "S3_SECRET_ACCESS_KEY"},
	openStackVariables,
}

var openStackVariables = []string{
	api.EnvOSAuthURL, api.EnvOSRegion, "OS_TENANT_ID", "OS_TENANT_NAME", "OS_PROJECT_ID", "OS_PROJECT_NAME",
	"OS_PROJECT_DOMAIN_ID", "OS_PROJECT_DOMAIN_NAME", "OS_DOMAIN_ID", "OS_DOMAIN_NAME", "OS_USERNAME", "OS_PASSWORD",
	api.EnvOSCredentialID, api.EnvOSCredentialSecret, api.EnvOSInsecure, api.EnvOSInterface, api.EnvOSCA,
}

var (
	endpointVariables = slices.Sorted(maps.Keys(api.AWSEndpoints{}.Variables()))
	proxyVariables    = []string{"https_proxy", "http_proxy", "no_proxy", "NO_PROXY"}
	keyVariables      = []string{api.EnvAWSAccessKey, api.EnvAWSSecretKey}
)

// Env returns user data's variables: from the environment, or else from the
// user data that was named, which may be nil, or else from the host's saved copy.
func Env(root host.Root, getenv func(string) string, userData map[string]string) map[string]string {
	file, _ := root.ReadFile(EnvPath) // only root can read one that holds a secret
	sources := []func(string) string{getenv, lookup(userData), lookup(parseEnvFile(string(file)))}
	env := map[string]string{}
	for _, names := range variables {
		maps.Copy(env, pick(names, sources))
	}
	for _, name := range endpointVariables {
		maps.Copy(env, pick([]string{name}, sources))
	}
	// A key in the environment may be a person's own, which no host must keep.
	maps.Copy(env, pick(keyVariables, sources[1:]))
	// Nor may a person's OpenStack login take the place of the host's own.
	if own := pick(openStackVariables, sources[1:]); own[api.EnvOSCredentialID] != "" {
		maps.DeleteFunc(env, func(name, _ string) bool { return slices.Contains(openStackVariables, name) })
		maps.Copy(env, own)
	}
	// The store is asked before the config can name the proxy.
	if env[api.EnvAWSRegion] != "" || env[api.EnvOSAuthURL] != "" {
		maps.Copy(env, pick(proxyVariables, sources))
	}
	return env
}

func lookup(env map[string]string) func(string) string {
	return func(name string) string { return env[name] }
}

func pick(names []string, sources []func(string) string) map[string]string {
	var group map[string]string
	for _, get := range sources {
		if values := subset(names, get); group[names[0]] == "" && len(values) > 0 {
			group = values
		}
	}
	return group
}

func subset(names []string, get func(string) string) map[string]string {
	values := map[string]string{}
	for _, name := range names {
		if value := get(name); value != "" {
			values[name] = value
		}
	}
	return values
}

// Endpoints keeps those of user data's variables that replace AWS' endpoints.
func Endpoints(env map[string]string) map[string]string {
	return subset(endpointVariables, lookup(env))
}

// IsSecret reports whether a variable of this name holds a credential.
func IsSecret(name string) bool {
	return strings.Contains(name, "SECRET") || strings.Contains(name, "PASSWORD")
}

// Secrets lists the values of user data's variables that must never be shown.
func Secrets(env map[string]string) []string {
	var secrets []string
	for name, value := range env {
		if IsSecret(name) || slices.Contains(proxyVariables, name) && strings.Contains(value, "@") {
			secrets = append(secrets, value)
		}
	}
	return secrets
}

// parseEnvFile reads an EnvironmentFile as systemd does, so that a run by hand sees what a boot sees.
func parseEnvFile(text string) map[string]string {
	env := map[string]string{}
	for text != "" {
		line, rest, _ := strings.Cut(text, "\n")
		name, _, assigns := strings.Cut(line, "=")
		if key := strings.TrimSpace(name); assigns && !strings.HasPrefix(key, "#") && !strings.HasPrefix(key, ";") {
			env[key], rest = cutValue(text[len(name)+1:])
		}
		text = rest
	}
	return env
}

// cutValue reads any quoted parts and then a bare one, in which quotes are ordinary characters.
func cutValue(text string) (value, rest string) {
	for {
		var part string
		switch text = strings.TrimLeft(text, " \t"); {
		case strings.HasPrefix(text, "'"):
			part, text, _ = strings.Cut(text[1:], "'")
		case strings.HasPrefix(text, `"`):
			part, text = cutEscaped(text[1:], '"')
		default:
			part, text = cutEscaped(text, '\n')
			return value + strings.TrimRight(part, " \t\r"), text
		}
		value += part
	}
}

// cutEscaped reads up to an end that no backslash escapes.
func cutEscaped(text string, end byte) (value, rest string) {
	var b strings.Builder
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == end:
			return b.String(), text[i+1:]
		case c != '\\' || i+1 == len(text) || end == '"' && !strings.ContainsAny(text[i+1:i+2], "\"\\`$\n"):
			b.WriteByte(c)
		default:
			if i++; text[i] != '\n' {
				b.WriteByte(text[i])
			}
		}
	}
	return b.String(), ""
}
