package syntax

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Flags returns the sorted --name=value arguments for a struct whose fields have
// `flag` tags, together with extra ones. An unset field gives none, unless its tag
// says "always". A list is joined by commas, unless its tag says "repeat".
func Flags[Settings any](settings *Settings, extra ...string) []string {
	args := append(flagsOf(reflect.ValueOf(settings).Elem()), extra...)
	// The order of a repeated flag can matter.
	slices.SortStableFunc(args, func(a, b string) int {
		a, _, _ = strings.Cut(a, "=")
		b, _, _ = strings.Cut(b, "=")
		return strings.Compare(a+"=", b+"=")
	})
	return args
}

func flagsOf(settings reflect.Value) []string {
	var args []string
	for field, value := range settings.Fields() {
		name, option, _ := strings.Cut(field.Tag.Get("flag"), ",")
		if value.IsZero() && option != "always" {
			continue
		}
		value = reflect.Indirect(value)
		if name == "" {
			if value.Kind() == reflect.Struct {
				args = append(args, flagsOf(value)...)
			}
			continue
		}
		var values []string
		switch v := value.Interface().(type) {
		case metav1.Duration:
			values = []string{v.Duration.String()}
		case resource.Quantity:
			values = []string{v.AsDec().String()}
		case []string:
			values = v
		case map[string]string:
			for key, value := range v {
				values = append(values, key+"="+value)
			}
			slices.Sort(values)
		default:
			values = []string{fmt.Sprint(v)}
		}
		if option != "repeat" {
			values = []string{strings.Join(values, ",")}
		}
		for _, value := range values {
			if value != "" {
				args = append(args, "--"+name+"="+value)
			}
		}
	}
	return args
}

// FieldOf gives the JSON name of the field that a flag comes from.
func FieldOf[Settings any](flag string) string {
	for field := range reflect.TypeFor[Settings]().Fields() {
		if name, _, _ := strings.Cut(field.Tag.Get("flag"), ","); name == flag {
			name, _, _ = strings.Cut(field.Tag.Get("json"), ",")
			return name
		}
	}
	return flag
}
