// Package imports holds the rules on what may import what, and on what is exported.
package imports

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slipway-k8s/slipway/internal/testenv"
)

const module = "github.com/slipway-k8s/slipway/"

// goList returns a template's line for each package, split into words.
func goList(t *testing.T, template string, args ...string) [][]string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), "go", append([]string{"list", "-f", template}, args...)...)
	cmd.Dir, cmd.Env, cmd.Stderr = testenv.Root(t), append(os.Environ(), "GOOS=linux", "CGO_ENABLED=0"), t.Output()
	out, err := cmd.Output()
	if err != nil {
		t.Fatal(err)
	}
	var lines [][]string
	for line := range strings.Lines(string(out)) {
		lines = append(lines, strings.Fields(line))
	}
	return lines
}

func component(pkg string) string {
	name, _, _ := strings.Cut(strings.TrimPrefix(pkg, module), "/")
	return name
}

func TestComponentsImportOnlyWhatTheyMay(t *testing.T) {
	// Each may also import itself and internal.
	allowed := map[string][]string{
		"internal":    {},
		"userdata":    {},
		"channels":    {},
		"protokube":   {},
		"nodeup":      {"userdata"},
		"bootstrap":   {"userdata", "nodeup"},
		"cmd":         {"bootstrap", "nodeup", "protokube", "channels"},
		"integration": {"userdata", "bootstrap", "nodeup", "protokube", "channels"},
	}
	for _, line := range goList(t, `{{.ImportPath}} {{join .Imports " "}}`, "./...") {
		from := component(line[0])
		may, known := allowed[from]
		if !known {
			t.Errorf("%s is in a folder that has no rule", line[0])
		}
		for _, imported := range line[1:] {
			to := component(imported)
			if strings.HasPrefix(imported, module) && to != from && to != "internal" && !slices.Contains(may, to) {
				t.Errorf("%s imports %s", line[0], imported)
			}
		}
	}
}

func TestProgramsLinkOnlyWhatTheyNeed(t *testing.T) {
	const download, memory = "every host downloads it before anything else", "it stays in memory on every host"
	const sdkClients, signed = "github.com/aws/aws-sdk-go-v2/service", "hosts sign their few calls by hand"
	const gophercloud = "github.com/gophercloud"
	for program, banned := range map[string]map[string]string{
		"nodeup": {
			"k8s.io/client-go":               download,
			"helm.sh":                        download,
			"github.com/hashicorp/hcl":       download,
			module + "bootstrap":             download,
			module + "internal/api/manifest": download,
			sdkClients:                       signed,
			gophercloud:                      download,
			"testing":                        download,
		},
		"protokube": {
			"k8s.io/client-go/kubernetes": memory,
			"k8s.io/client-go/informers":  memory,
			module + "channels":           "it runs the channels program instead",
			sdkClients:                    signed,
			gophercloud:                   memory,
		},
		"channels": {sdkClients: signed, gophercloud: "it only reads a few objects"},
	} {
		for _, line := range goList(t, "{{.ImportPath}}", "-deps", "./cmd/"+program) {
			for prefix, why := range banned {
				if line[0] == prefix || strings.HasPrefix(line[0], prefix+"/") {
					t.Errorf("%s links %s, but %s", program, line[0], why)
				}
			}
		}
	}
}

// Whatever is exported outside an internal folder must work for ever. Add to this list; never take from it.
var exported = map[string][]string{
	"bootstrap": {"Main"},
	"channels":  {"Main"},
	"nodeup":    {"Check", "Main"},
	"protokube": {"Main"},
	"userdata": {
		"ApplicationCredential", "ApplicationCredential.AuthURL", "ApplicationCredential.CA", "ApplicationCredential.Env",
		"ApplicationCredential.ID", "ApplicationCredential.Insecure", "ApplicationCredential.Interface",
		"ApplicationCredential.Region", "ApplicationCredential.Secret",
		"Contents", "Contents.ApplicationCredential", "Contents.BootConfig", "Contents.BootstrapToken",
		"Contents.Credentials", "Contents.EnrolmentKey", "Contents.Env",
		"Credentials", "Credentials.AccessKeyID", "Credentials.SecretAccessKey", "Parse",
		"Part", "Part.Content", "Part.Name", "Part.Type", "PartSize", "PartSize.Bytes", "PartSize.Name", "Render", "Sizes",
		"Spec", "Spec.ApplicationCredential", "Spec.BootConfig", "Spec.BootstrapToken",
		"Spec.Compress", "Spec.Credentials", "Spec.EnrolmentKey", "Spec.Env", "Spec.InstanceRole",
		"Spec.Mirrors", "Spec.NodeupSHA256", "Spec.Parts", "Spec.PrivateBootConfig", "Spec.ProxyEnv",
	},
}

func TestExportedNames(t *testing.T) {
	got := map[string][]string{}
	for _, line := range goList(t, `{{.ImportPath}} {{.Name}} {{join .GoFiles " "}}`, "./...") {
		pkg := strings.TrimPrefix(line[0], module)
		if line[1] == "main" || slices.Contains(strings.Split(pkg, "/"), "internal") {
			continue
		}
		for _, name := range line[2:] {
			file, err := parser.ParseFile(token.NewFileSet(), filepath.Join(testenv.Root(t), pkg, name), nil, parser.SkipObjectResolution)
			if err != nil {
				t.Fatal(err)
			}
			if names := slices.Concat(got[pkg], exportedNames(file)); len(names) > 0 {
				got[pkg] = slices.Sorted(slices.Values(names))
			}
		}
	}
	if diff := cmp.Diff(exported, got); diff != "" {
		t.Errorf("exported names (-listed +found):\n%s", diff)
	}
}

func exportedNames(file *ast.File) []string {
	var names []string
	add := func(prefix string, idents ...*ast.Ident) {
		for _, ident := range idents {
			if ident.IsExported() {
				names = append(names, prefix+ident.Name)
			}
		}
	}
	ast.Inspect(file, func(node ast.Node) bool {
		switch node := node.(type) {
		case *ast.FuncDecl:
			if node.Recv == nil {
				add("", node.Name)
			} else if receiver := strings.TrimPrefix(types.ExprString(node.Recv.List[0].Type), "*"); ast.IsExported(receiver) {
				add(receiver+".", node.Name)
			}
			return false
		case *ast.ValueSpec:
			add("", node.Names...)
			return false
		case *ast.TypeSpec:
			add("", node.Name)
			if fields, ok := node.Type.(*ast.StructType); ok && node.Name.IsExported() {
				for _, field := range fields.Fields.List {
					add(node.Name.Name+".", field.Names...)
				}
			}
			return false
		}
		return true
	})
	return names
}
