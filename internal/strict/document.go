// Package strict decodes YAML and JSON into Go values and reports every
// problem with its file, line and field path.
package strict

// Document is one document of a file.
type Document struct{}
