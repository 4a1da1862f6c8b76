package helm

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"unicode"

	chart "helm.sh/helm/v4/pkg/chart/v2"

	"github.com/slipway-k8s/slipway/internal/strict"
)

// vocabulary is all the text in which a chart could name one of its values.
type vocabulary [][]byte

func vocabularyOf(c *chart.Chart) vocabulary {
	var texts vocabulary
	for _, part := range family(c) {
		for _, file := range part.Raw {
			if !strings.HasSuffix(file.Name, ".md") && !strings.HasPrefix(file.Name, "crds/") {
				texts = append(texts, file.Data)
			}
		}
	}
	return texts
}

// unknown finds misspelt values, which Helm ignores. Charts take many maps whole, and
// not every value has a default, so a key counts as known if the chart or its output has the word.
func (v vocabulary) unknown(values map[string]any, output map[string]string) []string {
	for _, text := range output {
		v = append(v, []byte(text))
	}
	return v.unknownBelow("", values)
}

func (v vocabulary) unknownBelow(parent strict.Path, values map[string]any) []string {
	var paths []string
	for _, key := range slices.Sorted(maps.Keys(values)) {
		if !slices.ContainsFunc(v, func(text []byte) bool { return hasWord(text, key) }) {
			paths = append(paths, string(parent.Field(key)))
		} else if below, ok := values[key].(map[string]any); ok {
			paths = append(paths, v.unknownBelow(parent.Field(key), below)...)
		}
	}
	return paths
}

func hasWord(text []byte, word string) bool {
	isLetter := func(i int) bool {
		return i >= 0 && i < len(text) && (unicode.IsLetter(rune(text[i])) || unicode.IsDigit(rune(text[i])))
	}
	for from := 0; from < len(text); from++ {
		i := bytes.Index(text[from:], []byte(word))
		if i < 0 {
			break
		}
		if from += i; !isLetter(from-1) && !isLetter(from+len(word)) {
			return true
		}
	}
	return false
}
