package strict

import (
	"bytes"
	"regexp"
	"sort"
	"strconv"
	"strings"
)

var (
	yamlError = regexp.MustCompile(`(?s)^(?:yaml: )?(?:line (\d+): )?(.*)$`)
	// templateLine has "{{" where a key or a value would start.
	templateLine = regexp.MustCompile(`^[\s-]*([^\s#]+:\s+\[?)?\{\{`)
	tabIndent    = regexp.MustCompile(`^ *\t`)
	// noBreakSpace has one where YAML looks for a space: in the indent, or after a key.
	noBreakSpace = regexp.MustCompile(`^[ -]*([^\s#]+:)?\x{a0}`)
)

// maxSearched is the size up to which an error's line is worth parsing again for.
const maxSearched = 256 << 10

// syntaxProblem puts the YAML parser's error into words that say what to do.
func syntaxProblem(file string, data []byte, err error) Problem {
	match := yamlError.FindStringSubmatch(err.Error())
	problem := Problem{File: file, Line: 1, Message: "invalid YAML: " + match[2]}
	if line, err := strconv.Atoi(match[1]); err == nil {
		problem.Line = line
	}
	lines := bytes.SplitAfter(data, []byte("\n"))
	if len(data) <= maxSearched {
		// The parser names the start of the enclosing block, or no line. The
		// culprit is the last line of the shortest prefix that fails alike.
		problem.Line = 1 + sort.Search(len(lines)-1, func(i int) bool {
			_, again := parseYAML(bytes.Join(lines[:i+1], nil))
			return again != nil && again.Error() == err.Error()
		})
	}
	problem.Line = min(problem.Line, len(lines))

	switch {
	case strings.HasPrefix(match[2], "unknown anchor"):
		problem.Message = "this alias has no anchor before it; put a value that starts with * in quotes"
	case strings.Contains(match[2], "UTF-8") || strings.Contains(match[2], "control characters"):
		problem.Message = "this line is not text: save the file as UTF-8"
	case strings.HasPrefix(match[2], "exceeded max depth"):
		problem.Message = tooDeep
	case tabIndent.Match(lines[problem.Line-1]):
		problem.Message = "indented with a tab; YAML needs spaces"
	case bytes.HasPrefix(lines[problem.Line-1], []byte("```")):
		problem.Message = "a Markdown fence, which is not YAML: remove the lines that start with ```"
	default:
		// The parser may stumble only on the line after the culprit.
		for line := problem.Line; line >= max(problem.Line-1, 1); line-- {
			switch {
			case templateLine.Match(lines[line-1]):
				problem.Line, problem.Message = line, templateMessage
			case noBreakSpace.Match(lines[line-1]):
				problem.Line, problem.Message = line, "a no-break space (U+00A0), as pasted from a web page; YAML needs plain spaces"
			}
		}
	}
	return problem
}
