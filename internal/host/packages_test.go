package host

import (
	"errors"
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
