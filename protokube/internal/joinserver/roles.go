package joinserver

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/join"
	"github.com/slipway-k8s/slipway/internal/store"
)

// roleOf names the IAM role that a group's current config gives its workers.
func (v *Instances) roleOf(ctx context.Context, group string) (string, error) {
	key := store.ConfigKey(api.RoleNode, group)
	if strings.Contains(group, "/") || !fs.ValidPath(key) || len(group) > maxHostName {
		return "", join.Refuse(join.BadRequest, "%.80q can't be a group's name", group)
	}
	data, err := store.Read(ctx, v.store, key)
	if errors.Is(err, fs.ErrNotExist) {
		return "", join.Refuse(join.NotAWorker, "the store has no Node group %q, and only workers join; if the group is new, finish applying its Terraform", group)
	} else if err != nil {
		return "", storeError(err)
	}
	// Only this field is read, so that the config may be a newer Slipway's.
	var config struct{ Slipway struct{ AWS api.AWSNode } }
	if err := yaml.Unmarshal(data, &config); err != nil {
		return "", storeError(fmt.Errorf("%s: %w", v.store.URL(key), err))
	}
	switch node := config.Slipway.AWS; {
	case node.InstanceProfile != "":
		role, err := v.cloud.RoleOfProfile(ctx, node.InstanceProfile)
		if err != nil {
			return "", fmt.Errorf("the control plane can't ask IAM for the role of group %s: %w", group, err)
		}
		return role, nil
	case node.Role != "":
		return node.Role, nil
	default:
		return "", storeError(fmt.Errorf("%s names no IAM role in Slipway.aws; run `slipway terraform` and apply it", v.store.URL(key)))
	}
}
