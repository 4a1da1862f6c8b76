package host

import (
	"errors"
	"io/fs"
	"testing"
)

func withImages(images ...Image) Description {
	return Description{{Images: images, Units: []Unit{{Name: "containerd.service"}}}}
}

func TestAnImageIsPulledOnceContainerdRuns(t *testing.T) {
	m := newMachine(t)
	m.Retry.Retries = 1
	m.system.runtimeErr = ErrNoRuntime
	m.system.fail = map[string][]error{"pull": {errors.New("connection reset")}}
	d := withImages(Image{Name: "pause"}, Image{Name: "pause"})
	m.want(m.apply(d), "start unit containerd.service", "create image pause")
	m.want(m.system.calls, "start containerd.service", "pull pause", "pull pause")

	m.system.images.Delete("pause")
	m.want(m.apply(d), "create image pause")
	m.system.runtimeErr = fs.ErrPermission
	m.want(summary(m.plan(d)), "unknown image pause")
}

func TestATarballIsKnownByItsHash(t *testing.T) {
	m := newMachine(t)
	first, second, nameless := m.serve([]byte("proxy 1")), m.serve([]byte("proxy 2")), m.serve([]byte("other"))
	m.apply(withImages(Image{Name: "proxy", Tarball: &first}))
	m.want(m.system.calls, "start containerd.service", "import proxy 1")
	d := withImages(Image{Name: "proxy", Tarball: &second}, Image{Tarball: &nameless})
	m.want(m.apply(d), "update image proxy", "create image sha256:"+nameless.SHA256.String())

	m.system.images.Delete("proxy")
	m.want(m.apply(d), "create image proxy")
	m.want(m.system.calls, "import proxy 2")
}

func TestARebootFetchesNoImage(t *testing.T) {
	m := newMachine(t)
	d := withImages(Image{Name: "proxy", Tarball: new(m.serve([]byte("proxy")))}, Image{Name: "pause"})
	m.apply(d)
	clear(m.system.states)
	m.system.runtimeErr, m.offline = ErrNoRuntime, true
	m.apply(d)
	m.want(append(m.system.calls, m.supplied...), "start containerd.service")
}
