package api

import "testing"

func TestHostPort(t *testing.T) {
	for text, want := range map[string]string{
		"10.0.0.5:6443": "10.0.0.5:6443", "[2001:db8::1]:443": "[2001:db8::1]:443", "API.example.com.:443": "api.example.com.:443",
		"": "", "10.0.0.5": "", ":443": "", "host:0": "", "host:65536": "", "host:https": "", "https://host:443": "", "a b:443": "", "2001:db8::1:443": "",
	} {
		var got HostPort
		if err := got.UnmarshalText([]byte(text)); (err == nil) != (want != "") || err == nil && got.String() != want {
			t.Errorf("%q: got %v, %v; want %q", text, got, err, want)
		}
	}
}
