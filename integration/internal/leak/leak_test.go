package leak

import (
	"encoding/base64"
	"net/url"
	"slices"
	"strconv"
	"testing"

	"github.com/slipway-k8s/slipway/internal/pki"
)

func TestEachEncodingIsSeenThrough(t *testing.T) {
	key, err := pki.NewKey()
	if err != nil {
		t.Fatal(err)
	}
	keyPEM, err := pki.EncodeKey(key)
	if err != nil {
		t.Fatal(err)
	}
	const password = "p@ss/w?rd>>> 1"
	secrets := Secrets{password: "password"}
	if n := secrets.AddKeys("key", []byte("data: "+base64.StdEncoding.EncodeToString(append(keyPEM, "%20"...)))); n != 1 {
		t.Fatalf("found %d keys", n)
	}
	std := func(s string) string { return base64.StdEncoding.EncodeToString([]byte("u:" + s)) }
	for name, encode := range map[string]func(string) string{
		"quoted": strconv.Quote, "base64": std, "URL": url.PathEscape,
		"base64 for URLs": func(s string) string { return base64.URLEncoding.EncodeToString([]byte(s)) },
		"both":            func(s string) string { return url.QueryEscape(std(s)) },
	} {
		for what, secret := range map[string]string{"password": password, "key": string(keyPEM)} {
			if got := secrets.In([]byte("error: x" + encode(secret) + " is bad")); !slices.Equal(got, []string{what}) {
				t.Errorf("the %s, %s: found %q", what, name, got)
			}
		}
	}
	if got := secrets.In([]byte(std("nothing of the kind"))); got != nil {
		t.Errorf("found %q", got)
	}
}
