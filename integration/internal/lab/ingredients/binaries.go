//go:build linux

package ingredients

import (
	"context"
	_ "embed" // the helpers' sources
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

var (
	//go:embed programs/go-runner/main.go
	goRunnerSource string
	//go:embed programs/pause/main.go
	pauseSource string
)

// condaRecipe installs the programs of which conda-forge has current builds.
func condaRecipe() recipe {
	return condaPackages("conda",
		"kubernetes-server="+KubernetesVersion,
		"kubernetes-node="+KubernetesVersion,
		"kubernetes-client="+KubernetesVersion,
		"runc="+RuncVersion,
		"cni-plugins="+CNIVersion,
	)
}

func condaPackages(name string, packages ...string) recipe {
	return recipe{
		name: name, inputs: packages, tools: []tool{micromamba},
		build: func(ctx context.Context, dir string) error {
			// micromamba wants to make the prefix itself.
			if err := os.Remove(dir); err != nil {
				return err
			}
			create := []string{
				"micromamba", "create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge",
				// runc finds its libraries by absolute path, so it must learn the final one.
				"--prefix", dir, "--relocate-prefix", strings.TrimSuffix(dir, partialSuffix),
			}
			_, err := run(ctx, filepath.Dir(dir), nil, append(create, packages...)...)
			return err
		},
	}
}

func containerdRecipe() recipe {
	const module = "github.com/containerd/containerd/v2"
	return goRecipe("containerd", module+" v"+ContainerdVersion, nil,
		"-tags=no_btrfs,no_devmapper,no_zfs", "-o=bin/",
		module+"/cmd/containerd", module+"/cmd/containerd-shim-runc-v2", module+"/cmd/ctr")
}

func etcdRecipe() recipe {
	const module = "go.etcd.io/etcd/server/v3"
	return goRecipe("etcd", module+" v"+EtcdVersion, nil, "-o=bin/etcd", module)
}

// corednsRecipe links only the plugins that a cluster's Corefile uses. The full
// set would bring in every cloud's SDK.
func corednsRecipe() recipe {
	const module = "github.com/coredns/coredns"
	source := fmt.Sprintf("package main\nimport %q\n", module+"/coremain")
	for _, plugin := range []string{
		"cache", "errors", "forward", "health", "hosts", "kubernetes",
		"loadbalance", "log", "loop", "metrics", "ready", "reload",
	} {
		source += fmt.Sprintf("import _ %q\n", module+"/plugin/"+plugin)
	}
	source += "func main() { coremain.Run() }\n"
	return goRecipe("coredns", module+" v"+CoreDNSVersion, map[string]string{"main.go": source}, "-o=bin/coredns", ".")
}

func helpersRecipe() recipe {
	sources := map[string]string{"go-runner/main.go": goRunnerSource, "pause/main.go": pauseSource}
	return goRecipe("helpers", "", sources, "-o=bin/", "./go-runner", "./pause")
}

// goRecipe builds in a module of its own. Its one requirement fixes the version
// of every other module, and Go's checksum database vouches for them.
func goRecipe(name, requirement string, sources map[string]string, args ...string) recipe {
	files := map[string]string{"go.mod": "module lab\n\ngo 1.26\n\nrequire (\n" + requirement + "\n)\n"}
	maps.Copy(files, sources)
	command := append([]string{"go", "build", "-mod=mod", "-buildvcs=false", "-ldflags=-s -w"}, args...)
	inputs := slices.Clone(command)
	for _, file := range slices.Sorted(maps.Keys(files)) {
		inputs = append(inputs, file, files[file])
	}
	return recipe{
		name: name, inputs: inputs, tools: []tool{goTool},
		build: func(ctx context.Context, dir string) error {
			for file, content := range files {
				path := filepath.Join(dir, file)
				if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
					return err
				}
				if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
					return err
				}
			}
			_, err := run(ctx, dir, []string{"CGO_ENABLED=0", "GOWORK=off", "GOOS=linux", "GOARCH=amd64"}, command...)
			return err
		},
	}
}
