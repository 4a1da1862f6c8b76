package join

import (
	"fmt"
	"net/http"
)

// Code is the stable name of a reason to refuse a request.
type Code string

// The reasons to refuse a request. docs/joining.md says what to do about each.
const (
	BadRequest        Code = "bad-request"
	TooLarge          Code = "too-large"
	BadSignature      Code = "bad-signature"
	WrongCluster      Code = "wrong-cluster"
	ClockSkew         Code = "clock-skew"
	NotEnrolled       Code = "not-enrolled"
	Revoked           Code = "revoked"
	WrongKey          Code = "wrong-key"
	WrongGroup        Code = "wrong-group"
	NotAWorker        Code = "not-a-worker"
	ControlPlaneName  Code = "control-plane-name"
	BoundToAnotherKey Code = "bound-to-another-key"
	BadCredentials    Code = "bad-credentials"
	WrongAccount      Code = "wrong-account"
	WrongRole         Code = "wrong-role"
	WrongInstance     Code = "wrong-instance"
	WrongAddress      Code = "wrong-address"
	NameInUse         Code = "name-in-use"
	UnknownInstance   Code = "unknown-instance"
	NotRunning        Code = "not-running"
	NoSuchConfig      Code = "no-such-config"
	NoSuchBinary      Code = "no-such-binary"
	Busy              Code = "busy"
	NotReady          Code = "not-ready"
)

// Status is the HTTP status that goes with the code.
func (c Code) Status() int {
	switch c {
	case BadRequest:
		return http.StatusBadRequest
	case TooLarge:
		return http.StatusRequestEntityTooLarge
	case NoSuchConfig, NoSuchBinary:
		return http.StatusNotFound
	case Busy:
		return http.StatusTooManyRequests
	case NotReady:
		return http.StatusServiceUnavailable
	default:
		return http.StatusForbidden
	}
}

// Refusal is the body of a response that isn't a success. errors.As finds it
// in a Client's errors.
type Refusal struct {
	Code Code `json:"code"`
	// Message gives the cause and the next step.
	Message string `json:"message"`
}

// Refuse returns a *Refusal with a formatted message.
func Refuse(code Code, format string, args ...any) error {
	return &Refusal{Code: code, Message: fmt.Sprintf(format, args...)}
}

func (r *Refusal) Error() string { return string(r.Code) + ": " + r.Message }
