package manifest

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/blang/semver/v4"
	"golang.org/x/crypto/ssh"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// The minor versions of Kubernetes 1 that Slipway runs.
const (
	oldestMinor = 31
	newestMinor = 36
)

// validate checks each document, and then what they say of each other. Groups
// come first, because the others refer to them.
func (l *loader) validate() {
	for _, group := range l.Groups {
		l.checkGroup(group)
	}
	l.groupNames = slices.Collect(maps.Keys(l.groups))
	for _, credential := range l.SSHCredentials {
		l.checkCredential(credential)
	}
	if l.Cluster != nil {
		l.checkCluster()
		l.checkOtherAddons()
	} else if !l.partial {
		l.problems = append(l.problems, strict.Problem{Message: "no document of kind Cluster"})
	}
	l.checkSlipway()
}

// IsDNSName reports whether text can name a cluster, a group or a host.
func IsDNSName(name string) bool {
	long := func(label string) bool { return len(label) > validation.DNS1123LabelMaxLength }
	return len(validation.IsDNS1123Subdomain(name)) == 0 && !slices.ContainsFunc(strings.Split(name, "."), long)
}

// quoteName shows a name in full, however long, unless it is not one.
func quoteName(name string) string {
	if IsDNSName(name) && strings.ContainsAny(name, ".-") {
		return `"` + name + `"`
	}
	return strict.Quote(name)
}

// checkName requires a DNS name, and returns whether it is one.
func checkName(c api.Checker, path strict.Path, name string) bool {
	valid := IsDNSName(name)
	if c.Required(path, name) && !valid {
		c.Reportf(path, "%s is not a DNS name: use lower-case letters, digits and '-', up to 63 between dots", strict.Quote(name))
	}
	return valid
}

// checkOwner checks that a document belongs to the cluster that was loaded.
func (l *loader) checkOwner(c api.Checker, path strict.Path, name string) {
	if l.Cluster == nil || l.partial || name == "" {
		return
	}
	if cluster := l.Cluster.Metadata.Name; IsDNSName(cluster) && name != cluster {
		c.Reportf(path, "names the cluster %s, but the Cluster is %q", quoteName(name), cluster)
	}
}

func (l *loader) checkClusterLabel(h *Header) {
	l.checkOwner(h.checker(), strict.Path("metadata.labels").Field(ClusterLabel), h.Metadata.Labels[ClusterLabel])
}

// checkKubernetesVersion returns a version that Slipway runs, or false. It drops the "v".
func checkKubernetesVersion(c api.Checker, path strict.Path, text *string) (semver.Version, bool) {
	version, ok := c.Version(path, *text)
	*text = strings.TrimPrefix(*text, "v")
	if err := CheckVersion(version); ok && err != nil {
		c.Reportf(path, "%v", err)
		return version, false
	}
	return version, ok
}

// CheckVersion refuses a version of Kubernetes that Slipway doesn't run.
func CheckVersion(version semver.Version) error {
	if version.Major != 1 || version.Minor < oldestMinor || version.Minor > newestMinor {
		return fmt.Errorf("Slipway runs Kubernetes 1.%d to 1.%d, not %d.%d", oldestMinor, newestMinor, version.Major, version.Minor)
	}
	return nil
}

// checkControlPlaneGroup checks a reference to a group of control planes.
func (l *loader) checkControlPlaneGroup(c api.Checker, path strict.Path, name string) {
	// That there is no control plane at all is said once, elsewhere.
	if !c.Required(path, name) || !l.hasControlPlane {
		return
	}
	switch group := l.groups[name]; {
	case group == nil && !l.partial:
		c.Reportf(path, "no InstanceGroup is named %s%s", quoteName(name), l.suggest(name, l.groupNames))
	case group != nil && group.Spec.Role != "" && group.Spec.Role != api.RoleControlPlane:
		c.Reportf(path, "the group %q has the role %s, not Master", name, group.Spec.Role)
	}
}

// maxSuggestions keeps many wrong references to many names from taking quadratic time.
const maxSuggestions = 100

func (l *loader) suggest(typed string, names []string) string {
	if l.suggestions++; l.suggestions > maxSuggestions || len(typed) > validation.DNS1123SubdomainMaxLength {
		return ""
	}
	return strict.Suggest(typed, names)
}

// distinct reports values that were seen before.
type distinct[T comparable] map[T]strict.Path

func (d distinct[T]) check(c api.Checker, path strict.Path, value T) {
	var zero T
	if first, seen := d[value]; seen {
		c.Reportf(path, "the same as %s", first)
	} else if value != zero {
		d[value] = path
	}
}

func (l *loader) checkCredential(credential *SSHCredential) {
	c, key := credential.checker(), credential.Spec.PublicKey
	l.checkClusterLabel(&credential.Header)
	if credential.Metadata.Name != "" {
		checkName(c, "metadata.name", credential.Metadata.Name)
	}
	if !c.Required("spec.publicKey", key) {
		return
	}
	_, _, _, _, err := ssh.ParseAuthorizedKey([]byte(key))
	switch {
	case strings.Contains(key, "PRIVATE KEY"):
		c.Reportf("spec.publicKey", "this is a private key; give the content of its .pub file")
	case err != nil || strings.ContainsAny(strings.TrimSpace(key), "\r\n"):
		c.Reportf("spec.publicKey", "want one OpenSSH public key, on one line")
	}
}
