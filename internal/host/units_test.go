package host

import (
	"errors"
	"strings"
	"testing"
)

const unitPath = "/lib/systemd/system/"

func service(name, config string) Component {
	return Component{
		Name:  name,
		Files: []File{textFile(unitPath+name+".service", "unit"), textFile("/etc/"+name, config)},
		Units: []Unit{{Name: name + ".service", Watches: []string{unitPath + name + ".service", "/etc/" + name}}},
	}
}

func TestAUnitRestartsOnlyForItsOwnFiles(t *testing.T) {
	m := newMachine(t)
	m.apply(Description{service("a", "1"), service("b", "1")})
	m.want(m.system.calls, "reload", "start a.service", "start b.service")
	m.apply(Description{service("a", "1"), service("b", "1")})
	m.want(m.system.calls)
	m.want(m.apply(Description{service("a", "1"), service("b", "2")}), "update file /etc/b", "restart unit b.service")
	m.want(m.system.calls, "restart b.service")
	m.apply(Description{service("b", "2")})
	m.want(m.system.calls, "stop a.service", "reload")
}

func TestOwedWorkSurvivesARunThatIsCutShort(t *testing.T) {
	m := newMachine(t)
	m.apply(Description{service("a", "1")})
	next := Description{service("a", "2"), service("b", "1")}
	m.system.fail = map[string][]error{"reload": {errors.New("power cut")}}
	if err := m.plan(next).Apply(t.Context()); err == nil || m.read("/etc/a") != "2" {
		t.Fatalf("the run should have failed after writing: %v", err)
	}
	m.want(m.apply(next), "restart unit a.service", "start unit b.service")
	m.want(m.system.calls, "reload", "restart a.service", "start b.service")
}

func TestOneFailingUnitHoldsUpNoOther(t *testing.T) {
	m := newMachine(t)
	m.system.fail = map[string][]error{"start a": {errors.New("failed")}}
	err := m.plan(Description{service("a", "1"), service("b", "1")}).Apply(t.Context())
	if err == nil || !strings.Contains(err.Error(), "journalctl -u a.service") || m.system.states["b.service"] != Running {
		t.Errorf("error %v, states %v", err, m.system.states)
	}
}

func TestAUnitThatRunsOnce(t *testing.T) {
	m := newMachine(t)
	hook := service("hook", "1")
	hook.Units[0].Once = true
	m.apply(Description{hook})
	for state, want := range map[UnitState][]string{Exited: nil, Failed: {"start unit hook.service"}, NeverStarted: {"start unit hook.service"}} {
		m.system.states["hook.service"] = state
		m.want(summary(m.plan(Description{hook})), want...)
	}
}

func TestADistrosUnitIsNeverStopped(t *testing.T) {
	m := newMachine(t)
	m.apply(Description{{Units: []Unit{{Name: "ssh.service"}}}})
	m.want(m.apply(nil))
}

func TestAPodFollowsTheFilesThatItWatches(t *testing.T) {
	m := newMachine(t)
	with := func(policy, other string) Description {
		pod := File{Path: "/pod", Mode: 0o644, Content: Pod{Manifest: []byte("digest: " + PodDigest), Watches: []string{"/policy"}}}
		return Description{{Files: []File{pod, textFile("/policy", policy), textFile("/other", other)}}}
	}
	m.apply(with("1", "1"))
	first := m.read("/pod")
	m.want(m.apply(with("1", "2")), "update file /other")

	// As if a run had died between the two writes.
	m.write("/policy", "2")
	m.want(m.apply(with("2", "2")), "update file /pod")
	m.want(m.apply(with("1", "2")), "update file /policy", "update file /pod")
	if m.read("/pod") != first || strings.Contains(first, PodDigest) {
		t.Errorf("manifest %q, at first %q", m.read("/pod"), first)
	}
}

func TestARootThatIsNotRunningGetsOnlyFiles(t *testing.T) {
	m := newMachine(t)
	m.System = nil
	c := service("a", "1")
	c.Modules, c.Sysctls, c.Users = []string{"overlay"}, []Sysctl{{"vm.a", "1"}}, []User{{Name: "u"}}
	m.write("/proc/sys/vm/a", "0")
	m.want(m.apply(Description{c}), "create file "+unitPath+"a.service", "create file /etc/a")
}

func TestKernel(t *testing.T) {
	m := newMachine(t)
	m.write("/lib/modules/6.1/modules.dep", "kernel/net/br_netfilter.ko.xz: kernel/bridge.ko\nkernel/overlay.ko:\n")
	m.write("/sys/module/overlay/refcnt", "1")
	for _, name := range []string{"net/tcp_rmem", "vm/a", "vm/b", "conf/lxc1/rp", "conf/eth0.5/rp"} {
		m.write("/proc/sys/"+name, "1\t2\n")
	}
	plan := m.plan(Description{{
		Modules: []string{"br_netfilter", "overlay", "builtin"},
		Sysctls: []Sysctl{{"net.tcp_rmem", "1 2"}, {"vm.a", "3"}, {"vm.b", "3"}, {"vm/b", "1 2"}, {"conf.lxc*.rp", "0"}, {"conf.eth0/5.rp", "0"}},
	}})
	m.want(summary(plan), "create module br_netfilter", "update sysctl vm.a", "update sysctl conf.lxc*.rp", "update sysctl conf.eth0/5.rp")
	m.must(plan.Apply(t.Context()))
	m.want(m.system.calls, "modprobe --all br_netfilter")
	m.want([]string{m.read("/proc/sys/vm/a"), m.read("/proc/sys/conf/lxc1/rp"), m.read("/proc/sys/conf/eth0.5/rp")}, "3\n", "0\n", "0\n")
}
