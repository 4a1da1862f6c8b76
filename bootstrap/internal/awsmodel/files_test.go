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
)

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
