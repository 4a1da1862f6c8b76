package command

import (
	"cmp"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"

	"github.com/slipway-k8s/slipway/channels/internal/cluster"
	"github.com/slipway-k8s/slipway/channels/internal/install"
	"github.com/slipway-k8s/slipway/internal/cli"
)

// A report marshals to JSON, or gives its text with tabs between columns.
type report interface{ text() string }

func (o *options) print(r report) error {
	if o.format == cli.JSON {
		return cli.WriteJSON(o.streams.Out, r)
	}
	table := tabwriter.NewWriter(o.streams.Out, 0, 0, 2, ' ', 0)
	if _, err := io.WriteString(table, r.text()); err != nil {
		return err
	}
	return table.Flush()
}

type applyReport struct {
	DryRun bool          `json:"dryRun"`
	Addons []addonReport `json:"addons"`
}

type addonReport struct {
	Name         string          `json:"name"`
	Namespace    string          `json:"namespace"`
	Channel      string          `json:"channel"`
	ID           string          `json:"id,omitempty"`
	Version      string          `json:"version,omitempty"`
	ManifestHash string          `json:"manifestHash,omitempty"`
	Current      *cluster.Record `json:"current,omitempty"`
	Action       install.Action  `json:"action"`
	Error        string          `json:"error,omitempty"`
}

func (r *applyReport) add(step install.Step, err error) {
	a := step.Addon
	row := addonReport{
		Name: a.Name, Namespace: a.Namespace, Channel: a.Channel.String(),
		ID: a.ID, Version: a.Version, ManifestHash: a.ManifestHash,
		Current: step.Current, Action: step.Action,
	}
	if err != nil {
		row.Error = err.Error()
	}
	r.Addons = append(r.Addons, row)
}

func (r applyReport) text() string {
	var rows strings.Builder
	for _, a := range r.Addons {
		if a.Action == install.None {
			continue
		}
		current, action := "-", string(a.Action)
		if a.Current != nil {
			current = variant(a.Current.ID, a.Current.ManifestHash)
		}
		if a.Error != "" {
			action += " (failed)"
		}
		fmt.Fprintf(&rows, "%s\t%s\t%s\t%s\n", a.Name, current, variant(a.ID, a.ManifestHash), action)
	}
	const header = "NAME\tCURRENT\tUPDATE\tACTION\n"
	switch {
	case rows.Len() == 0 && r.DryRun:
		return "Nothing to change.\n"
	case rows.Len() == 0:
		return "" // this is every minute's run on a control plane
	case r.DryRun:
		return header + rows.String() + "\nNothing was changed. Add --yes to apply.\n"
	}
	return header + rows.String()
}

func variant(id, hash string) string {
	return cmp.Or(strings.TrimSpace(id+" "+shortHash(hash)), "(no id or hash)")
}

func shortHash(hash string) string { return hash[:min(len(hash), 12)] }

type installedReport struct {
	Addons []cluster.Installed `json:"addons"`
}

func (r installedReport) text() string {
	if len(r.Addons) == 0 {
		return "No addons are installed.\n"
	}
	var out strings.Builder
	out.WriteString("NAMESPACE\tNAME\tID\tHASH\tCHANNEL\n")
	for _, a := range r.Addons {
		fmt.Fprintf(&out, "%s\t%s\t%s\t%s\t%s\n",
			a.Namespace, a.Name, cmp.Or(a.ID, "-"), cmp.Or(shortHash(a.ManifestHash), "-"), cmp.Or(a.Channel, "-"))
	}
	return out.String()
}
