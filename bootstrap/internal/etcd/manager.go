package etcd

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/api/manifest"
)

const (
	managerImage = "registry.k8s.io/etcd-manager/etcd-manager-slim:v3.0.20260707"
	copierImage  = "registry.k8s.io/kops/kops-utils-cp:1.36.2"
	logPath      = "/var/log/etcd.log"
)

// optMount is where etcd-manager looks for etcd, in a folder for each release.
var optMount = corev1.VolumeMount{Name: "opt", MountPath: "/opt"}

// Manager is the etcd-manager of one etcd cluster on one group's host.
type Manager struct {
	// Cluster and Etcd are completed.
	Cluster *manifest.Cluster
	Etcd    manifest.EtcdCluster
	// Image overrides etcd-manager's own image.
	Image string
	// ImageVolumes mounts etcd's images in place of copying etcd out of them.
	ImageVolumes bool
}

// Pod returns the static pod's manifest.
func (m Manager) Pod() ([]byte, error) {
	name := "etcd-manager-" + string(m.Etcd.Name)
	pod := corev1.PodSpec{
		HostNetwork:       true,
		HostPID:           true,
		PriorityClassName: "system-cluster-critical",
		Tolerations:       []corev1.Toleration{{Key: "CriticalAddonsOnly", Operator: corev1.TolerationOpExists}},
		Volumes:           []corev1.Volume{{Name: optMount.Name, VolumeSource: corev1.VolumeSource{EmptyDir: &corev1.EmptyDirVolumeSource{}}}},
		Containers: []corev1.Container{{
			Name:    "etcd-manager",
			Image:   cmp.Or(m.Image, managerImage),
			Command: []string{"/go-runner"},
			Args:    append([]string{"--log-file=" + logPath, "--also-stdout", "/ko-app/etcd-manager"}, m.flags()...),
			Env:     m.environment(),
			Resources: corev1.ResourceRequirements{Requests: corev1.ResourceList{
				corev1.ResourceCPU: *m.Etcd.CPURequest, corev1.ResourceMemory: *m.Etcd.MemoryRequest,
			}},
			SecurityContext: &corev1.SecurityContext{Privileged: new(true)},
			VolumeMounts:    []corev1.VolumeMount{optMount},
		}},
	}
	mountHost(&pod, "rootfs", "/", corev1.HostPathDirectory, "/rootfs")
	mountHost(&pod, "run", "/run", corev1.HostPathDirectoryOrCreate, "/run")
	mountHost(&pod, "pki", "/etc/kubernetes/pki/"+name, corev1.HostPathDirectoryOrCreate, "/etc/kubernetes/pki/etcd-manager")
	mountHost(&pod, "varlogetcd", "/var/log/"+m.clusterName()+".log", corev1.HostPathFileOrCreate, logPath)
	m.provideEtcd(&pod)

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

func (m Manager) flags() []string {
	ports, _ := m.Etcd.Name.Ports()
	cluster, spec := m.Cluster.Metadata.Name, m.Cluster.Spec
	memberTag := "k8s.io/etcd/" + string(m.Etcd.Name)
	flags := []string{
		"--backup-store=" + m.Etcd.Backups.BackupStore,
		"--cluster-name=" + m.clusterName(),
		"--containerized=true",
		"--dns-suffix=.internal." + cluster,
		fmt.Sprintf("--grpc-port=%d", ports.Manager),
		fmt.Sprintf("--client-urls=https://__name__:%d", ports.Client),
		fmt.Sprintf("--peer-urls=https://__name__:%d", ports.Peer),
		fmt.Sprintf("--quarantine-client-urls=https://__name__:%d", ports.Quarantine),
		"--v=6",
		"--volume-provider=" + string(spec.CloudProvider),
		"--volume-name-tag=" + memberTag,
		"--volume-tag=" + memberTag,
		"--volume-tag=k8s.io/role/control-plane=1",
	}
	if spec.CloudProvider == api.AWS {
		flags = append(flags, "--volume-tag=kubernetes.io/cluster/"+cluster+"=owned")
	} else {
		flags = append(flags, "--volume-tag=KubernetesCluster="+cluster)
		if spec.NetworkCIDR.IsValid() {
			flags = append(flags, "--network-cidr="+spec.NetworkCIDR.String())
		}
	}
	slices.Sort(flags)
	return flags
}

// awsRegion matches the region at the start of a zone's name.
var awsRegion = regexp.MustCompile(`^[a-z-]+\d+`)

func (m Manager) environment() []corev1.EnvVar {
	var env []corev1.EnvVar
	if spec := m.Cluster.Spec; spec.CloudProvider == api.AWS && len(spec.Subnets) > 0 {
		env = append(env, corev1.EnvVar{Name: "AWS_REGION", Value: awsRegion.FindString(spec.Subnets[0].Zone)})
	}
	return append(env, corev1.EnvVar{
		Name: "ETCD_MANAGER_DAILY_BACKUPS_RETENTION", Value: fmt.Sprintf("%dd", *m.Etcd.Manager.BackupRetentionDays),
	})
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
	prepare := func(name, image, program string, args ...string) {
		pod.InitContainers = append(pod.InitContainers, corev1.Container{
			Name: name, Image: image, Command: []string{program}, Args: args, VolumeMounts: []corev1.VolumeMount{optMount},
		})
	}
	if !m.ImageVolumes {
		prepare("kops-utils-cp", copierImage, "/ko-app/kops-utils-cp", "--target-dir=/opt/kops-utils/", "--src=/ko-app/kops-utils-cp")
	}
	for _, latest := range []string{Latest35, Latest36} {
		image, suffix := Image(latest), strings.ReplaceAll(latest, ".", "-")
		var folders []string
		for _, version := range series(latest) {
			folders = append(folders, "/opt/etcd-v"+version)
			if version == m.Etcd.Version {
				image = cmp.Or(m.Etcd.Image, image)
			}
		}
		if m.ImageVolumes {
			source := &corev1.ImageVolumeSource{Reference: image, PullPolicy: corev1.PullIfNotPresent}
			mount(pod, "etcd-v"+suffix, corev1.VolumeSource{Image: source}, folders...)
			continue
		}
		home, older := folders[len(folders)-1], folders[:len(folders)-1]
		prepare("init-etcd-"+suffix, image, copier, "--target-dir="+home, "--src=/usr/local/bin/etcd", "--src=/usr/local/bin/etcdctl")
		links := []string{"--symlink", "--src=" + home + "/etcd", "--src=" + home + "/etcdctl"}
		for _, folder := range older {
			links = append(links, "--target-dir="+folder)
		}
		prepare("init-etcd-symlinks-"+suffix, copierImage, copier, links...)
	}
}
