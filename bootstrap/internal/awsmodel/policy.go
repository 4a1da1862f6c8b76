package awsmodel

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/strict"
)

type statement struct {
	Sid       string `json:",omitempty"`
	Effect    string
	Principal *principal `json:",omitempty"`
	Action    []string
	Resource  []string  `json:",omitempty"`
	Condition condition `json:",omitempty"`
}

type principal struct{ Service string }

// condition has the values of each key, by operator.
type condition map[string]map[string][]string

// allow grants actions, separated by spaces, on the resources, or on any if there are none.
func allow(sid, actions string, resources ...string) statement {
	if len(resources) == 0 {
		resources = []string{"*"}
	}
	return statement{Sid: sid, Effect: "Allow", Action: strings.Fields(actions), Resource: resources}
}

// when adds a condition to a statement that is still being built.
func (s statement) when(operator, key string, values ...string) statement {
	if s.Condition == nil {
		s.Condition = condition{}
	}
	if s.Condition[operator] == nil {
		s.Condition[operator] = map[string][]string{}
	}
	s.Condition[operator][key] = values
	return s
}

// policy returns the document of Slipway's statements, or of the user's, which are valid JSON.
func policy[S statement | json.RawMessage](statements []S) []byte {
	var document bytes.Buffer
	encoder := json.NewEncoder(&document)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(struct {
		Version   string
		Statement []S
	}{"2012-10-17", statements}); err != nil {
		panic(err)
	}
	return document.Bytes()
}

// policySize counts as IAM does, without white space.
func policySize(document []byte) int { return utf8.RuneCount(bytes.Join(bytes.Fields(document), nil)) }

// extraPolicies is what the user adds to a role, and where.
type extraPolicies struct {
	statements []json.RawMessage
	arns       []string
	fields     []field
}

func (b *builder) extraPolicies() map[api.Role]extraPolicies {
	extras := map[api.Role]extraPolicies{}
	extend := func(at field, word string, statements []json.RawMessage, arns []string) {
		at.oneOf(cmp.Or(word, `""`), "master", "control-plane", "node", "bastion")
		for _, role := range roles {
			if e := extras[role]; word == roleWord(role) || word == "control-plane" && role == api.RoleControlPlane {
				extras[role] = extraPolicies{append(e.statements, statements...), append(e.arns, arns...), append(e.fields, at)}
			}
		}
	}
	for _, word := range slices.Sorted(maps.Keys(b.spec.AdditionalPolicies)) {
		at := b.at("spec.additionalPolicies").key(word)
		extend(at, word, readStatements(at, b.spec.AdditionalPolicies[word]), nil)
	}
	for _, word := range slices.Sorted(maps.Keys(b.spec.ExternalPolicies)) {
		at := b.at("spec.externalPolicies").key(word)
		for i, arn := range b.spec.ExternalPolicies[word] {
			at.index(i).arn(cmp.Or(arn, "none"), "policy")
		}
		extend(at, word, nil, b.spec.ExternalPolicies[word])
	}
	return extras
}

// readStatements checks the shape of the user's statements, and keeps their text.
func readStatements(at field, text string) []json.RawMessage {
	if strings.TrimSpace(text) == "" {
		return nil
	}
	var statements []json.RawMessage
	if err := json.Unmarshal([]byte(text), &statements); err != nil {
		if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
			at.refuse("is not JSON: on its line %d, %v", 1+strings.Count(text[:syntax.Offset], "\n"), err)
		} else {
			at.refuse(`want a JSON list of statements, such as [{"Effect": "Allow", "Action": "...", "Resource": "..."}]`)
		}
		return nil
	}
	known := []string{"Sid", "Effect", "Action", "NotAction", "Resource", "NotResource", "Condition"}
	for i, raw := range statements {
		var keys map[string]json.RawMessage
		if json.Unmarshal(raw, &keys) != nil {
			at.refuse("statement %d is not a JSON object", i+1)
			continue
		}
		for _, key := range slices.Sorted(maps.Keys(keys)) {
			if !slices.Contains(known, key) {
				at.refuse("statement %d has the key %s, which a role's policy can't have%s", i+1, strict.Quote(key), strict.Suggest(key, known))
			}
		}
		if effect := string(keys["Effect"]); effect != `"Allow"` && effect != `"Deny"` {
			at.refuse("statement %d needs the Effect Allow or Deny", i+1)
		}
		for _, key := range []string{"Action", "Resource"} {
			if (keys[key] == nil) == (keys["Not"+key] == nil) {
				at.refuse("statement %d needs one of %s and Not%[2]s", i+1, key)
			}
		}
	}
	return statements
}
