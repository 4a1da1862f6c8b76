package awsmodel_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/slipway-k8s/slipway/bootstrap/internal/awsmodel"
	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform"
	"github.com/slipway-k8s/slipway/internal/cloud/aws"
)

func TestGroupDefaults(t *testing.T) {
	o := build(t, small)
	o.has(webGroup, "min_size", "2", "max_size", "2", "desired_capacity", "")
	o.has(webTemplate, "instance_type", "t3.medium", "metadata_options.http_tokens", "required", "metadata_options.http_put_response_hop_limit", "1")
	o.has("aws_autoscaling_group.brain-masters-k-example-com", "max_size", "1", "tag[k8s.io/role/control-plane].value", "1")
	build(t, with(inWeb, "minSize: 5")).has(webGroup, "min_size", "5", "max_size", "5")
	build(t, with(inWeb, "maxSize: 0")).has(webGroup, "min_size", "0", "max_size", "0")
	if len(o.Warnings) > 0 {
		t.Error(o.Warnings)
	}
}

func TestGroupSettings(t *testing.T) {
	o := build(t, rich)
	const root = "block_device_mappings[data.aws_ami.ami-0123.root_device_name].ebs."
	o.has("aws_launch_template.brain-masters-k-example-com", "image_id", "ami-0123", root+"encrypted", "true", root+"volume_size", "64",
		"placement.tenancy", "dedicated", "ebs_optimized", "true", "network_interfaces.ipv6_address_count", "1")
	o.has("aws_launch_template.warm-k-example-com", "block_device_mappings[/dev/xvdd].ebs.delete_on_termination", "false",
		"block_device_mappings[/dev/xvdd].ebs.iops", "", "credit_specification.cpu_credits", "unlimited")
	o.has("aws_launch_template.spot-k-example-com", "instance_market_options.spot_options.max_price", "0.1",
		"tags.k8s.io/cluster-autoscaler/node-template/taint/spot", "yes:NoSchedule")
	const wanted = "mixed_instances_policy.launch_template.override.instance_requirements."
	o.has("aws_autoscaling_group.sized-k-example-com", wanted+"memory_mib.min", "4096", wanted+"vcpu_count.max", "8", "capacity_rebalance", "true",
		"mixed_instances_policy.instances_distribution.on_demand_percentage_above_base_capacity", "0")
	o.has("aws_autoscaling_group.door-k-example-com", "vpc_zone_identifier", "[aws_subnet.edge-a-k-example-com.id aws_subnet.edge-b-k-example-com.id]")
	o.has("aws_ebs_volume.a-etcd-main-k-example-com", "type", "io2", "iops", "500", "encrypted", "true", "tags.k8s.io/etcd/main", "a/a")
}

// A version that was set by hand differs from this number, so a plan shows it.
func TestGroupFollowsTheLatestTemplate(t *testing.T) {
	const latest, ignored = webTemplate + ".latest_version", "[initial_lifecycle_hook]"
	build(t, small).has(webGroup, "launch_template.version", latest, "lifecycle.ignore_changes", ignored)
	build(t, with(inWeb, "mixedInstancesPolicy: {instances: [m5.large]}")).has(webGroup,
		"mixed_instances_policy.launch_template.launch_template_specification.version", latest, "lifecycle.ignore_changes", ignored)
}

func TestHookExistsBeforeAnyInstance(t *testing.T) {
	o := build(t, with(inCluster, "warmPool: {enableLifecycleHook: true}", inWeb, "warmPool: {minSize: 1, lifecycleHookTimeout: 900}"))
	o.has(webGroup, "warm_pool.min_size", "1", "initial_lifecycle_hook.name", aws.WarmPoolHook, "initial_lifecycle_hook.heartbeat_timeout", "900",
		"initial_lifecycle_hook.lifecycle_transition", "autoscaling:EC2_INSTANCE_LAUNCHING", "wait_for_capacity_timeout", "0")
	o.has("aws_autoscaling_lifecycle_hook.kops-warmpool-web", "name", aws.WarmPoolHook, "heartbeat_timeout", "900", "autoscaling_group_name", webGroup+".id")
	o.has("aws_autoscaling_group.brain-masters-k-example-com", "warm_pool.min_size", "", "initial_lifecycle_hook.name", "")
	wantGrant(t, o.policy("nodes"), "autoscaling:CompleteLifecycleAction", "*")

	o = build(t, with(inWeb, "warmPool: {}"))
	o.has(webGroup, "warm_pool.min_size", "0", "initial_lifecycle_hook.name", "")
	o.lacks("aws_autoscaling_lifecycle_hook")
}

// search follows a template's image to the look-up that it was first taken from.
func (o output) search(template string) string {
	o.t.Helper()
	kept := strings.TrimSuffix(o.module[template]["image_id"], ".input.id")
	o.has(kept, "lifecycle.ignore_changes", "[input]")
	return strings.TrimSuffix(o.module[kept]["input.id"], ".id")
}

func TestImages(t *testing.T) {
	const noble = "[ubuntu/images/hvm-ssd-gp3/ubuntu-noble-24.04-%s-server-*]"
	addresses := map[string]bool{}
	for setting, want := range map[string][2]string{
		"machineType: g4dn.xlarge":                        {"[099720109477]", fmt.Sprintf(noble, "amd64")},
		"machineType: t4g.medium":                         {"[099720109477]", fmt.Sprintf(noble, "arm64")},
		"mixedInstancesPolicy: {instances: [c7gn.large]}": {"[099720109477]", fmt.Sprintf(noble, "arm64")},
		"image: ubuntu/ubuntu/images/one":                 {"[099720109477]", "[ubuntu/images/one]"},
		"image: 111122223333/ubuntu/images/one":           {"[111122223333]", "[ubuntu/images/one]"},
		"image: golden-1":                                 {"[self]", "[golden-1]"},
		"image: golden-2":                                 {"[self]", "[golden-2]"},
	} {
		o := build(t, with(inWeb, setting))
		o.has(o.search(webTemplate), "owners", want[0], "filter[name].values", want[1])
		addresses[o.module[webTemplate]["image_id"]] = true
	}
	// What is kept for one choice is never used for another, so a change of spec.image takes effect.
	if len(addresses) != 6 {
		t.Errorf("six choices have the addresses %v", addresses)
	}

	o := build(t, with(inWeb, "image: ssm:/images/worker"))
	parameter := o.module.OfType("data.aws_ssm_parameter")[0]
	o.has(parameter, "name", "/images/worker")
	o.has(o.search(webTemplate), "filter[image-id].values", "["+parameter+".insecure_value]")
}

func TestStoreObjectsAreCopies(t *testing.T) {
	o := build(t, rich)
	o.has("aws_s3_object_copy.nodeupconfig-warm", "provider", "aws.files", "bucket", "state",
		"key", "k.example.com/igconfig/node/warm/nodeupconfig.yaml", "source", "state/k.example.com/pinned/warm")
	o.has("provider.aws", "region", "eu-west-1", "max_retries", "3")
	o.has("provider.aws.files", "region", "us-east-2")

	in := mustInput(edit(small, "s3://state/k.example.com", "s3://state"))
	in.StoreRegion = "ap-south-1"
	o = buildFrom(t, in)
	o.has("provider.aws.files", "region", "ap-south-1")
	o.has("aws_s3_object_copy.nodeupconfig-web", "source", "state/pinned/web")

	o = build(t, edit(small, "s3://state", "file:///state"))
	o.lacks("aws_s3_object_copy")
	contains(t, o.module["terraform_data.store"]["lifecycle.precondition.error_message"], "use an s3:// store", true)
}

// Terraform hands create_before_destroy on to all that a resource depends on, and it would make a copy's replacement delete it.
func TestNoCopyIsCreatedBeforeItIsDestroyed(t *testing.T) {
	o := build(t, rich)
	for address, block := range o.module {
		text := fmt.Sprint(block)
		switch kind, _, _ := strings.Cut(address, "."); kind {
		case "aws_autoscaling_group", "aws_autoscaling_lifecycle_hook", "aws_s3_object_copy", "output", "locals":
			contains(t, text, "create_before_destroy", false)
		default:
			contains(t, text, "aws_s3_object_copy.", false)
			contains(t, text, "aws_autoscaling_group.", false)
		}
	}
}

func TestSecretsMakeFilesPrivate(t *testing.T) {
	for manifests, want := range map[string][]string{
		small: nil,
		with(inCluster, "target: {terraform: {providerExtraConfig: {secret_key: s}}}"): {"slipway-providers.tf"},
		with(inCluster, "egressProxy: {httpProxy: {host: 'u:p@proxy.example.com'}}"): {
			"data/aws_launch_template_brain.masters.k.example.com_user_data", "data/aws_launch_template_web.k.example.com_user_data",
		},
	} {
		var private []string
		for _, file := range must(build(t, manifests).Files()) {
			if file.Private {
				private = append(private, file.Name)
			}
		}
		if !slices.Equal(private, want) {
			t.Errorf("private: %s, want %s", private, want)
		}
	}
}

func TestOutputDoesNotDependOnTheOrderOfMaps(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	labels := []string{"a: x", "b: ''", "c.d/e: z", "f: '1'", "g: h"}
	var first map[string]string
	for range 10 {
		random.Shuffle(len(labels), func(i, j int) { labels[i], labels[j] = labels[j], labels[i] })
		shuffled := "{" + strings.Join(labels, ", ") + "}"
		o := build(t, edit(rich, "{team: tools}", shuffled, "  minSize: 0\n", "  nodeLabels: "+shuffled+"\n"))
		if first == nil {
			first = o.files
		}
		if !maps.Equal(o.files, first) {
			t.Fatalf("%s gives other files", shuffled)
		}
		// A bastion has user data like any group, so it is never empty in one run and absent in the next.
		o.has("aws_launch_template.door-k-example-com", "user_data", `filebase64("${path.module}/data/aws_launch_template_door.k.example.com_user_data")`)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const text = "${file(\"x\")} %{ if true } $${a} \\ \n # }"
	quoted := strconv.Quote(text)
	o := build(t, with(inCluster, "cloudLabels: {"+quoted+": "+quoted+"}", inCluster, "sshKeyName: "+quoted,
		inCluster, "target: {terraform: {providerExtraConfig: {profile: "+quoted+"}}}", inWeb, "image: "+quoted))
	o.has("aws_vpc.k-example-com", "tags."+text, text)
	o.has(webGroup, "tag["+text+"].value", text)
	o.has(webTemplate, "key_name", text)
	o.has(o.search(webTemplate), "filter[name].values", "["+text+"]")
	o.has("provider.aws", "profile", text)
	// IAM would refuse these characters.
	o.has("aws_iam_role.nodes-k-example-com", "tags."+text, "")
	contains(t, o.Warnings.Error(), "left off IAM roles", true)
}

func BenchmarkModel(b *testing.B) {
	for _, n := range []int{250, 2500} {
		var manifests strings.Builder
		for i := range n {
			manifests.WriteString(group(fmt.Sprint("g", i), "role: Node"))
		}
		in := mustInput(small + manifests.String())
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				model, problems := awsmodel.Build(in)
				must(must(model, problems.Err()).Files())
			}
		})
	}
}

func TestFilesAreFormatted(t *testing.T) {
	for name, text := range build(t, rich).files {
		if strings.HasSuffix(name, ".tf") && (string(hclwrite.Format([]byte(text))) != text || !strings.HasPrefix(text, terraform.Header("k.example.com")+"\n")) {
			t.Errorf("%s lacks the header, or is not formatted:\n%s", name, text)
		}
	}
}
