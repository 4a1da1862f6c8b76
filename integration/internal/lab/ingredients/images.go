//go:build linux

package ingredients

import (
	"bytes"
	"context"
	_ "embed" // this file's own source
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/static"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

//go:embed images.go
var imagesSource string

// The registries that the lab mirrors, and some of the images in them.
const (
	KubernetesRegistry = "registry.k8s.io"
	TestRegistry       = "lab.invalid"

	EtcdImage    = KubernetesRegistry + "/etcd:v" + EtcdVersion
	CoreDNSImage = KubernetesRegistry + "/coredns/coredns:v" + CoreDNSVersion
	PauseImage   = KubernetesRegistry + "/pause:3.10.1"
	BusyboxImage = TestRegistry + "/busybox:1"
)

// NameAnnotation holds each image's full name in the index of Set.Images.
const NameAnnotation = "org.opencontainers.image.ref.name"

// An image has one layer.
type image struct {
	name     string
	config   v1.Config
	programs map[string]string                         // from its path in the image to the file
	extra    func(context.Context, tree, string) error // adds from the root filesystem
}

func imagesRecipe(c *cache, debian, conda, etcd, coredns, helpers recipe) recipe {
	images := []image{
		{
			name: PauseImage, config: v1.Config{Entrypoint: []string{"/pause"}, User: "65535:65535"},
			programs: map[string]string{"pause": c.path(helpers, "bin", "pause")},
		},
		{
			name: CoreDNSImage, config: v1.Config{Entrypoint: []string{"/coredns"}, User: "65532:65532"},
			programs: map[string]string{"coredns": c.path(coredns, "bin", "coredns")},
		},
		{
			name: EtcdImage, config: v1.Config{Cmd: []string{"/usr/local/bin/etcd"}},
			programs: map[string]string{"usr/local/bin/etcd": c.path(etcd, "bin", "etcd")},
		},
		{name: BusyboxImage, config: v1.Config{Cmd: []string{"sh"}}, extra: addBusybox},
	}
	for _, component := range []string{"kube-apiserver", "kube-controller-manager", "kube-scheduler", "kube-proxy"} {
		img := image{
			name:   KubernetesRegistry + "/" + component + ":v" + KubernetesVersion,
			config: v1.Config{Entrypoint: []string{"/go-runner"}},
			programs: map[string]string{
				"go-runner":                  c.path(helpers, "bin", "go-runner"),
				"usr/local/bin/" + component: c.path(conda, "bin", component),
			},
		}
		if component == "kube-proxy" {
			img.extra = addFirewallTools
		}
		images = append(images, img)
	}
	return recipe{
		name:   "images",
		inputs: []string{imagesSource, treeSource, debian.key(), conda.key(), etcd.key(), coredns.key(), helpers.key()},
		build: func(ctx context.Context, dir string) error {
			index, err := layout.Write(dir, empty.Index)
			if err != nil {
				return err
			}
			for _, img := range images {
				if err := img.appendTo(ctx, index, c.path(debian, "root")); err != nil {
					return fmt.Errorf("%s: %w", img.name, err)
				}
			}
			return nil
		},
	}
}

func (img image) appendTo(ctx context.Context, index layout.Path, root string) error {
	files := tree{"tmp": {}}
	for name, file := range img.programs {
		if err := files.addProgram(root, name, file); err != nil {
			return err
		}
	}
	if img.extra != nil {
		if err := img.extra(ctx, files, root); err != nil {
			return err
		}
	}
	var layer bytes.Buffer
	if err := files.writeTar(&layer); err != nil {
		return err
	}
	img.config.Env = append([]string{"PATH=/usr/local/bin:/usr/sbin:/usr/bin:/bin"}, img.config.Env...)
	base, err := mutate.ConfigFile(empty.Image, &v1.ConfigFile{
		OS: "linux", Architecture: "amd64", Config: img.config, RootFS: v1.RootFS{Type: "layers"},
	})
	if err != nil {
		return err
	}
	base = mutate.ConfigMediaType(mutate.MediaType(base, types.OCIManifestSchema1), types.OCIConfigJSON)
	// The lab's network is free and its cores are few, so layers are not compressed.
	whole, err := mutate.AppendLayers(base, static.NewLayer(layer.Bytes(), types.OCIUncompressedLayer))
	if err != nil {
		return err
	}
	return index.AppendImage(whole, layout.WithAnnotations(map[string]string{NameAnnotation: img.name}))
}

// addBusybox also adds curl, because busybox can't verify a certificate.
func addBusybox(ctx context.Context, files tree, root string) error {
	if err := files.addFrom(root, "bin/busybox"); err != nil {
		return err
	}
	applets, err := run(ctx, root, nil, files["bin/busybox"].file, "--list")
	if err != nil {
		return err
	}
	for applet := range strings.FieldsSeq(applets) {
		if applet != "busybox" {
			files["bin/"+applet] = member{link: "busybox"}
		}
	}
	return files.addProgramFrom(root, "usr/bin/curl")
}

// addFirewallTools adds what kube-proxy runs in its iptables and nftables modes.
func addFirewallTools(_ context.Context, files tree, root string) error {
	extensions, err := fs.Glob(os.DirFS(root), path.Join(libraryDir, "xtables", "*.so"))
	if err != nil {
		return err
	}
	if len(extensions) == 0 {
		return errors.New("no iptables extensions in " + filepath.Join(root, libraryDir))
	}
	for _, name := range append(extensions, "usr/sbin/xtables-nft-multi", "usr/sbin/nft") {
		if err := files.addProgramFrom(root, name); err != nil {
			return err
		}
	}
	for _, family := range []string{"iptables", "ip6tables"} {
		for _, suffix := range []string{"", "-save", "-restore"} {
			files["usr/sbin/"+family+suffix] = member{link: "xtables-nft-multi"}
		}
	}
	return files.addFrom(root, "etc/protocols")
}
