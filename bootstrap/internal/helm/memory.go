package helm

import (
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"maps"
	"path"
	"reflect"
	"slices"
	"strings"
	"text/template"
	"time"

	"github.com/Masterminds/sprig/v3"
	chart "helm.sh/helm/v4/pkg/chart/v2"

	"github.com/slipway-k8s/slipway/internal/api"
)

// Memory holds what chance and the clock gave to a chart: each call's result, by
// its template, function, arguments and turn. So a password outlives a change of
// values or version, and a certificate is made anew when its names or its CA change.
// A seed would not do: Go's key generators are not functions of their random source.
type Memory map[string]json.RawMessage

// unrepeatable are the template functions that may answer the same question differently.
var unrepeatable = strings.Fields(`
	randAlpha randAlphaNum randAscii randBytes randInt randNumeric shuffle uuidv4 bcrypt htpasswd encryptAES
	genPrivateKey genCA genCAWithKey genSelfSignedCert genSelfSignedCertWithKey genSignedCert genSignedCertWithKey
	now ago date dateInZone date_in_zone htmlDate htmlDateInZone durationRound`)

// recorder answers calls from one Memory, and fills another.
type recorder struct {
	earlier, used Memory
	// files are the templates under way, the innermost last.
	files []visit
}

type visit struct {
	file  string
	turns map[string]int
}

func newRecorder(earlier Memory) *recorder {
	return &recorder{earlier: earlier, used: Memory{}, files: []visit{{turns: map[string]int{}}}}
}

// markTemplates has each template tell the recorder when it starts and ends.
// One that another includes, as for a checksum, then gives the same text there.
func markTemplates(c *chart.Chart) {
	// Subcharts that are aliases of one chart share their files.
	c.Templates = slices.Clone(c.Templates)
	for i, file := range c.Templates {
		if file != nil && !strings.HasPrefix(path.Base(file.Name), "_") {
			marked := *file
			marked.Data = fmt.Appendf(nil, "{{ enterFile %q }}%s{{ leaveFile }}", path.Join(c.ChartFullPath(), file.Name), file.Data)
			c.Templates[i] = &marked
		}
	}
}

func (r *recorder) functions() template.FuncMap {
	functions := template.FuncMap{
		"enterFile": func(name string) string {
			r.files = append(r.files, visit{name, map[string]int{}})
			return ""
		},
		"leaveFile": func() string {
			r.files = r.files[:len(r.files)-1]
			return ""
		},
		// Sprig's two have the order of a Go map.
		"keys": sortedKeys,
		"values": func(dict map[string]any) []any {
			values := []any{}
			for _, key := range sortedKeys(dict) {
				values = append(values, dict[key])
			}
			return values
		},
	}
	originals := sprig.TxtFuncMap()
	originals["now"] = func() time.Time { return time.Now().UTC().Truncate(time.Second) }
	for _, name := range unrepeatable {
		original := reflect.ValueOf(originals[name])
		functions[name] = reflect.MakeFunc(original.Type(), func(args []reflect.Value) []reflect.Value {
			return r.call(name, original, args)
		}).Interface()
	}
	return functions
}

func sortedKeys(dicts ...map[string]any) []string {
	keys := []string{}
	for _, dict := range dicts {
		keys = append(keys, slices.Sorted(maps.Keys(dict))...)
	}
	return keys
}

// call takes a function that returns one value, and perhaps an error.
func (r *recorder) call(name string, function reflect.Value, args []reflect.Value) []reflect.Value {
	key, signature := r.nextKey(name, args), function.Type()
	for _, memory := range []Memory{r.used, r.earlier} {
		result := reflect.New(signature.Out(0))
		if saved := memory[key]; json.Unmarshal(saved, result.Interface()) == nil && !dueForRenewal(saved) {
			r.used[key] = saved
			return []reflect.Value{result.Elem(), reflect.Zero(reflect.TypeFor[error]())}[:signature.NumOut()]
		}
	}
	results := function.Call(args)
	if saved, err := json.Marshal(results[0].Interface()); err == nil {
		r.used[key] = saved
	}
	return results
}

func (r *recorder) nextKey(name string, args []reflect.Value) string {
	var question []byte
	for _, arg := range args {
		question = fmt.Appendf(question, "%q\n", fmt.Sprint(arg))
	}
	current := r.files[len(r.files)-1]
	call := name + " " + api.DigestOf(question).String()
	current.turns[call]++
	return fmt.Sprintf("%s %s %d", current.file, call, current.turns[call])
}

// dueForRenewal reports whether a result is a certificate in the last third of its life.
func dueForRenewal(result json.RawMessage) bool {
	var pair struct{ Cert string }
	if json.Unmarshal(result, &pair) != nil {
		return false
	}
	block, _ := pem.Decode([]byte(pair.Cert))
	if block == nil {
		return false
	}
	cert, err := x509.ParseCertificate(block.Bytes)
	return err == nil && time.Until(cert.NotAfter) < cert.NotAfter.Sub(cert.NotBefore)/3
}
