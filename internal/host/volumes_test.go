package host

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/internal/retry"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

const (
	disk      = "/dev/xvdf"
	rootMount = "1 0 8:1 / / rw shared:1 - ext4 /dev/root rw\n"
	mountinfo = "/proc/self/mountinfo"
)

// withDisk gives a machine an image file for a disk, the real blkid and mkfs, and
// a mount that sets the directory's entries aside.
func withDisk(t *testing.T) *machine {
	m := newMachine(t)
	m.write(mountinfo, rootMount)
	m.write(disk, "")
	m.must(os.Truncate(m.path(disk), 8<<20))
	for _, name := range []string{"blkid", "mkfs.ext4"} {
		program := testenv.Program(t, name)
		m.system.programs[name] = func(c Command) error {
			cmd := exec.CommandContext(t.Context(), program, c.Args[1:]...)
			cmd.Stdout, cmd.Stderr = c.Output, c.Output
			return cmd.Run()
		}
	}
	m.system.programs["mount"] = func(c Command) error {
		dir := c.Args[6]
		m.must(os.Rename(dir, m.path("/beneath")))
		place := strings.ReplaceAll(strings.TrimPrefix(dir, string(m.Root)), " ", `\040`)
		m.write(mountinfo, fmt.Sprintf("%s2 1 8:16 / %s rw - %s %s rw\n", rootMount, place, c.Args[2], disk))
		return os.Mkdir(dir, 0o755)
	}
	return m
}

func (m *machine) programsRun() []string {
	var names []string
	for _, call := range m.system.calls {
		names = append(names, strings.Fields(call)[0])
	}
	return names
}

func TestABlankDiskIsFormattedAndMountedBeforeAllElse(t *testing.T) {
	m := withDisk(t)
	m.link("/dev/disk/by-id/data", "../../xvdf")
	d := Description{{
		Dirs:     []Dir{{Path: "/my data", Mode: 0o700}},
		Archives: []Archive{{Name: "tools", Download: m.serve(tarball("", "a")), Dir: "/my data/bin", Members: []string{"*"}}},
		Files:    []File{textFile("/my data/config", "x"), textFile("/my data2", "x")},
		Units:    []Unit{{Name: "u.service", Watches: []string{"/my data"}}},
	}}
	m.apply(d)

	d[0].Volumes = []Volume{{Device: "/dev/disk/by-id/data", Path: "/my data", FormatOptions: []string{"-L", "data"}, MountOptions: []string{"noatime", "nodev"}}}
	m.onSupply = func() {
		if m.read(mountinfo) == rootMount {
			t.Error("a download came before the mount")
		}
	}
	m.plan(d)
	m.want(m.system.calls)
	m.want(m.apply(d), "create volume /my data", "create directory /my data", "update archive tools", "create file /my data/config", "restart unit u.service")
	m.want(m.system.calls[1:], "mkfs.ext4 -L data "+m.path(disk), "mount -t ext4 -o noatime,nodev "+m.path(disk)+" "+m.path("/my data"), "restart u.service")

	// After a reboot, the disk is no longer blank.
	m.write(mountinfo, rootMount)
	m.must(os.RemoveAll(m.path("/beneath")))
	m.onSupply = nil
	m.apply(d)
	m.want(m.programsRun(), "blkid", "mount", "restart")
}

func TestADiskWithAnythingOnItIsNeverFormatted(t *testing.T) {
	at := func(offset int64, data string) func(*machine) {
		return func(m *machine) {
			file, err := os.OpenFile(m.path(disk), os.O_WRONLY, 0)
			m.must(err)
			defer file.Close()
			_, err = file.WriteAt([]byte(data), offset)
			m.must(err)
		}
	}
	made := func(args ...string) func(*machine) {
		return func(m *machine) {
			m.must(exec.CommandContext(t.Context(), testenv.Program(t, args[0]), append(args[1:], m.path(disk))...).Run())
		}
	}
	partition := "\x00\x20\x21\x00\x83\x05\x04\x01\x00\x08\x00\x00\x00\x38\x00\x00"
	for want, prepare := range map[string]func(*machine){
		"it holds ext2, not ext4":  made("mkfs.ext2"),
		"it holds swap":            made("mkswap"),
		"it holds crypto_LUKS":     at(0, "LUKS\xba\xbe\x00\x01"),
		"a dos partition table":    at(446, partition+strings.Repeat("\x00", 48)+"\x55\xaa"),
		"it is not a block device": func(m *machine) { m.must(os.Remove(m.path(disk))); m.must(os.Mkdir(m.path(disk), 0o755)) },
	} {
		m := withDisk(t)
		prepare(m)
		before, _ := os.ReadFile(m.path(disk))
		err := m.plan(Description{{Volumes: []Volume{{Device: disk, Path: "/data", Filesystem: "ext4"}}}}).Apply(t.Context())
		if !retry.IsPermanent(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q, got %v", want, err)
		}
		if after, _ := os.ReadFile(m.path(disk)); !bytes.Equal(before, after) {
			t.Errorf("%s, and it was changed", want)
		}
	}
}

func TestADiskThatCannotBeJudgedIsWaitedFor(t *testing.T) {
	for want, spoil := range map[string]func(*machine){
		"isn't attached yet": func(m *machine) { m.must(os.Remove(m.path(disk))) },
		"can't be read":      func(m *machine) { m.must(os.Truncate(m.path(disk), 0)) },
		"attached yet": func(m *machine) {
			blkid := m.system.programs["blkid"]
			m.system.programs["blkid"] = func(c Command) error { m.must(os.Remove(m.path(disk))); return blkid(c) }
		},
	} {
		m := withDisk(t)
		spoil(m)
		err := m.plan(Description{{Volumes: []Volume{{Device: disk, Path: "/data"}}, Files: []File{textFile("/data/a", "")}}}).Apply(t.Context())
		if err == nil || retry.IsPermanent(err) || !strings.Contains(err.Error(), want) {
			t.Errorf("want %q as a transient error, got %v", want, err)
		}
		if _, written := m.tree()["/data"]; written || len(m.system.calls) > 1 {
			t.Errorf("%s, yet the run went on: %q", want, m.system.calls)
		}
	}
}

func TestWhatIsMountedAlready(t *testing.T) {
	const ours = "2 1 8:16 / /mnt/data rw - ext4 " + disk + " rw\n"
	for table, want := range map[string]string{
		ours: "[]",
		ours + "3 2 0:30 / /mnt/data rw - tmpfs tmpfs rw\n": "tmpfs is mounted there",
		ours + "3 1 0:30 / /mnt rw - tmpfs tmpfs rw\n":      "[create volume /link]",
		strings.Replace(ours, "ext4", "xfs", 1):             "holds xfs, not ext4",
	} {
		m := newMachine(t)
		m.write(disk, "")
		m.write("/mnt/data/a", "")
		m.link("/link", "/mnt/data")
		m.write(mountinfo, rootMount+table)
		plan, err := m.Diff(t.Context(), Description{{Volumes: []Volume{{Device: disk, Path: "/link", Filesystem: "ext4"}}}})
		if got := fmt.Sprint(summary(plan), err); !strings.Contains(got, want) || (err != nil) != retry.IsPermanent(err) || (err == nil) != (want[0] == '[') {
			t.Errorf("with %q, want %q, got %s", table, want, got)
		}
	}
}

func TestOnlyAPartitionForLinuxDataCountsAsBlank(t *testing.T) {
	const linuxData, biosBoot = "0fc63daf-8483-4772-8e79-3d69d8477de4", "21686148-6449-6e6f-744e-656564454649"
	for kind, blank := range map[string]bool{linuxData: true, "0x83": true, biosBoot: false} {
		m := newMachine(t)
		m.write("/partition", string(make([]byte, 1<<20)))
		m.system.programs = map[string]func(Command) error{"blkid": func(c Command) error {
			_, err := io.WriteString(c.Output, "PART_ENTRY_NUMBER=14\nPART_ENTRY_TYPE="+kind+"\n")
			return err
		}}
		if _, err := m.plan(nil).probe(t.Context(), m.path("/partition")); (err == nil) != blank {
			t.Errorf("type %s: %v", kind, err)
		}
	}
}
