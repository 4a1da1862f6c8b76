// Package chartaddons turns a cluster's charts into addons of its channel, and
// keeps in the store what makes the next run give the same: each archive, its
// digest, and the keys that the chart made.
package chartaddons

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-k8s/slipway/bootstrap/internal/addons"
	"github.com/slipway-k8s/slipway/bootstrap/internal/chartrepo"
	"github.com/slipway-k8s/slipway/bootstrap/internal/charts"
	"github.com/slipway-k8s/slipway/bootstrap/internal/helm"
	"github.com/slipway-k8s/slipway/bootstrap/internal/state"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// Result is a cluster's charts, rendered.
type Result struct {
	Addons   []addons.Addon
	Warnings strict.Problems
	// Lacking has a warning for each chart that needs a download, if there was no client.
	Lacking strict.Problems
	// Archives are those of the charts that were rendered.
	Archives map[charts.Source][]byte

	archives, records []state.Object
}

// Put adds to a draft what the next run needs. It must come before the addons.
func (r *Result) Put(ctx context.Context, d *state.Draft) error {
	if err := d.PutAll(ctx, r.archives); err != nil {
		return err
	}
	return d.PutAll(ctx, r.records)
}

// job is one release on its way to an addon.
type job struct {
	charts.Release
	// want is zero for a chart that neither the user nor the store has pinned.
	want    api.Digest
	archive []byte
	memory  helm.Memory

	objects  []*unstructured.Unstructured
	private  bool
	warnings strict.Problems
	// fetchErr is the repository's fault, and renderErr that of the manifests.
	fetchErr, renderErr error
}

// Build renders releases. With a nil client it downloads nothing: an addon whose
// chart is not at hand stays as the store's channel has it, or is left out.
func Build(ctx context.Context, stored *state.View, releases []charts.Release, client *chartrepo.Client) (*Result, error) {
	if len(releases) == 0 {
		return &Result{}, nil
	}
	pinned, jobs, err := recall(ctx, stored, releases)
	if err != nil {
		return nil, err
	}
	var all errgroup.Group
	for _, j := range jobs {
		all.Go(func() error {
			if j.fetchErr = j.fetch(ctx, client); j.fetchErr == nil {
				j.renderErr = j.render(ctx)
			}
			return context.Cause(ctx)
		})
	}
	if err := all.Wait(); err != nil {
		return nil, err
	}
	if err := failures(jobs); err != nil {
		return nil, err
	}

	result := &Result{Archives: map[charts.Source][]byte{}}
	if err := result.keepStored(ctx, stored, jobs); err != nil {
		return nil, err
	}
	if err := result.remember(pinned, jobs); err != nil {
		return nil, err
	}
	return result, result.assemble(jobs)
}

func (j *job) fetch(ctx context.Context, client *chartrepo.Client) error {
	if j.archive != nil {
		if published, err := offline.Fetch(ctx, j.Source); err == nil && j.Digest.IsZero() && api.DigestOf(published) != j.want {
			j.warn("the folder's archive has changed, and the store's copy is used: to take the new one, set sha256: %s", api.DigestOf(published))
		}
		return nil
	}
	archive, err := client.Fetch(ctx, j.Source)
	if err != nil {
		return err
	}
	if got := api.DigestOf(archive); !j.want.IsZero() && got != j.want {
		return fmt.Errorf("its SHA-256 is %s, but it is pinned to %s; if you trust the new one, give that as its sha256 in the Slipway document", got, j.want)
	}
	j.archive = archive
	return helm.Verify(archive, j.Source)
}

// offline reads only folders.
var offline *chartrepo.Client

func (j *job) render(ctx context.Context) error {
	out, err := helm.Render(ctx, j.archive, j.Release, j.memory)
	if err != nil {
		return err
	}
	for _, warning := range out.Warnings {
		j.warn("%s", warning)
	}
	for _, path := range out.UnknownValues {
		j.warn("it has no value %s", path)
	}
	if len(out.Objects) == 0 {
		return errors.New("it makes no objects with these values; to remove it, set enabled: false")
	}
	j.objects = out.Objects
	j.private = len(out.Memory) > 0 || slices.ContainsFunc(j.objects, func(o *unstructured.Unstructured) bool { return o.GetKind() == "Secret" })
	// Keys that are out of use stay, for a change that is taken back.
	maps.Copy(j.memory, out.Memory)
	return nil
}

func (j *job) warn(format string, args ...any) {
	j.warnings = append(j.warnings, j.Problemf("chart %s: %s", j.Name, fmt.Sprintf(format, args...)))
}

func (j *job) lacking() bool { return errors.Is(j.fetchErr, chartrepo.ErrOffline) }

// failures names every chart that failed. They are strict.Problems if the manifests alone are at fault.
func failures(jobs []*job) error {
	var problems strict.Problems
	var unfetched bool
	for _, j := range jobs {
		if j.fetchErr != nil && !j.lacking() {
			unfetched = true
			problems = append(problems, j.Problemf("can't fetch the chart %s: %v", j.Source, j.fetchErr))
		} else if j.renderErr != nil {
			problems = append(problems, j.Problemf("can't render the chart %s: %v", j.Source, j.renderErr))
		}
	}
	if unfetched {
		return fmt.Errorf("%s\nThe store's channel is unchanged. A chart's entry in the Slipway document can name another repository or version", problems.Error())
	}
	return problems.Err()
}

func (r *Result) assemble(jobs []*job) error {
	addNamespaces(jobs)
	warnOfOverlaps(jobs)
	for _, j := range jobs {
		r.Warnings = append(r.Warnings, j.warnings...)
		if j.objects == nil {
			continue
		}
		manifest, err := helm.Encode(j.objects)
		if err != nil {
			return fmt.Errorf("chart %s: %w", j.Name, err)
		}
		r.Addons = append(r.Addons, addons.Addon{Name: j.Addon, Manifest: manifest, NeedsRollingUpdate: api.NodeSet(j.NeedsRollingUpdate), Private: j.private})
	}
	return nil
}
