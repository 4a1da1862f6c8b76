package etchosts

import (
	"net/netip"
	"slices"
	"strings"
)

// The markers are kOps', so that its block is taken over and not doubled.
const (
	beginMarker = "# Begin host entries managed by kops - do not edit"
	endMarker   = "# End host entries managed by kops"
)

// HasBlock reports whether a hosts file has a block, whatever is in it.
func HasBlock(file string) bool { return strings.Contains(file, beginMarker) }

// Entries says that each of the names stands for all of the addresses.
type Entries struct {
	Names     []string
	Addresses []netip.Addr
}

// block is the guarded block, or "" if it would have no entry.
func (e Entries) block() string {
	if len(e.Names) == 0 || len(e.Addresses) == 0 {
		return ""
	}
	names := strings.Join(slices.Compact(slices.Sorted(slices.Values(e.Names))), " ")
	lines := make([]string, len(e.Addresses))
	for i, address := range e.Addresses {
		lines[i] = address.String() + "\t" + names + "\n"
	}
	slices.Sort(lines)
	return beginMarker + "\n" + strings.Join(slices.Compact(lines), "") + endMarker + "\n"
}

// Merge returns a hosts file with one block of ours, where the first one was or
// else at the end. It also returns others' lines that contradict the entries.
func (e Entries) Merge(file string) (merged string, clashes []string) {
	lines := slices.Collect(strings.Lines(file))
	ours, block := e.ownLines(lines), e.block()
	var out strings.Builder
	for i, line := range lines {
		if ours[i] {
			out.WriteString(block)
			block = ""
			continue
		}
		out.WriteString(line)
		if e.contradictedBy(line) {
			clashes = append(clashes, strings.TrimSpace(line))
		}
	}
	if block != "" && file != "" && !strings.HasSuffix(file, "\n") {
		out.WriteByte('\n')
	}
	return out.String() + block, clashes
}

// ownLines marks the lines that belong to blocks of ours. A block is whole if
// no comment, such as another tool's marker, comes between its own markers. A
// marker on its own takes with it only adjacent lines that we could have written.
func (e Entries) ownLines(lines []string) []bool {
	ours := make([]bool, len(lines))
	takeAdjacent := func(marker, step int) {
		ours[marker] = true
		for i := marker + step; i >= 0 && i < len(lines) && e.couldHaveWritten(lines[i]); i += step {
			ours[i] = true
		}
	}
	for i := 0; i < len(lines); i++ {
		switch strings.TrimSpace(lines[i]) {
		case beginMarker:
			end := i + 1 + slices.IndexFunc(lines[i+1:], func(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "#") })
			if strings.TrimSpace(lines[end]) != endMarker {
				takeAdjacent(i, +1)
				continue
			}
			for ; i < end; i++ {
				ours[i] = true
			}
			ours[end] = true
		case endMarker:
			takeAdjacent(i, -1)
		}
	}
	return ours
}

func (e Entries) couldHaveWritten(line string) bool {
	address, names := parse(line)
	return address.IsValid() && strings.HasPrefix(line, address.String()+"\t") && !strings.Contains(line, "#") &&
		!slices.ContainsFunc(names, func(name string) bool { return !e.has(name) })
}

func (e Entries) contradictedBy(line string) bool {
	address, names := parse(line)
	return address.IsValid() && !slices.Contains(e.Addresses, address) && slices.ContainsFunc(names, e.has)
}

func (e Entries) has(name string) bool {
	return slices.ContainsFunc(e.Names, func(ours string) bool { return strings.EqualFold(ours, name) })
}

// parse returns an invalid address for a line that is no entry.
func parse(line string) (netip.Addr, []string) {
	line, _, _ = strings.Cut(line, "#")
	fields := strings.Fields(line)
	if len(fields) < 2 {
		return netip.Addr{}, nil
	}
	address, err := netip.ParseAddr(fields[0])
	if err != nil {
		return netip.Addr{}, nil
	}
	return address, fields[1:]
}
