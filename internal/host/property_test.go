package host

import (
	"io/fs"
	"net/netip"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

// anyDescription has few names, so that a path is a file in one description and a directory or a link in the next.
func anyDescription(serve func([]byte) Download) *rapid.Generator[Description] {
	part := rapid.SampledFrom([]string{"/a", "/b", "/c"})
	path := rapid.Map(rapid.SliceOfN(part, 1, 3), func(parts []string) string { return strings.Join(parts, "") })
	version := rapid.SampledFrom([]string{"1", "2"})
	return rapid.Custom(func(t *rapid.T) Description {
		var c Component
		// No two archives share a program.
		programs := rapid.Permutation([]string{"x", "y", "z"}).Draw(t, "programs")
		for _, name := range rapid.SliceOfNDistinct(path, 0, 8, rapid.ID).Draw(t, "paths") {
			next := c
			mode := rapid.SampledFrom([]fs.FileMode{0o700, 0o755}).Draw(t, "mode")
			switch kind := rapid.IntRange(0, 6).Draw(t, "kind"); {
			case kind == 0:
				next.Links = append(next.Links, Link{name, rapid.SampledFrom([]string{"/nowhere", "gone"}).Draw(t, "target")})
			case kind == 1:
				next.Dirs = append(next.Dirs, Dir{Path: name, Mode: mode})
			case kind == 2 && len(c.Archives) < 2:
				n := len(c.Archives)
				next.Archives = append(next.Archives, Archive{
					Name: []string{"first", "second"}[n], Dir: name,
					Members:  []string{rapid.SampledFrom([]string{"*", programs[2*n]}).Draw(t, "members")},
					Download: serve(tarball(version.Draw(t, "version"), programs[2*n:2+n]...)),
				})
			case kind == 3:
				next.Files = append(next.Files, File{Path: name, Mode: mode, Content: StoredSecret{Version: version.Draw(t, "version")}})
			default:
				next.Files = append(next.Files, File{Path: name, Mode: mode, Content: Text(rapid.StringN(0, 2, 8).Draw(t, "text"))})
			}
			if (Description{next}).Validate() == nil {
				c = next
			}
		}
		if rapid.Bool().Draw(t, "hosts") {
			block := HostsBlock{Names: []string{"api" + version.Draw(t, "name")}, Addresses: []netip.Addr{netip.IPv6Loopback()}}
			c.Files = append(c.Files, File{Path: "/etc/hosts", Mode: 0o644, Content: block})
		}
		if rapid.Bool().Draw(t, "seed") {
			c.Files = append(c.Files, File{Path: "/seed/marker", Mode: 0o644, Content: Seed{Text: []byte("new")}})
		}
		if rapid.Bool().Draw(t, "image") {
			c.Images = []Image{{Name: "image", Tarball: new(serve([]byte("image " + version.Draw(t, "version"))))}, {Name: "pause"}}
		}
		watches := sortedKeys(Description{c}.described())
		c.Commands = []OnChange{{Watches: watches, Args: []string{"true"}}}
		c.Units = []Unit{{Name: "u.service", Watches: watches, Off: rapid.Bool().Draw(t, "off")}}
		if !c.Units[0].Off {
			c.Links = append(slices.Clip(c.Links), Link{adminUnitDir + "/multi-user.target.wants/u.service", "../u.service"})
		}
		return Description{c}
	})
}

func TestOneDescriptionAfterAnotherLeavesWhatTheSecondWouldAlone(t *testing.T) {
	for seed := range 100 {
		both, alone := newMachine(t), newMachine(t)
		alone.files = both.files
		description := anyDescription(both.serve)
		a, b := description.Example(2*seed), description.Example(2*seed+1)
		both.write("/etc/hosts", "::1 localhost\n")
		alone.write("/etc/hosts", "::1 localhost\n")
		both.apply(a)
		both.apply(b)
		alone.apply(b)
		if diff := cmp.Diff(alone.tree(), both.tree()); diff != "" {
			t.Fatalf("seed %d: %v, then %v:\n%s", seed, a, b, diff)
		}
	}
}
