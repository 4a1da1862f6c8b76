// Package enroll records the hosts of a metal cluster, and makes their user data.
package enroll

import (
	"context"
	"io"
	"net/netip"
	"slices"

	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/bootstrap/internal/outfile"
	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/bootstrap/internal/state"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// Request is a host to enrol.
type Request struct {
	// Cluster is the stored one.
	Cluster     *complete.Cluster
	Group, Host string
	// Addresses replace the recorded ones. If there are none, those are kept.
	Addresses []netip.Addr
	// PublicKey is the PEM of a key that was made on the host, or nil.
	PublicKey []byte
	// Token is for joining an outside control plane, or "" to keep the one in Out.
	Token string
	// Access is what a control plane is to read a store in S3 with, or nil to keep the one in Out.
	Access *render.StoreAccess
	// OwnKeyID and OwnEndpoint tell how the operator reaches S3. Nothing of that goes to the host.
	OwnKeyID    string
	OwnEndpoint bool
	// Out is the file for the host's user data. It may be empty with PublicKey.
	Out string
	// Stdout gets the user data if Out is outfile.Stdout.
	Stdout io.Writer
	// Replace gives the name to a new machine, or moves it to another group.
	Replace bool
}

// Enroll records a host and writes its user data. Run again with the same Out,
// it keeps the host's key or credential, and brings the user data up to date.
func Enroll(ctx context.Context, s store.Store, req Request, progress io.Writer) (*api.Enrolment, strict.Problems, error) {
	var host *api.Enrolment
	var warnings strict.Problems
	_, err := state.Commit(ctx, s, progress, func(d *state.Draft) error {
		hosts, strays, err := List(ctx, d)
		if err != nil {
			return err
		}
		if host, err = req.record(hosts); err != nil {
			return err
		}
		token, err := req.chooseToken()
		if err != nil {
			return err
		}
		key, err := req.chooseKey(host)
		if err != nil {
			return err
		}
		access, accessWarnings, err := req.chooseAccess(host)
		if err != nil {
			return err
		}
		if err := req.succeed(host, find(hosts, req.Host)); err != nil {
			return err
		}
		warnings = slices.Concat(strays, accessWarnings, req.addressWarnings(host, find(hosts, req.Host)))
		if req.Out != "" {
			userData, err := req.userData(ctx, d, host, render.Host{EnrolmentKey: key, BootstrapToken: token, Access: access})
			if err != nil {
				return err
			}
			// The file is the key's only copy, so it is on disk before the store names the key.
			d.Before = func() error {
				if req.Out == outfile.Stdout {
					_, err := req.Stdout.Write(userData)
					return err
				}
				_, err := outfile.Write(req.Out, userData, outfile.Private)
				return err
			}
		}
		return put(ctx, d, host)
	})
	return host, warnings, err
}

// succeed lets host follow the earlier record of its name, if there is one.
func (r Request) succeed(host, earlier *api.Enrolment) error {
	switch {
	case earlier == nil:
	case r.Replace:
		host.Generation = earlier.Generation + 1
	case earlier.Revoked:
		return cli.Invalidf("%s is revoked: --replace enrols it again, with a new key", r.Host)
	case earlier.Group != host.Group:
		return cli.Invalidf("%s is enrolled in group %s: --replace enrols it anew", r.Host, earlier.Group)
	case earlier.PublicKey != host.PublicKey:
		return cli.Invalidf("%s is enrolled already, with another key: name its user data file in --out to refresh that, "+
			"or use --replace, after which the old key is refused", r.Host)
	default:
		host.Generation = earlier.Generation
	}
	if earlier != nil && earlier.Revoked && earlier.PublicKey == host.PublicKey {
		return cli.Invalidf("that key was revoked: make a new one")
	}
	return nil
}

// userData is the group's, with the host's name and its secrets.
func (r Request) userData(ctx context.Context, d *state.Draft, record *api.Enrolment, host render.Host) ([]byte, error) {
	group := r.Cluster.Group(r.Group)
	marker, err := state.ReadMarker(ctx, d)
	if err != nil {
		return nil, err
	}
	bootKey := store.BootConfigKey(group.Role, group.Name)
	data, err := store.Read(ctx, d, bootKey)
	if err != nil {
		return nil, err
	}
	boot, err := api.ParseBootConfig(d.URL(bootKey), data)
	if err != nil {
		return nil, err
	}
	if boot.Slipway == nil {
		return nil, cli.Invalidf("%s was not written by Slipway: emit again", d.URL(bootKey))
	}
	boot.Slipway.HostName = r.Host
	if r.Cluster.Outside() && len(record.Addresses) > 0 {
		boot.Slipway.NodeIP = record.Addresses[0]
	}
	if host.BootConfig, err = yaml.Marshal(boot); err != nil {
		return nil, err
	}
	host.Binaries = marker.Binaries
	userData, problems := render.UserData(r.Cluster, group, host)
	return userData, problems.Err()
}
