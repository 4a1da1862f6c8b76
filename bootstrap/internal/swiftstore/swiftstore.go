// Package swiftstore is a state store in a container of OpenStack's Swift, as the operator uses it.
package swiftstore

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/gophercloud/gophercloud/v2"

	"github.com/slipway-k8s/slipway/bootstrap/internal/osclient"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/cloud/openstack"
	"github.com/slipway-k8s/slipway/internal/store"
)

// Store is a folder of a container, which is made at the first write. It is safe for concurrent use.
type Store struct {
	openstack.Container
	signIn func(context.Context) (*osclient.Client, error)
	// shared is set for a container that is meant to be public.
	shared bool

	connecting sync.Once
	client     *osclient.Client
	swift      *gophercloud.ServiceClient
	connectErr error
	wrote      atomic.Bool
}

// Open returns the store at a swift:// URL. It touches nothing: the first call signs in.
func Open(rawURL string, signIn func(context.Context) (*osclient.Client, error)) (*Store, error) {
	place, err := store.ParseContainer(rawURL)
	if err != nil {
		return nil, err
	}
	s := &Store{signIn: signIn}
	s.Container = openstack.Container{Bucket: place, Do: s.do}
	return s, nil
}

func (s *Store) connect(ctx context.Context) error {
	s.connecting.Do(func() {
		if s.client, s.connectErr = s.signIn(ctx); s.connectErr != nil {
			return
		}
		switch s.swift, s.connectErr = s.client.Service(osclient.ObjectStore); {
		case errors.Is(s.connectErr, osclient.ErrNoService):
			s.connectErr = cli.Invalidf("%w; without it, keep the state in s3://BUCKET", s.connectErr)
		case s.connectErr == nil && !s.shared:
			s.connectErr = s.refusePublic(ctx)
		}
	})
	return s.connectErr
}

// refusePublic keeps the cluster's keys out of a container that strangers may use.
func (s *Store) refusePublic(ctx context.Context) error {
	response, err := s.send(ctx, openstack.Request{Method: http.MethodHead, Path: "/" + s.Name})
	if openstack.Status(err) == http.StatusNotFound {
		return nil
	} else if err != nil {
		return err
	}
	defer response.Body.Close()
	for _, access := range []string{"read", "write"} {
		if slices.ContainsFunc(strings.Split(response.Header.Get("X-Container-"+access), ","), grantsStrangers) {
			return cli.Invalidf("the container %s is public, and a state store holds the cluster's keys: "+
				"choose another, or make it private with `swift post --%s-acl '' %[1]s`", s.Name, access)
		}
	}
	return nil
}

// grantsStrangers holds for any rule by referrer too, since a client names its own.
func grantsStrangers(rule string) bool {
	rule = strings.TrimSpace(rule)
	return rule == "*:*" || strings.HasPrefix(rule, ".r:") && !strings.HasPrefix(rule, ".r:-")
}

// do is the container's way to Swift.
func (s *Store) do(ctx context.Context, r openstack.Request) (*http.Response, error) {
	if err := s.connect(ctx); err != nil {
		return nil, err
	}
	response, err := s.send(ctx, r)
	if r.Method == http.MethodPut && openstack.Status(err) == http.StatusNotFound {
		if err := s.onContainer(ctx, http.MethodPut, nil); err != nil {
			return nil, fmt.Errorf("making the container %s: %w", s.Name, err)
		}
		return s.send(ctx, r)
	}
	return response, err
}

func (s *Store) onContainer(ctx context.Context, method string, header http.Header) error {
	if err := s.connect(ctx); err != nil {
		return err
	}
	response, err := s.send(ctx, openstack.Request{Method: method, Path: "/" + s.Name, Header: header})
	if err != nil {
		return err
	}
	return response.Body.Close()
}

func (s *Store) endpoint() string { return strings.TrimSuffix(s.swift.Endpoint, "/") }

func (s *Store) send(ctx context.Context, r openstack.Request) (*http.Response, error) {
	options := &gophercloud.RequestOpts{
		OkCodes:     []int{http.StatusOK, http.StatusCreated, http.StatusAccepted, http.StatusNoContent},
		MoreHeaders: map[string]string{}, RawBody: bytes.NewReader(r.Body), KeepResponseBody: true,
	}
	for name := range r.Header {
		options.MoreHeaders[name] = r.Header.Get(name)
	}
	response, err := s.swift.Request(ctx, r.Method, r.URL(s.endpoint()), options)
	if err != nil {
		return nil, s.explain(osclient.Explain(err))
	}
	if r.Method == http.MethodPut || r.Method == http.MethodDelete {
		s.wrote.Store(true)
	}
	return response, nil
}

// explain adds the next step to a refusal that is the user's to put right. That counts as bad input while nothing has been written.
func (s *Store) explain(err error) error {
	switch openstack.Status(err) {
	case http.StatusForbidden:
		err = fmt.Errorf("%w; the user needs a role in the project that Swift accepts, often member or swiftoperator", err)
	case http.StatusRequestEntityTooLarge:
		err = fmt.Errorf("%w; free some space, or have the project's quota in Swift raised", err)
	default:
		return err
	}
	if s.wrote.Load() {
		return err
	}
	return cli.Invalid(err)
}
