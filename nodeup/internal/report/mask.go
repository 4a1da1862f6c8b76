package report

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// Masked stands where a secret was.
const Masked = "<secret>"

// secretName matches the name of a setting that holds a credential, but not one that names a file of them.
const secretName = `[\w.-]*(?:password|secret|secret[_-]?(?:access[_-]?)?key|token|key[_-]data|secret-secondary)`

// In each pattern, the last group is the secret. They find what a host's old
// files hold, and what users put in hooks and file assets.
var secretPatterns = []*regexp.Regexp{
	regexp.MustCompile(`(?s)-----BEGIN [A-Z ]*PRIVATE KEY-----\n?(.*?)(?:\n?\s*-----END|$)`),
	regexp.MustCompile(`[a-z][a-z0-9+.-]*://[^\s/:@"']*:([^\s/"']+)@`),
	// A variable of a pod.
	regexp.MustCompile(`(?i)name: ` + secretName + `\n\s*value: (?:[|>][+-]?\n)?(.+)`),
	regexp.MustCompile(`(?i)(?:^|[\s"',{])(?:` + secretName + `|auth|authorization)["']?[ \t]*[=:][ \t]*("(?:[^"\\\n]|\\.)+"|'[^'\n]+'|(?:(?:basic|bearer) )?[^\s"'{\[|>][^\s]*)`),
}

// Masker returns a function that hides the given values in a text, and whatever else looks like a credential.
func Masker(secrets ...string) func(string) string {
	secrets = slices.DeleteFunc(slices.Clone(secrets), func(s string) bool { return s == "" })
	slices.SortFunc(secrets, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	var pairs []string
	for _, secret := range secrets {
		pairs = append(pairs, secret, Masked)
	}
	known := strings.NewReplacer(pairs...)
	return func(text string) string {
		for _, pattern := range secretPatterns {
			text = maskMatches(pattern, text)
		}
		return known.Replace(text)
	}
}

func maskMatches(pattern *regexp.Regexp, text string) string {
	var masked strings.Builder
	done := 0
	for _, match := range pattern.FindAllStringSubmatchIndex(text, -1) {
		start, end := match[len(match)-2], match[len(match)-1]
		// A switch such as automountServiceAccountToken is no secret.
		if value := strings.Trim(text[start:end], `"',`); value == "true" || value == "false" {
			continue
		}
		masked.WriteString(text[done:start] + Masked)
		done = end
	}
	return masked.String() + text[done:]
}
