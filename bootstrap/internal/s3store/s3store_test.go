package s3store_test

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"

	"github.com/slipway-k8s/slipway/bootstrap/internal/s3store"
	"github.com/slipway-k8s/slipway/bootstrap/internal/s3store/s3test"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/internal/store/storetest"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

func TestMain(m *testing.M) {
	testenv.NoAWS()
	m.Run()
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func equal[T any](t *testing.T, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

// open returns s3://state/c, which must give no warning.
func open(t *testing.T) *s3store.Store {
	s, err := s3store.Open("s3://state/c/", func(message string) { t.Errorf("warning: %s", message) })
	check(t, err)
	return s
}

// onPut intercepts only writes, and tells which try each is.
func onPut(server *s3test.Server, intercept func(try int, w http.ResponseWriter, r *http.Request, next http.HandlerFunc)) {
	var tries atomic.Int32
	server.Intercept(func(w http.ResponseWriter, r *http.Request, next http.HandlerFunc) {
		if r.Method == http.MethodPut {
			intercept(int(tries.Add(1)), w, r, next)
		} else {
			next(w, r)
		}
	})
}

func TestItIsAStore(t *testing.T) {
	storetest.Run(t, func(t *testing.T) store.Store {
		s3test.New(t)
		return open(t)
	})
}

func TestAnObjectIsNamedByItsKey(t *testing.T) {
	const key = "secrets/a b+c:d%20&é"
	server := s3test.New(t)
	check(t, open(t).Write(t.Context(), key, strings.NewReader("one")))
	equal(t, server.Objects(), map[string]string{"c/" + key: "one"})
}

func TestListingHasEveryPage(t *testing.T) {
	server, s := s3test.New(t), open(t)
	var want []string
	for i := range 2001 {
		want = append(want, fmt.Sprintf("hosts/%04d", i))
		server.Set("c/"+want[i], "")
	}
	for _, name := range []string{"c/hosts/", "c/hosts/.swap", "c/hosts2/a", "c2/hosts/a"} {
		server.Set(name, "")
	}
	keys, err := s.List(t.Context(), "hosts")
	check(t, err)
	equal(t, keys, want)
	keys, err = s.List(t.Context(), "")
	check(t, err)
	equal(t, keys, append(want, "hosts2/a"))

	server.Intercept(func(w http.ResponseWriter, _ *http.Request, _ http.HandlerFunc) {
		fmt.Fprint(w, "<ListBucketResult><IsTruncated>true</IsTruncated></ListBucketResult>")
	})
	if _, err := s.List(t.Context(), ""); err == nil {
		t.Error("a part of a listing passed for the whole")
	}
}

func TestALargeObjectIsSentWholeOrNotAtAll(t *testing.T) {
	server, s, temp := s3test.New(t), open(t), t.TempDir()
	t.Setenv("TMPDIR", temp)
	onPut(server, func(try int, w http.ResponseWriter, r *http.Request, next http.HandlerFunc) {
		if try > 1 {
			next(w, r)
			return
		}
		_, _ = io.Copy(io.Discard, r.Body)
		s3test.Fail(w, http.StatusServiceUnavailable, "SlowDown", "Please reduce your request rate.")
	})
	large := strings.Repeat("0123456789", 300_000)
	check(t, s.Create(t.Context(), "bin/a", io.MultiReader(strings.NewReader(large))))
	broken := io.MultiReader(strings.NewReader(large), iotest.ErrReader(io.ErrClosedPipe))
	if err := s.Create(t.Context(), "bin/b", broken); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("content that fails at its end: %v", err)
	}
	objects := server.Objects()
	left, _ := os.ReadDir(temp)
	if len(objects) != 1 || objects["c/bin/a"] != large || len(left) > 0 {
		t.Errorf("%d objects, bin/a of %d bytes, and the files %v", len(objects), len(objects["c/bin/a"]), left)
	}
}

func TestCreateThatIsTriedAgain(t *testing.T) {
	for name, c := range map[string]struct {
		first   func(*s3test.Server, http.ResponseWriter, *http.Request, http.HandlerFunc)
		wantErr error
		want    string
	}{
		"it landed, and its answer was lost": {func(_ *s3test.Server, _ http.ResponseWriter, r *http.Request, next http.HandlerFunc) {
			next(httptest.NewRecorder(), r)
			panic(http.ErrAbortHandler)
		}, nil, "ours"},
		"a rival gave up": {func(_ *s3test.Server, w http.ResponseWriter, _ *http.Request, _ http.HandlerFunc) {
			s3test.Fail(w, http.StatusConflict, "ConditionalRequestConflict", "Try again.")
		}, nil, "ours"},
		"a rival won": {func(server *s3test.Server, w http.ResponseWriter, _ *http.Request, _ http.HandlerFunc) {
			server.Set("c/a", "theirs")
			s3test.Fail(w, http.StatusConflict, "ConditionalRequestConflict", "Try again.")
		}, fs.ErrExist, "theirs"},
	} {
		t.Run(name, func(t *testing.T) {
			server := s3test.New(t)
			onPut(server, func(try int, w http.ResponseWriter, r *http.Request, next http.HandlerFunc) {
				if try == 1 {
					c.first(server, w, r, next)
				} else {
					next(w, r)
				}
			})
			if err := open(t).Create(t.Context(), "a", strings.NewReader("ours")); !errors.Is(err, c.wantErr) {
				t.Errorf("got %v, want %v", err, c.wantErr)
			}
			equal(t, server.Objects(), map[string]string{"c/a": c.want})
		})
	}
}

func TestEncryption(t *testing.T) {
	rule := func(settings string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) {
			fmt.Fprintf(w, "<ServerSideEncryptionConfiguration><Rule><ApplyServerSideEncryptionByDefault>%s"+
				"</ApplyServerSideEncryptionByDefault></Rule></ServerSideEncryptionConfiguration>", settings)
		}
	}
	fail := func(status int, code string) http.HandlerFunc {
		return func(w http.ResponseWriter, _ *http.Request) { s3test.Fail(w, status, code, "No.") }
	}
	for name, c := range map[string]struct {
		settings http.HandlerFunc
		// unable is a server that refuses any write that asks for encryption.
		unable   bool
		want     string
		warnings int
	}{
		"a KMS key":          {settings: rule("<SSEAlgorithm>aws:kms</SSEAlgorithm><KMSMasterKeyID>key</KMSMasterKeyID>"), want: "aws:kms key"},
		"no default":         {settings: fail(404, "ServerSideEncryptionConfigurationNotFoundError"), want: "AES256"},
		"a hidden default":   {settings: fail(403, "AccessDenied")},
		"only by default":    {settings: rule("<SSEAlgorithm>AES256</SSEAlgorithm>"), unable: true},
		"no such capability": {settings: fail(501, "NotImplemented"), unable: true, warnings: 1},
	} {
		t.Run(name, func(t *testing.T) {
			server := s3test.New(t)
			server.Intercept(func(w http.ResponseWriter, r *http.Request, next http.HandlerFunc) {
				asked := strings.TrimSpace(r.Header.Get("X-Amz-Server-Side-Encryption") + " " + r.Header.Get("X-Amz-Server-Side-Encryption-Aws-Kms-Key-Id"))
				switch {
				case r.URL.Query().Has("encryption"):
					c.settings(w, r)
				case asked != "" && c.unable:
					s3test.Fail(w, http.StatusNotImplemented, "NotImplemented", "KMS is not configured")
				case r.Method == http.MethodPut:
					equal(t, asked, c.want)
					fallthrough
				default:
					next(w, r)
				}
			})
			warnings := 0
			s, err := s3store.Open("s3://state", func(string) { warnings++ })
			check(t, err)
			check(t, errors.Join(s.Create(t.Context(), "a", strings.NewReader("a")), s.Write(t.Context(), "b", strings.NewReader("b"))))
			equal(t, server.Objects(), map[string]string{"a": "a", "b": "b"})
			equal(t, warnings, c.warnings)
		})
	}
}
