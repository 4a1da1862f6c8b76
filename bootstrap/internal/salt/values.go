package salt

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/slipway-k8s/slipway/internal/strict"
)

const importWhole = "import the whole pillar, from `salt-call pillar.items --out yaml`"

// reference is reclass's ${a:b}.
var reference = regexp.MustCompile(`\$\{([^${}]*)\}`)

// maxResolved bounds what references, which may form a loop, can grow to.
const maxResolved = 4096

// text returns a scalar with its references filled in. If it is there and has no such value, it is left out with the reason.
func (p *pillar) text(k key) (string, bool) {
	if !k.present() {
		return "", false
	}
	text := k.Text()
	for range strict.MaxDepth {
		match := reference.FindStringSubmatchIndex(text)
		if match == nil || len(text) > maxResolved {
			break
		}
		name, target := text[match[2]:match[3]], p.top
		for part := range strings.SplitSeq(name, ":") {
			target = target.field(part)
		}
		if target.Text() == "" || secretName.MatchString(name) {
			break
		}
		text = text[:match[0]] + target.Text() + text[match[1]:]
	}
	switch {
	case strings.Contains(text, "${"):
		p.omit(k, "a reclass reference that this file doesn't resolve: "+importWhole)
	case k.Text() == "":
		p.omit(k, "is not a single value")
	default:
		return text, true
	}
	return "", false
}

// switched reports whether the switch "enabled" below k is set that way, in words or by a reference.
func (p *pillar) switched(k key, way bool) bool {
	k = k.field("enabled")
	text, ok := p.text(k)
	if !ok {
		return false
	}
	if text, ok = boolean.clean(text); !ok {
		p.omit(k, "is not "+boolean.what)
	}
	return ok && text == strconv.FormatBool(way)
}

// items returns a list's items. Any other value is left out with the reason.
func (p *pillar) items(k key) []key {
	switch {
	case len(k.Items()) > 0:
		return k.children()
	case reference.MatchString(k.Text()):
		p.omit(k, "a reclass reference to a list, which isn't followed: "+importWhole)
	case k.present():
		p.omit(k, "is not a list")
	}
	return nil
}
