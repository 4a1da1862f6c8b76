package osapply

import (
	"context"
	"net/url"
	"slices"
	"strings"

	"github.com/gophercloud/gophercloud/v2/openstack/dns/v2/recordsets"

	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
)

// recordTTL is short, since a record's addresses change with the cluster.
const recordTTL = 60

type zone struct{ object }

type record struct {
	object
	ZoneID               string `json:"zone_id"`
	Type, Status, Action string
	Records              []string
}

func (rec *record) leaving() bool { return rec.Action == "DELETE" }

func (c *Cloud) surveyRecords(ctx context.Context, seen *inventory) (err error) {
	if len(c.want.Records) > 0 {
		if seen.zones, err = list[*zone](ctx, c.session, listing{service: c.designate, path: "zones", key: "zones"}); err != nil {
			return err
		}
	}
	queries := []url.Values{{"description": {c.markPrefix() + "*"}}}
	for _, want := range c.want.Records {
		queries = append(queries, url.Values{"name": {want.Name}})
	}
	for _, query := range queries {
		found, err := list[*record](ctx, c.session, listing{service: c.designate, path: "recordsets", key: "recordsets", query: query})
		if err != nil {
			return err
		}
		seen.records = append(seen.records, filter(found, func(rec *record) bool { return byID(seen.records, rec.ID) == nil })...)
	}
	return nil
}

// zoneOf returns the zone that the manifest names, or else the closest above the record.
func (r *round) zoneOf(want osmodel.Record) *zone {
	zones := filter(r.seen.zones, func(z *zone) bool {
		named := want.Zone == "" || z.ID == want.Zone || strings.EqualFold(z.Name, strings.TrimSuffix(want.Zone, ".")+".")
		return named && strings.HasSuffix("."+want.Name, "."+strings.ToLower(z.Name))
	})
	if len(zones) == 0 {
		r.refuse(r.clusterDoc(), "spec.dnsZone", "the project has no such zone in Designate that can hold %s: "+
			"make one with `openstack zone create`, or set spec.topology.dns.type to None", want.Name)
		return nil
	}
	return slices.MaxFunc(zones, func(a, b *zone) int { return len(a.Name) - len(b.Name) })
}

func (r *round) addresses(want osmodel.Record) (addresses []string) {
	for _, target := range want.Targets {
		addresses = append(addresses, r.get(target).address.String())
	}
	return addresses
}

func (r *round) records() {
	if r.designate == nil {
		return
	}
	for _, want := range r.want.Records {
		z := r.zoneOf(want)
		if z == nil {
			continue
		}
		found := claim(r, filter(r.seen.records, func(rec *record) bool {
			return rec.ZoneID == z.ID && strings.EqualFold(rec.Name, want.Name) && (rec.Type == "A" || rec.Type == "CNAME")
		}), nil)
		switch {
		case found == nil || found.leaving():
			r.add(want.Ref, Create, "", func(ctx context.Context) error { return r.createRecord(ctx, want, z, found) })
		case !r.owns(&found.object):
			r.refuse(r.clusterDoc(), "spec.dnsZone", "the zone has a record %s that is not the cluster's: delete it, or choose another name", want.Name)
		case !sameSet(found.Records, r.addresses(want)):
			r.update(want.Ref, "addresses", func(ctx context.Context) error {
				return recordsets.Update(ctx, r.designate, z.ID, found.ID, recordsets.UpdateOpts{Records: r.addresses(want)}).Err
			})
		case found.Status == "ERROR":
			r.note(want.Ref, "is in the state ERROR: Designate can't reach its name servers")
		}
	}
}

func (r *round) createRecord(ctx context.Context, want osmodel.Record, z *zone, leaving *record) error {
	if leaving != nil {
		if err := r.deleteRecord(ctx, leaving); err != nil {
			return err
		}
	}
	return r.write(ctx, func() error {
		return recordsets.Create(ctx, r.designate, z.ID, recordsets.CreateOpts{
			Name: want.Name, Description: r.mark(want.Ref), Type: "A", TTL: recordTTL, Records: r.addresses(want),
		}).Err
	})
}

func (r *round) sweepRecords() {
	for _, rec := range unclaimed(r, owned(r.Cloud, r.seen.records)) {
		r.add(osmodel.Ref{Kind: osmodel.KindRecord, Name: rec.Name}, Delete, "", func(ctx context.Context) error { return r.deleteRecord(ctx, rec) })
	}
}

func (r *round) deleteRecord(ctx context.Context, rec *record) error {
	path := "zones/" + rec.ZoneID + "/recordsets/" + rec.ID
	if !rec.leaving() {
		if err := r.remove(ctx, r.designate, path); err != nil {
			return err
		}
	}
	return r.await(ctx, func() (string, error) {
		left, err := fetch[record](ctx, r.session, r.designate, path, "")
		if left == nil {
			return "", err
		}
		return left.Status, nil
	})
}
