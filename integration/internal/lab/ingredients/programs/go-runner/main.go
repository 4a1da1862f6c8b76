//go:build linux

// Go-runner stands in for the program of that name in Kubernetes' images. It
// runs a command with its output in a log file, passes signals on to it, and
// ends with its exit code.
package main

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/exec"
	"os/signal"
	"syscall"
)

func main() {
	logFile := flag.String("log-file", "", "append the command's output to this `file`")
	alsoStdout := flag.Bool("also-stdout", false, "with --log-file, copy the output to standard output")
	flag.Parse()
	code, err := run(*logFile, *alsoStdout, flag.Args())
	if err != nil {
		fmt.Fprintln(os.Stderr, "go-runner:", err)
		code = 1
	}
	os.Exit(code)
}

func run(logFile string, alsoStdout bool, command []string) (int, error) {
	if len(command) == 0 {
		return 0, errors.New("no command given")
	}
	var out io.Writer = os.Stdout
	if logFile != "" {
		file, err := os.OpenFile(logFile, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o644)
		if err != nil {
			return 0, err
		}
		out = file
		if alsoStdout {
			out = io.MultiWriter(file, os.Stdout)
		}
	}
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Stdout, cmd.Stderr = out, out
	signals := make(chan os.Signal, 8)
	signal.Notify(signals, syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP, syscall.SIGQUIT)
	if err := cmd.Start(); err != nil {
		return 0, err
	}
	go func() {
		for s := range signals {
			_ = cmd.Process.Signal(s) // fails only once the command has ended
		}
	}()
	var exit *exec.ExitError
	if err := cmd.Wait(); !errors.As(err, &exit) {
		return 0, err
	}
	if status, ok := exit.Sys().(syscall.WaitStatus); ok && status.Signaled() {
		return 128 + int(status.Signal()), nil
	}
	return exit.ExitCode(), nil
}
