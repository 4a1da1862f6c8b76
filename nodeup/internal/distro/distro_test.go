package distro

import (
	"strings"
	"testing"
)

func TestFromOSRelease(t *testing.T) {
	for text, unitDir := range map[string]string{
		"ID=debian\nVERSION_ID=\"13\"\n":                        "/lib/systemd/system",
		"ID_LIKE=debian\r\nVERSION_ID='24.04'\r\nID=ubuntu\r\n": "/lib/systemd/system",
		"ID=\"almalinux\"\nVERSION_ID=\"9.6\"\n":                "/usr/lib/systemd/system",
		"ID=\"amzn\"\nVERSION_ID=\"2023\"\n":                    "/usr/lib/systemd/system",
		"ID=flatcar\nVERSION_ID=4230.2.1\n":                     "/etc/systemd/system",
	} {
		if d, err := FromOSRelease(text); err != nil || d.UnitDir != unitDir || len(d.AdminUsers) == 0 {
			t.Errorf("%q: %+v, %v", text, d, err)
		}
	}
	for _, text := range []string{"", "ID=amzn\nVERSION_ID=2", "ID=ubuntu\nVERSION_ID=24.10", "ID=cos\nVERSION_ID=117"} {
		if _, err := FromOSRelease(text); err == nil || !strings.Contains(err.Error(), "rhel 8, 9, 10") {
			t.Errorf("%q: %v", text, err)
		}
	}
}
