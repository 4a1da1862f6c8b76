package bootstrap_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform/tftest"
	"github.com/slipway-k8s/slipway/internal/testenv/corpus"
)

var iamRoles = []string{"masters", "nodes", "bastions"}

// terraformOutside runs slipway terraform on manifests from outside the repository, with the SSH key that is beside them.
func terraformOutside(s *site, dir, manifests string, args ...string) tftest.Module {
	s.t.Helper()
	set, problems := corpus.Load(manifests)
	s.seedFor(must(set, problems.Err()))
	if key, err := os.ReadFile(filepath.Join(dir, "id_rsa.pub")); err == nil {
		s.write("key.pub", string(key))
	}
	s.terraform(manifests, args...).ok()
	files := s.folder("out")
	module := must(tftest.Parse(files))
	for _, role := range iamRoles {
		for name, text := range files {
			if strings.HasPrefix(name, "data/aws_iam_role_policy_"+role+".") {
				module["policy."+role] = actions(text)
			}
		}
	}
	return module
}

// actions makes a block of what a policy allows.
func actions(document string) tftest.Block {
	var policy struct {
		Statement []struct{ Action json.RawMessage }
	}
	if err := json.Unmarshal([]byte(document), &policy); err != nil {
		panic(err)
	}
	block := tftest.Block{}
	for _, statement := range policy.Statement {
		for _, action := range regexp.MustCompile(`[\w-]+:[\w*]+`).FindAllString(string(statement.Action), -1) {
			block[action] = "allowed"
		}
	}
	return block
}

// kopsModule reads a case's Terraform and policies, at the addresses that the manual says they have here.
func kopsModule(dir string) tftest.Module {
	module := tftest.Module{}
	for address, block := range must(tftest.Parse(map[string]string{"kubernetes.tf": string(must(os.ReadFile(filepath.Join(dir, "kubernetes.tf"))))})) {
		if list := block["prefix_list_ids"]; list != "" {
			address = strings.Replace(address, "from-0-0-0-0--0-", "from-"+strings.Trim(list, "[]")+"-", 1)
		}
		if name, ok := strings.CutPrefix(address, "aws_s3_object."); ok {
			// kOps' tests put all of a memfs:// URL in the key, in a bucket of their own.
			block["bucket"], block["key"], _ = strings.Cut(block["key"], "/")
			address = "aws_s3_object_copy." + name
		}
		module[address] = block
	}
	for _, role := range iamRoles {
		if document, err := os.ReadFile(filepath.Join(dir, "iam", role+".json")); err == nil {
			module["policy."+role] = actions(string(document))
		}
	}
	return module
}

var rootDevice = regexp.MustCompile(`\[(/dev/xvda|[^\]]*\.root_device_name)\]`)

// itemized makes each item of a list an argument, and calls the root volume root.
func itemized(block tftest.Block) tftest.Block {
	flat := tftest.Block{}
	for path, value := range block {
		path = rootDevice.ReplaceAllString(path, "[root]")
		list, isList := strings.CutPrefix(value, "[")
		if !isList {
			flat[path] = value
			continue
		}
		for item := range strings.FieldsSeq(strings.TrimSuffix(list, "]")) {
			flat[path+"["+item+"]"] = "listed"
		}
	}
	return flat
}

// departure is one way in which our module differs from kOps'. A whole block has no argument.
type departure struct{ address, argument, change, ours, theirs string }

func departures(ours, theirs tftest.Module) []departure {
	var all []departure
	for address, block := range ours {
		if theirs[address] == nil {
			all = append(all, departure{address: address, change: "added"})
			continue
		}
		mine, kops := itemized(block), itemized(theirs[address])
		for path, value := range mine {
			if other, set := kops[path]; !set {
				all = append(all, departure{address, path, "added", value, ""})
			} else if other != value {
				all = append(all, departure{address, path, "is " + value, value, other})
			}
		}
		for path, other := range kops {
			if _, set := mine[path]; !set {
				all = append(all, departure{address, path, "missing", "", other})
			}
		}
	}
	for address := range theirs {
		if ours[address] == nil {
			all = append(all, departure{address: address, change: "missing"})
		}
	}
	return all
}

// pattern is one of the quoted texts in a cell of the manual's tables.
type pattern struct {
	*regexp.Regexp
	text string
	used bool
}

// listedDeparture is a row: its patterns for the address, the argument and the change.
type listedDeparture [3][]*pattern

func readDepartures() []listedDeparture {
	var rows []listedDeparture
	row := regexp.MustCompile("(?m)^\\| (`[^|]+) \\|([^|]*)\\| (added|missing|is `[^`]+`) \\| \\S.* \\|$")
	for _, cells := range row.FindAllStringSubmatch(string(must(os.ReadFile("../docs/kops-terraform-differences.md"))), -1) {
		var listed listedDeparture
		for i, cell := range []string{cells[1], cells[2], cells[3]} {
			for text := range strings.SplitSeq(strings.TrimSpace(strings.ReplaceAll(cell, "`", "")), ", ") {
				expr := "^" + strings.ReplaceAll(regexp.QuoteMeta(text), `\*`, ".*") + "$"
				listed[i] = append(listed[i], &pattern{Regexp: regexp.MustCompile(expr), text: text})
			}
		}
		rows = append(rows, listed)
	}
	return rows
}

func (row listedDeparture) covers(d departure) bool {
	var matches []*pattern
	for i, text := range []string{d.address, d.argument, d.change} {
		found := slices.IndexFunc(row[i], func(p *pattern) bool { return p.MatchString(text) })
		if found < 0 {
			return false
		}
		matches = append(matches, row[i][found])
	}
	for _, p := range matches {
		p.used = true
	}
	return true
}

func TestTerraformAgreesWithKops(t *testing.T) {
	cases := corpus.Dirs(t, "kubernetes.tf")
	rows, ran := readDepartures(), 0
	for _, dir := range cases {
		t.Run(filepath.Base(dir), func(t *testing.T) {
			ran++
			s := newSite(t)
			manifests := emittable(s, dir).Manifests
			if manifests == "" {
				return
			}
			for _, d := range departures(terraformOutside(s, dir, manifests, "--ignore-unsupported"), kopsModule(dir)) {
				if !slices.ContainsFunc(rows, func(row listedDeparture) bool { return row.covers(d) }) {
					t.Errorf("%s %s %s (ours %q, kOps' %q)", d.address, d.argument, d.change, d.ours, d.theirs)
				}
			}
		})
	}
	// A run of some cases can't tell what is unused.
	if ran < len(cases) {
		return
	}
	for _, row := range rows {
		for _, p := range slices.Concat(row[:]...) {
			if !p.used {
				t.Errorf("no case has the difference %q, in the row for %s", p.text, row[0][0].text)
			}
		}
	}
}
