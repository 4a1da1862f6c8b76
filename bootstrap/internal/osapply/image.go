package osapply

import (
	"context"
	"fmt"
	"net/url"
	"sync"
)

type image struct {
	object
	Status      string
	MinDisk     int `json:"min_disk"`
	MinRAM      int `json:"min_ram"`
	Size        int64
	VirtualSize int64 `json:"virtual_size"`
}

// gibibytes is the smallest disk that holds the image.
func (i *image) gibibytes() int {
	const gib = 1 << 30
	return max(i.MinDisk, int((max(i.Size, i.VirtualSize)+gib-1)/gib), 1)
}

type flavor struct {
	object
	VCPUs, RAM, Disk int
}

// images are the candidates for each name or id that has been looked up. A cloud may have thousands, so they are not listed.
type images struct {
	sync.Mutex
	named map[string][]*image
}

// image returns an image that can be booted, or else says what is wrong.
func (c *Cloud) image(ctx context.Context, nameOrID string) (_ *image, problem string, err error) {
	if c.glance == nil {
		return nil, "the cloud's catalog has no image service (Glance)", nil
	}
	c.images.Lock()
	defer c.images.Unlock()
	candidates, known := c.images.named[nameOrID]
	if !known {
		if candidates, err = c.lookUpImage(ctx, nameOrID); err != nil {
			return nil, "", err
		}
		c.images.named[nameOrID] = candidates
	}
	active := filter(candidates, func(i *image) bool { return i.Status == "active" })
	switch {
	case len(candidates) == 0:
		return nil, missing("image", nameOrID, nil) + ": see `openstack image list`", nil
	case len(active) == 0:
		return nil, fmt.Sprintf("the image %q is %s, not active", nameOrID, candidates[0].Status), nil
	}
	found, problem := choose(active, "image", nameOrID)
	return found, problem, nil
}

func (c *Cloud) lookUpImage(ctx context.Context, nameOrID string) ([]*image, error) {
	if uuid.MatchString(nameOrID) {
		if found, err := fetch[image](ctx, c.session, c.glance, "images/"+nameOrID, ""); found != nil || err != nil {
			return []*image{found}, err
		}
	}
	// Glance takes what is before a colon for an operator.
	return list[*image](ctx, c.session, listing{service: c.glance, path: "images", key: "images", query: url.Values{"name": {"eq:" + nameOrID}}})
}
