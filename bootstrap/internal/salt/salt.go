// Package salt turns a pillar of salt-formula-kubernetes into the manifests of
// a pool of workers for an outside control plane. It does no I/O.
//
// The formula has had three shapes. In 2016 the API servers were under
// pool.master and the DNS settings under pool; in 2017 they moved to
// pool.apiserver and common.addons.dns; in 2018 pool.network.engine gave way to
// a switch for each plugin. Real pillars mix them, so each key is read wherever it has been.
package salt

import (
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// Options supply what a pillar lacks, and win over what it has. They must be valid.
type Options struct {
	Name              string
	KubernetesVersion string
	CACertificate     string
	Endpoints         []api.HostPort
	BinaryMirrors     []string
}

// Result is an imported pillar.
type Result struct {
	Manifests string `json:"manifests"`
	// Carried and Omitted between them cover every key. A key stands for all below it.
	Carried []strict.Path   `json:"carried"`
	Omitted strict.Problems `json:"omitted"`
	// Missing is what the manifests mark with TODO.
	Missing []string `json:"missing"`
}

// Import converts a pillar. Its error is a strict.Problems. Neither holds the value of a key that isn't carried over.
func Import(file string, data []byte, opts Options) (*Result, error) {
	p, problems := readPillar(file, data)
	if problems != nil {
		return nil, problems
	}
	c := &converter{pillar: p, opts: opts, missing: []string{}}
	manifests, err := encode(c.convert())
	if err != nil {
		return nil, err
	}
	result := &Result{Manifests: manifests, Missing: c.missing}
	result.Carried, result.Omitted = p.account()
	return result, nil
}
