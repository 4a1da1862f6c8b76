// Package facts gathers, once, all that a description needs to know about the machine.
package facts

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/netip"
	"os"
	"runtime"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/host"
	"github.com/slipway-k8s/slipway/internal/retry"
	"github.com/slipway-k8s/slipway/internal/strict"
	"github.com/slipway-k8s/slipway/nodeup/internal/distro"
)

// Facts describe one machine. Those with a JSON name can be given in a --facts file.
type Facts struct {
	Distro distro.Distro `json:"-"`
	Arch   api.Arch      `json:"-"`
	// StubResolver is set where /etc/resolv.conf names systemd-resolved, which pods can't reach.
	StubResolver bool `json:"-"`

	// HostName is the name of the host's Node.
	HostName string `json:"hostName,omitempty"`
	// Address is the host's on the cluster's network. If it is unset, kubelet chooses.
	Address netip.Addr `json:"address,omitzero"`
	// OtherNames are the further names and addresses that the platform gives the host.
	OtherNames []string `json:"otherNames,omitempty"`
	// NvidiaGPU is set if the machine has one.
	NvidiaGPU bool `json:"nvidiaGPU,omitempty"`
	// Interface is the name of the network interface that the host booted with.
	Interface string `json:"interface,omitempty"`

	// The next four are AWS'. There HostName is the instance's id.

	Region string `json:"region,omitempty"`
	Zone   string `json:"zone,omitempty"`
	// MaxPods is how many pods the instance's network interfaces have addresses for, or 0 if that doesn't matter.
	MaxPods int32 `json:"maxPods,omitempty"`
	// Warming is set while the instance is being readied for a warm pool.
	Warming bool `json:"warming,omitempty"`

	// Admin is the first of the distro's default users that exists. Its Name is empty if none does.
	Admin Account `json:"-"`
	// BPFMounted is set if the host mounts /sys/fs/bpf without nodeup's help.
	BPFMounted bool `json:"-"`
	// Env has the variables that user data hands to nodeup: the region, and credentials for the store and the cloud.
	Env map[string]string `json:"-"`
}

// Account is a user of the host.
type Account struct{ Name, Home string }

// Parse reads a --facts file.
func Parse(name string, data []byte) (Facts, error) {
	var f Facts
	doc, problems := strict.ParseOne(name, data)
	if len(problems) > 0 {
		return f, problems.Err()
	}
	doc.Decode(&f, strict.Options{FoldCase: true})
	if f.HostName != "" && len(validation.IsDNS1123Subdomain(strings.ToLower(f.HostName))) > 0 {
		doc.Reportf("hostName", "%s is not a valid DNS name", strict.Quote(f.HostName))
	}
	return f, doc.Problems().Err()
}

// PlaceholderName stands for a host name that a dry run can't know.
const PlaceholderName = "host-name.invalid"

// Options say where facts may come from.
type Options struct {
	Root host.Root
	// Live allows asking the running machine.
	Live bool
	// Given are the facts that the user supplied. They win.
	Given Facts
	// Placeholders stand in for facts that can't be had.
	Placeholders bool
}

// Gather collects the facts for a host of the given config.
func Gather(opts Options, boot *api.BootConfig, config *api.NodeupConfig) (Facts, error) {
	f := opts.Given
	f.Arch = cmp.Or(f.Arch, api.Arch(runtime.GOARCH))
	var err error
	if f.Distro, err = Distro(opts.Root); err != nil {
		return f, err
	}
	resolvConf, _ := opts.Root.ReadFile("/etc/resolv.conf") // without one there is no stub
	f.StubResolver = strings.Contains(string(resolvConf), "nameserver 127.0.0.53")

	if f.HostName, err = HostName(opts, boot); err != nil {
		return f, err
	}
	if f, err = f.Placed(boot, config); err != nil {
		return f, err
	}
	if !f.Address.IsValid() && opts.Live && len(boot.APIServerIPs) > 0 {
		f.Address, err = addressToward(boot.APIServerIPs)
	}
	return f, err
}

// Distro identifies the host's distribution.
func Distro(root host.Root) (distro.Distro, error) {
	text, err := root.ReadFile("/etc/os-release")
	if errors.Is(err, fs.ErrNotExist) {
		text, err = root.ReadFile("/usr/lib/os-release")
	}
	if err != nil {
		return distro.Distro{}, retry.Permanentf("can't tell the distro: %s has no readable etc/os-release", root)
	}
	d, err := distro.FromOSRelease(string(text))
	return d, retry.Permanent(err)
}

// HostName is the name that the host was enrolled under, or else its own, in lower case.
func HostName(opts Options, boot *api.BootConfig) (string, error) {
	name := opts.Given.HostName
	if name == "" && boot.Slipway != nil {
		name = boot.Slipway.HostName
	}
	if name == "" && opts.Live {
		var err error
		if name, err = os.Hostname(); err != nil {
			return "", err
		}
	}
	if name == "" {
		file, _ := opts.Root.ReadFile("/etc/hostname") // an image often has none
		name = strings.TrimSpace(string(file))
	}
	switch {
	case name != "":
		return strings.ToLower(name), nil
	case opts.Placeholders || boot.InstanceGroupRole == api.RoleBastion:
		return PlaceholderName, nil
	}
	return "", retry.Permanent(cli.Invalidf("%s has no etc/hostname; give hostName in a --facts file", opts.Root))
}

// Placed gives a metal control plane the address that the config lists for it.
// A placeholder becomes the first of its group.
func (f Facts) Placed(boot *api.BootConfig, config *api.NodeupConfig) (Facts, error) {
	if boot.InstanceGroupRole != api.RoleControlPlane || config.Slipway == nil || len(config.Slipway.ControlPlanes) == 0 {
		return f, nil
	}
	group := boot.InstanceGroupName
	var names []string
	for _, h := range config.Slipway.ControlPlanes {
		if h.Group != group {
			continue
		}
		if h.Host == f.HostName || f.HostName == PlaceholderName {
			f.HostName, f.Address = h.Host, h.Address
			return f, nil
		}
		names = append(names, h.Host)
	}
	return f, retry.Permanentf("this host is named %s, but controlPlanes has only %s in the group %s; "+
		"rename it, or boot it with the user data from `slipway enroll`", f.HostName, strings.Join(names, ", "), group)
}

// addressToward is the address that the control planes see this host by.
func addressToward(servers []netip.Addr) (netip.Addr, error) {
	var errs []error
	for _, server := range servers {
		// Connecting a UDP socket picks a route and sends nothing.
		conn, err := net.DialUDP("udp", nil, net.UDPAddrFromAddrPort(netip.AddrPortFrom(server, api.APIPort)))
		if err == nil {
			local, err := netip.ParseAddrPort(conn.LocalAddr().String())
			return local.Addr(), errors.Join(err, conn.Close())
		}
		errs = append(errs, err)
	}
	return netip.Addr{}, fmt.Errorf("no route to a control plane: %w", errors.Join(errs...))
}
