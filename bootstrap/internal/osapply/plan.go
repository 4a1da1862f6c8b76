package osapply

import (
	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
)

// Action is what a change does to its resource.
type Action string

// The actions.
const (
	Create Action = "create"
	Update Action = "update"
	// Replace deletes the resource, and makes it anew.
	Replace Action = "replace"
	Delete  Action = "delete"
	// Await waits for what an earlier run began.
	Await Action = "await"
)

// Change is one thing that a run does.
type Change struct {
	osmodel.Ref
	Action Action `json:"action"`
	Detail string `json:"detail,omitempty"`
}

// Note is a remark on a resource that a run leaves as it is.
type Note struct {
	osmodel.Ref
	Detail string `json:"detail"`
}

// Plan is how the cloud differs from the model. No list is nil.
type Plan struct {
	Changes []Change `json:"changes"`
	// Outdated are the servers that only a replacement would bring in line.
	Outdated []Note `json:"outdated"`
	Notes    []Note `json:"notes"`
}
