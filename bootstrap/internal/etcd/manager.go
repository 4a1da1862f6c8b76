package etcd

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/bootstrap/internal/assets"
	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

const (
	managerImage = "registry.k8s.io/etcd-manager/etcd-manager-slim:v3.0.20260707"
	copierImage  = "registry.k8s.io/kops/kops-utils-cp:1.36.2"
	hostRoot     = "/rootfs"
	logPath      = "/var/log/etcd.log"
)

// optMount is where etcd-manager looks for etcd, in a folder for each release.
var optMount = corev1.VolumeMount{Name: "opt", MountPath: "/opt"}

// Manager is the etcd-manager of one etcd cluster on one group's host.
type Manager struct {
	// Cluster and Etcd are completed.
	Cluster *manifest.Cluster
	Etcd    manifest.EtcdCluster
	Slipway manifest.SlipwaySpec
	// Region is set on AWS.
	Region string
	// ImageVolumes mounts etcd's images in place of copying etcd out of them.
	ImageVolumes bool
}

// Pod returns the static pod's manifest.
func (m Manager) Pod() ([]byte, error) {
	flags, err := m.flags()
	if err != nil {
		return nil, err
	}
	image := m.remap(cmp.Or(m.Slipway.Assets.Images["etcd-manager"], managerImage))
	if m.Etcd.Manager.Image != "" {
		image = m.remap(m.Etcd.Manager.Image)
	}
	name := "etcd-manager-" + string(m.Etcd.Name)
	pod := corev1.PodSpec{
		HostNetwork:       true,
		HostPID:           true,
		PriorityClassName: "system-cluster-critical",
		Tolerations:       []corev1.Toleration{{Key: "CriticalAddonsOnly", Operator: corev1.TolerationOpExists}},
		Containers: []corev1.Container{{
			Name:    "etcd-manager",
			Image:   image,
			Command: []string{"/go-runner"},
			Args:    append([]string{"--log-file=" + logPath, "--also-stdout", "/ko-app/etcd-manager"}, flags...),
			Env:     m.environment(),
			Resources: corev1.ResourceRequirements{Requests: corev1.ResourceList{
				corev1.ResourceCPU: *m.Etcd.CPURequest, corev1.ResourceMemory: *m.Etcd.MemoryRequest,
			}},
			SecurityContext: &corev1.SecurityContext{Privileged: new(true)},
		}},
	}
	mountHost(&pod, "rootfs", "/", corev1.HostPathDirectory, hostRoot)
	mountHost(&pod, "run", "/run", corev1.HostPathDirectoryOrCreate, "/run")
	mountHost(&pod, "pki", "/etc/kubernetes/pki/"+name, corev1.HostPathDirectoryOrCreate, "/etc/kubernetes/pki/etcd-manager")
	mount(&pod, optMount.Name, corev1.VolumeSource{EmptyDir: &corev1.EmptyDirVolumeSource{}}, optMount.MountPath)
	m.provideEtcd(&pod)
	mountHost(&pod, "varlogetcd", "/var/log/"+m.clusterName()+".log", corev1.HostPathFileOrCreate, logPath)
	if m.Cluster.Spec.UseHostCertificates {
		mountHost(&pod, "etc-ssl-certs", "/etc/ssl/certs", corev1.HostPathDirectoryOrCreate, "/etc/ssl/certs")
		mounts := pod.Containers[0].VolumeMounts
		mounts[len(mounts)-1].ReadOnly = true
	}

	return yaml.Marshal(corev1.Pod{
		TypeMeta:   metav1.TypeMeta{APIVersion: "v1", Kind: "Pod"},
		ObjectMeta: metav1.ObjectMeta{Name: name, Namespace: metav1.NamespaceSystem, Labels: map[string]string{"k8s-app": name}},
		Spec:       pod,
	})
}

func (m Manager) clusterName() string {
	if m.Etcd.Name == api.EtcdMain {
		return "etcd"
	}
	return "etcd-" + string(m.Etcd.Name)
}

func (m Manager) remap(image string) string {
	return assets.PullName(m.Cluster.Spec.Assets, m.Slipway.Assets.Digests, image)
}

func (m Manager) flags() ([]string, error) {
	ports, _ := m.Etcd.Name.Ports()
	cluster, settings := m.Cluster.Metadata.Name, m.Etcd.Manager
	clientHost := "__name__"
	// Cilium's agents dial from every node, and know the control planes by this name.
	if m.Etcd.Name == api.EtcdCilium {
		clientHost = api.APIName(cluster)
	}
	backups := m.Etcd.Backups.BackupStore
	if dir, _ := LocalDir(backups); dir != "" {
		backups = "file://" + hostRoot + dir
	}
	flags, err := m.volumeFlags()
	flags = append(flags,
		"--backup-store="+backups,
		"--cluster-name="+m.clusterName(),
		"--containerized=true",
		"--dns-suffix=.internal."+cluster,
		fmt.Sprintf("--grpc-port=%d", ports.Manager),
		fmt.Sprintf("--client-urls=https://%s:%d", clientHost, ports.Client),
		fmt.Sprintf("--peer-urls=https://__name__:%d", ports.Peer),
		fmt.Sprintf("--quarantine-client-urls=https://__name__:%d", ports.Quarantine),
		fmt.Sprintf("--v=%d", *cmp.Or(settings.LogLevel, new(uint32(6)))),
	)
	if d := settings.BackupInterval; d != nil {
		flags = append(flags, "--backup-interval="+d.Duration.String())
	}
	if d := settings.DiscoveryPollInterval; d != nil {
		flags = append(flags, "--discovery-poll-interval="+d.Duration.String())
	}
	slices.Sort(flags)
	return flags, err
}

// volumeFlags tell etcd-manager how to find its data and its peers.
func (m Manager) volumeFlags() ([]string, error) {
	cluster, spec := m.Cluster.Metadata.Name, m.Cluster.Spec
	if spec.CloudProvider == api.Metal {
		config, err := m.staticConfig()
		return []string{"--volume-provider=external", "--volume-tag=" + memberPrefix(cluster, m.Etcd.Name), "--static-config=" + config}, err
	}
	memberTag := "k8s.io/etcd/" + string(m.Etcd.Name)
	flags := []string{
		"--volume-provider=" + string(spec.CloudProvider),
		"--volume-name-tag=" + memberTag,
		"--volume-tag=" + memberTag,
		"--volume-tag=k8s.io/role/control-plane=1",
	}
	if spec.CloudProvider == api.AWS {
		return append(flags, "--volume-tag=kubernetes.io/cluster/"+cluster+"=owned"), nil
	}
	if spec.NetworkCIDR.IsValid() {
		flags = append(flags, "--network-cidr="+spec.NetworkCIDR.String())
	}
	return append(flags, "--volume-tag=KubernetesCluster="+cluster), nil
}

func (m Manager) environment() []corev1.EnvVar {
	spec, settings := m.Cluster.Spec, m.Etcd.Manager
	platform := map[string]string{}
	if spec.CloudProvider == api.AWS {
		platform = m.Slipway.AWS.Endpoints.Env(m.Region)
	}
	if proxy := spec.EgressProxy; proxy != nil {
		platform["http_proxy"], platform["https_proxy"] = proxy.URL(), proxy.URL()
		platform["no_proxy"], platform["NO_PROXY"] = proxy.Excludes, proxy.Excludes
	}
	if cloud := spec.CloudConfig.OpenStack; cloud != nil && cloud.InsecureSkipVerify != nil && *cloud.InsecureSkipVerify {
		platform["KOPS_OS_TLS_INSECURE_SKIP_VERIFY"] = "true"
	}
	var env []corev1.EnvVar
	add := func(name, value string) {
		if value != "" {
			env = append(env, corev1.EnvVar{Name: name, Value: value})
		}
	}
	for _, name := range slices.Sorted(maps.Keys(platform)) {
		add(name, platform[name])
	}
	add("ETCD_MANAGER_DAILY_BACKUPS_RETENTION", fmt.Sprintf("%dd", *settings.BackupRetentionDays))
	add("ETCD_LISTEN_METRICS_URLS", strings.Join(settings.ListenMetricsURLs, ","))
	add("ETCD_LISTEN_CLIENT_HTTP_URLS", strings.Join(settings.ListenClientHTTPURLs, ","))
	for _, variable := range settings.Env {
		env = append(env, corev1.EnvVar{Name: variable.Name, Value: variable.Value})
	}
	return env
}

func mountHost(pod *corev1.PodSpec, name, hostPath string, kind corev1.HostPathType, path string) {
	mount(pod, name, corev1.VolumeSource{HostPath: &corev1.HostPathVolumeSource{Path: hostPath, Type: &kind}}, path)
}

func mount(pod *corev1.PodSpec, name string, source corev1.VolumeSource, paths ...string) {
	pod.Volumes = append(pod.Volumes, corev1.Volume{Name: name, VolumeSource: source})
	for _, path := range paths {
		pod.Containers[0].VolumeMounts = append(pod.Containers[0].VolumeMounts, corev1.VolumeMount{Name: name, MountPath: path})
	}
}

// provideEtcd makes the latest release of each series stand in for all of it,
// since a restore or an upgrade may ask for any.
func (m Manager) provideEtcd(pod *corev1.PodSpec) {
	const copier = "/opt/kops-utils/kops-utils-cp"
	step := func(name, image, program string, args ...string) corev1.Container {
		return corev1.Container{Name: name, Image: image, Command: []string{program}, Args: args, VolumeMounts: []corev1.VolumeMount{optMount}}
	}
	var copiers, linkers []corev1.Container
	if !m.ImageVolumes {
		copiers = append(copiers, step("kops-utils-cp", m.remap(copierImage),
			"/ko-app/kops-utils-cp", "--target-dir=/opt/kops-utils/", "--src=/ko-app/kops-utils-cp"))
	}
	for _, latest := range []string{Latest35, Latest36} {
		image, suffix := m.remap(Image(latest)), strings.ReplaceAll(latest, ".", "-")
		var folders []string
		for _, version := range series(latest) {
			folders = append(folders, "/opt/etcd-v"+version)
			if version == m.Etcd.Version {
				image = cmp.Or(m.remap(m.Slipway.Assets.Images["etcd"]), image)
			}
		}
		if m.ImageVolumes {
			source := &corev1.ImageVolumeSource{Reference: image, PullPolicy: corev1.PullIfNotPresent}
			mount(pod, "etcd-v"+suffix, corev1.VolumeSource{Image: source}, folders...)
			continue
		}
		home, older := folders[len(folders)-1], folders[:len(folders)-1]
		copiers = append(copiers, step("init-etcd-"+suffix, image,
			copier, "--target-dir="+home, "--src=/usr/local/bin/etcd", "--src=/usr/local/bin/etcdctl"))
		links := []string{"--symlink"}
		for _, folder := range slices.Sorted(slices.Values(older)) {
			links = append(links, "--target-dir="+folder)
		}
		links = append(links, "--src="+home+"/etcd", "--src="+home+"/etcdctl")
		linkers = append(linkers, step("init-etcd-symlinks-"+suffix, m.remap(copierImage), copier, links...))
	}
	pod.InitContainers = slices.Concat(copiers, linkers)
}
