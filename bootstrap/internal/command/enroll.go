package command

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/netip"
	"os"

	"github.com/spf13/cobra"

	"github.com/slipway-k8s/slipway/bootstrap/internal/enroll"
	"github.com/slipway-k8s/slipway/bootstrap/internal/outfile"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
)

// enrollCommand is the flags of enroll.
type enrollCommand struct {
	*target
	request                enroll.Request
	addresses              []string
	publicKey, credentials string
	tokenFile              string
	reset, revoke          string
}

// Enroll returns the command that records metal hosts.
func (a *App) Enroll() *cobra.Command {
	command := &cobra.Command{
		Use:   "enroll --group GROUP --host NAME --out FILE",
		Short: "Record a metal host, and write its user data",
		Long: `Enroll records a host of an emitted metal cluster, and writes its user data.
A worker's holds the key by which it proves who it is, so keep the file secret.
So does a control plane's, if the store is in S3: see --host-credentials.
For an outside control plane it holds the token of --token-file instead.
Run it again with the same --out after an emit: the user data is brought up to
date, and the key stays the same.`,
		Example: `  export KOPS_STATE_STORE=file:///srv/slipway
  slipway enroll --name lab.example.com --group web --host web1 --address 10.77.0.21 --out web1.userdata

  # The host made its own key, and boots from the group's user data.
  slipway enroll --name lab.example.com --group web --host web2 --public-key web2.pub.pem

  # The store is in S3, and cp1.ini holds a key that may read it.
  slipway enroll --name lab.example.com --group control-plane --host cp1 --host-credentials cp1.ini --out cp1.userdata

  # The control plane is outside, and token holds one of its bootstrap tokens.
  slipway enroll --name pool.example.com --group pool --host cmp01 --token-file token --out cmp01.userdata

  slipway enroll --name lab.example.com --revoke web1`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) > 0 { // not shown, since it may be a token
				return errors.New("enroll takes no argument: give manifests with -f, the host with --host, and a token's file with --token-file")
			}
			return nil
		},
	}
	c := &enrollCommand{target: a.newTarget(command)}
	flags := command.Flags()
	flags.StringVar(&c.request.Group, "group", "", "the host's instance `GROUP`")
	flags.StringVar(&c.request.Host, "host", "", "the host's `NAME`, which becomes its node's")
	flags.StringVar(&c.request.Out, "out", "", "`FILE` for the host's user data, with mode 0600, or - for standard output")
	flags.StringSliceVar(&c.addresses, "address", nil, "an `IP` address of the host, for its serving certificate (repeatable)")
	flags.StringVar(&c.publicKey, "public-key", "", "PEM `FILE` with the public half of a P-256 key made on the host")
	flags.StringVar(&c.credentials, "host-credentials", "", "`FILE` with a control plane's own key to a store in S3: an AWS credentials file, or KEY=value lines")
	flags.StringVar(&c.tokenFile, "token-file", "", "`FILE` with a bootstrap token of an outside control plane, or - for standard input")
	flags.BoolVar(&c.request.Replace, "replace", false, "enrol a name again, with a new key")
	flags.StringVar(&c.reset, "reset", "", "let the reinstalled worker `NAME` join again with its enrolled key")
	flags.StringVar(&c.revoke, "revoke", "", "refuse the worker `NAME` from now on")
	for _, other := range []string{"group", "host", "out", "address", "public-key", "host-credentials", "token-file", "replace"} {
		command.MarkFlagsMutuallyExclusive("reset", "revoke", other)
	}
	command.RunE = a.run(func(ctx context.Context, _ []string) error {
		if c.reset != "" || c.revoke != "" {
			return c.amend(ctx)
		}
		return c.enroll(ctx)
	})
	return command
}

func (c *enrollCommand) parse() (enroll.Request, error) {
	req := c.request
	if req.Group == "" || req.Host == "" || req.Out == "" && c.publicKey == "" {
		return req, cli.Invalidf("enroll needs --group, --host, and --out or --public-key; or else --reset or --revoke")
	}
	for _, text := range c.addresses {
		address, err := netip.ParseAddr(text)
		if err != nil {
			return req, cli.Invalidf("--address: %q is not an IP address", text)
		}
		req.Addresses = append(req.Addresses, address.Unmap())
	}
	if c.publicKey != "" {
		var err error
		if req.PublicKey, err = readFile(c.publicKey); err != nil {
			return req, cli.Invalidf("--public-key: %w", err)
		}
	}
	if c.tokenFile != "" {
		data, err := c.readInput(c.tokenFile)
		if failed, ok := errors.AsType[*fs.PathError](err); ok {
			// The name may be the token itself.
			err = fmt.Errorf("%w: it takes a file's name, so that the token is on no command line", failed.Err)
		} else if err == nil {
			req.Token, err = enroll.ParseToken(data)
		}
		if err != nil {
			return req, cli.Invalidf("--token-file: %w", err)
		}
	}
	if err := c.readCredentials(&req); err != nil {
		return req, cli.Invalidf("--host-credentials: %w", err)
	}
	return req, outfile.Check(req.Out)
}

func (c *enrollCommand) readCredentials(req *enroll.Request) error {
	req.OwnKeyID = cmp.Or(os.Getenv("S3_ACCESS_KEY_ID"), os.Getenv(api.EnvAWSAccessKey))
	req.OwnEndpoint = cmp.Or(os.Getenv("S3_ENDPOINT"), os.Getenv(api.EnvAWSEndpointS3), os.Getenv(api.EnvAWSEndpoint)) != ""
	if c.credentials == "" {
		return nil
	}
	data, err := readFile(c.credentials)
	if err != nil {
		return err
	}
	access, warnings, err := enroll.ParseCredentials(c.credentials, data)
	req.Access = access
	c.warn(warnings...)
	return err
}

func (c *enrollCommand) enroll(ctx context.Context) error {
	req, err := c.parse()
	if err != nil {
		return err
	}
	s, cluster, err := c.stored(ctx)
	if err != nil {
		return err
	}
	req.Cluster, req.Stdout = cluster, c.streams.Out
	host, warnings, err := enroll.Enroll(ctx, s, req, c.streams.Err)
	if err != nil {
		return err
	}
	c.warn(warnings...)
	if req.Out == outfile.Stdout {
		// Standard output holds the user data alone.
		c.streams.Out, req.Out = c.streams.Err, "a file of this output"
	}
	return c.report(host, func(w io.Writer) {
		fmt.Fprintf(w, "%s is enrolled in group %s.\n", host.Name, host.Group)
		switch {
		case req.Out == "":
			fmt.Fprintf(w, "Boot it from %s.userdata, under that host name.\n", host.Group)
		case cluster.Outside():
			fmt.Fprintf(w, "Boot it from %s. The file holds the bootstrap token: keep it secret.\n", req.Out)
		case host.PublicKey != "" && req.PublicKey == nil, host.Role == api.RoleControlPlane && cluster.OnS3():
			fmt.Fprintf(w, "Boot it from %s. The file holds the host's key: keep it secret.\n", req.Out)
		default:
			fmt.Fprintf(w, "Boot it from %s.\n", req.Out)
		}
	})
}

func (c *enrollCommand) amend(ctx context.Context) error {
	s, err := c.locate(ctx)
	if err != nil {
		return err
	}
	change, name := enroll.Reset, c.reset
	if c.revoke != "" {
		change, name = enroll.Revoke, c.revoke
	}
	host, err := change(ctx, s, name, c.streams.Err)
	if err != nil {
		return err
	}
	return c.report(host, func(w io.Writer) {
		switch {
		case c.revoke != "":
			fmt.Fprintf(w, "%s is revoked, and gets no more certificates. Those already issued stay valid until they expire.\n", name)
		case host.Revoked:
			fmt.Fprintf(w, "%s is reset, but still revoked: enrol it again with --replace.\n", name)
		default:
			fmt.Fprintf(w, "%s is reset: the next machine that presents its enrolled key takes the name.\n", name)
		}
	})
}
