package strict

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// Path names a field, such as spec.subnets[0].name. A key that is not a plain
// word is quoted: spec.nodeLabels["example.com/tier"].
type Path string

var plainKey = regexp.MustCompile(`^[\w-]{1,48}$`)

// Field returns the path of a field or a map's entry below p.
func (p Path) Field(key string) Path {
	switch {
	case !plainKey.MatchString(key):
		return p + "[" + Path(quoteKey(key)) + "]"
	case p == "":
		return Path(key)
	default:
		return p + "." + Path(key)
	}
}

// Index returns the path of a list's item.
func (p Path) Index(i int) Path { return p + "[" + Path(strconv.Itoa(i)) + "]" }

// quoteKey hides a key that looks like a pasted value.
func quoteKey(key string) string {
	if !showable(key) && (len(key) > 128 || strings.ContainsAny(key, "\r\n=+ ") || !strings.Contains(key, ".")) {
		return "..."
	}
	return strconv.Quote(key)
}

// maxShown is just below the length of a 128-bit token in hex.
const maxShown = 31

func showable(value string) bool {
	return len(value) <= maxShown && !strings.ContainsAny(value, "\r\n")
}

// Quote returns a value as a message may show it. A long or multi-line one may
// be a secret, and is only described.
func Quote(value string) string {
	if !showable(value) {
		return fmt.Sprintf("a value of %d bytes", len(value))
	}
	return strconv.Quote(value)
}

// Problem is one thing wrong with a file. Line is 0 and Path is empty where
// they do not apply.
type Problem struct {
	File    string `json:"file,omitempty"`
	Line    int    `json:"line,omitempty"`
	Path    Path   `json:"path,omitempty"`
	Message string `json:"message"`
}

// Error returns "file:line: path: message".
func (p Problem) Error() string {
	place := p.File
	if p.Line > 0 {
		place += ":" + strconv.Itoa(p.Line)
	}
	parts := []string{place, string(p.Path), p.Message}
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), ": ")
}

// Problems is all that is wrong with some input.
type Problems []Problem

// Error returns one line for each problem.
func (ps Problems) Error() string {
	lines := make([]string, len(ps))
	for i, p := range ps {
		lines[i] = p.Error()
	}
	return strings.Join(lines, "\n")
}

// Err returns the problems as an error, or nil if there are none.
func (ps Problems) Err() error {
	if len(ps) == 0 {
		return nil
	}
	return ps
}

// Sort orders the problems by file name, then by line.
func (ps Problems) Sort() {
	slices.SortStableFunc(ps, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
}
