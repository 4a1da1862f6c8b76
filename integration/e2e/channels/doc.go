// Package channels tests the channels program against a real API server. Its
// tests have the build tag e2e.
package channels
