package awsmodel

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cloud/aws"
)

type tags map[string]string

// AWS' limits on tags.
const (
	maxTags     = 50
	maxTagKey   = 128
	maxTagValue = 256
)

const (
	clusterTag    = aws.ClusterTag
	ownerTag      = aws.OwnerTagPrefix
	roleTag       = "k8s.io/role/"
	groupTag      = aws.GroupTag
	autoscalerTag = "k8s.io/cluster-autoscaler/node-template/"
)

// plainTag is the text that IAM and load balancers take in a tag. EC2 takes any.
var plainTag = regexp.MustCompile(`^[\p{L}\p{Z}\p{N}_.:/=+@-]*$`)

// tags are those of a resource that the cluster owns.
func (b *builder) tags(name string, more tags) tags {
	all := tags{}
	maps.Copy(all, b.spec.CloudLabels)
	maps.Copy(all, tags{"Name": name, clusterTag: b.name, ownerTag + b.name: "owned"})
	maps.Copy(all, more)
	return all
}

// plainTags are for the services that restrict a tag's characters.
func (b *builder) plainTags(name string) tags {
	all := b.tags(name, nil)
	maps.DeleteFunc(all, func(key, value string) bool { return !plainTag.MatchString(key + value) })
	return all
}

func roleTags(role api.Role) tags {
	if role == api.RoleControlPlane {
		return tags{roleTag + "master": "1", aws.ControlPlaneTag: "1"}
	}
	return tags{roleTag + roleWord(role): "1"}
}

func (b *builder) checkClusterTags() {
	if most := maxTagKey - len(ownerTag); len(b.name) > most {
		b.at("metadata.name").refuse("is part of a tag's key, so on AWS it can have at most %d characters", most)
	}
	at, labels := b.at("spec.cloudLabels"), b.spec.CloudLabels
	b.checkLabels(at, labels, nil)
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		if key == "Name" {
			at.key(key).refuse("Slipway gives each resource a Name of its own: remove this")
		} else if !plainTag.MatchString(key + labels[key]) {
			at.key(key).warn("is left off IAM roles and load balancers, whose tags take only letters, digits, spaces and _.:/=+-@")
		}
	}
	// Subnets and etcd's volumes have the most tags of Slipway's own.
	if most := maxTags - 6; len(labels) > most {
		at.refuse("AWS takes %d tags on a resource, which leaves room for %d here, not %d", maxTags, most, len(labels))
	}
}

// checkLabels refuses what AWS would, and what would change whose a resource is taken to be.
func (b *builder) checkLabels(at field, labels, own tags) {
	identity := tags{clusterTag: b.name, ownerTag + b.name: "owned"}
	maps.Copy(identity, own)
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		value := labels[key]
		ours, set := identity[key]
		reserved := set || key == groupTag || strings.HasPrefix(key, roleTag) || strings.HasPrefix(key, ownerTag) || strings.HasPrefix(key, etcdTag)
		switch {
		case key == "" || utf8.RuneCountInString(key) > maxTagKey:
			at.key(key).refuse("a tag's key has 1 to %d characters", maxTagKey)
		case utf8.RuneCountInString(value) > maxTagValue:
			at.key(key).refuse("a tag's value has at most %d characters", maxTagValue)
		case strings.HasPrefix(strings.ToLower(key), "aws:"):
			at.key(key).refuse("AWS keeps the keys that start with aws: for itself")
		case reserved && (!set || value != ours):
			at.key(key).refuse("hosts and volumes are recognized by this tag, so only Slipway sets it: remove this")
		}
	}
}

// groupTags are those of a group's instances.
func (b *builder) groupTags(g render.Group, name string) tags {
	own := roleTags(g.Role)
	own[groupTag] = g.Name
	at := b.of(g).key("cloudLabels")
	b.checkLabels(at, g.Spec.CloudLabels, own)

	all := b.tags(name, own)
	maps.Copy(all, b.autoscalerTags(g))
	maps.Copy(all, g.Spec.CloudLabels)
	if len(all) > maxTags {
		at.refuse("with the cluster's cloudLabels, and a tag for each node label and taint, the group has %d tags; AWS takes %d", len(all), maxTags)
	}
	return all
}

// autoscalerTags tell the cluster autoscaler what a node of an empty group would be like.
func (b *builder) autoscalerTags(g render.Group) tags {
	hints := tags{}
	for key, value := range g.Config.KubeletConfig.NodeLabels {
		if _, written := g.Spec.NodeLabels[key]; key != groupTag || written {
			hints[autoscalerTag+"label/"+key] = value
		}
	}
	for _, taint := range g.Config.KubeletConfig.Taints {
		pair, effect, _ := strings.Cut(taint, ":")
		if key, value, _ := strings.Cut(pair, "="); key != "node-role.kubernetes.io/control-plane" {
			hints[autoscalerTag+"taint/"+key] = value + ":" + effect
		}
	}
	for _, key := range slices.Sorted(maps.Keys(hints)) {
		if len(key) > maxTagKey {
			delete(hints, key)
			b.of(g).warn("the cluster autoscaler gets no tag for the %s: the key would be over AWS' %d characters",
				strings.Replace(strings.TrimPrefix(key, autoscalerTag), "/", " ", 1), maxTagKey)
		}
	}
	return hints
}
