package aws

import (
	"context"
	"encoding/xml"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"path"
	"slices"
	"strings"
)

// recordTTL is in seconds. It is how long clients may go on trying a control plane that has gone.
const recordTTL = 60

// HostedZone returns the id of a zone that is given by id or by name. A name must fit one zone of the kind.
func (c *Client) HostedZone(ctx context.Context, zone string, private bool) (string, error) {
	if !strings.Contains(zone, ".") {
		return path.Base(zone), nil
	}
	// The list starts at the name, so the first page has all the zones that bear it.
	answer, err := decode[struct {
		XMLName xml.Name `xml:"ListHostedZonesByNameResponse"`
		Zones   []struct {
			ID      string `xml:"Id"`
			Name    string
			Private bool `xml:"Config>PrivateZone"`
		} `xml:"HostedZones>HostedZone"`
	}](c.callRoute53(ctx, "ListHostedZonesByName", http.MethodGet, "/hostedzonesbyname?"+url.Values{"dnsname": {absolute(zone)}}.Encode(), nil))
	if err != nil {
		return "", err
	}
	var ids []string
	for _, z := range answer.Zones {
		if z.Name == absolute(zone) && z.Private == private {
			ids = append(ids, path.Base(z.ID))
		}
	}
	kind := "public"
	if private {
		kind = "private"
	}
	switch len(ids) {
	case 0:
		return "", fmt.Errorf("there is no %s hosted zone named %s; create it, or correct spec.dnsZone", kind, zone)
	case 1:
		return ids[0], nil
	default:
		return "", fmt.Errorf("the %s hosted zones %s are all named %s; give one's id in spec.dnsZone", kind, strings.Join(ids, ", "), zone)
	}
}

type recordSet struct {
	Name          string
	Type          string
	SetIdentifier string `xml:",omitempty"`
	TTL           int
	Records       []record `xml:"ResourceRecords>ResourceRecord"`
	AliasTarget   *struct{ DNSName string }
}

type record struct{ Value string }

// SetAddresses makes a name's A record hold these addresses, and reports whether that changed it.
func (c *Client) SetAddresses(ctx context.Context, zoneID, name string, addresses []netip.Addr) (changed bool, err error) {
	want := recordSet{Name: absolute(name), Type: "A", TTL: recordTTL}
	for _, address := range addresses {
		want.Records = append(want.Records, record{address.String()})
	}
	records := "/hostedzone/" + url.PathEscape(zoneID) + "/rrset"
	answer, err := decode[struct {
		XMLName xml.Name    `xml:"ListResourceRecordSetsResponse"`
		Sets    []recordSet `xml:"ResourceRecordSets>ResourceRecordSet"`
	}](c.callRoute53(ctx, "ListResourceRecordSets", http.MethodGet, records+"?"+url.Values{"name": {want.Name}, "type": {want.Type}, "maxitems": {"1"}}.Encode(), nil))
	if err != nil {
		return false, err
	}
	// Where there is no such record, the list starts with the next one.
	for _, got := range answer.Sets {
		switch {
		case got.Name != want.Name || got.Type != want.Type:
		case got.AliasTarget != nil || got.SetIdentifier != "":
			// The cluster may have been given a load balancer since this host booted.
			return false, fmt.Errorf("%s is an alias or has a routing policy, so it is left alone; delete it if it should list the control planes", name)
		case len(got.Records) == len(want.Records) && !slices.ContainsFunc(want.Records, func(r record) bool { return !slices.Contains(got.Records, r) }):
			return false, nil
		}
	}
	body, err := xml.Marshal(struct {
		XMLName xml.Name  `xml:"https://route53.amazonaws.com/doc/2013-04-01/ ChangeResourceRecordSetsRequest"`
		Action  string    `xml:"ChangeBatch>Changes>Change>Action"`
		Set     recordSet `xml:"ChangeBatch>Changes>Change>ResourceRecordSet"`
	}{Action: "UPSERT", Set: want})
	if err == nil {
		_, err = c.callRoute53(ctx, "ChangeResourceRecordSets", http.MethodPost, records, body)
	}
	return err == nil, err
}

// absolute is a name as Route53 writes it.
func absolute(name string) string { return strings.ToLower(strings.TrimSuffix(name, ".")) + "." }

func (c *Client) callRoute53(ctx context.Context, action, method, resource string, body []byte) ([]byte, error) {
	r, err := c.newRequest(ctx, route53, method, "/"+route53.version+resource, body)
	if err != nil {
		return nil, err
	}
	if body != nil {
		r.Header.Set("Content-Type", "application/xml")
	}
	if err := c.sign(ctx, r); err != nil {
		return nil, err
	}
	return c.send(ctx, action, r)
}
