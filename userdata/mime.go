package userdata

import (
	"bytes"
	"errors"
	"fmt"
	"mime"
	"mime/multipart"
	"net/textproto"
	"regexp"
	"strings"
)

const boundary = "MIMEBOUNDARY"

// archive frames parts as kOps does.
func archive(parts []Part) ([]byte, error) {
	if err := checkScriptNames(parts); err != nil {
		return nil, err
	}
	var out bytes.Buffer
	fmt.Fprintf(&out, "Content-Type: multipart/mixed; boundary=%q\r\nMIME-Version: 1.0\r\n\r\n", boundary)
	w := multipart.NewWriter(&out)
	if err := w.SetBoundary(boundary); err != nil {
		return nil, err
	}
	for _, part := range parts {
		if err := writePart(w, part); err != nil {
			return nil, fmt.Errorf("user data part %q: %w", part.Name, err)
		}
	}
	err := w.Close()
	return out.Bytes(), err
}

func writePart(w *multipart.Writer, part Part) error {
	if part.Name == "" {
		return errors.New("it needs a name")
	}
	mediaType, params, err := mime.ParseMediaType(part.Type)
	major, _, hasMinor := strings.Cut(mediaType, "/")
	if err != nil || !hasMinor {
		return fmt.Errorf("%q is not a media type such as text/cloud-config", part.Type)
	}
	if major == "multipart" || major == "message" {
		return fmt.Errorf("a part can't be of type %s: list what it holds as parts of their own", mediaType)
	}
	encoding, body := transferEncode(part.Content)
	dst, err := w.CreatePart(textproto.MIMEHeader{
		"Content-Disposition":       {disposition(part.Name)},
		"Content-Transfer-Encoding": {encoding},
		"Content-Type":              {mime.FormatMediaType(mediaType, params)},
		"Mime-Version":              {"1.0"},
	})
	if err != nil {
		return err
	}
	_, err = dst.Write(body)
	return err
}

// transferEncode leaves content readable wherever that is safe.
func transferEncode(content []byte) (encoding string, body []byte) {
	if isPlain(content) {
		return "7bit", content
	}
	return "base64", base64Lines(content)
}

// dropped matches what cloud-init leaves out when it names a file after a part.
var dropped = regexp.MustCompile(`[^A-Za-z0-9_.()-]`)

func disposition(name string) string {
	if !dropped.MatchString(name) {
		return `attachment; filename="` + name + `"`
	}
	// RFC 2231's form has no quotes or backslashes, on which parsers disagree.
	var escaped strings.Builder
	for _, c := range []byte(name) {
		fmt.Fprintf(&escaped, "%%%02X", c)
	}
	return "attachment; filename*=utf-8''" + escaped.String()
}

// checkScriptNames refuses scripts that cloud-init would lose: it saves them all
// in one folder, where a later one replaces an earlier one of the same name.
func checkScriptNames(parts []Part) error {
	owners := map[string]string{}
	for _, part := range parts {
		isScript := strings.EqualFold(part.Type, scriptType) || bytes.HasPrefix(bytes.TrimSpace(part.Content), []byte("#!"))
		if !isScript {
			continue
		}
		file := dropped.ReplaceAllString(strings.ReplaceAll(part.Name, "/", "_"), "")
		if strings.Trim(file, ".") == "" {
			return fmt.Errorf("user data part %q: a script's name needs an ASCII letter or digit", part.Name)
		}
		if owner, taken := owners[file]; taken {
			return fmt.Errorf("user data part %q: cloud-init would save it over the script %q; give it another name", part.Name, owner)
		}
		owners[file] = part.Name
	}
	return nil
}
