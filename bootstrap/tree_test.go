package bootstrap_test

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"
)

// difference is one place where our document departs from another.
type difference struct {
	path string
	// change is "added", "missing" or "differs".
	change       string
	ours, theirs any
}

func parseTree(text string) any {
	var tree any
	if err := yaml.Unmarshal([]byte(text), &tree); err != nil {
		panic(err)
	}
	return tree
}

// compareTrees goes down to single values. An entry of a list of strings is
// named by its text, and one of any other list by its index.
func compareTrees(path string, ours, theirs any) []difference {
	ourMap, ourIsMap := ours.(map[string]any)
	theirMap, theirIsMap := theirs.(map[string]any)
	ourList, ourIsList := ours.([]any)
	theirList, theirIsList := theirs.([]any)
	var found []difference
	switch {
	case reflect.DeepEqual(ours, theirs):
	case ourIsMap && theirIsMap:
		both := maps.Clone(ourMap)
		maps.Copy(both, theirMap)
		for _, key := range slices.Sorted(maps.Keys(both)) {
			at := strings.TrimPrefix(path+"."+key, ".")
			our, weHave := ourMap[key]
			their, theyHave := theirMap[key]
			switch {
			case !weHave:
				found = append(found, difference{at, "missing", nil, their})
			case !theyHave:
				found = append(found, difference{at, "added", our, nil})
			default:
				found = append(found, compareTrees(at, our, their)...)
			}
		}
	case ourIsList && theirIsList && allStrings(ourList) && allStrings(theirList):
		return compareStrings(path, ourList, theirList)
	case ourIsList && theirIsList && len(ourList) == len(theirList):
		for i := range ourList {
			found = append(found, compareTrees(fmt.Sprintf("%s[%d]", path, i), ourList[i], theirList[i])...)
		}
	default:
		found = append(found, difference{path, "differs", ours, theirs})
	}
	return found
}

func allStrings(list []any) bool {
	return !slices.ContainsFunc(list, func(item any) bool { _, ok := item.(string); return !ok })
}

func compareStrings(path string, ours, theirs []any) []difference {
	var found []difference
	shared := func(list, other []any, change string) []any {
		return slices.DeleteFunc(slices.Clone(list), func(item any) bool {
			if slices.Contains(other, item) {
				return false
			}
			found = append(found, difference{path: fmt.Sprintf("%s[%s]", path, item), change: change})
			return true
		})
	}
	if !slices.Equal(shared(ours, theirs, "added"), shared(theirs, ours, "missing")) {
		found = append(found, difference{path, "differs", ours, theirs})
	}
	return found
}

func TestTreesAreComparedInFull(t *testing.T) {
	var got []string
	for _, d := range compareTrees("",
		parseTree(`{same: 1, new: null, list: [a, b], order: [a, b], deep: [{v: 1}], short: [{}]}`),
		parseTree(`{same: 1, old: {}, list: [a, c], order: [b, a], deep: [{v: "1"}], short: [{}, {}]}`)) {
		got = append(got, d.path+" "+d.change)
	}
	equal(t, "differences", got, []string{
		"deep[0].v differs", "list[b] added", "list[c] missing", "new added", "old missing", "order differs", "short differs",
	})
}
