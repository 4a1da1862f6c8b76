//go:build linux

// Package process names processes in a way that can be kept on disk: an ID
// never matches a later process that was given the same pid.
package process

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"
	"syscall"
	"time"
)

// An ID names one process. The zero ID names none.
type ID struct {
	PID   int
	Start string // in clock ticks since Boot
	Boot  string
}

// Identify returns the ID of a running process.
func Identify(pid int) (ID, error) {
	boot, err := os.ReadFile("/proc/sys/kernel/random/boot_id")
	if err != nil {
		return ID{}, err
	}
	stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	if err != nil {
		return ID{}, err
	}
	// The command's name comes first, in parentheses, and may hold anything.
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	const state, start = 0, 19
	if len(fields) <= start || fields[state] == "Z" {
		return ID{}, os.ErrProcessDone
	}
	return ID{PID: pid, Start: fields[start], Boot: strings.TrimSpace(string(boot))}, nil
}

// Alive reports whether the process still runs.
func (id ID) Alive() bool {
	now, err := Identify(id.PID)
	return err == nil && now == id
}

// Signal signals the process, unless it has ended.
func (id ID) Signal(signal syscall.Signal) error {
	// The handle pins the pid, so what is checked next is what gets the signal.
	handle, err := os.FindProcess(id.PID)
	if err != nil {
		return err
	}
	if id.Alive() {
		if err = handle.Signal(signal); errors.Is(err, os.ErrProcessDone) {
			err = nil
		}
	}
	return errors.Join(err, handle.Release())
}

// Wait returns once the process has ended. It need not be a child.
func (id ID) Wait(ctx context.Context) error {
	for id.Alive() {
		select {
		case <-ctx.Done():
			return fmt.Errorf("process %d has not ended: %w", id.PID, ctx.Err())
		case <-time.After(20 * time.Millisecond):
		}
	}
	return nil
}
