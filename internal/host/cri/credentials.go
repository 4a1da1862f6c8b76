package cri

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os/exec"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/retry"
)

// Credential is a login to a registry. The zero Credential is anonymous.
type Credential struct {
	Username      string `json:"username"`
	Password      string `json:"password"`
	IdentityToken string `json:"identitytoken"`
}

func (c Credential) hide(text string) string {
	if c == (Credential{}) {
		return text
	}
	for _, secret := range []string{base64.StdEncoding.EncodeToString([]byte(c.Username + ":" + c.Password)), c.Password, c.IdentityToken} {
		if secret != "" {
			text = strings.ReplaceAll(text, secret, "***")
		}
	}
	return text
}

// FromDockerConfig picks an image's credential from a config.json, as kubelet does.
func FromDockerConfig(config []byte, image string) (Credential, error) {
	type entry struct {
		Credential
		Auth []byte `json:"auth"`
	}
	var file struct {
		Auths map[string]entry `json:"auths"`
	}
	// The decoder's own error may quote the file.
	if json.Unmarshal(config, &file) != nil {
		return Credential{}, retry.Permanentf("it is not a valid Docker config")
	}
	found := bestMatch(file.Auths, image)
	if username, password, ok := strings.Cut(string(found.Auth), ":"); ok {
		found.Username, found.Password = username, password
	}
	return found.Credential, nil
}

var ecrHost = regexp.MustCompile(`^\d{12}\.dkr[.-]ecr(-fips)?\.[a-z0-9-]+\.` +
	`(amazonaws\.(com|com\.cn|eu)|on\.(aws|amazonwebservices\.com\.cn)|c2s\.ic\.gov|sc2s\.sgov\.gov|cloud\.adc-e\.uk|csp\.hci\.ic\.gov)/`)

// InECR reports whether an image is in one of Amazon's private registries.
func InECR(image string) bool { return ecrHost.MatchString(image) }

// FromProvider asks one of kubelet's credential providers.
func FromProvider(ctx context.Context, program string, env []string, image string) (Credential, error) {
	request, err := json.Marshal(map[string]string{
		"apiVersion": "credentialprovider.kubelet.k8s.io/v1", "kind": "CredentialProviderRequest", "image": image,
	})
	if err != nil {
		return Credential{}, err
	}
	cmd := exec.CommandContext(ctx, program)
	cmd.Env, cmd.Stdin = env, bytes.NewReader(request)
	output, err := cmd.Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		// Credentials go to standard output, and the cause of a failure to standard error.
		log := bytes.TrimSpace(exit.Stderr)
		return Credential{}, fmt.Errorf("%s: %w: %s", program, err, log[bytes.LastIndexByte(log, '\n')+1:])
	} else if err != nil {
		return Credential{}, err
	}
	var response struct {
		Auth map[string]Credential `json:"auth"`
	}
	if json.Unmarshal(output, &response) != nil {
		return Credential{}, fmt.Errorf("%s gave no valid answer", program)
	}
	return bestMatch(response.Auth, image), nil
}

// bestMatch takes the entry whose key fits the image most closely. A key is a
// registry, in which * stands for one label, and perhaps the start of a path.
func bestMatch[T any](entries map[string]T, image string) T {
	registry, repository, qualified := strings.Cut(image, "/")
	if !qualified {
		registry, repository = "docker.io", "library/"+image
	} else if !strings.ContainsAny(registry, ".:") && registry != "localhost" {
		registry, repository = "docker.io", image
	}
	var best T
	closest := -1
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		pattern, prefix, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(key, "https://"), "http://"), "/")
		if version, rest, _ := strings.Cut(prefix, "/"); version == "v1" || version == "v2" {
			prefix = rest
		}
		matched, _ := path.Match(labels(pattern), labels(registry)) // a malformed key matches nothing
		if matched && strings.HasPrefix(repository, prefix) && len(prefix) >= closest {
			best, closest = entries[key], len(prefix)
		}
	}
	return best
}

// labels turns a registry into a path, so that a * can't match a dot or a port.
func labels(registry string) string {
	if registry == "index.docker.io" || registry == "registry-1.docker.io" {
		registry = "docker.io"
	}
	return strings.NewReplacer(".", "/", ":", "/:").Replace(registry)
}
