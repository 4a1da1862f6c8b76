package osapply

import (
	"cmp"
	"fmt"
	"regexp"
)

var uuid = regexp.MustCompile(`^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$`)

// label is what a user knows a resource by.
func label(o *object) string { return cmp.Or(o.Name, o.ID) }

// choose returns the one item that a manifest names by its id or its name, or else says what is wrong.
func choose[T resource](items []T, what, nameOrID string) (chosen T, problem string) {
	var names, ids []string
	for _, item := range items {
		o := item.base()
		if o.ID == nameOrID {
			return item, ""
		}
		if names = append(names, label(o)); o.Name == nameOrID {
			chosen, ids = item, append(ids, o.ID)
		}
	}
	switch {
	case len(ids) == 1:
		return chosen, ""
	case len(ids) > 1:
		return *new(T), fmt.Sprintf("more than one %s is named %q: give one of the ids %s", what, nameOrID, some(ids))
	}
	return chosen, missing(what, nameOrID, names)
}

func missing(what, name string, others []string) string {
	problem := fmt.Sprintf("the project sees no %s %q", what, name)
	if len(others) > 0 {
		problem += "; there are " + some(others)
	}
	return problem
}
