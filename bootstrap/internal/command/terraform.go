package command

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slipway-k8s/slipway/bootstrap/internal/awsmodel"
	"github.com/slipway-k8s/slipway/bootstrap/internal/emit"
	"github.com/slipway-k8s/slipway/bootstrap/internal/outfile"
	"github.com/slipway-k8s/slipway/bootstrap/internal/s3store"
	"github.com/slipway-k8s/slipway/bootstrap/internal/state"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// Terraform returns the command that writes an AWS cluster's store and Terraform.
func (a *App) Terraform() *cobra.Command {
	command := &cobra.Command{
		Use:   "terraform -f FILE --state URL --out DIR",
		Short: "Write an AWS cluster's Terraform, and the store that its hosts boot from",
		Long: `Terraform writes the AWS resources of a cluster into DIR, for OpenTofu or
Terraform to apply. It adds keys and immutable objects to the state store, and
nothing that a host reads changes until you apply. It calls no AWS API but the
store's. Your own files in DIR, such as a backend's, are left alone.`,
		Example: `  slipway terraform -f examples/aws.yaml --state s3://my-state --out infra \
      --ssh-public-key ~/.ssh/id_ed25519.pub
  tofu -chdir=infra init && tofu -chdir=infra apply`,
		Args: noArgs,
	}
	c := a.newEmitCommand(command, "the Terraform files")
	command.RunE = a.run(func(ctx context.Context, _ []string) error { return c.terraform(ctx) })
	return command
}

func (c *emitCommand) terraform(ctx context.Context) error {
	s, req, err := c.prepare(ctx, api.AWS)
	if err != nil {
		return err
	}
	var model *awsmodel.Model
	var folder *outfile.Folder
	req.Terraform = func(in awsmodel.Input) (err error) {
		model, folder, err = c.planTerraform(ctx, s, in)
		return err
	}
	result, err := emit.Emit(ctx, s, req, c.streams.Err)
	if err != nil {
		return err
	}
	report := terraformReport{
		Cluster: c.name, Store: s.URL(""), Changes: result.Changes,
		Out: c.out, Written: []string{}, Deleted: []string{}, Needs: append([]awsmodel.Need{}, model.Needs...),
	}
	c.warn(slices.Concat(result.Warnings, model.Warnings)...)
	if base := req.Cluster.Spec.ConfigBase; strings.HasPrefix(base, "s3://") && strings.HasPrefix(report.Store, "file://") {
		c.warn(req.Cluster.Problemf("spec.configBase", "%s only stands in for it: copy that folder to %s before you apply", report.Store, base))
	}
	changes, err := folder.Write()
	if err != nil {
		return err
	}
	for _, change := range changes {
		if change.Deleted {
			report.Deleted = append(report.Deleted, change.Name)
		} else {
			report.Written = append(report.Written, change.Name)
		}
	}
	report.Warnings = c.warnings
	return c.report(report, report.print)
}

func (c *emitCommand) planTerraform(ctx context.Context, s store.Store, in awsmodel.Input) (_ *awsmodel.Model, _ *outfile.Folder, err error) {
	if bucket, ok := s.(*s3store.Store); ok {
		if in.StoreRegion, err = bucket.Region(ctx); err != nil {
			return nil, nil, err
		}
		if in.StoreEncryption.Algorithm, in.StoreEncryption.Key, err = bucket.DefaultEncryption(ctx); err != nil {
			return nil, nil, err
		}
	}
	model, problems := awsmodel.Build(in)
	if len(problems) > 0 {
		return nil, nil, problems
	}
	files, err := model.Files()
	if err != nil {
		return nil, nil, err
	}
	folder, err := outfile.PlanFolder(c.out, c.name, files)
	return model, folder, err
}

type terraformReport struct {
	Cluster string         `json:"cluster"`
	Store   string         `json:"store"`
	Changes []state.Change `json:"changes"`
	// Written and Deleted are files in Out.
	Out      string          `json:"out"`
	Written  []string        `json:"written"`
	Deleted  []string        `json:"deleted"`
	Needs    []awsmodel.Need `json:"needs"`
	Warnings strict.Problems `json:"warnings"`
}

func (r terraformReport) print(w io.Writer) {
	for _, need := range r.Needs {
		fmt.Fprintf(w, "%s needs:\n%s\n\n", need.Subject, strings.TrimSpace(need.Text))
	}
	printChanges(w, r.Store, r.Changes)
	for _, name := range r.Deleted {
		fmt.Fprintf(w, "Deleted %s.\n", filepath.Join(r.Out, name))
	}
	if len(r.Written)+len(r.Deleted) == 0 {
		fmt.Fprintf(w, "%s is up to date.\n", r.Out)
		return
	}
	fmt.Fprintf(w, "%s: %d written, %d deleted.\n\nNext, in that folder: tofu init, and tofu apply (or terraform).\n", r.Out, len(r.Written), len(r.Deleted))
}
