package bootstrap_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
	"github.com/slipway-k8s/slipway/internal/testenv"
)

// emitOutside emits a manifest from outside the repository.
func emitOutside(t *testing.T, file string, args ...string) (*site, *manifest.Set) {
	t.Helper()
	data := must(os.ReadFile(file))
	set, problems := manifest.Load([]manifest.Source{{Name: file, Data: data}}, manifest.Options{IgnoreUnsupported: true})
	s := newSite(t)
	s.seed(must(set, problems.Err()).Cluster.Metadata.Name)
	s.emit(string(data), args...).ok()
	return s, set
}

func decodeFile[T any](t *testing.T, name string) *T {
	t.Helper()
	value := new(T)
	if err := yaml.Unmarshal(must(os.ReadFile(name)), value); err != nil {
		t.Fatal(err)
	}
	return value
}

func TestReferenceClustersEmit(t *testing.T) {
	for _, name := range []string{"openstack-bastion", "openstack-ha-loadbalancer", "aws-existing-security-groups"} {
		t.Run(name, func(t *testing.T) {
			s, set := emitOutside(t, filepath.Join(testenv.Shared(t), "reference", name, "cluster.yaml"))
			for _, group := range set.Groups {
				config := s.config(group.Metadata.Name)
				equal(t, "runs etcd", len(config.EtcdManifests) > 0, group.Spec.Role == api.RoleControlPlane)
			}
		})
	}
}

// settings is what of a nodeupconfig follows from the manifests in the same way as in kOps.
func settings(config *api.NodeupConfig) string {
	config.Slipway, config.CAs, config.KeypairIDs, config.EtcdManifests = nil, nil, nil, nil
	// kOps looks the zone up in the cloud, and adds this label only when it writes a manifest.
	config.DNSZone = ""
	delete(config.KubeletConfig.NodeLabels, "kops.k8s.io/instancegroup")
	// Slipway always turns the first off, and leaves the second to kubelet, whose default it is.
	config.KubeletConfig.AnonymousAuth, config.KubeletConfig.RegisterSchedulable = nil, nil
	for arch, assets := range config.Assets {
		config.Assets[arch] = slices.DeleteFunc(assets, func(a api.Asset) bool { return a.FileName() == "protokube" })
	}
	if server := config.APIServerConfig; server != nil {
		server.ServiceAccountPublicKeys = ""
		// Where the manifest names no authorizer, kOps allows everything.
		server.KubeAPIServer.AuthorizationMode = nil
	}
	return string(must(yaml.Marshal(config)))
}

// podInOrder is a pod's manifest without the orders that have no meaning.
func podInOrder(pod *corev1.Pod) string {
	slices.SortFunc(pod.Spec.Volumes, func(a, b corev1.Volume) int { return strings.Compare(a.Name, b.Name) })
	slices.SortFunc(pod.Spec.Containers[0].VolumeMounts, func(a, b corev1.VolumeMount) int { return strings.Compare(a.MountPath, b.MountPath) })
	slices.SortFunc(pod.Spec.InitContainers, func(a, b corev1.Container) int { return strings.Compare(a.Name, b.Name) })
	for i := range pod.Spec.InitContainers {
		container := &pod.Spec.InitContainers[i]
		slices.Sort(container.Args)
		// The copier's tag is the release of kOps.
		if repository, _, ok := strings.Cut(container.Image, "kops-utils-cp:"); ok {
			container.Image = repository
		}
	}
	return string(must(yaml.Marshal(pod)))
}

func TestDefaultsAgreeWithKops(t *testing.T) {
	for _, name := range []string{"minimal-1.32", "minimal-aws", "minimal-dns-none", "ha", "compress", "existing_sg"} {
		t.Run(name, func(t *testing.T) {
			dir := filepath.Join(testenv.Shared(t), "kops-corpus", "clusters", name)
			s, set := emitOutside(t, filepath.Join(dir, "cluster.yaml"), "--ignore-unsupported")
			configs := must(filepath.Glob(filepath.Join(dir, "store/igconfig/*/*/nodeupconfig.yaml")))
			pods := must(filepath.Glob(filepath.Join(dir, "store/manifests/etcd/*.yaml")))
			if len(configs) == 0 || len(pods) == 0 {
				t.Fatal("the case has no store")
			}
			for _, file := range configs {
				group := filepath.Base(filepath.Dir(file))
				equal(t, group, settings(s.config(group)), settings(decodeFile[api.NodeupConfig](t, file)))
			}
			for _, file := range pods {
				ours := s.path(filepath.Join("state", set.Cluster.Metadata.Name, "manifests/etcd", filepath.Base(file)))
				equal(t, filepath.Base(file), podInOrder(decodeFile[corev1.Pod](t, ours)), podInOrder(decodeFile[corev1.Pod](t, file)))
			}
		})
	}
}
