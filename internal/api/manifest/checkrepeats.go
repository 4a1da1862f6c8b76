package manifest

import (
	"cmp"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/strict"
)

// checkRepeats refuses a hook or file that a host would drop for an earlier one
// of the same list. An entry that names no roles is for byDefault.
func checkRepeats(c api.Checker, s *HostSettings, byDefault ...api.Role) {
	type claim struct {
		name string
		role api.Role
	}
	first := map[claim]strict.Path{}
	check := func(entry strict.Path, field, what, name string, roles []api.Role) {
		if len(roles) == 0 {
			roles = byDefault
		}
		reported := false
		for _, role := range roles {
			switch earlier, seen := first[claim{name, role}]; {
			case !seen:
				first[claim{name, role}] = entry
			case earlier != entry && !reported:
				c.Reportf(entry.Field(field), "the same %s as %s, for some of the same hosts, which would get only that one", what, earlier)
				reported = true
			}
		}
	}
	for i, hook := range s.Hooks {
		if hook.Name != "" {
			check(strict.Path("spec.hooks").Index(i), "name", "unit", api.UnitName(hook.Name), hook.Roles)
		}
	}
	for i, asset := range s.FileAssets {
		entry, file := strict.Path("spec.fileAssets").Index(i), cmp.Or(asset.Path, "/srv/kubernetes/assets/"+asset.Name)
		if asset.Path != "" {
			check(entry, "path", "file", file, asset.Roles)
		} else if asset.Name != "" && !c.Failed(entry.Field("path")) {
			check(entry, "name", "file", file, asset.Roles)
		}
	}
}
