package command

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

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
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 1 || len(args) == 1 && args[0] != "hosts" {
				return fmt.Errorf("can't get %q: `get` prints all the manifests, and `get hosts` the enrolled hosts", strings.Join(args, " "))
			}
			return nil
		},
	}
	t := a.newTarget(command)
	command.Flags().VarP(getFormat{&a.format}, "output", "o", "format of the output")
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

const yamlFormat cli.Format = "yaml"

// getFormat is the -o of get, which takes yaml too.
type getFormat struct{ *cli.Format }

func (getFormat) Type() string { return "text|yaml|json" }

func (f getFormat) Set(text string) error {
	if cli.Format(text) == yamlFormat {
		*f.Format = yamlFormat
	} else if f.Format.Set(text) != nil {
		return errors.New("must be text, yaml or json")
	}
	return nil
}

func (t *target) printManifests(ctx context.Context, r store.Reader) error {
	sources, strays, err := state.ReadManifests(ctx, r)
	if err != nil {
		return err
	}
	t.warn(strays...)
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
	hosts, strays, err := enroll.List(ctx, r)
	if err != nil {
		return err
	}
	t.warn(strays...)
	if t.format == yamlFormat {
		data, err := yaml.Marshal(hosts)
		if err == nil {
			_, err = t.streams.Out.Write(data)
		}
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
