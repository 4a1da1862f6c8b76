package install

import (
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/channels/internal/cluster"
)

func TestADiffShowsWhichValuesOfASecretChangeAndNoValue(t *testing.T) {
	secret := func(metadata, fields string) *unstructured.Unstructured {
		object := new(unstructured.Unstructured)
		if err := yaml.Unmarshal([]byte("{apiVersion: v1, kind: Secret, metadata: {name: s, "+metadata+"}, "+fields+"}"), &object.Object); err != nil {
			t.Fatal(err)
		}
		return object
	}
	before := secret("annotations: {copy: hunter1}", "data: {same: hunter2, changes: hunter3, goes: hunter4}")
	for want, outcome := range map[string]cluster.Outcome{
		"-  changes: (hidden)\n-  goes: (hidden)\n+  changes: (hidden, changed)\n   same: (hidden)\n": {
			Before: before, After: secret("", "data: {same: hunter2, changes: hunter5}"),
		},
		"+stringData:\n+  a: (hidden)\n": {After: secret("", "stringData: {a: [hunter6]}")},
		"+data: (hidden)\n":              {After: secret("", "data: hunter7")},
	} {
		var step Step
		step.note(outcome, true)
		if diff := step.Changes[0].Diff; !strings.Contains(diff, want) || strings.Contains(diff, "hunter") {
			t.Errorf("want no value, and\n%s\nin\n%s", want, diff)
		}
	}
}
