package charts

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/blang/semver/v4"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// Source says where one version of a chart is published.
type Source struct {
	Repository string `json:"repository"`
	Chart      string `json:"chart"`
	Version    string `json:"version"`
}

func (s Source) String() string {
	return fmt.Sprintf("%s %s from %s", s.Chart, s.Version, s.Repository)
}

// HasVersion compares as Helm does, with or without a leading "v".
func (s Source) HasVersion(version string) bool {
	return strings.TrimPrefix(s.Version, "v") == strings.TrimPrefix(version, "v")
}

// Release is a chart with all that it is rendered from.
type Release struct {
	Name, Addon, Namespace string
	Source                 Source
	// Digest is zero unless the user has pinned the archive.
	Digest api.Digest
	// Values are the row's. UserValues are a JSON object, or empty, and are laid over them.
	Values     Values
	UserValues json.RawMessage

	Kubernetes semver.Version
	Registries manifest.Repositories
	ImagePins  manifest.Digests

	NeedsRollingUpdate string
	OnHostNetwork      string
	// Network is set if nodes don't become Ready without the chart.
	Network bool
	// Origin is the place in the manifests that asks for the chart. It has no message.
	Origin strict.Problem
}

// Problemf returns a problem at the release's origin.
func (r Release) Problemf(format string, args ...any) strict.Problem {
	problem := r.Origin
	problem.Message = fmt.Sprintf(format, args...)
	return problem
}
