package command

import (
	"testing"

	"github.com/slipway-k8s/slipway/internal/cli"
)

// This is tested on the parser alone: if the guard broke, a whole run would set this machine up.
func TestAnEmptyRootIsNotThisMachine(t *testing.T) {
	for _, args := range [][]string{{"--root="}, {"--root", ""}, {"--root=/image", "--root="}} {
		if _, err := parse(args); !cli.IsInvalid(err) {
			t.Errorf("%q: %v", args, err)
		}
	}
}
