package host

import (
	"bytes"
	"compress/gzip"
	"errors"
	"io"
	"os"
	"path"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/internal/retry"
)

const dpkgStatus = `Package: chrony
Status: install ok installed
Version: 4.3-2
Provides: time-daemon, ntp-thing (= 1)
Description: text
 Package: decoy

Package: held
Status: hold ok installed

Package: removed
Status: deinstall ok config-files

Package: broken
Status: install ok half-configured
`

func verbs(calls []string) []string {
	var verbs []string
	for _, call := range calls {
		verbs = append(verbs, strings.Join(strings.Fields(call)[:2], " "))
	}
	return verbs
}

func TestInstalledPackagesCostNoCall(t *testing.T) {
	m := newMachine(t)
	m.write("/var/lib/dpkg/status", dpkgStatus)
	m.apply(Description{{Packages: []string{"chrony", "chrony=4.3-2", "time-daemon", "ntp-thing", "held"}}})
	m.want(m.system.calls)
	m.want(summary(m.plan(Description{{Packages: []string{"removed", "broken", "decoy"}}, {Packages: []string{"broken"}}})),
		"create package removed", "create package broken", "create package decoy")
}

func TestAptRecovers(t *testing.T) {
	for message, want := range map[string][]string{
		"E: dpkg was interrupted, you must manually run": {"apt-get update", "apt-get install", "dpkg --configure", "apt-get install"},
		"E: Could not get lock /var/lib/dpkg/lock":       {"apt-get update", "apt-get install", "apt-get update", "apt-get install"},
	} {
		m := newMachine(t)
		m.Retry.Retries = 1
		m.system.fail = map[string][]error{"apt-get install": {errors.New(message)}}
		m.must(m.plan(Description{{Packages: []string{"chrony"}}}).Apply(t.Context()))
		m.want(verbs(m.system.calls), want...)
	}
}

func TestAnUnknownPackageIsPermanentOnlyWithFreshLists(t *testing.T) {
	unknown, mirrorDown := errors.New("E: Unable to locate package nosuch"), errors.New("E: Failed to fetch")
	for _, updateErrs := range [][]error{nil, {mirrorDown}} {
		system := &fakeSystem{fail: map[string][]error{"apt-get install": {unknown}, "apt-get update": updateErrs}}
		err := Apt{}.Install(t.Context(), system, []string{"nosuch"})
		if !errors.Is(err, unknown) || retry.IsPermanent(err) != (updateErrs == nil) {
			t.Errorf("with update failing %v: %v, permanent %v", updateErrs, err, retry.IsPermanent(err))
		}
	}
}

// installs is an apt-get that puts a package in dpkg's database, with further effects.
func (m *machine) installs(name string, effects ...func()) func(Command) error {
	return func(Command) error {
		m.write("/var/lib/dpkg/status", "Package: "+name+"\nStatus: install ok installed\n")
		for _, effect := range effects {
			effect()
		}
		return nil
	}
}

func TestAUnitThatAPackageStartsGetsOurFiles(t *testing.T) {
	for _, listed := range []bool{true, false} {
		m := newMachine(t)
		m.system.programs["apt-get install"] = m.installs("chrony", func() {
			m.write("/etc/chrony", "the package's")
			m.system.states["chrony.service"] = Running
		})
		// Another component asks for the package first, or for one that depends on it.
		d := Description{{Name: "user", Packages: []string{"chrony"}}, service("chrony", "ours")}
		if listed {
			d[1].Packages = d[0].Packages
		}
		m.apply(d)
		m.want(append(m.system.calls[2:], m.read("/etc/chrony")), "reload", "restart chrony.service", "ours")
	}
}

func TestAFileThatAPackageOverwritesIsPutBack(t *testing.T) {
	m := newMachine(t)
	d := Description{service("chrony", "ours")}
	m.apply(d)
	d[0].Packages = []string{"chrony"}
	m.system.programs["apt-get install"] = m.installs("chrony", func() { m.write("/etc/chrony", "the package's") })
	m.want(m.apply(d), "create package chrony")
	m.want(append(m.system.calls[2:], m.read("/etc/chrony")), "restart chrony.service", "ours")
}

func TestAUnitThatIsOffStaysSoWhenItsPackageComes(t *testing.T) {
	m := newMachine(t)
	m.system.programs["apt-get install"] = m.installs("nftables", func() {
		m.link(adminUnitDir+"/sysinit.target.wants/nftables.service", unitPath+"nftables.service")
		m.system.states["nftables.service"] = Running
	})
	m.want(m.apply(Description{{Packages: []string{"nftables"}, Units: []Unit{{Name: "nftables.service", Off: true}}}}),
		"create package nftables", "stop unit nftables.service")
}

func TestARepositoryIsAddedOnlyForAMissingPackage(t *testing.T) {
	m := newMachine(t)
	repository := Repository{Name: "gpu", KeyURL: "https://gpu.invalid/key", Source: "https://gpu.invalid/deb/$(ARCH) /"}
	d := Description{{Packages: []string{"toolkit"}, Repositories: []Repository{repository}}}
	key := "<html>"
	m.system.programs["/usr/lib/apt/apt-helper download-file https://gpu.invalid/key "] = func(c Command) error {
		return os.WriteFile(c.Args[3], []byte(key), 0o600)
	}
	m.system.programs["apt-get install"] = m.installs("toolkit")
	if err := m.plan(d).Apply(t.Context()); !retry.IsPermanent(err) || len(m.tree()) > 0 {
		t.Errorf("with a page for a key: %v, and the files %v", err, m.tree())
	}

	key = "-----BEGIN PGP PUBLIC KEY BLOCK-----\n"
	m.want(m.apply(d), "create package toolkit", "create repository gpu")
	m.want(verbs(m.system.calls), "/usr/lib/apt/apt-helper download-file", "apt-get update", "apt-get install")
	m.want([]string{m.read("/etc/apt/keyrings/gpu.asc"), m.read("/etc/apt/sources.list.d/gpu.list")},
		key, "deb [signed-by=/etc/apt/keyrings/gpu.asc] https://gpu.invalid/deb/$(ARCH) /\n")

	for _, bad := range []Repository{
		{"../gpu", repository.KeyURL, repository.Source},
		{"gpu", "http://gpu.invalid/key", repository.Source},
		{"gpu", repository.KeyURL, repository.Source + "\ndeb https://other.invalid /"},
	} {
		if _, err := m.Diff(t.Context(), Description{{Repositories: []Repository{bad}}}); !retry.IsPermanent(err) {
			t.Errorf("%+v gives %v", bad, err)
		}
	}
}

func TestAHostWithoutAPackageManagerRefusesPackages(t *testing.T) {
	m := newMachine(t)
	m.Packages = nil
	m.apply(Description{service("a", "1")})
	if _, err := m.Diff(t.Context(), Description{{Packages: []string{"chrony"}}}); !retry.IsPermanent(err) {
		t.Errorf("error: %v", err)
	}
}

func TestDnfFindsItsDatabaseAndCostsNoCall(t *testing.T) {
	for _, database := range rpmDatabases {
		m := newMachine(t)
		m.Packages = Dnf{}
		zipped, err := os.ReadFile("rpmdb/testdata/" + path.Base(database) + ".gz")
		m.must(err)
		unzipped, err := gzip.NewReader(bytes.NewReader(zipped))
		m.must(err)
		data, err := io.ReadAll(unzipped)
		m.must(err)
		m.write(database, string(data))
		m.want(m.apply(Description{{Packages: []string{"chrony", "chrony-4.5", "chrony-4.5-1.el9.noarch", "iptables-nft-alias"}}}))
		m.want(m.system.calls)
		m.want(summary(m.plan(Description{{Packages: []string{"removed", "chrony-4.6"}}})), "create package removed", "create package chrony-4.6")
	}
}

func TestDnfErrors(t *testing.T) {
	for output, permanent := range map[string]bool{
		"No match for argument: nosuch\nError: Unable to find a match: nosuch": true,
		"Ignoring repositories: amazonlinux\nNo match for argument: chrony":    false,
		"Error: Failed to download metadata for repo 'baseos'":                 false,
		"Error: Could not run transaction: can't create transaction lock":      false,
	} {
		system := &fakeSystem{fail: map[string][]error{"dnf install": {errors.New(output)}}}
		if err := (Dnf{}).Install(t.Context(), system, []string{"chrony"}); err == nil || retry.IsPermanent(err) != permanent {
			t.Errorf("%q gives %v, permanent %v", output, err, retry.IsPermanent(err))
		}
	}
}
