package awsmodel

import (
	"cmp"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/store"
)

// permissions are what the hosts of some groups of one role need.
func (b *builder) permissions(role api.Role, groups []render.Group) []statement {
	var all []statement
	if role == api.RoleControlPlane {
		all = slices.Concat(b.controlPlaneStore(), b.joinService(), b.apiRecord(groups[0]), b.cloudController(), b.volumeDriver())
	} else if b.store.bucket != "" {
		all = []statement{
			allow("Boot", "s3:GetObject", b.objects(b.store, "bin/*"), b.objects(b.store, store.EndpointsKey)),
			throughS3("kms:Decrypt"),
		}
	}
	if role == api.RoleBastion {
		if all == nil {
			// A policy can't be empty, and this call needs no permission anyway.
			return []statement{allow("Nothing", "sts:GetCallerIdentity")}
		}
		return all
	}
	all = append(all, allow("PodLimit", "ec2:DescribeInstanceTypes"))
	return slices.Concat(all, b.podNetwork(role), b.registry(groups), b.lifecycleHook(groups))
}

func (b *builder) arn(rest string) string { return "arn:" + b.partition + ":" + rest }

// literal keeps IAM from reading a folder's name as a pattern.
var literal = strings.NewReplacer("*", "${*}", "?", "${?}", "$", "${$}")

func (b *builder) objects(f folder, pattern string) string {
	return b.arn("s3:::" + literal.Replace(f.bucket+"/"+f.prefix) + pattern)
}

// throughS3 is for a bucket with a KMS key. S3 asks KMS only for objects that the role may have.
func throughS3(actions string) statement {
	return allow("BucketKey", actions).when("StringLike", "kms:ViaService", "s3.*.amazonaws.com")
}

// owned limits a statement to what has the cluster's tag.
func (b *builder) owned(s statement) statement {
	return s.when("StringEquals", "aws:ResourceTag/"+clusterTag, b.name)
}

// tagged limits a statement to calls that give what they make the cluster's tag.
func (b *builder) tagged(s statement) statement {
	return s.when("StringEquals", "aws:RequestTag/"+clusterTag, b.name)
}

func (b *builder) controlPlaneStore() []statement {
	var all []statement
	var buckets, backups []string
	if b.store.bucket != "" {
		buckets = append(buckets, b.arn("s3:::"+b.store.bucket))
		all = append(all,
			allow("ReadStore", "s3:GetObject", b.objects(b.store, "*")),
			allow("PublishEndpoints", "s3:PutObject", b.objects(b.store, store.EndpointsKey)))
	}
	for _, cluster := range b.spec.EtcdClusters {
		if f := s3Folder(cluster.Backups.BackupStore); f.bucket != "" && b.Cluster.PlainEtcd == nil {
			buckets, backups = append(buckets, b.arn("s3:::"+f.bucket)), append(backups, b.objects(f, "*"))
		}
	}
	onBuckets := "s3:GetBucketLocation s3:ListBucket"
	if len(backups) > 0 {
		onBuckets += " s3:GetEncryptionConfiguration s3:ListBucketVersions"
		all = append(all, allow("EtcdBackups", "s3:DeleteObject s3:DeleteObjectVersion s3:GetObject s3:PutObject", distinct(backups)...))
	}
	if len(buckets) == 0 {
		return nil
	}
	// The right to list is also what makes a missing object a 404, so it has no condition.
	return append(all, allow("ListStore", onBuckets, distinct(buckets)...), throughS3("kms:Decrypt kms:GenerateDataKey"))
}

func (b *builder) joinService() []statement {
	all := []statement{allow("KnowHosts", "ec2:DescribeInstances")}
	var profiles []string
	for _, g := range b.byRole[api.RoleNode] {
		if arn := g.Spec.IAM.Profile; arn != "" {
			profiles = append(profiles, arn)
		}
	}
	if len(profiles) > 0 {
		all = append(all, allow("KnowProfiles", "iam:GetInstanceProfile", distinct(profiles)...))
	}
	return all
}

// apiRecord lets protokube keep one name, where no balancer stands for the control planes.
func (b *builder) apiRecord(g render.Group) []statement {
	node := g.Config.Slipway.AWS
	if node == nil || node.APIRecord == nil {
		return nil
	}
	b.checkInZone(b.at("spec.masterPublicName"), node.APIRecord.Name)
	id, _ := splitZone(node.APIRecord.Zone)
	zone := b.arn("route53:::hostedzone/" + cmp.Or(id, "*"))
	return []statement{
		allow("FindZone", "route53:ListHostedZonesByName"),
		allow("ReadZone", "route53:GetHostedZone route53:ListResourceRecordSets", zone),
		allow("KeepAPIRecord", "route53:ChangeResourceRecordSets", zone).
			when("ForAllValues:StringEquals", "route53:ChangeResourceRecordSetsNormalizedRecordNames", node.APIRecord.Name),
	}
}

func (b *builder) registry(groups []render.Group) []statement {
	var all []statement
	mirrored := slices.ContainsFunc(groups, func(g render.Group) bool { return g.Config.Containerd.UseECRCredentialsForMirrors })
	if b.spec.IAM.AllowContainerRegistry {
		all = append(all, allow("PullImages", "ecr:BatchCheckLayerAvailability ecr:BatchGetImage ecr:GetAuthorizationToken ecr:GetDownloadUrlForLayer"))
	} else if b.spec.Networking.AmazonVPC != nil {
		all = append(all, b.amazonVPCImages()...)
	}
	if mirrored {
		all = append(all, allow("PullThroughCache", "ecr:BatchImportUpstreamImage ecr:CreateRepository ecr:ReplicateImage ecr:TagResource"))
	}
	return all
}

func (b *builder) lifecycleHook(groups []render.Group) []statement {
	if !slices.ContainsFunc(groups, func(g render.Group) bool { return g.Config.EnableLifecycleHook }) {
		return nil
	}
	return []statement{b.owned(allow("CompleteHook", "autoscaling:CompleteLifecycleAction"))}
}
