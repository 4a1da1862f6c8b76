package salt

import (
	"strconv"
	"strings"
)

func (c *converter) kubelet(d *document) {
	if dir := c.first(directory, c.at("pool.kubelet.config")); dir != "" {
		d.set("spec.kubelet.podManifestPath", dir)
	}
	flag := func(name string) key { return c.at("pool.kubelet.daemon_opts").field(name) }
	// The formula puts daemon_opts last on the command line, so they win.
	for _, s := range []struct {
		field string
		form  form
		keys  []key
	}{
		{"failSwapOn", boolean, []key{flag("fail-swap-on"), c.at("pool.kubelet.fail_on_swap")}},
		{"logLevel", number, []key{flag("v"), c.at("pool.verbosity")}},
		{"maxPods", number, []key{flag("max-pods")}},
		{"imageGCHighThresholdPercent", number, []key{flag("image-gc-high-threshold")}},
		{"imageGCLowThresholdPercent", number, []key{flag("image-gc-low-threshold")}},
		{"readOnlyPort", number, []key{flag("read-only-port")}},
		{"serializeImagePulls", boolean, []key{flag("serialize-image-pulls")}},
	} {
		if text := c.first(s.form, s.keys...); text != "" {
			d.setLiteral("spec.kubelet."+s.field, text)
		}
	}
	if file := c.first(directory, flag("resolv-conf")); file != "" {
		d.set("spec.kubelet.resolvConf", file)
	}
	if name := c.first(image, c.at("common.hyperkube.pause_image")); name != "" {
		d.set("spec.containerd.sandboxImage", name)
	}
}

var (
	boolean = form{"true or false", func(text string) (string, bool) {
		value, known := map[string]bool{"true": true, "yes": true, "on": true, "false": false, "no": false, "off": false}[strings.ToLower(text)]
		return strconv.FormatBool(value), known
	}}
	number = form{"a whole number", func(text string) (string, bool) {
		value, err := strconv.ParseUint(text, 10, 31)
		return strconv.FormatUint(value, 10), err == nil
	}}
)
