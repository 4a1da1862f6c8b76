package terraform_test

import (
	"bytes"
	"maps"
	"math/rand/v2"
	"net/netip"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2/hclwrite"

	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform"
	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform/tftest"
)

type part struct {
	Name string `tf:"name,always"`
}

type thing struct {
	Text   string              `tf:"text,always"`
	Other  terraform.ID[thing] `tf:"other"`
	Range  netip.Prefix        `tf:"range"`
	Count  *int32              `tf:"count_of"`
	Off    bool                `tf:"off"`
	List   []string            `tf:"list"`
	Parts  []part              `tf:"part"`
	Labels map[string]string   `tf:"labels"`
}

func (thing) Type() string { return "test_thing" }

func only(t *testing.T, m *terraform.Module) []byte {
	t.Helper()
	files, err := m.Files()
	if err != nil || len(files) != 1 {
		t.Fatalf("got %d files and %v", len(files), err)
	}
	return files[0].Content
}

func TestLayout(t *testing.T) {
	m := terraform.NewModule("k.example.com")
	first, _ := terraform.Add(m, "a.tf", "1.a/b:c", thing{})
	_, _ = terraform.Add(m, "a.tf", "second", thing{
		Text: "x", Other: first.ID(), Range: netip.MustParsePrefix("10.0.0.0/8"), Count: new(int32), List: []string{"b", "a"},
		Parts: []part{{"p"}, {"q"}}, Labels: map[string]string{"z": "", "a.b": "c"},
	})
	want := terraform.Header("k.example.com") + `

resource "test_thing" "prefix_1-a--b_c" {
  text = ""
}

resource "test_thing" "second" {
  text     = "x"
  other    = test_thing.prefix_1-a--b_c.id
  range    = "10.0.0.0/8"
  count_of = 0
  list     = ["b", "a"]

  part {
    name = "p"
  }

  part {
    name = "q"
  }

  labels = {
    "a.b" = "c"
    "z"   = ""
  }
}
`
	if got := string(only(t, m)); got != want {
		t.Errorf("got:\n%s\nwant:\n%s", got, want)
	}
}

func TestTextStaysText(t *testing.T) {
	pieces := []string{"$", "%", "{", "}", "${", "%{", "$${", "~", `"`, `\`, "\n", "\r", "\t", "\x00", " ", "#", "//", "/*", "<<EOT", "=", ",", "a", "u0024", "é", "\u2028", "😀", "file(\"x\")"}
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		var text string
		for range random.IntN(8) {
			text += pieces[random.IntN(len(pieces))]
		}
		m := terraform.NewModule("k")
		_, _ = terraform.Add(m, "a.tf", text, thing{Text: text, List: []string{text}, Parts: []part{{text}}, Labels: map[string]string{text: text}})
		content := only(t, m)
		module, err := tftest.Parse(map[string]string{"a.tf": string(content)})
		want := tftest.Block{"text": text, "list": "[" + text + "]", "part.name": text, "labels." + text: text}
		if err != nil || len(module) != 1 || !maps.Equal(module[terraform.RefTo[thing](text).String()], want) {
			t.Fatalf("%q came back as %q (%v) from:\n%s", text, module, err, content)
		}
		if !bytes.Equal(hclwrite.Format(content), content) {
			t.Fatalf("not formatted:\n%s", content)
		}
	}
}

func TestNamesThatMeetAreRefused(t *testing.T) {
	m := terraform.NewModule("k")
	if _, err := terraform.Add(m, "a.tf", "a.b", thing{}); err != nil {
		t.Fatal(err)
	}
	if _, err := terraform.Add(m, "b.tf", "a-b", thing{}); err == nil || !strings.Contains(err.Error(), `"a.b" and "a-b" would both be test_thing.a-b`) {
		t.Errorf("a second address: %v", err)
	}
	if path, err := m.Data("../Key", nil, false); err != nil || path.String() != `"${path.module}/data/.._Key"` {
		t.Errorf("got %s and %v", path, err)
	}
	if _, err := m.Data("../key", nil, false); err == nil {
		t.Error("two files differ only in case")
	}
}
