package cluster

import (
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// withoutValues replaces those messages of the server's that can quote a rejected value.
func withoutValues(err error, secret *unstructured.Unstructured) error {
	refusal, ok := errors.AsType[*apierrors.StatusError](err)
	if !ok || apierrors.IsNotFound(err) || apierrors.IsForbidden(err) || apierrors.IsUnauthorized(err) {
		return err
	}
	status := refusal.Status()
	summary := fmt.Sprintf("refused with status %d", status.Code)
	if status.Details != nil {
		for _, cause := range status.Details.Causes {
			summary += fmt.Sprintf(", %s: %s", cause.Field, cause.Type)
		}
	}
	for _, slip := range slipsIn(secret.Object) {
		summary += ", " + slip
	}
	return errors.New(summary + " (the server's message is withheld, as it may quote the secret)")
}

var secretFields = []string{"apiVersion", "kind", "metadata", "type", "immutable", "data", "stringData"}

// slipsIn names the usual mistakes for which the server gives no field, but only its message.
func slipsIn(secret map[string]any) []string {
	var slips []string
	for _, field := range slices.Sorted(maps.Keys(secret)) {
		if !slices.Contains(secretFields, field) {
			slips = append(slips, field+": unknown field")
			continue
		} else if field != "data" && field != "stringData" {
			continue
		}
		values := mapAt(secret, field)
		for _, key := range slices.Sorted(maps.Keys(values)) {
			text, isText := values[key].(string)
			if !isText && values[key] != nil {
				slips = append(slips, field+"."+key+": not a string, so put it in quotes")
			} else if _, err := base64.StdEncoding.DecodeString(text); err != nil && field == "data" {
				slips = append(slips, field+"."+key+": not base64, so put it in stringData")
			}
		}
	}
	return slips
}
