package host

import (
	"context"
	"fmt"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/slipway-k8s/slipway/internal/api"
)

// Apply carries the plan out, in fixed phases. All that can fail for an outside
// reason is gathered before the first file changes, so a host that can't reach
// a mirror or the join service stays as it was. A plan is applied at most once.
func (p *Plan) Apply(ctx context.Context) error {
	got := supplies{downloads: map[api.Digest]*string{}, secrets: map[Content]*[]byte{}}
	return p.run(ctx,
		func(ctx context.Context) error { return p.gather(ctx, got) },
		p.recordIntent,
		p.stopUnits,
		p.removeLeftovers,
		func(ctx context.Context) error { return p.writeFiles(ctx, got) },
		p.applyKernel,
		p.recordFiles,
		p.startUnits,
	)
}

// supplies are what the Supplier gave. Each value is filled in by the one
// goroutine that was started for its key.
type supplies struct {
	downloads map[api.Digest]*string
	// secrets has SigningKeys and StoredSecrets.
	secrets map[Content]*[]byte
}

func (p *Plan) gather(ctx context.Context, got supplies) error {
	group, ctx := errgroup.WithContext(ctx)
	try := func(what string, f func() error) {
		group.Go(func() error {
			started := time.Now()
			if err := p.host.Retry.Do(ctx, what, f); err != nil {
				return fmt.Errorf("%s: %w", what, err)
			}
			p.host.Log.Info("finished", "step", what, "took", time.Since(started).Round(time.Millisecond))
			return nil
		})
	}
	download := func(name string, d Download) {
		if got.downloads[d.SHA256] == nil {
			file := new(string)
			got.downloads[d.SHA256] = file
			try("downloading "+name, func() (err error) {
				*file, err = p.host.Supplier.Download(ctx, d)
				return err
			})
		}
	}
	secret := func(name string, content Content) {
		if got.secrets[content] == nil {
			data := new([]byte)
			got.secrets[content] = data
			try("reading "+name, func() (err error) {
				*data, err = p.host.fetchSecret(ctx, content)
				return err
			})
		}
	}

	for _, a := range each(p.description, archivesOf) {
		if p.has(KindArchive, a.Name) {
			download(a.Name, a.Download)
		}
	}
	for _, f := range p.description.Files() {
		if !p.needsContent(f) {
			continue
		}
		switch content := f.Content.(type) {
		case Download:
			download(f.Path, content)
		case SigningKey:
			secret("keyset "+string(content.Keyset), content)
		case StoredSecret:
			secret("secret "+string(content.Name), content)
		}
	}
	if len(p.dueBecause)+len(p.unknownPairs) > 0 {
		try("getting certificates", func() error { return p.issueCertificates(ctx) })
	}
	if missing := p.names(KindPackage, Create); len(missing) > 0 && p.host.System == nil {
		p.host.Log.Warn("packages are installed only on a running host", "missing", strings.Join(missing, " "))
	} else if len(missing) > 0 {
		try("installing "+strings.Join(missing, ", "), func() error { return p.host.Packages.Install(ctx, p.host.System, missing) })
	}
	return group.Wait()
}

// recordIntent notes all that the run is about to make, and the restarts that will be owed.
func (p *Plan) recordIntent(context.Context) error {
	r := p.record
	if !p.renewal {
		for _, c := range p.description {
			for _, f := range c.Files {
				entry := r.Files[f.Path]
				_, isLog := f.Content.(Log)
				r.Files[f.Path] = fileRecord{Component: c.Name, Log: isLog, Source: entry.Source, Stamp: entry.Stamp}
			}
			for _, l := range c.Links {
				r.Files[l.Path] = fileRecord{Component: c.Name, Link: true}
			}
			for _, u := range c.Units {
				r.Units[u.Name] = c.Name
			}
		}
		for _, dir := range p.description.directories() {
			_, wasFile := r.Files[dir]
			if _, err := p.lstat(dir); absent(err) || wasFile {
				r.Dirs[dir] = true
			}
		}
	}
	if p.host.System != nil {
		for _, c := range p.Changes {
			r.OwedReload = r.OwedReload || isUnitFile(c.Name)
			if c.Kind == KindUnit && c.Action == Restart {
				r.OwedRestarts[c.Name] = true
			}
		}
	}
	return p.host.saveRecord(r)
}

func (p *Plan) recordFiles(context.Context) error { return p.host.saveRecord(p.record) }
