//go:build linux

package cluster

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"github.com/slipway-k8s/slipway/integration/internal/lab/host"
	"github.com/slipway-k8s/slipway/integration/internal/lab/poll"
)

// NodeupUnit runs nodeup at each boot.
const NodeupUnit = "kops-configuration.service"

// WaitReady waits until nodeup has finished on every host, every node is Ready
// and CoreDNS is available. It gives up at once if nodeup does.
func (c *Cluster) WaitReady(ctx context.Context, progress io.Writer) error {
	type milestone struct {
		name    string
		reached func(context.Context) error
	}
	var pending []milestone
	for _, m := range c.Members {
		pending = append(pending, milestone{m.Name + " is set up", func(ctx context.Context) error { return c.Configured(ctx, m) }})
	}
	firstWithAPI := len(pending)
	pending = append(pending, milestone{"the API answers", func(ctx context.Context) error {
		_, err := c.Kubectl(ctx, "get", "--raw=/readyz")
		return err
	}})
	for _, m := range c.With(ControlPlane, Worker) {
		pending = append(pending, milestone{m.Name + " is Ready", func(ctx context.Context) error { return c.NodeReady(ctx, m) }})
	}
	pending = append(pending, milestone{"CoreDNS is available", c.dnsAvailable})

	start, done := time.Now(), make([]bool, len(pending))
	return poll.Until(ctx, func(ctx context.Context) error {
		var unmet []error
		for i, m := range pending {
			if done[i] {
				continue
			}
			if err := m.reached(ctx); err != nil {
				unmet = append(unmet, err)
				// Each kubectl takes CPU from the hosts, so one failure is enough.
				if i >= firstWithAPI {
					break
				}
				continue
			}
			done[i] = true
			_, _ = fmt.Fprintf(progress, "%6s  %s\n", time.Since(start).Round(time.Second), m.name)
		}
		err := errors.Join(unmet...)
		if errors.Is(err, ErrNodeupFailed) {
			return poll.Abort(err)
		}
		return err
	})
}

// ErrNodeupFailed means that a host will not get set up by waiting.
var ErrNodeupFailed = errors.New("setting the host up has failed")

// Configured returns nil once nodeup has succeeded in the host's current boot.
func (c *Cluster) Configured(ctx context.Context, m Member) error {
	h, err := c.Lab.Host(m.Name)
	if err != nil {
		return err
	}
	unit, err := UnitProperties(ctx, h, NodeupUnit)
	if err != nil {
		return err
	}
	switch state := unit["ActiveState"]; {
	case state == "failed":
		return fmt.Errorf("%s: %s: %w", m.Name, NodeupUnit, ErrNodeupFailed)
	case unit["LoadState"] == "not-found":
		if _, err := h.Exec(ctx, "systemctl", "is-failed", "cloud-final.service"); err == nil {
			return fmt.Errorf("%s: cloud-init: %w", m.Name, ErrNodeupFailed)
		}
		return fmt.Errorf("%s: the user data has not started nodeup", m.Name)
	case state == "activating" || unit["ExecMainExitTimestampMonotonic"] == "0" || unit["Result"] != "success":
		return fmt.Errorf("%s: nodeup has not finished", m.Name)
	}
	return nil
}

// UnitProperties returns what systemctl show says of a unit.
func UnitProperties(ctx context.Context, h *host.Host, unit string) (map[string]string, error) {
	out, err := h.Exec(ctx, "systemctl", "show", unit)
	properties := map[string]string{}
	for line := range strings.Lines(out) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), "=")
		properties[name] = value
	}
	return properties, err
}

// NodeReady returns nil if a host's kubelet has reported Ready in its current boot.
func (c *Cluster) NodeReady(ctx context.Context, m Member) error {
	h, err := c.Lab.Host(m.Name)
	if err != nil {
		return err
	}
	boot, err := h.BootID(ctx)
	if err != nil {
		return err
	}
	var node corev1.Node
	if err := c.Get(ctx, &node, "node", m.Name); err != nil {
		return err
	}
	i := slices.IndexFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool { return c.Type == corev1.NodeReady })
	switch {
	case i < 0 || node.Status.NodeInfo.BootID != boot:
		return fmt.Errorf("node %s has not reported in this boot", m.Name)
	case node.Status.Conditions[i].Status != corev1.ConditionTrue:
		return fmt.Errorf("node %s is not Ready: %s", m.Name, node.Status.Conditions[i].Message)
	}
	return nil
}

func (c *Cluster) dnsAvailable(ctx context.Context) error {
	var deployment appsv1.Deployment
	if err := c.Get(ctx, &deployment, "--namespace=kube-system", "deployment", "coredns"); err != nil {
		return err
	}
	if status := deployment.Status; status.AvailableReplicas == 0 || status.UnavailableReplicas > 0 {
		return fmt.Errorf("CoreDNS has %d of %d pods available", status.AvailableReplicas, status.Replicas)
	}
	return nil
}

// Report returns the journals and listings that tell why a cluster is unwell.
// It works after ctx has ended, which is when it is wanted.
func (c *Cluster) Report(ctx context.Context) string {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Minute)
	defer cancel()
	var report strings.Builder
	hosts, err := c.Lab.Hosts()
	if err != nil {
		return err.Error()
	}
	for _, h := range hosts {
		report.WriteString(h.Report(ctx, NodeupUnit, "protokube.service", "containerd.service", "kubelet.service"))
		// The static pods' logs are the only witness when there is no API to ask.
		if logs, err := h.Exec(ctx, "sh", "-c", "tail -v -n 8 /var/log/pods/kube-system_*/*/*.log"); err == nil {
			fmt.Fprintf(&report, "--- %s: kube-system's pods\n%s", h.Name, logs)
		}
	}
	for _, args := range [][]string{
		{"get", "nodes,pods", "--all-namespaces", "--output=wide"},
		{"events", "--all-namespaces", "--types=Warning"},
	} {
		out, err := c.Kubectl(ctx, args...)
		if err != nil {
			fmt.Fprintf(&report, "--- %v\n", err)
			break
		}
		fmt.Fprintf(&report, "--- kubectl %s\n%s", strings.Join(args, " "), out)
	}
	return report.String()
}
