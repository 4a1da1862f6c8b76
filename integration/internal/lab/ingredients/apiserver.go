//go:build linux

package ingredients

import (
	"context"
	"io"
)

// APIServer says where the programs of a bare API server are.
type APIServer struct{ KubeAPIServer, Etcd, Kubectl string }

// PrepareAPIServer is Prepare for those programs alone.
func PrepareAPIServer(ctx context.Context, progress io.Writer) (APIServer, error) {
	c, err := openCache(progress)
	if err != nil {
		return APIServer{}, err
	}
	conda, etcd := condaRecipe(), etcdRecipe()
	return APIServer{
		KubeAPIServer: c.path(conda, "bin", "kube-apiserver"),
		Etcd:          c.path(etcd, "bin", "etcd"),
		Kubectl:       c.path(conda, "bin", "kubectl"),
	}, c.ensureAll(ctx, [][]recipe{{conda}, {etcd}})
}
