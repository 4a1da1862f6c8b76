package enroll

import (
	"cmp"
	"os"

	"github.com/slipway-k8s/slipway/bootstrap/internal/outfile"
	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/strict"
	"github.com/slipway-k8s/slipway/userdata"
)

// chooseAccess returns what the host reads the store with, which is zero if it needs nothing.
func (r Request) chooseAccess(host *api.Enrolment) (render.StoreAccess, strict.Problems, error) {
	var none render.StoreAccess
	switch {
	case r.Access != nil && host.Role != api.RoleControlPlane:
		return none, nil, cli.Invalidf("--host-credentials: a %s doesn't read the store, and gets no credential", host.Role)
	case r.Access != nil && !r.Cluster.OnS3():
		return none, nil, cli.Invalidf("--host-credentials: hosts find the store at %s, which takes no credential", r.Cluster.Spec.ConfigBase)
	case host.Role != api.RoleControlPlane || !r.Cluster.OnS3():
		return none, nil, nil
	}
	kept, err := r.accessInOut()
	if err != nil {
		return none, nil, err
	}
	access := cmp.Or(r.Access, kept)
	if access == nil {
		return none, nil, cli.Invalidf("%s needs a key of its own to read %s: name a file that holds one with --host-credentials. "+
			"Your own credentials are never given to a host", r.Host, r.Cluster.Spec.ConfigBase)
	}
	endpoints := r.Cluster.Slipway.AWS.Endpoints
	listed := cmp.Or(endpoints.S3, endpoints.Default)
	if cmp.Or(listed, access.Endpoint) == "" && r.OwnEndpoint {
		return none, nil, cli.Invalidf("your environment names an S3 endpoint, but %s would ask AWS for the store: "+
			"add endpoint_url to the file of --host-credentials, or spec.aws.endpoints.s3 to the Slipway document", r.Host)
	}
	var warnings strict.Problems
	if r.Access != nil && listed != "" && access.Endpoint != "" && access.Endpoint != listed {
		warnings = append(warnings, strict.Problem{Message: "--host-credentials: its endpoint gives way to the Slipway document's, " + listed})
	}
	if access.AccessKeyID == r.OwnKeyID {
		warnings = append(warnings, strict.Problem{Message: "--host-credentials: this is the key that you use yourself; a host needs only one that can read the store"})
	}
	return *access, warnings, nil
}

// accessInOut returns what an earlier run left in the user data file, or nil.
func (r Request) accessInOut() (*render.StoreAccess, error) {
	old, err := outfile.ReadHost(r.Out, r.Cluster.Name)
	if old == nil || err != nil {
		return nil, err
	}
	data, err := os.ReadFile(r.Out)
	if err != nil {
		return nil, err
	}
	contents, err := userdata.Parse(data)
	if err != nil || contents.Credentials == nil {
		return nil, err
	}
	if old.Host != r.Host {
		return nil, cli.Invalidf("--out: %s holds another host's credential, which would be lost: name another file, or remove it", r.Out)
	}
	return &render.StoreAccess{
		Credentials: *contents.Credentials, Region: contents.Env[api.EnvAWSRegion], Endpoint: contents.Env[api.EnvAWSEndpointS3],
	}, nil
}
