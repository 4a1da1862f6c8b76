// Package cri asks a container runtime for images, over Kubernetes' Container
// Runtime Interface. Two unary calls need little of gRPC, so it isn't linked.
package cri

import (
	"bytes"
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"slices"
	"strings"

	"google.golang.org/protobuf/encoding/protowire"

	"github.com/slipway-k8s/slipway/internal/retry"
)

// Client is the path of the runtime's socket.
type Client string

// The numbers of fields in the package runtime.v1.
const (
	fieldImage = 1 // of ImageSpec, both requests, and ImageStatusResponse
	fieldAuth  = 2 // of PullImageRequest

	fieldUsername      = 1 // of AuthConfig, as are the next
	fieldPassword      = 2
	fieldIdentityToken = 5
)

// HasImage reports whether the runtime has an image.
func (c Client) HasImage(ctx context.Context, name string) (bool, error) {
	response, err := c.call(ctx, "ImageStatus", imageSpec(name))
	for err == nil && len(response) > 0 {
		number, _, size := protowire.ConsumeField(response)
		if size < 0 {
			return false, protowire.ParseError(size)
		} else if number == fieldImage {
			return true, nil
		}
		response = response[size:]
	}
	return false, err
}

// Pull has the runtime fetch an image as it would for kubelet: through its
// mirrors, and pinned if it is the sandbox image.
func (c Client) Pull(ctx context.Context, name string, login Credential) error {
	request := imageSpec(name)
	if login != (Credential{}) {
		request = append(request, field(fieldAuth, slices.Concat(field(fieldUsername, []byte(login.Username)),
			field(fieldPassword, []byte(login.Password)), field(fieldIdentityToken, []byte(login.IdentityToken))))...)
	}
	_, err := c.call(ctx, "PullImage", request)
	if refusal, ok := errors.AsType[*statusError](err); ok {
		// A registry's answer, which the runtime passes on, may quote the request.
		refusal.message = login.hide(refusal.message)
	}
	return err
}

func imageSpec(name string) []byte { return field(fieldImage, field(fieldImage, []byte(name))) }

func field(number protowire.Number, value []byte) []byte {
	return protowire.AppendBytes(protowire.AppendTag(nil, number, protowire.BytesType), value)
}

// gRPC's statuses, as they are on the wire.
const (
	statusOK              = "0"
	statusInvalidArgument = "3"
	statusNotFound        = "5"
)

type statusError struct{ message string }

func (e *statusError) Error() string { return "containerd: " + e.message }

// A message follows a byte that says if it is compressed, and four of its length.
const (
	prefixSize  = 5
	maxResponse = 4 << 20
)

func (c Client) call(ctx context.Context, method string, message []byte) ([]byte, error) {
	transport := &http.Transport{Protocols: new(http.Protocols), DialContext: func(ctx context.Context, _, _ string) (net.Conn, error) {
		return new(net.Dialer).DialContext(ctx, "unix", string(c))
	}}
	transport.Protocols.SetUnencryptedHTTP2(true)
	defer transport.CloseIdleConnections()

	body := append(binary.BigEndian.AppendUint32([]byte{0}, uint32(len(message))), message...)
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, "http://localhost/runtime.v1.ImageService/"+method, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	request.Header = http.Header{"Content-Type": {"application/grpc"}, "Te": {"trailers"}}
	response, err := transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if body, err = io.ReadAll(io.LimitReader(response.Body, maxResponse)); err != nil {
		return nil, err
	}

	// A refusal has no body, and may have its trailers among the headers.
	trailer := func(name string) string { return cmp.Or(response.Trailer.Get(name), response.Header.Get(name)) }
	text, _ := url.PathUnescape(trailer("Grpc-Message")) // the status stands in for text that can't be decoded
	status := trailer("Grpc-Status")
	refusal := &statusError{cmp.Or(text, fmt.Sprintf("%s ended with the status %q", method, status))}
	switch {
	case status == statusInvalidArgument, status == statusNotFound, strings.Contains(text, "invalid reference format"):
		return nil, retry.Permanent(refusal)
	case status != statusOK:
		return nil, refusal
	case len(body) < prefixSize || body[0] != 0 || int(binary.BigEndian.Uint32(body[1:])) != len(body)-prefixSize:
		return nil, fmt.Errorf("containerd's answer to %s is malformed", method)
	}
	return body[prefixSize:], nil
}
