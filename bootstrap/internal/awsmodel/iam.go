package awsmodel

import (
	"fmt"
	"hash/fnv"
	"maps"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform"
	"github.com/slipway-k8s/slipway/internal/api"
)

type iamRole struct {
	Name     string         `tf:"name"`
	Trust    terraform.Expr `tf:"assume_role_policy"`
	Boundary string         `tf:"permissions_boundary"`
	Tags     tags           `tf:"tags"`
}

type rolePolicy struct {
	Name   string         `tf:"name"`
	Role   terraform.Expr `tf:"role"`
	Policy terraform.Expr `tf:"policy"`
}

type policyAttachment struct {
	Role   terraform.Expr `tf:"role"`
	Policy string         `tf:"policy_arn"`
}

type instanceProfile struct {
	Name string         `tf:"name"`
	Role terraform.Expr `tf:"role"`
	Tags tags           `tf:"tags"`
}

func (iamRole) Type() string          { return "aws_iam_role" }
func (rolePolicy) Type() string       { return "aws_iam_role_policy" }
func (policyAttachment) Type() string { return "aws_iam_role_policy_attachment" }
func (instanceProfile) Type() string  { return "aws_iam_instance_profile" }

// maxInlinePolicies is how many characters a role's inline policies may have together.
const maxInlinePolicies = 10240

// profile is an instance profile, and the policy that its instances should wait for.
type profile struct {
	name   terraform.ID[instanceProfile]
	policy []terraform.Expr
}

// addRoles makes a role for the groups that have no profile of their own, and tells what the others need.
func (b *builder) addRoles() {
	b.at("spec.iam.permissionsBoundary").arn(b.spec.IAM.PermissionsBoundary, "policy")
	extras := b.extraPolicies()
	for _, role := range roles {
		byProfile := map[string][]render.Group{}
		for _, g := range b.byRole[role] {
			b.of(g).key("iam").key("profile").arn(g.Spec.IAM.Profile, "instance-profile")
			byProfile[g.Spec.IAM.Profile] = append(byProfile[g.Spec.IAM.Profile], g)
		}
		for _, arn := range slices.Sorted(maps.Keys(byProfile)) {
			needed := policy(b.permissions(role, byProfile[arn]))
			if arn == "" {
				b.addRole(role, needed, extras[role])
			} else {
				b.Needs = append(b.Needs, Need{"instance profile " + arn, string(needed)})
			}
		}
		if _, made := byProfile[""]; !made {
			for _, at := range extras[role].fields {
				at.warn("has no effect: no %s group has a role that Slipway makes", role)
			}
		}
	}
	b.warnOfSharedProfiles()
}

func (b *builder) warnOfSharedProfiles() {
	privileged := map[string]bool{}
	for _, g := range b.byRole[api.RoleControlPlane] {
		privileged[g.Spec.IAM.Profile] = true
	}
	for _, g := range b.Groups {
		if arn := g.Spec.IAM.Profile; arn != "" && g.Role != api.RoleControlPlane && privileged[arn] {
			b.of(g).key("iam").key("profile").warn("control planes have this profile too, so this group's hosts can read the cluster's CA keys")
		}
	}
}

func (b *builder) addRole(role api.Role, own []byte, extra extraPolicies) {
	at, name := b.at("metadata.name"), b.Cluster.IAMName(role)
	service := "ec2.amazonaws.com"
	if b.partition == "aws-cn" {
		service += ".cn"
	}
	trust := policy([]statement{{Effect: "Allow", Principal: &principal{service}, Action: []string{"sts:AssumeRole"}}})
	ref := add(at, iamFile, name, iamRole{
		Name: name, Trust: terraform.Code("file(%s)", at.data("aws_iam_role_"+name+"_policy", trust, false)),
		Boundary: b.spec.IAM.PermissionsBoundary, Tags: b.plainTags(name),
	})
	inline := func(name string, document []byte) terraform.Expr {
		path := at.data("aws_iam_role_policy_"+name+"_policy", document, false)
		return add(at, iamFile, name, rolePolicy{name, ref.Attr("name"), terraform.Code("file(%s)", path)}).Expr
	}
	b.profiles[role] = profile{
		name:   add(at, iamFile, name, instanceProfile{name, ref.Attr("name"), b.plainTags(name)}).ID(),
		policy: []terraform.Expr{inline(name, own)},
	}

	var additional []byte
	if len(extra.statements) > 0 {
		additional, at = policy(extra.statements), extra.fields[0]
		inline("additional."+name, additional)
	}
	if size := policySize(own) + policySize(additional); size > maxInlinePolicies {
		at.refuse("the inline policies of the role %s come to %d characters, of which %d are Slipway's, and AWS takes %d: "+
			"make yours a managed policy, and list it in spec.externalPolicies", name, size, policySize(own), maxInlinePolicies)
	}
	for _, arn := range distinct(extra.arns) {
		hash := fnv.New32a()
		hash.Write([]byte(arn))
		add(b.at("spec.externalPolicies"), iamFile, fmt.Sprintf("%s-policyoverride-%d", roleWord(role), hash.Sum32()), policyAttachment{ref.Attr("name"), arn})
	}
	b.output(roleWord(role)+"s_role_arn", ref.Attr("arn"))
	b.output(roleWord(role)+"s_role_name", ref.Attr("name"))
}

func (b *builder) profileOf(g render.Group) profile {
	if arn := g.Spec.IAM.Profile; arn != "" {
		return profile{name: terraform.Existing[instanceProfile](arn[strings.LastIndex(arn, "/")+1:])}
	}
	return b.profiles[g.Role]
}
