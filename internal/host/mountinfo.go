package host

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"

	"github.com/slipway-k8s/slipway/internal/retry"
)

var mountinfoEscapes = strings.NewReplacer(`\040`, " ", `\011`, "\t", `\012`, "\n", `\134`, `\`)

// mounted reports whether a volume is in its place. It never opens the device.
func (r Root) mounted(v Volume) (bool, error) {
	dir, err := r.canonical(v.Path)
	if absent(err) {
		return false, nil
	} else if err != nil {
		return false, err
	}
	table, err := r.ReadFile("/proc/self/mountinfo")
	if err != nil {
		return false, err
	}
	// Of several mounts at one place, the last is on top. A later one further up covers all but its own children.
	var above []string
	for _, line := range slices.Backward(strings.Split(string(table), "\n")) {
		// The fields are: id, parent's id, device number, subtree, place, options..., "-", filesystem, source.
		fields := strings.Split(line, " ")
		dash := slices.Index(fields, "-")
		if dash < 6 || dash+2 >= len(fields) {
			continue
		}
		if place := mountinfoEscapes.Replace(fields[4]); place != dir {
			if strings.HasPrefix(dir, place+"/") {
				above = append(above, fields[0])
			}
			continue
		} else if len(above) > 0 && !slices.Contains(above, fields[1]) {
			return false, nil
		}
		if source := mountinfoEscapes.Replace(fields[dash+2]); !r.isDevice(v.Device, source, fields[2]) {
			return false, retry.Permanentf("%s is to be mounted at %s, but %s is mounted there", v.Device, v.Path, source)
		}
		if found := fields[dash+1]; v.Filesystem != "" && found != v.Filesystem {
			return false, retry.Permanentf("%s, mounted at %s, holds %s, not %s", v.Device, v.Path, found, v.Filesystem)
		}
		return true, nil
	}
	return false, nil
}

// isDevice goes by name as well as by number, because btrfs makes up numbers of its own.
func (r Root) isDevice(device, source, number string) bool {
	want, err := r.canonical(device)
	if err != nil {
		return device == source
	}
	if have, err := r.canonical(source); err == nil && have == want {
		return true
	}
	info, err := r.Lstat(want)
	if err != nil || info.Mode().Type() != os.ModeDevice {
		return false
	}
	id := uint64(info.Sys().(*syscall.Stat_t).Rdev) //nolint:unconvert // its type differs by platform
	return number == fmt.Sprintf("%d:%d", unix.Major(id), unix.Minor(id))
}

// canonical gives the host's name for a path that exists, with no link in it.
func (r Root) canonical(name string) (string, error) {
	if r == "/" {
		return filepath.EvalSymlinks(name)
	}
	local, err := r.Resolve(name)
	if err == nil {
		_, err = os.Lstat(local)
	}
	return strings.TrimPrefix(local, string(r)), err
}
