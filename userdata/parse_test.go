package userdata_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"flag"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/mail"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"pgregory.net/rapid"

	"github.com/slipway-k8s/slipway/userdata"
)

func TestMain(m *testing.M) {
	// A fixed seed by default; -rapid.seed overrides it.
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

// hostileText favours the strings that mean something to a shell, to MIME or to Parse.
func hostileText() *rapid.Generator[string] {
	piece := rapid.OneOf(rapid.String(), rapid.SampledFrom([]string{
		"\n", "\n", "\r\n", "'", `"`, `\`, "$x", "a: b", "\xff", "\ufeff", "__EOF", "\n__EOF\n",
		"--MIMEBOUNDARY", "\n--MIMEBOUNDARY--\n", "\nput /opt/kops/conf/kube_env.yaml 644 <<'X'\nother\nX\n",
	}))
	return rapid.Map(rapid.SliceOfN(piece, 0, 5), func(pieces []string) string { return strings.Join(pieces, "") })
}

func drawSpec(t *rapid.T) userdata.Spec {
	spec := worker()
	spec.BootConfig = []byte(hostileText().Filter(func(s string) bool { return s != "" }).Draw(t, "config"))
	spec.EnrolmentKey = []byte(hostileText().Draw(t, "key"))
	for i := range rapid.IntRange(0, 3).Draw(t, "parts") {
		spec.Parts = append(spec.Parts, userdata.Part{
			Name:    fmt.Sprint(i, strings.ToValidUTF8(hostileText().Draw(t, "name"), "")),
			Type:    "text/cloud-config",
			Content: []byte(hostileText().Draw(t, "content")),
		})
	}
	return spec
}

// editors holds what saving a text file may do to it.
var editors = map[string]func(string) string{
	"untouched": func(s string) string { return s },
	"CRLF":      toCRLF,
	"LF":        func(s string) string { return strings.ReplaceAll(s, "\r\n", "\n") },
	"BOM":       func(s string) string { return "\ufeff" + s },
	"UTF-16": func(s string) string {
		encoded, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(toCRLF(s))
		if err != nil {
			panic(err)
		}
		return encoded
	},
}

func toCRLF(s string) string { return strings.NewReplacer("\r\n", "\r\n", "\n", "\r\n").Replace(s) }

func TestRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		spec := drawSpec(t)
		spec.Compress = rapid.Bool().Draw(t, "compress")
		data, err := userdata.Render(spec)
		if err != nil {
			t.Fatal(err)
		}
		for name, edit := range editors {
			if spec.Compress && name != "untouched" {
				continue
			}
			got, err := userdata.Parse([]byte(edit(string(data))))
			if err != nil || !bytes.Equal(got.BootConfig, spec.BootConfig) || !bytes.Equal(got.EnrolmentKey, spec.EnrolmentKey) {
				t.Fatalf("%s: got %+v, %v from:\n%s", name, got, err, data)
			}
		}
	})
}

func TestPartsArriveIntact(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		must := func(err error) {
			if err != nil {
				t.Fatal(err)
			}
		}
		spec := drawSpec(t)
		spec.Parts = append(spec.Parts, userdata.Part{Name: "last.sh", Type: "text/x-shellscript"})
		data, err := userdata.Render(spec)
		must(err)
		message, err := mail.ReadMessage(bytes.NewReader(data))
		must(err)
		archive := multipart.NewReader(message.Body, "MIMEBOUNDARY")

		parts := spec.Parts
		spec.Parts = nil
		script, err := userdata.Render(spec)
		must(err)
		for _, want := range append([]userdata.Part{{Name: "nodeup.sh", Type: "text/x-shellscript", Content: script}}, parts...) {
			part, err := archive.NextPart()
			must(err)
			_, params, err := mime.ParseMediaType(part.Header.Get("Content-Disposition"))
			must(err)
			content, err := io.ReadAll(part)
			must(err)
			if part.Header.Get("Content-Transfer-Encoding") == "base64" {
				content, err = base64.StdEncoding.AppendDecode(nil, content)
				must(err)
			}
			if params["filename"] != want.Name || part.Header.Get("Content-Type") != want.Type || !bytes.Equal(content, want.Content) {
				t.Fatalf("got %v with %q, want %q", part.Header, content, want)
			}
		}
		if _, err := archive.NextPart(); err == nil {
			t.Fatal("there is a part too many")
		}
	})
}

func gzipped(t *testing.T, text string) string {
	t.Helper()
	var out strings.Builder
	w := gzip.NewWriter(&out)
	if _, err := io.WriteString(w, text); err != nil {
		t.Fatal(err)
	}
	if err := w.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestParseOtherForms(t *testing.T) {
	kopsScript := func(write string) string {
		return "#!/bin/bash\nset -o errexit\nNODEUP_HASH_AMD64=00\n\n" + write + "\n\necho done\n"
	}
	plain := kopsScript("cat > conf/kube_env.yaml << '__EOF_KUBE_ENV'\n" + workerConfig + "__EOF_KUBE_ENV")
	packed := base64.StdEncoding.EncodeToString([]byte(gzipped(t, workerConfig)))
	for form, text := range map[string]string{
		"kube_env.yaml":    workerConfig,
		"kOps":             plain,
		"kOps, compressed": kopsScript(`echo "` + packed + `" | base64 -d | gzip -d > conf/kube_env.yaml`),
		"wrapped by another tool": "MIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=b\n\n" +
			"--b\n\n#cloud-config\n--b\n\n#!/bin/sh\ntrue\n" +
			"--b\nContent-Transfer-Encoding: base64\n\n" + base64.StdEncoding.EncodeToString([]byte(plain)) + "\n--b--\n",
	} {
		for editor, edit := range editors {
			for _, data := range []string{
				edit(text), gzipped(t, edit(text)),
				edit(base64.StdEncoding.EncodeToString([]byte(text)) + "\n"),
				edit(`"` + base64.StdEncoding.EncodeToString([]byte(gzipped(t, text))) + "\"\n"),
			} {
				got, err := userdata.Parse([]byte(data))
				if err != nil || string(got.BootConfig) != workerConfig || len(got.EnrolmentKey) > 0 {
					t.Errorf("%s, %s: got %+v, %v", form, editor, got, err)
				}
			}
		}
	}
}

func TestParseRefuses(t *testing.T) {
	script := string(render(t, worker()))
	secret := strings.Split(enrolmentKey, "\n")[1]
	huge := strings.Repeat("#", 16<<20+1)
	for name, tc := range map[string]struct{ data, want string }{
		"nothing":        {"\n", "no boot config"},
		"another script": {"#!/bin/sh\ntrue\n", "no boot config"},
		"cloud-config":   {"#cloud-config\n", "no boot config"},
		"AWS has none":   {"None\n", "no boot config"},
		"a manifest":     {"---\napiVersion: kops.k8s.io/v1alpha2\n", "no boot config"},
		"a nodeupconfig": {"ClusterName: c\nKubeletConfig: {}\n", "no boot config"},
		"other parts":    {"Content-Type: multipart/mixed; boundary=b\n\n--b\n\n#cloud-config\n--b--\n", "no boot config"},
		"cut script":     {strings.Split(script, "-----END")[0], "cut short"},
		"bad header":     {"Content-Type: multipart/mixed; boundary=b\n\n--b\n" + secret + "\n\n--b--\n", "damaged"},
		"cut gzip":       {gzipped(t, script)[:100], "damaged gzip"},
		"too large":      {huge, "16 MiB"},
		"unpacks large":  {gzipped(t, huge), "16 MiB"},
	} {
		_, err := userdata.Parse([]byte(tc.data))
		if err == nil || !strings.Contains(err.Error(), tc.want) || strings.Contains(err.Error(), secret) {
			t.Errorf("%s: got %v, want %q and no secret", name, err, tc.want)
		}
	}
}

func FuzzParse(f *testing.F) {
	spec := worker()
	for _, parts := range [][]userdata.Part{nil, {{Name: "a", Type: "text/plain", Content: []byte(awkward)}}} {
		spec.Parts = parts
		data, err := userdata.Render(spec)
		if err != nil {
			f.Fatal(err)
		}
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if got, err := userdata.Parse(data); err == nil && len(got.BootConfig) == 0 {
			t.Error("neither a boot config nor an error")
		}
	})
}
