package fakecloud

import (
	"net/http"
	"slices"
)

func (c *Cloud) cinder() {
	c.add("volume_types", Object{"name": "__DEFAULT__", "project_id": "admin"})
	c.serveKind(kind{path: "volumev3/types", list: "volume_types", one: "volume_type"})
	c.serveKind(kind{
		path: "volumev3/volumes", list: "volumes", one: "volume", created: http.StatusAccepted, deleted: http.StatusAccepted,
		create: func(o, _ Object) {
			refuse(!slices.Contains(zones, o.Text("availability_zone")), http.StatusBadRequest, "Availability zone is invalid.")
			o.fill(Object{"status": "creating", "volume_type": "__DEFAULT__"})
			c.later(func() { o["status"] = c.VolumeFate })
		},
		remove: func(o Object, _ *http.Request) {
			refuse(o["status"] != "available" && o["status"] != "error", http.StatusBadRequest, "Invalid volume: Volume status must be available or error.")
			o["status"] = "deleting"
			c.later(func() { c.drop("volumes", o.ID()) })
		},
	})
	c.handle("GET volumev3/os-availability-zone", http.StatusOK, listZones)
	c.handle("GET volumev3/limits", http.StatusOK, func(*http.Request, Object) Object {
		var size int
		for _, v := range c.lists["volumes"] {
			size += v.Number("size")
		}
		return Object{"limits": Object{"absolute": Object{
			"maxTotalVolumes": c.limit("volumes"), "totalVolumesUsed": len(c.lists["volumes"]),
			"maxTotalVolumeGigabytes": c.limit("gigabytes"), "totalGigabytesUsed": size,
		}}}
	})
}

func (c *Cloud) detachVolumes(serverID string) {
	for _, v := range c.lists["volumes"] {
		if !slices.ContainsFunc(v.Objects("attachments"), func(a Object) bool { return a.Text("server_id") == serverID }) {
			continue
		}
		if v.merge(Object{"status": "available", "attachments": nil}); v["ephemeral"] == true {
			c.drop("volumes", v.ID())
		}
	}
}
