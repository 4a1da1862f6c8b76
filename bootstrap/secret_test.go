package bootstrap_test

import (
	"encoding/base64"
	"os"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/internal/api"
)

const (
	dockerConfig     = `{"auths": {"registry.example.com": {"auth": "aHVudGVyMg=="}}}`
	encryptionConfig = `apiVersion: apiserver.config.k8s.io/v1
kind: EncryptionConfiguration
resources:
- resources: [secrets]
  providers:
  - aescbc: {keys: [{name: one, secret: aHVudGVyMmh1bnRlcjIhIQ==}]}
  - identity: {}
`
)

func (s *site) setSecret(name api.SecretName, content string) result {
	return s.run(content, "secret", "set", string(name), "--from", "-", "--name", clusterName, s.state())
}

// secret returns the stored object that a group's config names.
func (s *site) secret(group string, name api.SecretName) string {
	return s.read("state/" + clusterName + "/" + s.config(group).Slipway.Secrets[name])
}

func asStored(content string) string {
	return `{"Data":"` + base64.StdEncoding.EncodeToString([]byte(content)) + `"}`
}

func TestSecretsReachTheirRolesAlone(t *testing.T) {
	s := newSite(t)
	s.setSecret(api.DockerConfig, dockerConfig).ok()
	s.seed(clusterName)
	manifests := add(t, metal, inCluster, "encryptionConfig: true")
	s.run(manifests, "check", "-f", "-").ok()
	s.untouched(func() {
		s.emit(manifests).refused("<stdin>:8: spec.encryptionConfig", "slipway secret set encryptionconfig")
	})
	s.setSecret(api.EncryptionConfig, encryptionConfig).ok()
	s.emit(manifests).ok()

	equal(t, "current", s.read("state/"+clusterName+"/secrets/dockerconfig"), asStored(dockerConfig))
	equal(t, "a worker's", s.secret("web", api.DockerConfig), asStored(dockerConfig))
	equal(t, "a control plane's", s.secret("brain", api.EncryptionConfig), asStored(encryptionConfig))
	for group, count := range map[string]int{"brain": 2, "web": 1, "door": 0} {
		equal(t, group, len(s.config(group).Slipway.Secrets), count)
	}
	hash := api.DigestOf([]byte(encryptionConfig))
	equal(t, "hash", s.config("brain").APIServerConfig.EncryptionConfigSecretHash, base64.URLEncoding.EncodeToString(hash[:]))
	for name, content := range s.output() {
		if strings.Contains(name, "/secrets/") {
			equal(t, name, must(os.Stat(s.path(name))).Mode().Perm(), 0o600)
		} else {
			contains(t, content, "aHVudGVyM", false)
		}
	}
}

func TestSecretCopiesAreImmutableAndNamedAtRandom(t *testing.T) {
	key := func(s *site, content string) string {
		s.setSecret(api.DockerConfig, content).ok()
		s.emit(metal).ok()
		return s.config("web").Slipway.Secrets[api.DockerConfig]
	}
	s := keyedSite(t)
	first := key(s, dockerConfig)
	s.untouched(func() { equal(t, "set again", key(s, dockerConfig), first) })
	if key(s, `{"auths": {}}`) == first || key(keyedSite(t), dockerConfig) == first {
		t.Error("another content, or another store, has the same key")
	}
	equal(t, "the old copy", s.read("state/"+clusterName+"/"+first), asStored(dockerConfig))
}

func TestSecretSetTakesKopsFlags(t *testing.T) {
	s := newSite(t)
	file, manifests := s.write("config.json", dockerConfig), s.write("cluster.yaml", metal)
	contains(t, s.stored("secret", "set", "dockerconfig", "-f", file).ok().out, "Stored", true)
	contains(t, s.run("", "secret", "set", "dockerconfig", "--from", file, "-f", manifests, s.state()).ok().out, "unchanged", true)
	s.run("", "secret", "set", "dockerconfig", "-f", manifests, s.state()).refused("--from")
	s.run("", "secret", "set", "dockerconfig", "-f", "-", "--from", "-").refused("both")
	s.stored("secret", "set", "admin", "--from", file).refused("admin")
	s.run("", "secret", "put").refused("put")
}

func TestBadSecretsAreRefusedUnseen(t *testing.T) {
	s := newSite(t)
	for _, c := range []struct {
		name             api.SecretName
		content, message string
	}{
		{api.DockerConfig, "", "Docker config.json"},
		{api.DockerConfig, `{"auths": "hunter2"}`, "Docker config.json"},
		{api.DockerConfig, strings.Repeat("hunter2", 1<<16), "limit"},
		{api.EncryptionConfig, "kind: [hunter2", "YAML"},
		{api.EncryptionConfig, "kind: hunter2", "kind EncryptionConfiguration"},
		{api.EncryptionConfig, edit(t, encryptionConfig, "aHVudGVyMmh1bnRlcjIhIQ==", "hunter22"), "keys[0]: want a key of [16 24 32] bytes"},
	} {
		s.untouched(func() { contains(t, s.setSecret(c.name, c.content).refused(c.message).err, "hunter2", false) })
	}
	s.write("state/"+clusterName+"/config", "kind: Cluster")
	s.untouched(func() { s.setSecret(api.DockerConfig, dockerConfig).refused("kOps'") })
}
