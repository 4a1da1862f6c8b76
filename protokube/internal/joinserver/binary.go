package joinserver

import (
	"errors"
	"io"
	"io/fs"
	"net/http"
	"time"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/join"
	"github.com/slipway-k8s/slipway/internal/store"
)

// binary streams one of Slipway's programs to anyone: they are no secret, and
// the caller checks the hash. If it fails, it has written nothing.
func (s *Server) binary(w http.ResponseWriter, r *http.Request) error {
	digest, err := api.ParseDigest(r.PathValue("digest"))
	if err != nil {
		return join.Refuse(join.NoSuchBinary, "a program is named by its SHA-256, in 64 hex digits")
	}
	return inTurn(r.Context(), s.downloads, func() error {
		key := store.BinaryKey(digest)
		object, err := s.Store.Open(r.Context(), key)
		if errors.Is(err, fs.ErrNotExist) {
			return join.Refuse(join.NoSuchBinary, "this control plane's copy of the store has no %s; bring the copy up to date", key)
		} else if err != nil {
			return storeError(err)
		}
		defer object.Close()
		w.Header().Set("Content-Type", "application/octet-stream")
		w.Header().Set("ETag", `"`+digest.String()+`"`)
		if seekable, ok := object.(io.ReadSeeker); ok {
			http.ServeContent(patientWriter{w}, r, "", time.Time{}, seekable)
		} else if _, err := io.Copy(patientWriter{w}, object); err != nil {
			panic(http.ErrAbortHandler) // net/http's way to cut a response short, so that it doesn't look whole
		}
		return nil
	})
}

// patientWriter times out only when nothing moves, however slow the link is.
type patientWriter struct{ http.ResponseWriter }

func (w patientWriter) Write(p []byte) (int, error) {
	if err := http.NewResponseController(w.ResponseWriter).SetWriteDeadline(time.Now().Add(stallTimeout)); err != nil {
		return 0, err
	}
	return w.ResponseWriter.Write(p)
}
