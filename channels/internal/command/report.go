package command

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/slipway-k8s/slipway/channels/internal/channel"
	"github.com/slipway-k8s/slipway/channels/internal/cluster"
	"github.com/slipway-k8s/slipway/channels/internal/install"
	"github.com/slipway-k8s/slipway/internal/cli"
)

// A report marshals to JSON, or gives its text.
type report interface{ text() string }

func (o *options) print(r report) error {
	if o.format == cli.JSON {
		return cli.WriteJSON(o.streams.Out, r)
	}
	_, err := io.WriteString(o.streams.Out, r.text())
	return err
}

// table lines up rows, with "-" for an empty cell.
func table(rows [][]string) string {
	var out strings.Builder
	w := tabwriter.NewWriter(&out, 0, 0, 2, ' ', 0)
	for _, row := range rows {
		for i, cell := range row {
			row[i] = cmp.Or(cell, "-")
		}
		fmt.Fprintln(w, strings.Join(row, "\t"))
	}
	_ = w.Flush() // into memory
	return out.String()
}

func shortHash(hash string) string { return hash[:min(len(hash), 12)] }

type selectionReport struct {
	Addons []selection `json:"addons"`
}

type selection struct {
	Name    string `json:"name"`
	ID      string `json:"id"`
	Version string `json:"version"`
}

func newSelectionReport(addons []channel.Addon) selectionReport {
	r := selectionReport{Addons: []selection{}}
	for _, a := range addons {
		r.Addons = append(r.Addons, selection{a.Name, a.ID, a.Version})
	}
	return r
}

func (r selectionReport) text() string {
	rows := [][]string{{"NAME", "ID", "VERSION"}}
	for _, a := range r.Addons {
		rows = append(rows, []string{a.Name, a.ID, a.Version})
	}
	return table(rows)
}

type applyReport struct {
	DryRun bool          `json:"dryRun"`
	Addons []addonReport `json:"addons"`
}

type addonReport struct {
	selection
	Namespace    string           `json:"namespace"`
	Channel      string           `json:"channel,omitempty"`
	ManifestHash string           `json:"manifestHash,omitempty"`
	Current      *cluster.Record  `json:"current,omitempty"`
	Action       install.Action   `json:"action"`
	Reason       string           `json:"reason,omitempty"`
	Changes      []install.Change `json:"changes,omitempty"`
	Error        string           `json:"error,omitempty"`
}

func newApplyReport(plan *install.Plan, dryRun bool) applyReport {
	r := applyReport{DryRun: dryRun, Addons: []addonReport{}}
	for _, s := range plan.Steps {
		row := addonReport{
			selection: selection{s.Name, s.Addon.ID, s.Addon.Version}, Namespace: s.Namespace, ManifestHash: s.Addon.ManifestHash,
			Current: s.Current, Action: s.Action, Reason: s.Reason, Changes: s.Changes,
		}
		if s.Addon.Name != "" {
			row.Channel = s.Addon.Channel.String()
		}
		if s.Err != nil {
			row.Error = s.Err.Error()
		}
		r.Addons = append(r.Addons, row)
	}
	return r
}

func (r applyReport) text() string {
	addons := slices.DeleteFunc(slices.Clone(r.Addons), func(a addonReport) bool { return a.Action == install.None })
	switch idle := !slices.ContainsFunc(addons, func(a addonReport) bool { return a.Action != install.Hold }); {
	case idle && r.DryRun:
		return "Nothing to change.\n"
	case idle:
		return "" // this is every minute's run on a control plane
	}
	var out strings.Builder
	rows := [][]string{{"NAME", "CURRENT", "UPDATE", "ACTION"}}
	for _, a := range addons {
		for _, change := range a.Changes {
			fmt.Fprintf(&out, "%s: %s %s", a.Name, change.Verb, change.Ref)
			if change.Note != "" {
				fmt.Fprintf(&out, " (%s)", change.Note)
			}
			out.WriteString("\n" + change.Diff)
		}
		current, action := "", string(a.Action)
		if a.Current != nil {
			current = variant(a.Current.Version, a.Current.ID, a.Current.ManifestHash)
		}
		if a.Error != "" {
			action += " (failed)"
		} else if a.Reason != "" {
			action += " (" + a.Reason + ")"
		}
		rows = append(rows, []string{a.Name, current, variant(a.Version, a.ID, a.ManifestHash), action})
	}
	if out.Len() > 0 {
		out.WriteString("\n")
	}
	out.WriteString(table(rows))
	if r.DryRun {
		out.WriteString("\nNothing was changed. Add --yes to apply.\n")
	}
	return out.String()
}

func variant(version, id, hash string) string {
	return strings.Join(strings.Fields(version+" "+id+" "+shortHash(hash)), " ")
}

type installedReport struct {
	Addons []cluster.Installed `json:"addons"`
}

func (r installedReport) text() string {
	if len(r.Addons) == 0 {
		return "No addons are installed.\n"
	}
	rows := [][]string{{"NAMESPACE", "NAME", "VERSION", "ID", "HASH", "CHANNEL"}}
	for _, a := range r.Addons {
		rows = append(rows, []string{a.Namespace, a.Name, a.Version, a.ID, shortHash(a.ManifestHash), a.Channel})
	}
	return table(rows)
}
