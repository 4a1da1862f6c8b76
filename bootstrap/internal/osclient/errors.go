package osclient

import (
	"crypto/tls"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"strings"

	"github.com/gophercloud/gophercloud/v2"
)

// Error is a service's refusal.
type Error struct {
	Status int
	// Call is the method and URL, without the query. Message is the service's own.
	Call, Message string
}

func (e *Error) Error() string {
	return strings.TrimSpace(fmt.Sprintf("%s (%d %s from %s)", e.Message, e.Status, http.StatusText(e.Status), e.Call))
}

// Explain turns an error of gophercloud's into one line with the cause. It keeps nil.
func Explain(err error) error {
	var again *gophercloud.ErrUnableToReauthenticate
	var refusal gophercloud.ErrUnexpectedResponseCode
	switch {
	case errors.As(err, &again):
		return fmt.Errorf("the token expired, and signing in again failed: %w", Explain(again.ErrReauth))
	case errors.As(err, &refusal):
		url, _, _ := strings.Cut(refusal.URL, "?")
		return &Error{Status: refusal.Actual, Call: refusal.Method + " " + url, Message: message(refusal.Body)}
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return fmt.Errorf("%w; name the cloud's CA in OS_CACERT, or as cacert in clouds.yaml", err)
	}
	return err
}

// Status is the HTTP status of a refusal, and 0 for any other error.
func Status(err error) int {
	if refusal := (*Error)(nil); errors.As(err, &refusal) || errors.As(Explain(err), &refusal) {
		return refusal.Status
	}
	return 0
}

var (
	markup = regexp.MustCompile(`<[^>]*>`)
	// Nova's validator ends by repeating the value, which for user data may hold a credential.
	echoedUserData = regexp.MustCompile(`(?s)(attribute user_data\.).*`)
)

// message finds the text in an error's body, which each service shapes in its own way.
func message(body []byte) string {
	text := markup.ReplaceAllString(string(body), " ")
	var fields map[string]json.RawMessage
	if json.Unmarshal(body, &fields) == nil {
		for name, value := range fields {
			var inner struct{ Message string }
			if name == "message" || name == "faultstring" {
				_ = json.Unmarshal(value, &text)
			} else if json.Unmarshal(value, &inner) == nil && inner.Message != "" {
				text = inner.Message
			}
		}
	}
	return fmt.Sprintf("%.400s", strings.Join(strings.Fields(echoedUserData.ReplaceAllString(text, "$1")), " "))
}
