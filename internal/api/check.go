package api

import (
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/blang/semver/v4"

	"github.com/slipway-k8s/slipway/internal/strict"
)

// Checker reports what is wrong with the values of a decoded document. Manifests
// and nodeupconfigs share it, so that the emitter refuses what a host would.
type Checker struct{ *strict.Document }

// Required reports a value that is empty, and returns whether it is set.
func (c Checker) Required(path strict.Path, value string) bool {
	if value == "" {
		c.Reportf(path, "required")
	}
	return value != ""
}

// OneOf reports a value that is set and not allowed, and returns whether it is allowed.
func OneOf[S ~string](c Checker, path strict.Path, value S, allowed ...S) bool {
	if slices.Contains(allowed, value) {
		return true
	}
	if value != "" {
		c.Reportf(path, "want %s, found %s%s", alternatives(allowed), strict.Quote(string(value)), strict.Suggest(value, allowed))
	}
	return false
}

func alternatives[S ~string](words []S) string {
	var list strings.Builder
	for i, word := range words {
		switch {
		case i == 0:
		case i == len(words)-1:
			list.WriteString(" or ")
		default:
			list.WriteString(", ")
		}
		list.WriteString(string(word))
	}
	return list.String()
}

// Cloud requires a supported platform, and returns whether it is one.
func (c Checker) Cloud(path strict.Path, cloud Cloud) bool {
	return c.Required(path, string(cloud)) && OneOf(c, path, cloud, AWS, OpenStack, Metal)
}

var safeName = regexp.MustCompile(`^[A-Za-z0-9][\w.-]{0,252}$`)

// name requires a name that is safe in a store key, a path and a line of text.
func (c Checker) name(path strict.Path, name string) {
	if c.Required(path, name) && !safeName.MatchString(name) {
		c.Reportf(path, "%s is not a name: use up to 253 letters, digits, '.', '-' and '_', starting with a letter or digit", strict.Quote(name))
	}
}

// Address requires an address that can be dialled.
func (c Checker) Address(path strict.Path, address netip.Addr) {
	switch {
	case !address.IsValid():
		c.Reportf(path, "required")
	case address.IsUnspecified() || address.IsMulticast() || address.Zone() != "":
		c.Reportf(path, "%s is not the address of a host", strict.Quote(address.String()))
	}
}

func isURL(raw string, schemes ...string) bool {
	u, err := url.Parse(raw)
	return err == nil && u.Hostname() != "" && slices.Contains(schemes, u.Scheme) && !strings.Contains(raw, " ")
}

// URL requires a URL with a host and one of the schemes, and returns whether it
// is one. Its message leaves the URL out, as it may hold a password.
func (c Checker) URL(path strict.Path, raw string, schemes ...string) bool {
	if !isURL(raw, schemes...) {
		c.Reportf(path, "want a URL that starts with %s://", strings.Join(schemes, ":// or "))
		return false
	}
	return true
}

// StoreURL requires a URL of any scheme. Which ones work is for the store to say.
func (c Checker) StoreURL(path strict.Path, raw string) {
	if u, err := url.Parse(raw); err != nil || u.Scheme == "" || u.Host == "" && u.Path == "" {
		c.Reportf(path, "want a URL such as s3://bucket/folder or file:///folder")
	}
}

// Version reports a version that is set and not semantic. It allows a leading
// "v", and returns the version if there is one.
func (c Checker) Version(path strict.Path, text string) (semver.Version, bool) {
	version, err := semver.Parse(strings.TrimPrefix(text, "v"))
	if err != nil && text != "" {
		c.Reportf(path, "want a full version, as major.minor.patch, found %s", strict.Quote(text))
	}
	return version, err == nil
}

// PortRange reports a range that is set and not written low-high.
func (c Checker) PortRange(path strict.Path, text string) {
	from, to, _ := strings.Cut(text, "-")
	low, errLow := strconv.ParseUint(from, 10, 16)
	high, errHigh := strconv.ParseUint(to, 10, 16)
	if text != "" && (errLow != nil || errHigh != nil || low == 0 || low > high) {
		c.Reportf(path, "want a range of ports such as 30000-32767, found %s", strict.Quote(text))
	}
}
