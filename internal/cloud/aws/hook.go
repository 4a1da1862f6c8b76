package aws

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"strings"
)

// WarmPoolHook is the lifecycle hook that holds an instance until it is set up.
const WarmPoolHook = "kops-warmpool"

// ErrNotHeld says that no hook holds the instance: not any more, as after a reboot, or not yet.
var ErrNotHeld = errors.New("no lifecycle hook holds this instance")

// ReleaseFromHook lets an instance go on to its warm pool or into service.
func (c *Client) ReleaseFromHook(ctx context.Context, group, instance string) error {
	_, err := c.call(ctx, autoScaling, "CompleteLifecycleAction", url.Values{
		"AutoScalingGroupName": {group}, "InstanceId": {instance}, "LifecycleHookName": {WarmPoolHook}, "LifecycleActionResult": {"CONTINUE"},
	})
	// Auto Scaling has one code for every bad argument, so only the text tells these apart.
	if e, ok := errors.AsType[*Error](err); ok && e.Code == "ValidationError" {
		if text := strings.ToLower(e.Message); strings.Contains(text, "no active lifecycle action") || strings.Contains(text, "no lifecycle hook") {
			return fmt.Errorf("%w: %w", ErrNotHeld, err)
		}
	}
	return err
}
