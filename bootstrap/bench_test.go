package bootstrap_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

// BenchmarkTerraform runs the built program into an empty store and folder, so
// it includes making the keys, storing the host binaries and syncing every file.
func BenchmarkTerraform(b *testing.B) {
	if runtime.GOOS != "linux" {
		b.Skip("it builds the host binaries, and reads peak memory, as on Linux")
	}
	bin := b.TempDir()
	if out, err := exec.CommandContext(b.Context(), "go", "build", "-trimpath", "-ldflags=-s -w", "-o", bin, "../cmd/...").CombinedOutput(); err != nil {
		b.Fatalf("%v\n%s", err, out)
	}
	for _, groups := range []int{3, 250, 2500} {
		b.Run(fmt.Sprintf("groups=%d", groups), func(b *testing.B) {
			manifests := manyGroups(groups)
			var peakKiB int64
			for b.Loop() {
				dir := b.TempDir()
				slipway := exec.CommandContext(b.Context(), filepath.Join(bin, "slipway"),
					"terraform", "--offline", "-f", "-", "--state", filepath.Join(dir, "state"), "--out", filepath.Join(dir, "out"))
				slipway.Stdin = strings.NewReader(manifests)
				if out, err := slipway.CombinedOutput(); err != nil {
					b.Fatalf("%v\n%s", err, out)
				}
				if files := must(os.ReadDir(filepath.Join(dir, "out"))); len(files) < groups {
					b.Fatalf("%d files for %d groups", len(files), groups)
				}
				peakKiB = max(peakKiB, slipway.ProcessState.SysUsage().(*syscall.Rusage).Maxrss)
			}
			b.ReportMetric(float64(peakKiB)*1024/1e6, "peak-MB")
		})
	}
}

// manyGroups is the AWS fixture, grown to a number of groups that all differ.
func manyGroups(count int) string {
	var manifests strings.Builder
	manifests.WriteString(aws)
	for i := range count - strings.Count(aws, "kind: InstanceGroup") {
		fmt.Fprintf(&manifests, `---
apiVersion: kops.k8s.io/v1alpha2
kind: InstanceGroup
metadata: {name: team-%d}
spec:
  role: Node
  machineType: m7i.large
  minSize: 1
  maxSize: 20
  subnets: [a]
  nodeLabels: {team: "%[1]d"}
  taints: ["team=%[1]d:NoSchedule"]
`, i)
	}
	return manifests.String()
}
