package swiftstore

import (
	"context"
	"net/http"
	"path"

	"github.com/slipway-k8s/slipway/bootstrap/internal/osclient"
	"github.com/slipway-k8s/slipway/internal/cloud/openstack"
)

// Beside returns another container of the same project, which may be public. It touches nothing.
func (s *Store) Beside(name string) (*Store, error) {
	other, err := Open("swift://"+name, s.signIn)
	if err == nil {
		other.shared = true
	}
	return other, err
}

// PublicURL is where the cloud's servers find the container.
func (s *Store) PublicURL(ctx context.Context) (string, error) {
	if err := s.connect(ctx); err != nil {
		return "", err
	}
	endpoint, err := s.client.PublicURL(osclient.ObjectStore)
	return endpoint + "/" + s.Name, err
}

// Exists reports whether the container is there.
func (s *Store) Exists(ctx context.Context) (bool, error) {
	err := s.onContainer(ctx, http.MethodHead, nil)
	if openstack.Status(err) == http.StatusNotFound {
		return false, nil
	}
	return err == nil, err
}

// Share makes the container if need be, and lets anyone read an object whose name they know.
func (s *Store) Share(ctx context.Context) error {
	return s.onContainer(ctx, http.MethodPut, http.Header{"X-Container-Read": {".r:*"}})
}

// Serves reports whether an object can be had without a credential.
func (s *Store) Serves(ctx context.Context, key string) (bool, error) {
	if err := s.connect(ctx); err != nil {
		return false, err
	}
	url := openstack.Request{Path: path.Join("/", s.Name, s.Folder, key)}.URL(s.endpoint())
	request, err := http.NewRequestWithContext(ctx, http.MethodHead, url, http.NoBody)
	if err != nil {
		return false, err
	}
	response, err := s.client.Provider.HTTPClient.Do(request)
	if err != nil {
		return false, osclient.Explain(err)
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusInternalServerError {
		return false, openstack.NewError(request.Method, url, response.StatusCode, nil)
	}
	return response.StatusCode == http.StatusOK, nil
}

// Drop removes the container, which must be empty.
func (s *Store) Drop(ctx context.Context) error {
	if err := s.onContainer(ctx, http.MethodDelete, nil); openstack.Status(err) != http.StatusNotFound {
		return err
	}
	return nil
}
