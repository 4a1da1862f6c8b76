package command

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/slipway-k8s/slipway/bootstrap/internal/complete"
	"github.com/slipway-k8s/slipway/bootstrap/internal/hostcred"
	"github.com/slipway-k8s/slipway/bootstrap/internal/osclient"
	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/bootstrap/internal/s3store"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
)

// hostCredentials is the flag that gives an OpenStack cluster's control planes their credentials.
type hostCredentials struct {
	target *target
	files  []string
	// cluster is set by read.
	cluster *complete.Cluster
}

func (t *target) newHostCredentials(command *cobra.Command) *hostCredentials {
	h := &hostCredentials{target: t}
	command.Flags().StringArrayVar(&h.files, "host-credentials", nil,
		"`FILE` with the OpenStack application credential for control planes, such as a clouds.yaml; repeat it for their key to an s3:// store")
	return h
}

// read returns nil if the flag is not given. It uses no network.
func (h *hostCredentials) read(cluster *complete.Cluster) (*render.HostAccess, error) {
	if h.cluster = cluster; len(h.files) == 0 {
		return nil, nil
	}
	if cluster.Spec.CloudProvider != api.OpenStack {
		return nil, cli.Invalidf("--host-credentials is for OpenStack here: hosts on AWS have roles, and on metal `slipway enroll` takes it")
	}
	access := &render.HostAccess{}
	for _, file := range h.files {
		data, err := readFile(file)
		if err != nil {
			return nil, cli.Invalidf("--host-credentials: %w", err)
		}
		warnings, err := hostcred.Add(access, file, data)
		if err != nil {
			return nil, cli.Invalidf("--host-credentials: %w", err)
		}
		h.target.warn(warnings...)
	}
	switch hasKey := access.Store.AccessKeyID != ""; {
	case access.OpenStack == nil:
		return nil, cli.Invalidf("--host-credentials: control planes need an application credential too, with a second --host-credentials; " + hostcred.HowToMake)
	case cluster.OnS3() && !hasKey:
		return nil, cli.Invalidf("control planes need a key of their own to read %s: name a file that holds one with a second --host-credentials. "+
			"Your own credentials are never given to a host", cluster.Spec.ConfigBase)
	case hasKey && !cluster.OnS3():
		return nil, cli.Invalidf("--host-credentials: hosts find the store at %s, so they get no key to S3: leave that out", cluster.Spec.ConfigBase)
	}
	c := access.OpenStack
	c.Region, c.Insecure = cmp.Or(osmodel.Region(&cluster.Cluster), c.Region), c.Insecure || skipsVerify(&cluster.Cluster)
	return access, nil
}

// verify adds to what read returned the places that the files leave out, and tries the credential.
// Without a client, it only asks the store.
func (h *hostCredentials) verify(ctx context.Context, client *osclient.Client, access *render.HostAccess) error {
	if access == nil {
		return nil
	}
	if err := h.locateBucket(ctx, &access.Store); err != nil {
		return err
	}
	if client == nil {
		if access.OpenStack.AuthURL == "" || access.OpenStack.Region == "" {
			return cli.Invalidf("--host-credentials: the file must give Keystone's URL, as auth_url or OS_AUTH_URL, and the region unless the manifests' subnets do")
		}
		return nil
	}
	hostcred.Complete(access.OpenStack, client)
	warnings, err := hostcred.Verify(ctx, access.OpenStack, client, h.cluster.Spec.ConfigBase)
	h.target.warn(warnings...)
	return err
}

// locateBucket sends hosts where the operator finds the store, unless they are told otherwise.
func (h *hostCredentials) locateBucket(ctx context.Context, key *render.StoreAccess) error {
	s, err := h.target.open()
	bucket, onS3 := s.(*s3store.Store)
	if !onS3 {
		return err
	}
	endpoint, region, err := bucket.Location(ctx)
	key.Endpoint, key.Region = cmp.Or(key.Endpoint, endpoint), cmp.Or(key.Region, region)
	return err
}
