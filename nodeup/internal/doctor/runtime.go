package doctor

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/slipway-k8s/slipway/internal/failure"
	"github.com/slipway-k8s/slipway/internal/host"
)

// logPatience is the time that a check has, on top of its own, to find the cause in a journal.
const logPatience = 2 * time.Second

// output is what a program prints, even if it fails.
func (h *Host) output(ctx context.Context, args ...string) (string, error) {
	var out bytes.Buffer
	err := h.System.Run(ctx, host.Command{Args: args, Output: &out})
	return out.String(), err
}

// lastWords are how containerd, kubelet and protokube begin the line with which they exit.
var lastWords = regexp.MustCompile(`^(containerd: |protokube: |Error: |panic: |F\d{4} )|"command failed"|level=fatal`)

// whyDown adds to err what systemd and the journal know of a unit that doesn't answer.
func (e *exam) whyDown(ctx context.Context, code failure.Code, unit string, err error) Check {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), logPatience)
	defer cancel()
	if state, err := e.System.UnitState(ctx, unit); err == nil && state != host.Running && state != host.Failed {
		return broken(code.Errorf("%s is stopped", unit)).then(fmt.Sprintf("Run `systemctl start %s`, or `nodeup` to put back all that is missing.", unit))
	}
	// Without --reverse, --since makes --lines count from the oldest.
	log, _ := e.output(ctx, "journalctl", "--unit", unit, "--boot", "--since=-2min", "--lines=300", "--reverse", "--output=cat", "--quiet")
	for line := range strings.SplitSeq(log, "\n") {
		if lastWords.MatchString(line) {
			return broken(code.Errorf("%s exits with: %s", unit, e.hide(line)))
		}
	}
	return broken(code.Errorf("%s doesn't answer: %w", unit, err))
}

func (e *exam) containerd(ctx context.Context) Check {
	// Any name will do: the answer comes from the part that kubelet talks to.
	if _, err := e.System.HasImage(ctx, "slipway.invalid/doctor:1"); err != nil {
		return e.whyDown(ctx, failure.Containerd, "containerd.service", err)
	}
	return ok("it answers")
}

// images are the sandbox's and those of the static pods.
func (e *exam) images(ctx context.Context) Check {
	var names, missing []string
	for _, f := range e.Description.Files() {
		if pod, ok := f.Content.(host.Pod); ok {
			names = append(names, pod.Images...)
		}
	}
	// Nothing pulls it before the first pod.
	if c := e.Config.Containerd; len(names) > 0 && c.SandboxImage != "" && !c.SkipInstall {
		names = append(names, c.SandboxImage)
	}
	names = slices.Compact(slices.Sorted(slices.Values(names)))
	for _, name := range names {
		if has, err := e.System.HasImage(ctx, name); err != nil {
			return skipped("it needs containerd")
		} else if !has {
			missing = append(missing, name)
		}
	}
	switch {
	case len(names) == 0:
		return skipped("the host has no static pod")
	case len(missing) == 0:
		return ok("all %d of the static pods' are there", len(names))
	case e.askKubelet() != nil:
		return skipped("it needs kubelet, which pulls %s", strings.Join(missing, ", "))
	}
	return broken(failure.Image.Errorf("containerd lacks %s%s", strings.Join(missing, ", "), e.pullError(ctx, missing)))
}

// pullError is containerd's last word on pulling one of the images, if it has one.
func (e *exam) pullError(ctx context.Context, images []string) string {
	log, _ := e.output(ctx, "journalctl", "--unit=containerd.service", "--boot", "--lines=300", "--output=cat", "--quiet")
	for _, line := range slices.Backward(strings.Split(log, "\n")) {
		if _, cause, failed := strings.Cut(line, ` error="`); failed && slices.ContainsFunc(images, func(name string) bool { return strings.Contains(cause, name) }) {
			return ": " + strings.ReplaceAll(strings.TrimSuffix(cause, `"`), `\"`, `"`)
		}
	}
	return ""
}

func (e *exam) kubeletHealth(ctx context.Context) error {
	response, body, err := get(ctx, nil, "http://"+e.KubeletHealth.String()+"/healthz") //nolint:bodyclose // get closes it
	if err == nil && response.StatusCode != http.StatusOK {
		return errors.New(string(body))
	}
	return err
}

// warming holds in a warm pool, where kubelet mustn't run.
func (e *exam) warming() bool {
	return slices.ContainsFunc(e.Description, func(c host.Component) bool {
		return slices.ContainsFunc(c.Units, func(u host.Unit) bool { return u.Name == "kubelet.service" && u.Off })
	})
}

func (e *exam) kubelet(ctx context.Context) Check {
	if e.warming() {
		return skipped("the host is in a warm pool")
	}
	if err := e.askKubelet(); err != nil {
		return e.whyDown(ctx, failure.Kubelet, "kubelet.service", err)
	}
	return ok("it is healthy")
}
