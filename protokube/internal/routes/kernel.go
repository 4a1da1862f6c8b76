package routes

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/netip"
	"slices"

	"github.com/vishvananda/netlink"
	"golang.org/x/sys/unix"

	"github.com/slipway-k8s/slipway/internal/retry"
	"github.com/slipway-k8s/slipway/protokube/internal/loop"
)

// Protocol marks our routes, and no route without it is ever changed. Neither
// the kernel nor iproute2 gives the number a meaning. `ip route show proto 83` lists them.
const Protocol netlink.RouteProtocol = 83

// apply makes our routes in the main table exactly those wanted.
func (r *Router) apply(want map[netip.Prefix]hop) (problems []error) {
	kernel, err := netlink.NewHandleAt(r.Namespace, unix.NETLINK_ROUTE)
	if err != nil {
		return []error{fmt.Errorf("opening netlink: %w", err)}
	}
	defer kernel.Close()
	present, err := kernel.RouteListFiltered(netlink.FAMILY_ALL, &netlink.Route{Protocol: Protocol}, netlink.RT_FILTER_PROTOCOL)
	if err != nil {
		return []error{fmt.Errorf("listing routes: %w", err)}
	}

	missing := maps.Clone(want)
	for _, route := range present {
		pods, via := destination(route), address(route.Gw)
		if h, ok := missing[pods]; ok && h.address == via {
			delete(missing, pods)
			continue
		}
		route.Flags = 0 // the kernel reports some, such as linkdown, that it won't take back
		if err := kernel.RouteDel(&route); err != nil && !errors.Is(err, unix.ESRCH) {
			problems = append(problems, fmt.Errorf("removing the route to %s: %w", pods, err))
			continue
		}
		r.Log.Info("removed a route", "pods", pods, "via", via)
	}
	for _, pods := range slices.SortedFunc(maps.Keys(missing), netip.Prefix.Compare) {
		h := missing[pods]
		err := kernel.RouteAdd(&netlink.Route{
			Dst:      &net.IPNet{IP: pods.Addr().AsSlice(), Mask: net.CIDRMask(pods.Bits(), pods.Addr().BitLen())},
			Gw:       h.address.AsSlice(),
			Protocol: Protocol,
		})
		if err != nil {
			problems = append(problems, fmt.Errorf("no route to node %s: %w", h.node, explain(err, pods, h.address)))
			continue
		}
		r.Log.Info("added a route", "node", h.node, "pods", pods, "via", h.address)
	}
	return problems
}

func explain(err error, pods netip.Prefix, via netip.Addr) error {
	switch {
	case errors.Is(err, unix.ENETUNREACH), errors.Is(err, unix.EHOSTUNREACH):
		return fmt.Errorf("its address %s is not on a link of this host, so its pods can't be reached; "+
			"put the nodes on one subnet, or use a network plugin that tunnels", via)
	case errors.Is(err, unix.EEXIST):
		return fmt.Errorf("something else has made a route to %s, which is left as it is", pods)
	default:
		return fmt.Errorf("adding %s via %s: %w", pods, via, err)
	}
}

// watchKernel raises wake when a route may need repair. That includes others'
// changes: a link that goes down drops our routes unannounced, but the return
// of its own route is announced.
func (r *Router) watchKernel(ctx context.Context, wake loop.Signal) {
	// Only the end of ctx ends this.
	_ = retry.Policy{Retries: retry.Forever, Log: r.Log}.Do(ctx, "watching the routing table", func() error {
		subscription, cancel := context.WithCancel(ctx)
		defer cancel()
		updates := make(chan netlink.RouteUpdate, 64)
		if err := netlink.RouteSubscribeWithOptions(updates, subscription.Done(), netlink.RouteSubscribeOptions{Namespace: &r.Namespace}); err != nil {
			return err
		}
		wake.Raise() // for what happened while nobody listened
		for update := range updates {
			if update.Table == unix.RT_TABLE_MAIN && (update.Protocol != Protocol || update.Type == unix.RTM_DELROUTE) {
				wake.Raise()
			}
		}
		return errors.New("the kernel's announcements came faster than they were read")
	})
}

func destination(route netlink.Route) netip.Prefix {
	if route.Dst == nil {
		return netip.Prefix{}
	}
	bits, _ := route.Dst.Mask.Size()
	return netip.PrefixFrom(address(route.Dst.IP), bits)
}

func address(ip net.IP) netip.Addr {
	a, _ := netip.AddrFromSlice(ip)
	return a.Unmap()
}
