package command

import (
	"context"
	"errors"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/nodeup/internal/config"
	"github.com/slipway-k8s/slipway/nodeup/internal/describe"
	"github.com/slipway-k8s/slipway/nodeup/internal/distro"
	"github.com/slipway-k8s/slipway/nodeup/internal/facts"
)

// Check describes a made-up Debian host of the boot config's group, on each architecture that it can have.
func Check(ctx context.Context, bootConfig []byte, objects map[string][]byte) error {
	boot, err := api.ParseBootConfig("the boot config", bootConfig)
	if err != nil {
		return err
	}
	loaded, err := config.Load(ctx, boot, config.Sources{Store: func() (store.Reader, error) { return store.Memory(objects), nil }})
	if err != nil {
		return err
	}
	debian, err := distro.Find("debian", "12")
	if err != nil {
		return err
	}
	f, err := facts.MadeUp(debian, boot, loaded.Nodeup)
	if err != nil {
		return err
	}
	checked := false
	for _, f.Arch = range api.Arches() {
		if boot.InstanceGroupRole == api.RoleBastion || canRunOn(loaded.Nodeup, f.Arch) {
			if _, _, err := describe.Host(loaded, f); err != nil {
				return err
			}
			checked = true
		}
	}
	if !checked {
		return errors.New("no architecture has both Kubernetes' downloads and Slipway's host binaries")
	}
	return nil
}

func canRunOn(c *api.NodeupConfig, arch api.Arch) bool {
	return len(c.Assets[arch]) > 0 && (c.Slipway == nil || c.Slipway.Binaries[arch] != api.HostBinaries{})
}
