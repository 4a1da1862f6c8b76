package cri

import (
	"encoding/base64"
	"strings"
	"testing"
)

func TestADockerConfigGivesTheClosestEntry(t *testing.T) {
	config := []byte(`{"auths": {
		"https://index.docker.io/v1/": {"auth": "` + base64.StdEncoding.EncodeToString([]byte("hub:a:b")) + `"},
		"*.example.com": {"username": "any"},
		"r.example.com": {"username": "registry"},
		"r.example.com/team": {"username": "team"},
		"r.example.com:5000": {"username": "port", "auth": ""}}}`)
	for image, want := range map[string]Credential{
		"busybox:1":                   {Username: "hub", Password: "a:b"},
		"user/tool":                   {Username: "hub", Password: "a:b"},
		"r.example.com/pause":         {Username: "registry"},
		"r.example.com/team/pause":    {Username: "team"},
		"r.example.com:5000/pause":    {Username: "port"},
		"s.example.com/pause":         {Username: "any"},
		"a.b.example.com/pause":       {},
		"r.example.com.invalid/pause": {},
		"localhost/pause":             {},
	} {
		if got, err := FromDockerConfig(config, image); got != want || err != nil {
			t.Errorf("%s: %+v, %v", image, got, err)
		}
	}
	if _, err := FromDockerConfig([]byte(`{"auths": {"a": {"password": 12345}}}`), "a"); err == nil || strings.Contains(err.Error(), "12345") {
		t.Errorf("error: %v", err)
	}
}
