// Package report prints a plan for a person to read.
package report

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/slipway-k8s/slipway/internal/host"
)

type colour string

const (
	plain  colour = ""
	bold   colour = "1"
	red    colour = "31"
	green  colour = "32"
	yellow colour = "33"
	cyan   colour = "36"
)

// actions are in the order of the total.
var actions = []host.Action{host.Create, host.Update, host.Delete, host.Start, host.Restart, host.Stop, host.Run, host.Unknown}

var colours = map[host.Action]colour{
	host.Create: green, host.Start: green, host.Update: yellow, host.Restart: yellow, host.Run: yellow, host.Delete: red, host.Stop: red, host.Unknown: cyan,
}

// Options say how much to print, and how.
type Options struct {
	Colour bool
	// Content prints the text of new files. Changed ones always get a diff.
	Content bool
}

// Write prints the changes by component, and a total.
func Write(w io.Writer, changes []host.Change, opts Options) error {
	out := bufio.NewWriter(w)
	line := func(c colour, text string) {
		text = printable(text)
		if opts.Colour && c != plain {
			text = "\x1b[" + string(c) + "m" + text + "\x1b[0m"
		}
		fmt.Fprintln(out, text)
	}
	var components []string
	for _, c := range changes {
		if !slices.Contains(components, c.Component) {
			components = append(components, c.Component)
		}
	}
	slices.Sort(components)
	for _, component := range components {
		line(bold, component)
		for _, c := range changes {
			if c.Component != component {
				continue
			}
			line(colours[c.Action], fmt.Sprintf("  %-7s %-11s %s%s", c.Action, c.Kind, c.Name, details(c)))
			for _, text := range body(c, opts) {
				line(map[byte]colour{'+': green, '-': red, '@': cyan}[text[0]], "      "+text)
			}
		}
		line(plain, "")
	}
	line(bold, Total(changes))
	return out.Flush()
}

// Line is a change in a few words, for a log.
func Line(c host.Change) string {
	return strings.TrimSuffix(fmt.Sprintf("%s %s %s: %s", c.Action, c.Kind, c.Name, c.Reason), ": ")
}

func details(c host.Change) string {
	notes := []string{c.Mode, c.Owner, c.Value}
	if hash, ok := strings.CutPrefix(c.Value, "sha256:"); ok && len(hash) > 12 {
		notes[2] = "sha256:" + hash[:12]
	}
	if c.Scope == host.Secret {
		notes = append(notes, "secret")
	}
	text := ""
	if notes = slices.DeleteFunc(notes, func(s string) bool { return s == "" }); len(notes) > 0 {
		text = " (" + strings.Join(notes, ", ") + ")"
	}
	if c.Reason != "" {
		text += ": " + c.Reason
	}
	return text
}

// body is a change's diff without the lines that name the file. No line of it is empty.
func body(c host.Change, opts Options) []string {
	var lines []string
	for text := range strings.Lines(c.Diff) {
		lines = append(lines, text[:1]+strings.TrimSuffix(text[1:], "\n"))
	}
	if len(lines) > 2 {
		return lines[2:]
	}
	if opts.Content && c.Action == host.Create && c.Content != nil {
		for text := range strings.Lines(*c.Content) {
			lines = append(lines, "+"+strings.TrimSuffix(text, "\n"))
		}
	}
	return lines
}

// printable keeps a file's text from moving the cursor or recolouring the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\t' {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}

// Total sums a plan up in one line.
func Total(changes []host.Change) string {
	counts := map[host.Action]int{}
	for _, c := range changes {
		counts[c.Action]++
	}
	var parts []string
	for _, action := range actions {
		switch n := counts[action]; {
		case n > 0 && action == host.Unknown:
			parts = append(parts, fmt.Sprintf("%d unknown", n))
		case n > 0:
			parts = append(parts, fmt.Sprintf("%d to %s", n, action))
		}
	}
	if len(parts) == 0 {
		return "No changes."
	}
	return "Plan: " + strings.Join(parts, ", ") + "."
}
