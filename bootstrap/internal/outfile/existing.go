package outfile

import (
	"bytes"
	"errors"
	"io"
	"io/fs"
	"os"

	"sigs.k8s.io/yaml"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/cli"
	"github.com/slipway-k8s/slipway/internal/store"
	"github.com/slipway-k8s/slipway/userdata"
)

// existing returns what writing to name would destroy.
func existing(name string) ([]byte, error) {
	if name == "" || name == Stdout {
		return nil, nil
	}
	file, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	} else if err != nil {
		return nil, cli.Invalidf("--out: can't tell what would be overwritten: %w", err)
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, store.MaxDocument))
}

func occupied(name, why string) error {
	return cli.Invalidf("--out: %s %s, and would be lost: choose another --out, or remove the file", name, why)
}

// UserData is a file that an earlier emit or enroll wrote.
type UserData struct {
	// Host is empty in a group's user data.
	Host  string
	Key   []byte
	Token string
}

// readUserData returns nil for a missing or empty file, and refuses all but the cluster's user data.
func readUserData(name, cluster string) (*UserData, error) {
	data, err := existing(name)
	if err != nil || len(data) == 0 {
		return nil, err
	}
	// Parse takes any other text for a bare boot config.
	if contents, err := userdata.Parse(data); err == nil && !bytes.Equal(contents.BootConfig, data) {
		if boot, err := api.ParseBootConfig(name, contents.BootConfig); err == nil && boot.ClusterName == cluster && boot.Slipway != nil {
			return &UserData{Host: boot.Slipway.HostName, Key: contents.EnrolmentKey, Token: contents.BootstrapToken}, nil
		}
	}
	return nil, occupied(name, "is not Slipway's user data for "+cluster)
}

// CheckGroup refuses a file that a group's user data may not replace.
func CheckGroup(name, cluster string) error {
	if err := Check(name); err != nil {
		return err
	}
	old, err := readUserData(name, cluster)
	if old != nil && (old.Host != "" || len(old.Key) > 0) {
		return cli.Invalidf("--out: enroll wrote %s for the host %s, and it may be the only copy of its key: move it elsewhere", name, old.Host)
	}
	return err
}

// ReadHost returns the host's user data that a file holds, or nil. It refuses any other content.
func ReadHost(name, cluster string) (*UserData, error) {
	old, err := readUserData(name, cluster)
	if old != nil && old.Host == "" {
		return nil, occupied(name, "is a group's user data, which emit writes")
	}
	return old, err
}

// CheckKubeconfig refuses a file that holds anything but one credential for the cluster.
func CheckKubeconfig(name, cluster string) error {
	data, err := existing(name)
	if err != nil || len(data) == 0 {
		return err
	}
	type entries []struct{ Name string }
	var old struct {
		Kind                      string
		Clusters, Users, Contexts entries
	}
	own := func(list entries) bool { return len(list) == 1 && list[0].Name == cluster }
	if yaml.Unmarshal(data, &old) != nil || old.Kind != "Config" || !own(old.Clusters) || !own(old.Users) || !own(old.Contexts) {
		return occupied(name, "is not a kubeconfig for "+cluster+" alone")
	}
	return nil
}
