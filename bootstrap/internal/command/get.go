package command

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"

	"github.com/spf13/cobra"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/bootstrap/internal/enroll"
	"github.com/slipway-k8s/slipway/bootstrap/internal/state"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/store"
)

// Get returns the command that shows what is stored.
func (a *App) Get() *cobra.Command {
	command := &cobra.Command{
		Use:   "get [hosts]",
		Short: "Print the stored manifests, or list the enrolled hosts",
		Long: `Get prints the manifests of the last emit, with the SSH keys, in a form that -f
reads again. "get hosts" lists a metal cluster's enrolled hosts.`,
		Example: `  export KOPS_STATE_STORE=file:///srv/slipway
  slipway get --name lab.example.com >cluster.yaml
  slipway get hosts --name lab.example.com`,
		ValidArgs: []string{"hosts"},
		Args:      cobra.MatchAll(cobra.MaximumNArgs(1), cobra.OnlyValidArgs),
	}
	t := a.newTarget(command)
	command.RunE = a.run(func(ctx context.Context, args []string) error {
		r, err := t.locate(ctx)
		if err != nil {
			return err
		}
		if len(args) == 0 {
			return t.printManifests(ctx, r)
		}
		return t.printHosts(ctx, r)
	})
	return command
}

func (t *target) printManifests(ctx context.Context, r store.Reader) error {
	sources, err := state.ReadManifests(ctx, r)
	if err != nil {
		return err
	}
	keys, err := state.ReadSSHKeys(ctx, r)
	if err != nil {
		return err
	}
	var documents [][]byte
	for _, source := range sources {
		documents = append(documents, source.Data)
	}
	for _, key := range keys.Lines() {
		data, err := yaml.Marshal(manifest.SSHCredential{
			Header: manifest.Header{
				APIVersion: manifest.KopsAPIVersion,
				Kind:       manifest.KindSSHCredential,
				Metadata:   manifest.Metadata{Name: "admin", Labels: map[string]string{manifest.ClusterLabel: t.name}},
			},
			Spec: manifest.SSHCredentialSpec{PublicKey: key},
		})
		if err != nil {
			return err
		}
		documents = append(documents, data)
	}
	if t.format != cli.JSON {
		_, err := t.streams.Out.Write(bytes.Join(documents, []byte("---\n")))
		return err
	}
	items := make([]json.RawMessage, len(documents))
	for i, document := range documents {
		if items[i], err = yaml.YAMLToJSON(document); err != nil {
			return err
		}
	}
	return cli.WriteJSON(t.streams.Out, items)
}

func (t *target) printHosts(ctx context.Context, r store.Reader) error {
	hosts, err := enroll.List(ctx, r)
	if err != nil {
		return err
	}
	return t.report(hosts, func(w io.Writer) {
		fmt.Fprintln(w, "HOST\tGROUP\tROLE\tADDRESSES\tGENERATION\tSTATE")
		for _, host := range hosts {
			status := "enrolled"
			if host.Revoked {
				status = "revoked"
			}
			fmt.Fprintf(w, "%s\t%s\t%s\t%s\t%d\t%s\n", host.Name, host.Group, host.Role, list(host.Addresses), host.Generation, status)
		}
	})
}
