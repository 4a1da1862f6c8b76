package openstack

import (
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// drive lays out an ISO 9660 image with one sector for each file and folder.
func drive(server, ec2 string) []byte {
	image := make([]byte, 17*2048)
	add := func(name string, content ...[]byte) []byte {
		data := slices.Concat(content...)
		record := append(make([]byte, 33), name...)
		record[0], record[32] = byte(len(record)), byte(len(name))
		binary.LittleEndian.PutUint32(record[2:], uint32(len(image)/2048))
		binary.LittleEndian.PutUint32(record[10:], uint32(len(data)))
		image = slices.Concat(image, data, make([]byte, 2048-len(data)%2048))
		return record
	}
	first := add("ec2", add("latest", add("META_DATA.JSON;1", []byte(ec2))))
	second := add("openstack", add("2012-08-10"), add("latest", add("meta_data.json;1", []byte(server))))
	root := add("\x00", first, make([]byte, 2048-len(first)), second)
	copy(image[16*2048:], "\x01CD001")
	copy(image[16*2048+156:], root)
	return image
}

func TestTheDriveComesBeforeTheService(t *testing.T) {
	service := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		fmt.Fprint(w, map[string]string{
			"/openstack/latest/meta_data.json": `{"uuid": "from-service"}`, "/latest/meta-data/local-ipv4": "10.0.0.2\n",
		}[r.URL.Path])
	}))
	defer service.Close()
	for want, image := range map[string][]byte{
		"from-drive 10.0.0.1":   drive(`{"uuid": "from-drive"}`, `{"local-ipv4": "10.0.0.1"}`),
		"from-drive 10.0.0.2":   drive(`{"uuid": "from-drive"}`, `{"local-ipv4": null}`),
		"from-service 10.0.0.2": bytes.Repeat([]byte("vfat"), 20000),
	} {
		m := &Metadata{Drive: filepath.Join(t.TempDir(), "config-2"), Endpoint: service.URL}
		if err := os.WriteFile(m.Drive, image, 0o600); err != nil {
			t.Fatal(err)
		}
		id, idErr := m.ServerID(t.Context())
		address, addressErr := m.Address(t.Context())
		if got := fmt.Sprint(id, " ", address); got != want {
			t.Errorf("got %s (%v, %v), want %s", got, idErr, addressErr, want)
		}
	}
}

// The image was made with Nova's options: genisoimage -ldots -allow-lowercase -allow-multidot -l -J -r -V config-2.
func TestADriveFromGenisoimage(t *testing.T) {
	packed, err := os.ReadFile("testdata/config-drive.iso.gz")
	if err != nil {
		t.Fatal(err)
	}
	unpacker, err := gzip.NewReader(bytes.NewReader(packed))
	if err != nil {
		t.Fatal(err)
	}
	m := &Metadata{Drive: filepath.Join(t.TempDir(), "config-2"), Endpoint: "http://127.0.0.1:0"}
	image, err := io.ReadAll(unpacker)
	if err := errors.Join(err, os.WriteFile(m.Drive, image, 0o600)); err != nil {
		t.Fatal(err)
	}
	self, selfErr := m.Self(t.Context())
	address, addressErr := m.Address(t.Context())
	if self != (Self{ID: "11111111-1111-4111-8111-111111111111", Name: "web-1"}) || address.String() != "10.0.0.7" {
		t.Errorf("got %v at %s: %v, %v", self, address, selfErr, addressErr)
	}
}

func TestAServiceThatFailsIsAnError(t *testing.T) {
	service := httptest.NewServer(http.NotFoundHandler())
	defer service.Close()
	if id, err := (&Metadata{Endpoint: service.URL}).ServerID(t.Context()); err == nil {
		t.Errorf("got the id %q", id)
	}
}

func TestADriveThatIsCutShortGivesAllOrNothing(t *testing.T) {
	const server = `{"uuid": "from-drive"}`
	image := drive(server, "{}")
	for size := 0; size < len(image); size += 97 {
		if got := readISO(bytes.NewReader(image[:size]), serverDocument); got != nil && string(got) != server {
			t.Fatalf("at %d bytes: got %q", size, got)
		}
	}
}

func TestTheEnvironmentsEndpointComesBeforeTheConfigs(t *testing.T) {
	for want, c := range map[string][2]string{
		"http://192.0.2.1": {"http://192.0.2.1/", "http://192.0.2.2"}, "http://192.0.2.2": {"", "http://192.0.2.2/"}, "http://169.254.169.254": {},
	} {
		if got := MetadataFromEnv(func(string) string { return c[0] }, c[1]).Endpoint; got != want {
			t.Errorf("%q: got %s, want %s", c, got, want)
		}
	}
}
