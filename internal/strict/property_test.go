package strict_test

import (
	"bytes"
	"encoding/json"
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/strict"
)

// TestMain fixes the seed. The command line can still give another.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "1000", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

// awkward makes text from the pieces that mean something in YAML.
var awkward = rapid.Map(rapid.SliceOfN(rapid.OneOf(rapid.StringN(0, 2, -1), rapid.SampledFrom([]string{
	"\n", "\r\n", " ", "\t", ": ", "- ", "#", "---", "<<", "&a ", "*a", "!", "|", ">", "'", `"`, "{", "}", "[", "]", ",", "? ",
	"yes", "null", "~", "0644", "1.30", "1:30", "0x1", "1e3", "2001-01-01", "\u0085", "\u2028", "\ufeff", "name", "words", "labels",
})), 0, 8), func(pieces []string) string { return strings.Join(pieces, "") })

type texts struct {
	Name   string            `json:"name"`
	Labels map[string]string `json:"labels"`
	Words  []string          `json:"words"`
}

func TestAnyTextSurvivesEncoding(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := texts{
			Name:   awkward.Draw(t, "name"),
			Labels: rapid.MapOfN(awkward, awkward, 1, 3).Draw(t, "labels"),
			Words:  rapid.SliceOfN(awkward, 1, 3).Draw(t, "words"),
		}
		want.Name += "."
		asYAML, err := strict.Marshal(want, "")
		if err != nil {
			t.Fatal(err)
		}
		asJSON, err := json.MarshalIndent(want, "", "\t")
		if err != nil {
			t.Fatal(err)
		}
		for _, data := range [][]byte{asYAML, asJSON, bytes.ReplaceAll(asYAML, []byte("\n"), []byte("\r\n"))} {
			doc, problems := strict.ParseOne("f", data)
			if problems != nil {
				t.Fatalf("%v in:\n%s", problems, data)
			}
			var got texts
			doc.Decode(&got, strict.Options{})
			if diff := cmp.Diff(want, got); diff != "" {
				t.Fatalf("%s in:\n%s", diff, data)
			}
			if again, err := doc.Encode(); err != nil || !bytes.Equal(again, asYAML) {
				t.Fatalf("encoded as %q, want %q: %v", again, asYAML, err)
			}
		}

		// kOps reads the store with this library.
		var got texts
		if err := yaml.UnmarshalStrict(asYAML, &got); err != nil || !cmp.Equal(want, got, cmpopts.EquateEmpty()) {
			t.Fatalf("YAML 1.1 reads %q as %q: %v", asYAML, got, err)
		}
	})
}

func TestAnyInputGivesLocatedOneLineProblems(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := awkward.Draw(t, "start") + awkward.Draw(t, "end")
		docs, problems := strict.Parse("f", []byte(text))
		for _, doc := range docs {
			for _, item := range doc.Items() {
				item.Decode(new(sample), strict.Options{})
				problems = append(problems, item.Problems()...)
			}
		}
		for _, problem := range problems {
			if problem.Line < 1 || strings.Contains(problem.Error(), "\n") {
				t.Fatalf("got %#v", problem)
			}
		}
	})
}
