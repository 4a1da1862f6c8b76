package awsmodel

import (
	"regexp"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// field is a place in the manifests: the cause of a resource, or of a problem.
type field struct {
	b    *builder
	doc  *manifest.Header
	path strict.Path
}

// at is a field of the Cluster.
func (b *builder) at(path strict.Path) field { return field{b, &b.Cluster.Header, path} }

// of is a group's spec.
func (b *builder) of(g render.Group) field { return field{b, &g.Header, "spec"} }

// named is the name of the document that f is in.
func (f field) named() field { return field{f.b, f.doc, "metadata.name"} }

func (f field) key(name string) field { return field{f.b, f.doc, f.path.Field(name)} }
func (f field) index(i int) field     { return field{f.b, f.doc, f.path.Index(i)} }

func (f field) refuse(format string, args ...any) { f.report(&f.b.problems, format, args...) }
func (f field) warn(format string, args ...any)   { f.report(&f.b.Warnings, format, args...) }

// report records a problem once, though many resources may run into it.
func (f field) report(list *strict.Problems, format string, args ...any) {
	if problem := f.doc.Problemf(f.path, format, args...); !f.b.reported[problem] {
		f.b.reported[problem] = true
		*list = append(*list, problem)
	}
}

// clash refuses the field for the first of its resources whose name is taken.
func (f field) clash(err error) {
	if err == nil {
		return
	}
	if mark := f.doc.Problemf(f.path, "clash"); !f.b.reported[mark] {
		f.b.reported[mark] = true
		f.refuse("%v", err)
	}
}

// add declares a resource that the field gives rise to.
func add[T terraform.Resource](f field, file, name string, body T) terraform.Ref[T] {
	ref, err := terraform.Add(f.b.module, file, name, body)
	f.clash(err)
	return ref
}

// data adds a file under data/, and returns its path.
func (f field) data(name string, content []byte, private bool) terraform.Expr {
	path, err := f.b.module.Data(name, content, private)
	f.clash(err)
	return path
}

// oneOf refuses a value that is set and not allowed.
func (f field) oneOf(value string, allowed ...string) {
	if value != "" && !slices.Contains(allowed, value) {
		f.refuse("want one of %s; found %s%s", strings.Join(allowed, ", "), strict.Quote(value), strict.Suggest(value, allowed))
	}
}

// within refuses a number that is set and outside AWS' bounds.
func within[N int32 | int64](f field, n *N, low, high N) {
	if n != nil && (*n < low || *n > high) {
		f.refuse("AWS takes %d to %d, not %d", low, high, *n)
	}
}

var resourceID = regexp.MustCompile(`^([a-z]+)-[\w-]+$`)

// id refuses a value that is set and is no id with one of the prefixes. It returns the prefix.
func (f field) id(value string, prefixes ...string) string {
	if match := resourceID.FindStringSubmatch(value); match != nil && slices.Contains(prefixes, match[1]) {
		return match[1]
	}
	if value != "" {
		f.refuse("want an id that starts with %s-, found %s", strings.Join(prefixes, "- or "), strict.Quote(value))
	}
	return ""
}

var arnForm = regexp.MustCompile(`^arn:aws[a-z-]*:[a-z0-9-]+:[a-z0-9-]*:\w*:([a-z-]+)/[!-~]*[^/\s]$`)

// arn refuses a value that is set and is not the ARN of one of the kinds of thing.
func (f field) arn(value string, kinds ...string) {
	if match := arnForm.FindStringSubmatch(value); value != "" && (match == nil || !slices.Contains(kinds, match[1])) {
		f.refuse("want an ARN of the form arn:aws:SERVICE:REGION:ACCOUNT:%s/NAME", kinds[0])
	}
}

// distinct drops repeats, and keeps the order.
func distinct[T comparable](items []T) []T {
	seen := make(map[T]bool, len(items))
	var kept []T
	for _, item := range items {
		if !seen[item] {
			seen[item] = true
			kept = append(kept, item)
		}
	}
	return kept
}
