// Package leak finds known secrets in text, as they are or under layers of base64 and URL encoding.
package leak

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/rsa"
	"encoding/base64"
	"encoding/pem"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/slipway-k8s/slipway/internal/pki"
)

// Secrets says what each secret is, by its bytes.
type Secrets map[string]string

// AddKeys adds the secret number of each private key in a text, and returns how many it found.
func (s Secrets) AddKeys(what string, text []byte) int {
	// One key can be in several layers.
	found := map[string]bool{}
	for _, layer := range layers(text, 1) {
		for _, candidate := range privateKey.FindAll(layer, -1) {
			block, _ := pem.Decode(candidate)
			if block == nil {
				continue
			}
			var number []byte
			switch key, _ := pki.ParseKey(candidate); key := key.(type) {
			case *rsa.PrivateKey:
				number = key.Primes[0].Bytes()
			case *ecdsa.PrivateKey:
				number, _ = key.Bytes()
			default:
				continue
			}
			// One line of a key's PEM is enough to be found.
			for piece := range slices.Chunk(number[:len(number)/8*8], 8) {
				s[string(piece)] = what
			}
			found[string(number)] = true
		}
	}
	return len(found)
}

// In lists what a text holds.
func (s Secrets) In(text []byte) []string {
	found := map[string]bool{}
	all := bytes.Join(layers(text, 2), nil)
	for secret, what := range s {
		if bytes.Contains(all, []byte(secret)) {
			found[what] = true
		}
	}
	return slices.Sorted(maps.Keys(found))
}

var (
	privateKey = regexp.MustCompile(`(?s)-----BEGIN [A-Z ]*PRIVATE KEY-----.*?-----END [A-Z ]*-----`)
	escaped    = regexp.MustCompile(`%[0-9A-Fa-f]{2}`)
	standard   = strings.NewReplacer("-", "+", "_", "/")
)

func notBase64(r rune) bool {
	return (r < 'a' || r > 'z') && (r < 'A' || r > 'Z') && (r < '0' || r > '9') && r != '+' && r != '/'
}

// layers returns a text, and all that it may be an encoding of.
func layers(text []byte, depth int) [][]byte {
	plain := escaped.ReplaceAllFunc(text, func(escape []byte) []byte {
		b, _ := url.PathUnescape(string(escape))
		return []byte(b)
	})
	all := [][]byte{text}
	if len(plain) != len(text) {
		all = append(all, plain)
	}
	if depth == 0 {
		return all
	}
	var decoded []byte
	for run := range strings.FieldsFuncSeq(standard.Replace(string(plain)), notBase64) {
		// What comes before the encoded part can shift it by up to three characters.
		for shift := 0; shift < 4 && len(run)-shift >= 12; shift++ {
			decoded, _ = base64.RawStdEncoding.AppendDecode(decoded, []byte(run[shift:]))
			decoded = append(decoded, '\n')
		}
	}
	return append(all, layers(decoded, depth-1)...)
}
