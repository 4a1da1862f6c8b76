package openstacktest

import (
	"crypto/md5"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net/http"
	"slices"
	"strings"
)

// pageSize is small, so that every listing has several pages.
const pageSize = 5

type container struct {
	readers string
	objects map[string]string
}

func (s *Server) ensure(name string) *container {
	if s.containers[name] == nil {
		s.containers[name] = &container{objects: map[string]string{}}
	}
	return s.containers[name]
}

// Set puts an object at "container/name".
func (s *Server) Set(path, content string) {
	defer s.lock()()
	container, name, _ := strings.Cut(path, "/")
	s.ensure(container).objects[name] = content
}

// Share sets a container's X-Container-Read.
func (s *Server) Share(container, readers string) {
	defer s.lock()()
	s.ensure(container).readers = readers
}

// Containers returns each container's X-Container-Read.
func (s *Server) Containers() map[string]string {
	defer s.lock()()
	all := map[string]string{}
	for name, c := range s.containers {
		all[name] = c.readers
	}
	return all
}

// Objects returns every object, by "container/name".
func (s *Server) Objects() map[string]string {
	defer s.lock()()
	all := map[string]string{}
	for container, c := range s.containers {
		for name, content := range c.objects {
			all[container+"/"+name] = content
		}
	}
	return all
}

func (s *Server) swift(w http.ResponseWriter, r *http.Request, signedIn bool) {
	body, _ := io.ReadAll(r.Body)
	defer s.lock()()
	name, object, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, Account+"/"), "/")
	c := s.containers[name]
	reads := r.Method == http.MethodGet || r.Method == http.MethodHead
	switch public := c != nil && strings.Contains(c.readers, ".r:*") && reads && object != ""; {
	case !signedIn && !public:
		w.WriteHeader(http.StatusUnauthorized)
	case object == "" && r.Method == http.MethodPut:
		if c = s.ensure(name); r.Header.Get("X-Container-Read") != "" {
			c.readers = r.Header.Get("X-Container-Read")
		}
		w.WriteHeader(http.StatusCreated)
	case c == nil:
		w.WriteHeader(http.StatusNotFound)
	case object != "":
		c.object(w, r, object, body)
	case reads:
		w.Header().Set("X-Container-Read", c.readers)
		c.list(w, r.URL.Query().Get("prefix"), r.URL.Query().Get("marker"))
	case len(c.objects) > 0:
		w.WriteHeader(http.StatusConflict)
	default:
		delete(s.containers, name)
		w.WriteHeader(http.StatusNoContent)
	}
}

func (c *container) object(w http.ResponseWriter, r *http.Request, name string, body []byte) {
	switch content, exists := c.objects[name]; {
	case r.Method == http.MethodPut && exists && r.Header.Get("If-None-Match") == "*":
		w.WriteHeader(http.StatusPreconditionFailed)
	case r.Method == http.MethodPut && r.Header.Get("Etag") != fmt.Sprintf("%x", md5.Sum(body)):
		w.WriteHeader(http.StatusUnprocessableEntity)
	case r.Method == http.MethodPut:
		c.objects[name] = string(body)
		w.WriteHeader(http.StatusCreated)
	case !exists:
		w.WriteHeader(http.StatusNotFound)
	case r.Method == http.MethodDelete:
		delete(c.objects, name)
		w.WriteHeader(http.StatusNoContent)
	default:
		fmt.Fprint(w, content)
	}
}

func (c *container) list(w io.Writer, prefix, after string) {
	page := []map[string]string{}
	for _, name := range slices.Sorted(maps.Keys(c.objects)) {
		if strings.HasPrefix(name, prefix) && name > after && len(page) < pageSize {
			page = append(page, map[string]string{"name": name})
		}
	}
	_ = json.NewEncoder(w).Encode(page)
}
