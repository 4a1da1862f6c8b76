package fakecloud

import (
	"encoding/json"
	"maps"
)

// Object is a JSON object. Its readers give the zero value for a field that is missing.
type Object map[string]any

// Text returns a string field.
func (o Object) Text(key string) string {
	text, _ := o[key].(string)
	return text
}

// ID returns the id.
func (o Object) ID() string { return o.Text("id") }

// Number returns a numeric field.
func (o Object) Number(key string) int {
	if n, ok := o[key].(float64); ok {
		return int(n)
	}
	n, _ := o[key].(int)
	return n
}

// Object returns a field that is an object.
func (o Object) Object(key string) Object { return asObject(o[key]) }

func asObject(value any) Object {
	if o, ok := value.(map[string]any); ok {
		return o
	}
	o, _ := value.(Object)
	return o
}

// Objects returns a field that is a list of objects.
func (o Object) Objects(key string) []Object {
	all, _ := o[key].([]Object)
	items, _ := o[key].([]any)
	for _, item := range items {
		all = append(all, asObject(item))
	}
	return all
}

// Texts returns a field that is a list of strings.
func (o Object) Texts(key string) []string {
	all, _ := o[key].([]string)
	items, _ := o[key].([]any)
	for _, item := range items {
		text, _ := item.(string)
		all = append(all, text)
	}
	return all
}

func (o Object) merge(fields Object) { maps.Copy(o, fields) }

// fill sets the fields that are missing.
func (o Object) fill(defaults Object) {
	for key, value := range defaults {
		if o[key] == nil {
			o[key] = value
		}
	}
}

func (o Object) clone() (other Object) {
	content, _ := json.Marshal(o)
	_ = json.Unmarshal(content, &other)
	return other
}
