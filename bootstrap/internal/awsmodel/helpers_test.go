package awsmodel_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/bootstrap/internal/awsmodel"
	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform/tftest"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/strict"
)

var small, rich = fixture("small"), fixture("rich")

func fixture(name string) string { return string(must(os.ReadFile("testdata/" + name + ".yaml"))) }

// Lines of the small fixture after which a test can add settings.
const (
	inCluster = "  kubernetesVersion: 1.34.3\n"
	inBrain   = "  role: Master\n"
	inWeb     = "  role: Node\n"
	subnetA   = "  - {name: a, zone: eu-west-1a, cidr: 10.1.0.0/24}\n"
)

const (
	webGroup    = "aws_autoscaling_group.web-k-example-com"
	webTemplate = "aws_launch_template.web-k-example-com"
	publicKey   = "ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIIqI4910CfGV/VLbLTy6XXLKZwm/HZQSG/N0iAG0D29c"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// edit replaces each old text, which must be there, with the new one after it.
func edit(text string, oldNew ...string) string {
	for pair := range slices.Chunk(oldNew, 2) {
		if !strings.Contains(text, pair[0]) {
			panic("the fixture has no " + pair[0])
		}
		text = strings.Replace(text, pair[0], pair[1], 1)
	}
	return text
}

// with puts each setting after the line of the small fixture before it.
func with(placeSetting ...string) string {
	text := small
	for pair := range slices.Chunk(placeSetting, 2) {
		text = edit(text, pair[0], pair[0]+"  "+pair[1]+"\n")
	}
	return text
}

// group is the document of one more group.
func group(name, spec string) string {
	return "---\napiVersion: kops.k8s.io/v1alpha2\nkind: InstanceGroup\nmetadata: {name: " + name + "}\nspec: {" + spec + "}\n"
}

func slipway(spec string) string {
	return "---\napiVersion: slipway/v1\nkind: Slipway\nmetadata: {name: k.example.com}\nspec: {" + spec + "}\n"
}

// input stands in for the renderer: a group's user data is its name.
func input(manifests string) (awsmodel.Input, strict.Problems) {
	set, problems := manifest.Load([]manifest.Source{{Name: "k.yaml", Data: []byte(manifests)}}, manifest.Options{})
	if problems != nil {
		return awsmodel.Input{}, problems
	}
	cluster, problems := complete.Complete(set, "")
	if problems != nil {
		return awsmodel.Input{}, problems
	}
	in := awsmodel.Input{Cluster: cluster, SSHKeys: []string{publicKey}}
	for _, g := range cluster.Groups {
		in.Groups = append(in.Groups, render.Group{Group: g, UserData: []byte(g.Name), Architectures: api.Arches()})
		in.Copies = append(in.Copies, awsmodel.Copy{Key: store.ConfigKey(g.Role, g.Name), Source: "pinned/" + g.Name})
	}
	return in, nil
}

func mustInput(manifests string) awsmodel.Input {
	in, problems := input(manifests)
	return must(in, problems.Err())
}

// output is a model, with its files and what they say.
type output struct {
	*awsmodel.Model
	t      testing.TB
	files  map[string]string
	module tftest.Module
}

func build(t testing.TB, manifests string) output {
	t.Helper()
	return buildFrom(t, mustInput(manifests))
}

func buildFrom(t testing.TB, in awsmodel.Input) output {
	t.Helper()
	model, problems := awsmodel.Build(in)
	if problems != nil {
		t.Fatal(problems)
	}
	out := output{Model: model, t: t, files: map[string]string{}}
	for _, file := range must(model.Files()) {
		out.files[file.Name] = string(file.Content)
	}
	out.module = must(tftest.Parse(out.files))
	return out
}

// has checks a block's arguments, given as paths and values. An empty value means that there is no such argument.
func (o output) has(address string, pathValue ...string) {
	o.t.Helper()
	block := o.module[address]
	if block == nil {
		o.t.Errorf("no %s", address)
		return
	}
	for pair := range slices.Chunk(pathValue, 2) {
		if got := block[pair[0]]; got != pair[1] {
			o.t.Errorf("%s: %s is %q, want %q", address, pair[0], got, pair[1])
		}
	}
}

func (o output) lacks(kinds ...string) {
	o.t.Helper()
	for _, kind := range kinds {
		if found := o.module.OfType(kind); len(found) > 0 {
			o.t.Errorf("want no %s, got %s", kind, found)
		}
	}
}

func (o output) need(subject string) string {
	o.t.Helper()
	for _, need := range o.Needs {
		if need.Subject == subject {
			return need.Text
		}
	}
	o.t.Fatalf("no need of %s in %v", subject, o.Needs)
	return ""
}

func contains(t testing.TB, text, part string, want bool) {
	t.Helper()
	if strings.Contains(text, part) != want {
		t.Errorf("holds %q: %t, want %t:\n%s", part, !want, want, text)
	}
}
