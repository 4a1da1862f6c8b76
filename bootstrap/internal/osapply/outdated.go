package osapply

import (
	"fmt"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/bootstrap/internal/osmodel"
)

// The keys of a server's metadata that say what it booted with, where Nova doesn't.
const (
	userDataKey = "SlipwayUserData"
	imageKey    = "SlipwayImage"
	diskKey     = "SlipwayDisk"
)

// bootRecord has the image as the manifest names it, so that neither its removal
// from Glance nor a newer one of that name marks a server as out of date.
func bootRecord(want osmodel.Server, userData UserData) map[string]string {
	disk := "flavor"
	if v := want.BootVolume; v != nil {
		disk = strings.TrimSpace(fmt.Sprintf("volume %d %.200s", v.Size, v.Type))
	}
	return map[string]string{userDataKey: userData.Digest.String(), imageKey: want.Image, diskKey: disk}
}

// outdated lists the servers that only a replacement would bring in line.
func (r *round) outdated(userData map[string]UserData) []Note {
	notes, subnets, ports := []Note{}, map[string]string{}, map[string]*port{}
	for _, p := range r.want.Ports {
		subnets[p.Name] = r.lookUp(osmodel.KindSubnet, p.Subnet).id
	}
	for _, p := range r.seen.ports {
		ports[p.ID] = p
	}
	for _, want := range r.want.Servers {
		found := r.staying(want.Name)
		if found == nil {
			continue
		}
		data, known := userData[want.Group]
		record, flavorName := bootRecord(want, data), want.Flavor
		if f := byID(r.seen.flavors, want.Flavor); f != nil {
			flavorName = f.Name
		} else if uuid.MatchString(flavorName) {
			flavorName = found.Flavor.Name // withdrawn since, so there is no telling
		}
		p, group := ports[r.lookUp(osmodel.KindPort, want.Port).id], byID(r.seen.serverGroups, r.lookUp(osmodel.KindServerGroup, want.ServerGroup).id)
		built := found.Status != serverBuilding

		var d differences
		d.add(found.Status == serverFailed, strings.TrimSpace("state ERROR "+found.Fault.Message))
		d.add(known && found.Metadata[userDataKey] != record[userDataKey], "user data")
		d.add(found.Metadata[imageKey] != record[imageKey], "image")
		d.add(found.Flavor.Name != flavorName, "flavor")
		d.add(found.Metadata[diskKey] != record[diskKey], "root disk")
		d.add(found.Zone != "" && found.Zone != want.Zone, "zone")
		d.add(found.KeyName != want.KeyPair, "key pair")
		// A cloud may force one on every server.
		d.add(built && want.ConfigDrive && !strings.EqualFold(found.ConfigDrive, "true"), "config drive")
		d.add(group == nil || !slices.Contains(group.Members, found.ID), "server group")
		d.add(p == nil || built && p.DeviceID != found.ID, "port")
		d.add(p != nil && !p.addressIn(subnets[want.Port]).IsValid(), "subnet")
		if len(d) > 0 {
			notes = append(notes, Note{want.Ref, d.String()})
		}
	}
	return notes
}
