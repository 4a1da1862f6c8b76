package awsmodel

import (
	"cmp"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cloud/aws"
)

type warmPool struct {
	MinSize int32  `tf:"min_size,always"`
	MaxSize *int32 `tf:"max_group_prepared_capacity"`
}

type hook struct {
	Name       string `tf:"name"`
	Transition string `tf:"lifecycle_transition"`
	Result     string `tf:"default_result"`
	Timeout    int32  `tf:"heartbeat_timeout"`
}

type lifecycleHook struct {
	Group terraform.ID[autoscalingGroup] `tf:"autoscaling_group_name"`
	Hook  hook
}

func (lifecycleHook) Type() string { return "aws_autoscaling_lifecycle_hook" }

var poolMetrics = strings.Fields(`GroupAndWarmPoolDesiredCapacity GroupAndWarmPoolTotalCapacity WarmPoolDesiredCapacity
	WarmPoolMinSize WarmPoolPendingCapacity WarmPoolTerminatingCapacity WarmPoolTotalCapacity WarmPoolWarmedCapacity`)

// setWarmPool gives a group its pool. The hook is made with the group, before
// any instance. A resource of the same name then keeps it up to date, because
// a change to the initial hook would replace the group and all its hosts.
func (b *builder) setWarmPool(g render.Group, made *autoscalingGroup) {
	if g.Role == api.RoleNode {
		made.Lifecycle.IgnoreChanges = []terraform.Expr{terraform.Code("initial_lifecycle_hook")}
	}
	pool := b.Cluster.WarmPool(g.Group)
	if pool == nil {
		return
	}
	at := b.of(g).key("warmPool")
	if mixed := g.Spec.MixedInstancesPolicy; maxPrice(g) != "" || mixed != nil && *cmp.Or(mixed.OnDemandAboveBase, new(int64(100))) < 100 {
		at.refuse("AWS keeps no warm pool of spot instances: set this group's warmPool.maxSize to 0")
	}
	if pool.MaxSize != nil && pool.MinSize > *pool.MaxSize {
		at.key("minSize").refuse("%d is more than maxSize, which is %d", pool.MinSize, *pool.MaxSize)
	}
	made.WarmPool, made.Metrics = &warmPool{pool.MinSize, pool.MaxSize}, slices.Concat(made.Metrics, poolMetrics)
	if pool.EnableLifecycleHook {
		within(at.key("lifecycleHookTimeout"), pool.LifecycleHookTimeout, 30, 7200)
		made.InitialHook = &hook{aws.WarmPoolHook, "autoscaling:EC2_INSTANCE_LAUNCHING", "ABANDON", *pool.LifecycleHookTimeout}
		// An instance is in service only once it has joined, which an apply should not wait for.
		made.WaitForCapacity = "0"
	}
}
