package render

import (
	"crypto/sha256"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/strict"
	"github.com/slipway-k8s/slipway/userdata"
)

// limits are the most bytes of user data that each cloud takes.
var limits = map[api.Cloud]struct {
	bytes int
	rule  string
}{
	api.AWS:       {16384, "EC2 takes 16384"},
	api.OpenStack: {65535 / 4 * 3, "Nova takes 49149 (65535 in base64)"},
}

// Host is what goes into user data besides the group's settings.
type Host struct {
	BootConfig []byte
	Binaries   map[api.Arch]api.HostBinaries
	// EnrolmentKey is empty in the user data of a whole group.
	EnrolmentKey []byte
	// BootstrapToken is empty but for an enrolled worker of an outside control plane.
	BootstrapToken string
	// Access is zero but for a control plane off AWS with its store in S3.
	Access StoreAccess
	// OpenStack is nil but for a control plane there.
	OpenStack *userdata.ApplicationCredential
}

// UserData returns the user data of a host of the group. What is over its
// cloud's limit is compressed, and refused if it is still too large.
func UserData(c *complete.Cluster, g *complete.Group, host Host) ([]byte, strict.Problems) {
	spec := userdata.Spec{
		BootConfig:   host.BootConfig,
		NodeupSHA256: map[string][sha256.Size]byte{},
		Mirrors:      mirrors(c, g),
		EnrolmentKey: host.EnrolmentKey,
		Env:          awsEnv(c, g, host.Access),
		InstanceRole: c.Spec.CloudProvider == api.AWS,
		ProxyEnv:     api.ProxyEnv(&api.BootConfig{ClusterName: c.Name, APIServerIPs: c.Addresses()}, &g.Config),
		Compress:     g.Spec.CompressUserData,

		PrivateBootConfig:     privateBootConfig(g),
		ApplicationCredential: host.OpenStack,
		BootstrapToken:        host.BootstrapToken,
	}
	if host.Access.AccessKeyID != "" {
		spec.Credentials = &host.Access.Credentials
	}
	for arch, binaries := range usable(g, host.Binaries) {
		spec.NodeupSHA256[string(arch)] = binaries.Nodeup
	}
	if len(spec.NodeupSHA256) == 0 {
		return nil, strict.Problems{g.Problemf("spec", "no host could boot: the group's downloads are known for %s, and the host binaries are for %s",
			slices.Sorted(maps.Keys(g.Config.Assets)), slices.Sorted(maps.Keys(host.Binaries)))}
	}
	for _, part := range g.Spec.AdditionalUserData {
		spec.Parts = append(spec.Parts, userdata.Part{Name: part.Name, Type: part.Type, Content: []byte(part.Content)})
	}

	limit, limited := limits[c.Spec.CloudProvider]
	data, err := userdata.Render(spec)
	if limited && len(data) > limit.bytes && !spec.Compress {
		spec.Compress = true
		data, err = userdata.Render(spec)
	}
	if limited && len(data) > limit.bytes {
		err = tooLarge(spec, len(data), limit.rule)
	}
	if err != nil {
		return nil, strict.Problems{g.Problemf("spec.additionalUserData", "%v", err)}
	}
	return data, nil
}

func tooLarge(spec userdata.Spec, size int, rule string) error {
	sizes, err := userdata.Sizes(spec)
	if err != nil {
		return err
	}
	var parts []string
	for _, part := range sizes {
		parts = append(parts, fmt.Sprintf("%s %d", part.Name, part.Bytes))
	}
	return fmt.Errorf("the user data is %d bytes even when compressed, and %s; its parts before compression: %s",
		size, rule, strings.Join(parts, ", "))
}

// architectures are those that the group's hosts may have, given the host binaries.
func architectures(g *complete.Group, binaries map[api.Arch]api.HostBinaries) []api.Arch {
	return slices.Sorted(maps.Keys(usable(g, binaries)))
}

// usable keeps the binaries of the architectures that the group has downloads for, if it needs any.
func usable(g *complete.Group, binaries map[api.Arch]api.HostBinaries) map[api.Arch]api.HostBinaries {
	kept := maps.Clone(binaries)
	maps.DeleteFunc(kept, func(arch api.Arch, _ api.HostBinaries) bool {
		return len(g.Config.Assets) > 0 && g.Config.Assets[arch] == nil
	})
	return kept
}

// mirrors are where the group's user data looks for nodeup.
func mirrors(c *complete.Cluster, g *complete.Group) []string {
	urls := slices.Clone(c.Slipway.Assets.HostBinaries)
	switch {
	case c.Outside() && len(urls) > 0:
	case c.Outside(), c.Metal() && g.Role == api.RoleControlPlane, c.Spec.CloudProvider == api.AWS && c.OnS3():
		urls = append(urls, c.URL("bin"))
	case c.Placement.BinaryMirror != "":
		urls = append(urls, c.Placement.BinaryMirror)
	case c.Metal() || len(urls) == 0:
		for _, url := range joinURLs(c) {
			urls = append(urls, url+"bin")
		}
	}
	return urls
}

// Omissions tells what is missing from a cluster's output for want of cloud resources or credentials.
func Omissions(c *complete.Cluster) strict.Problems {
	switch aws := c.Spec.CloudProvider == api.AWS; {
	case c.Outside() && len(c.Slipway.Assets.HostBinaries) == 0:
		return strict.Problems{c.SlipwayHeader.Problemf("spec.assets.hostBinaries", "without it each worker waits for nodeup at %s on its own disk: "+
			"copy that folder to the workers, or publish it and list its URL here", c.URL("bin"))}
	case c.Outside():
		return nil
	case c.Metal() && c.OnS3():
		return strict.Problems{c.Problemf("spec.configBase",
			"control planes need a key to read S3, which their group's user data lacks: boot each from `slipway enroll --host-credentials FILE`")}
	case c.Metal(), aws && c.OnS3():
		return nil
	case aws:
		return strict.Problems{c.Problemf("spec.configBase",
			"hosts on AWS find their programs, their config and the control planes in the store, so they can boot only if this is an s3:// URL")}
	}
	var omitted strict.Problems
	if len(c.Addresses()) == 0 {
		omitted = append(omitted, c.Problemf("spec.cloudProvider",
			"the control planes' addresses come from cloud resources, which emit doesn't make, so they are left out "+
				"of user data and certificates; workers will look up %s. `slipway apply` makes them", api.JoinName(c.Name)))
	}
	if len(c.Slipway.Assets.HostBinaries) == 0 && c.Placement.BinaryMirror == "" {
		omitted = append(omitted, c.Problemf("spec.cloudProvider",
			"the user data can't fetch nodeup: publish the store's bin/ folder, and list its URL "+
				"in the Slipway document's spec.assets.hostBinaries"))
	}
	return omitted
}
