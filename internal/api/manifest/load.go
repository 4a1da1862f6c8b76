package manifest

import (
	"errors"
	"fmt"

	"github.com/slipway-k8s/slipway/internal/strict"
)

// Load decodes and validates the documents of one cluster. It returns either a
// Set or all the problems, in file order.
func Load(_ []Source, _ Options) (*Set, strict.Problems) {
	return nil, strict.Problems{{Message: errors.ErrUnsupported.Error()}}
}

// Written reports whether the document came from a file.
func (h *Header) Written() bool { return h.source != nil }

// Problemf returns a problem at the field's line, or at that of its nearest ancestor.
func (h *Header) Problemf(path strict.Path, format string, args ...any) strict.Problem {
	return strict.Problem{Path: path, Message: fmt.Sprintf(format, args...)}
}

// Encode returns the document as the user wrote it, in canonical YAML. Later
// changes to its Go value do not show.
func (h *Header) Encode() ([]byte, error) { return nil, errors.ErrUnsupported }

// Marshal returns the v1alpha2 YAML of a cluster's Go value, such as a completed one.
func Marshal(_ *Cluster) ([]byte, error) { return nil, errors.ErrUnsupported }
