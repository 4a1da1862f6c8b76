package strict

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/agnivade/levenshtein"
)

// Suggest returns `; did you mean "name"?` for the nearest of names, or "" if none is near.
func Suggest[S ~string](typed S, names []S) string {
	name, _ := nearest(typed, names)
	return didYouMean(string(name))
}

func didYouMean(name string) string {
	if name == "" {
		return ""
	}
	return fmt.Sprintf("; did you mean %q?", name)
}

// nearest returns the name that was most likely meant, and its edit distance.
// A name is near if few edits away, or if one of the two is most of the other.
func nearest[S ~string](typed S, names []S) (best S, distance int) {
	a := strings.ToLower(string(typed))
	bestRank := 0
	for _, name := range names {
		b := strings.ToLower(string(name))
		short, long := min(len(a), len(b)), max(len(a), len(b))
		if long > 2*short+1 {
			continue
		}
		d := levenshtein.ComputeDistance(a, b)
		near := d <= max(1, long/3) || short >= 4 && (d == 2 && sameLetters(a, b) || strings.Contains(a, b) || strings.Contains(b, a))
		// Leaving a word out is likelier than as many wrong letters.
		rank := 2 * d
		if strings.Contains(b, a) {
			rank = d
		}
		if near && (best == "" || rank < bestRank || rank == bestRank && name < best) {
			best, distance, bestRank = name, d, rank
		}
	}
	return best, distance
}

// sameLetters catches a swap, which counts as two edits.
func sameLetters(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]byte(a))), slices.Sorted(slices.Values([]byte(b))))
}

// suggest returns a hint for an unknown key and the path that it points to.
// A slip of one letter is likelier than a wrong parent, and that than a wrong word.
func (s *schema) suggest(key string, siblings map[string]field, at place) (hint string, meant Path) {
	names := make([]string, 0, len(siblings))
	for _, f := range siblings {
		names = append(names, f.name)
	}
	name, distance := nearest(key, names)
	parents := s.parentsOf(key)
	switch {
	case name != "" && (distance <= 1 || len(parents) == 0):
		return didYouMean(name), at.path.Field(name)
	case len(parents) == 0:
		return "", ""
	}

	parents = slices.SortedFunc(slices.Values(parents), func(a, b Path) int {
		return cmp.Or(steps(at.pattern, a)-steps(at.pattern, b), cmp.Compare(a, b))
	})
	if parents[0] == "" {
		return "; it belongs at the top level", Path("").Field(key)
	}
	closest := []string{string(parents[0])}
	for _, parent := range parents[1:min(len(parents), 3)] {
		if steps(at.pattern, parent) == steps(at.pattern, parents[0]) {
			closest = append(closest, string(parent))
		}
	}
	return "; it belongs under " + strings.Join(closest, " or "), parents[0].Field(key)
}

// steps is the number of levels up and down from one pattern to another.
func steps(from, to Path) int {
	dot := func(r rune) bool { return r == '.' }
	a, b := strings.FieldsFunc(string(from), dot), strings.FieldsFunc(string(to), dot)
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	return len(a) + len(b)
}
