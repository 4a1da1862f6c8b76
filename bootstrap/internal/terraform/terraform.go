// Package terraform turns typed values into the files of a Terraform module,
// in the layout of `tofu fmt`. It knows no provider, and does no I/O.
package terraform

import (
	"bytes"
	"fmt"
	"maps"
	"runtime"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"
)

// HeaderPrefix is how every .tf file starts.
const HeaderPrefix = "# Written by slipway, which replaces this file on each run. Cluster: "

// Header is the first line of a cluster's .tf files, without its newline.
func Header(cluster string) string { return HeaderPrefix + cluster }

// File is one file of the module.
type File struct {
	// Name is a path with slashes, under the module's folder.
	Name    string
	Content []byte
	// Private is set if not everyone may read the content.
	Private bool
}

// Module collects blocks and data files.
type Module struct {
	cluster string
	blocks  map[string][]block
	private map[string]bool
	data    []File
	// owners has what each address and file name was made from.
	owners map[string]string
}

type block struct {
	keyword string
	labels  []string
	body    any
}

// NewModule returns an empty module.
func NewModule(cluster string) *Module {
	return &Module{cluster: cluster, blocks: map[string][]block{}, private: map[string]bool{}, owners: map[string]string{}}
}

// Block adds a block to a .tf file. Its body is a struct: see encoder.body.
func (m *Module) Block(file string, body any, keyword string, labels ...string) {
	m.blocks[file] = append(m.blocks[file], block{keyword, labels, body})
}

// MakePrivate marks a .tf file as holding a secret.
func (m *Module) MakePrivate(file string) { m.private[file] = true }

// claim fails if two names come to the same thing.
func (m *Module) claim(thing, name string) error {
	if first, taken := m.owners[thing]; taken {
		return fmt.Errorf("%q and %q would both be %s in Terraform: rename one", first, name, thing)
	}
	m.owners[thing] = name
	return nil
}

// Add declares a resource or a data source. It fails if its address is taken.
func Add[T Resource](m *Module, file, name string, body T) (Ref[T], error) {
	ref := RefTo[T](name)
	keyword, kind := "resource", body.Type()
	if rest, ok := strings.CutPrefix(kind, "data."); ok {
		keyword, kind = "data", rest
	}
	m.Block(file, body, keyword, kind, Identifier(name))
	return ref, m.claim(ref.source, name)
}

// Data adds a file under data/, and returns its path. It fails if the name is
// taken, if only on a disk that ignores case.
func (m *Module) Data(name string, content []byte, private bool) (Expr, error) {
	path := "data/" + strings.Map(func(r rune) rune {
		if r == '.' || inIdentifier(r) {
			return r
		}
		return '_'
	}, name)
	m.data = append(m.data, File{path, content, private})
	return Expr{`"${path.module}/` + path + `"`}, m.claim(strings.ToLower(path), name)
}

// Files returns the .tf files by name, and then the data files.
func (m *Module) Files() ([]File, error) {
	files := make([]File, len(m.blocks))
	var encoders errgroup.Group
	encoders.SetLimit(runtime.GOMAXPROCS(0))
	for i, name := range slices.Sorted(maps.Keys(m.blocks)) {
		encoders.Go(func() error {
			content := bytes.NewBufferString(Header(m.cluster) + "\n")
			for _, b := range m.blocks[name] {
				if err := encode(b, content); err != nil {
					return fmt.Errorf("%s: %s %s: %w", name, b.keyword, b.labels, err)
				}
			}
			files[i] = File{name, content.Bytes(), m.private[name]}
			return nil
		})
	}
	if err := encoders.Wait(); err != nil {
		return nil, err
	}
	return append(files, m.data...), nil
}
