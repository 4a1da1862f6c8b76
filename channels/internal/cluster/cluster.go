// Package cluster is all that channels asks of an API server: its version, the
// applying of objects, and the record of installed addons.
//
// It reads discovery documents itself, one group version at a time. client-go's
// discovery package would link every API type, and fetch every group.
package cluster

import (
	"context"
	"encoding/json"
	"fmt"
	"log/slog"
	"time"

	"github.com/blang/semver/v4"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/version"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/slipway-k8s/slipway/internal/cli"
)

// Client talks to one cluster. It is not safe for concurrent use.
type Client struct {
	raw     rest.Interface
	dynamic dynamic.Interface
	// resources caches discovery.
	resources map[schema.GroupVersionKind]metav1.APIResource
	// defined holds the kinds whose CRDs this client applied, and until when to wait for each.
	defined map[schema.GroupKind]time.Time
}

// New returns a client for a kubeconfig file, or with "" for the one that
// kubectl would use. It sends no request.
func New(kubeconfig string, log *slog.Logger) (*Client, error) {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath, rules.MigrationRules = kubeconfig, nil
	config, err := clientcmd.NewNonInteractiveDeferredLoadingClientConfig(rules, nil).ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return nil, cli.Invalidf("no cluster is configured: give --kubeconfig or set KUBECONFIG")
	} else if err != nil {
		return nil, cli.Invalidf("kubeconfig: %w", err)
	}
	// Requests go one at a time, so a client-side limit would only add pauses.
	config.QPS = -1
	config.Timeout = time.Minute
	config.UserAgent = "slipway-channels/" + cli.Version
	config.WarningHandler = warningLogger{log}
	raw, err := rest.UnversionedRESTClientFor(dynamic.ConfigFor(config))
	if err != nil {
		return nil, cli.Invalidf("kubeconfig: %w", err)
	}
	return &Client{
		raw:       raw,
		dynamic:   dynamic.New(raw),
		resources: map[schema.GroupVersionKind]metav1.APIResource{},
		defined:   map[schema.GroupKind]time.Time{},
	}, nil
}

type warningLogger struct{ log *slog.Logger }

func (w warningLogger) HandleWarningHeader(_ int, _, text string) {
	w.log.Warn("the API server warns", "warning", text)
}

// Version returns the API server's version.
func (c *Client) Version(ctx context.Context) (semver.Version, error) {
	info, err := get[version.Info](ctx, c, "/version")
	if err != nil {
		return semver.Version{}, fmt.Errorf("asking for the API server's version: %w", err)
	}
	parsed, err := semver.ParseTolerant(info.GitVersion)
	if err != nil {
		return semver.Version{}, fmt.Errorf("the API server's version %q: %w", info.GitVersion, err)
	}
	return parsed, nil
}

func get[T any](ctx context.Context, c *Client, path string) (value T, err error) {
	body, err := c.raw.Get().AbsPath(path).SetHeader("Accept", "application/json").Do(ctx).Raw()
	if err == nil {
		err = json.Unmarshal(body, &value)
	}
	return value, err
}
