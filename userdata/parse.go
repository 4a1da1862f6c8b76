package userdata

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/mail"
	"regexp"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/slipway-k8s/slipway/internal/api"
)

// maxSize is far above any cloud's limit. It also bounds what gzip may unpack to.
const maxSize = 16 << 20

var (
	errTooLarge     = fmt.Errorf("it is larger than the limit of %d MiB", maxSize>>20)
	errNoBootConfig = errors.New("it holds no boot config: want Slipway's or kOps' user data, or a kube_env.yaml")
)

// Contents is what user data puts on a host.
type Contents struct {
	// BootConfig is the content of kube_env.yaml. It has not been validated.
	BootConfig []byte
	// EnrolmentKey is empty unless the user data is an enrolled metal host's.
	EnrolmentKey []byte
	// BootstrapToken is empty unless the user data is that of an enrolled worker of an outside control plane.
	BootstrapToken string
	// Env has the variables that Slipway's script exports, or is nil.
	Env map[string]string
	// Credentials are nil unless the user data is that of a host that reads S3 with a key.
	Credentials *Credentials
	// ApplicationCredential is nil unless the user data is that of a control plane on OpenStack.
	ApplicationCredential *ApplicationCredential
}

// Parse reads Slipway's or kOps' user data without running it. It takes a script
// or a MIME archive, gzipped or not, in base64 or not, also with CRLF line ends or
// a byte order mark. Anything that doesn't look like user data is taken to be a
// boot config itself. Input is limited to 16 MiB, before and after unpacking.
// No error quotes the input.
func Parse(data []byte) (*Contents, error) {
	contents, err := parse(data)
	if err != nil {
		return nil, fmt.Errorf("reading user data: %w", err)
	}
	return contents, nil
}

var (
	mimeHeader = regexp.MustCompile(`(?i)\A(content-type|mime-version):`)
	// otherYAML finds a key of a manifest or a nodeupconfig, the files that get mistaken for a boot config.
	otherYAML = regexp.MustCompile(`(?m)^(apiVersion|KubeletConfig):`)
)

func parse(data []byte) (*Contents, error) {
	text, err := toText(data)
	// The clouds' APIs return user data in base64, and their CLIs may put it in quotes.
	if decoded, notBase64 := base64.StdEncoding.DecodeString(strings.Trim(text, "\" \n")); err == nil && notBase64 == nil {
		if text, err = toText(decoded); err == nil && !strings.Contains(text, "\n") {
			err = errNoBootConfig // a word that is base64 by chance, like the "None" of AWS' CLI
		}
	}
	switch {
	case err != nil:
		return nil, err
	case strings.HasPrefix(text, "#!"):
		return parseScript(text)
	case mimeHeader.MatchString(text):
		return parseArchive(text)
	case strings.HasPrefix(text, "#cloud-config"), strings.TrimSpace(text) == "", otherYAML.MatchString(text):
		return nil, errNoBootConfig
	}
	return &Contents{BootConfig: []byte(text)}, nil
}

// toText undoes compression, and what an editor may have done.
func toText(data []byte) (string, error) {
	if len(data) > maxSize {
		return "", errTooLarge
	}
	var err error
	if bytes.HasPrefix(data, []byte("\x1f\x8b")) {
		if data, err = gunzip(data); err != nil {
			return "", err
		}
	}
	if data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data); err != nil {
		return "", err
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n"), nil
}

func gunzip(data []byte) ([]byte, error) {
	r, err := gzip.NewReader(bytes.NewReader(data))
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(r, maxSize+1))
	}
	if err != nil {
		return nil, fmt.Errorf("damaged gzip data: %w", err)
	}
	if len(data) > maxSize {
		return nil, errTooLarge
	}
	return data, nil
}

// parseArchive reads the first script that writes a boot config.
func parseArchive(text string) (*Contents, error) {
	// The MIME readers' own errors quote the line that they stopped at, which may be a key's.
	damaged := errors.New("its MIME archive is damaged or cut short")
	message, err := mail.ReadMessage(strings.NewReader(text))
	if err != nil {
		return nil, damaged
	}
	_, params, err := mime.ParseMediaType(message.Header.Get("Content-Type"))
	if err != nil {
		return nil, damaged
	}
	parts := multipart.NewReader(message.Body, params["boundary"])
	for {
		part, err := parts.NextPart()
		if errors.Is(err, io.EOF) {
			return nil, errNoBootConfig
		} else if err != nil {
			return nil, damaged
		}
		var body io.Reader = part
		if strings.EqualFold(part.Header.Get("Content-Transfer-Encoding"), "base64") {
			body = base64.NewDecoder(base64.StdEncoding, part)
		}
		content, err := io.ReadAll(body)
		if err != nil {
			return nil, damaged
		}
		if !bytes.HasPrefix(content, []byte("#!")) {
			continue
		}
		if contents, err := parseScript(string(content)); !errors.Is(err, errNoBootConfig) {
			return contents, err
		}
	}
}

// The lines with which the scripts set their variables and write their files.
var (
	export         = regexp.MustCompile(`^export (AWS_\w+|[a-z]+_proxy|[A-Z]+_PROXY)='(.*)'$`)
	plainFile      = regexp.MustCompile(`^put (\S+) \d+ <<'(\w+)'$`)
	base64File     = regexp.MustCompile(`^base64 -d <<'(\w+)' \| put (\S+) \d+$`)
	kopsPlain      = regexp.MustCompile(`^cat > conf/kube_env\.yaml << '(\w+)'$`)
	kopsCompressed = regexp.MustCompile(`^echo "([^"]*)" \| base64 -d \| gzip -d > conf/kube_env\.yaml$`)
)

func parseScript(text string) (*Contents, error) {
	files := map[string][]byte{}
	var env map[string]string
	for text != "" {
		var line string
		var err error
		line, text, _ = strings.Cut(text, "\n")
		if m := export.FindStringSubmatch(line); m != nil {
			if env == nil {
				env = map[string]string{}
			}
			env[m[1]] = strings.ReplaceAll(m[2], `'\''`, "'")
		} else if m := plainFile.FindStringSubmatch(line); m != nil {
			files[m[1]], text, err = cutHereDocument(text, m[2])
		} else if m := kopsPlain.FindStringSubmatch(line); m != nil {
			files[api.BootConfigPath], text, err = cutHereDocument(text, m[1])
		} else if m := base64File.FindStringSubmatch(line); m != nil {
			var encoded []byte
			if encoded, text, err = cutHereDocument(text, m[1]); err == nil {
				files[m[2]], err = base64.StdEncoding.AppendDecode(nil, encoded)
			}
		} else if m := kopsCompressed.FindStringSubmatch(line); m != nil {
			var packed []byte
			if packed, err = base64.StdEncoding.DecodeString(m[1]); err == nil {
				files[api.BootConfigPath], err = gunzip(packed)
			}
			// kOps writes nothing else, and stopping bounds the work that a small input can cause.
			text = ""
		}
		if err != nil {
			return nil, fmt.Errorf("a file in its script: %w", err)
		}
	}
	if len(files[api.BootConfigPath]) == 0 {
		return nil, errNoBootConfig
	}
	contents := &Contents{BootConfig: files[api.BootConfigPath], EnrolmentKey: files[api.EnrolmentKeyPath], Env: env}
	contents.BootstrapToken = strings.TrimSuffix(string(files[api.BootstrapTokenPath]), "\n")
	if err := contents.readEnvFile(files[api.EnvPath]); err != nil {
		return nil, err
	}
	return contents, nil
}

func cutHereDocument(text, terminator string) (body []byte, rest string, err error) {
	end := 0
	for line := range strings.Lines(text) {
		if strings.TrimSuffix(line, "\n") == terminator {
			return []byte(text[:end]), text[end+len(line):], nil
		}
		end += len(line)
	}
	return nil, "", errors.New("it is cut short")
}
