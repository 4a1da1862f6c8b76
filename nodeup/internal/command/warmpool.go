package command

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cloud/aws"
	"github.com/slipway-k8s/slipway/internal/durable"
	"github.com/slipway-k8s/slipway/nodeup/internal/config"
)

const (
	// releasedPath says where the instance was going when it last completed its hook.
	releasedPath = config.StateDir + "/released"
	// hookPatience is how long a boot waits for the hook to take hold of the instance.
	hookPatience = 3 * time.Minute
)

// completeHook tells Auto Scaling that the instance is ready, for its warm pool or for service.
func (r *run) completeHook(ctx context.Context, t *target) error {
	boot := t.loaded.Boot
	if boot.CloudProvider != api.AWS || !t.loaded.Nodeup.EnableLifecycleHook {
		return nil
	}
	goal := "into service\n"
	if t.facts.Warming {
		goal = "to the warm pool\n"
	}
	// A fast boot can be ahead of the hook, which would then time out and end the
	// instance. Auto Scaling answers that as it answers a reboot, so the host keeps
	// count. One that kOps' nodeup set up has kept none.
	last, _ := r.root.ReadFile(releasedPath)
	owed, deadline := boot.Slipway != nil && string(last) != goal, time.Now().Add(hookPatience)
	group := aws.AutoScalingGroup(boot.ClusterName, boot.InstanceGroupRole, boot.InstanceGroupName)
	err := r.step(ctx, "completing the lifecycle hook", func() error {
		err := r.aws.ReleaseFromHook(ctx, group, t.facts.HostName)
		if errors.Is(err, aws.ErrNotHeld) && (!owed || time.Now().After(deadline)) {
			return nil
		}
		return err
	})
	if err != nil || !owed {
		return err
	}
	name, err := r.root.Path(releasedPath)
	if err != nil {
		return err
	}
	return durable.Replace(name, strings.NewReader(goal), 0o644)
}
