package awsmodel

import (
	"cmp"
	"maps"
	"regexp"
	"slices"

	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform"
	"github.com/slipway-k8s/slipway/internal/api"
)

type blockDevice struct {
	Name terraform.Expr `tf:"device_name"`
	EBS  attachedVolume `tf:"ebs"`
}

type attachedVolume struct {
	Kind                string `tf:"volume_type"`
	Size                int64  `tf:"volume_size"`
	Speed               speed
	Encrypted           bool   `tf:"encrypted,always"`
	Key                 string `tf:"kms_key_id"`
	DeleteOnTermination bool   `tf:"delete_on_termination,always"`
}

type speed struct {
	IOPS       int64 `tf:"iops"`
	Throughput int64 `tf:"throughput"`
}

// disk is a volume as the manifest asks for it.
type disk struct {
	kind             string
	size             int64
	iops, throughput *int64
	encrypted        bool
	key              string
}

// diskFields names a disk's fields, which each of the three kinds of volume spells its own way.
type diskFields struct{ kind, size, iops, throughput, key string }

// volumeLimits are EBS' bounds for a type. One with no IOPS takes no setting for them.
type volumeLimits struct{ minSize, maxSize, minIOPS, maxIOPS, iopsPerGiB int64 }

var volumeTypes = map[string]volumeLimits{
	"gp3":      {1, 65536, 3000, 80000, 500},
	"io1":      {4, 16384, 100, 64000, 50},
	"io2":      {4, 65536, 100, 256000, 1000},
	"gp2":      {minSize: 1, maxSize: 16384},
	"st1":      {minSize: 125, maxSize: 16384},
	"sc1":      {minSize: 125, maxSize: 16384},
	"standard": {minSize: 1, maxSize: 1024},
}

// check refuses what EBS would, and fills in the defaults.
func (d disk) check(at field, names diskFields) attachedVolume {
	v := attachedVolume{Kind: cmp.Or(d.kind, "gp3"), Size: d.size, Encrypted: d.encrypted, Key: d.key, DeleteOnTermination: true}
	if d.key != "" && !d.encrypted {
		at.key(names.key).refuse("the volume's encryption is turned off")
	} else {
		at.key(names.key).arn(d.key, "key", "alias")
	}
	limits, known := volumeTypes[v.Kind]
	if !known {
		at.key(names.kind).oneOf(v.Kind, slices.Sorted(maps.Keys(volumeTypes))...)
		return v
	}
	within(at.key(names.size), &v.Size, limits.minSize, limits.maxSize)
	setting := func(name string, asked *int64, low, high int64) int64 {
		switch {
		case asked == nil || *asked == 0:
			return low
		case low == 0:
			at.key(name).warn("has no effect on a volume of the type %s", v.Kind)
			return 0
		case *asked < low:
			at.key(name).warn("is raised to %d, the least for the type %s", low, v.Kind)
		case *asked > max(low, high):
			at.key(name).refuse("AWS takes at most %d for this volume, not %d", max(low, high), *asked)
		}
		return max(*asked, low)
	}
	v.Speed.IOPS = setting(names.iops, d.iops, limits.minIOPS, min(limits.maxIOPS, limits.iopsPerGiB*v.Size))
	var minThroughput int64
	if v.Kind == "gp3" {
		minThroughput = 125
	}
	v.Speed.Throughput = setting(names.throughput, d.throughput, minThroughput, min(2000, v.Speed.IOPS/4))
	return v
}

func widen(n *int32) *int64 {
	if n == nil {
		return nil
	}
	return new(int64(*n))
}

// orElse treats an explicit zero as unset, as kOps does.
func orElse(size *int32, usual int64) int64 { return cmp.Or(*cmp.Or(widen(size), new(int64)), usual) }

// spareDevice matches the names that EC2 takes for a volume, except those of images' root devices.
var spareDevice = regexp.MustCompile(`^(/dev/)?(sd|hd|xvd)([b-z]|[a-z]{2})\d*$`)

func (b *builder) blockDevices(g render.Group, rootDevice terraform.Expr) []blockDevice {
	at, spec := b.of(g), g.Spec
	at.key("rootVolumeType").oneOf(spec.RootVolumeType, "gp2", "gp3", "io1", "io2", "standard")
	root := disk{
		kind: spec.RootVolumeType,
		size: orElse(spec.RootVolumeSize, map[api.Role]int64{api.RoleControlPlane: 64, api.RoleNode: 128, api.RoleBastion: 32}[g.Role]),
		iops: widen(spec.RootVolumeIOPS), throughput: widen(spec.RootVolumeThroughput),
		encrypted: *cmp.Or(spec.RootVolumeEncryption, new(true)), key: spec.RootVolumeEncryptionKey,
	}
	if _, known := volumeTypes[root.kind]; !known {
		root.kind = ""
	}
	devices := []blockDevice{{rootDevice, root.check(at, diskFields{
		"rootVolumeType", "rootVolumeSize", "rootVolumeIops", "rootVolumeThroughput", "rootVolumeEncryptionKey",
	})}}

	taken := map[string]bool{}
	for i, v := range spec.Volumes {
		at := at.key("volumes").index(i)
		if !spareDevice.MatchString(v.Device) || taken[v.Device] {
			at.key("device").refuse("each volume needs a device of its own, such as /dev/xvdd")
		}
		taken[v.Device] = true
		ebs := disk{v.Type, v.Size, v.IOPS, v.Throughput, *cmp.Or(v.Encrypted, new(true)), v.Key}.
			check(at, diskFields{"type", "size", "iops", "throughput", "key"})
		ebs.DeleteOnTermination = *cmp.Or(v.DeleteOnTermination, new(true))
		devices = append(devices, blockDevice{terraform.Text(v.Device), ebs})
	}
	return devices
}
