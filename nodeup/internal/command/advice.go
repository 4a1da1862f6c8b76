package command

import (
	"fmt"
	"os"
	"path"
	"regexp"
	"strings"

	"github.com/slipway-k8s/slipway/internal/api"
	"github.com/slipway-k8s/slipway/internal/store"
)

// copyDir is where the advice puts the copy.
const copyDir = "nodeup-store"

// storeAdvice gives the commands that copy a worker's config from kOps' store, and that repeat this run with it.
func storeAdvice(boot *api.BootConfig, args []string, withSecret bool) string {
	keys := []string{store.ConfigKey(boot.InstanceGroupRole, boot.InstanceGroupName)}
	if withSecret {
		keys = append(keys, store.SecretKey(api.DockerConfig))
	}
	var s3, other []string
	for _, key := range keys {
		object, file := shellWord(boot.ClusterName+"/"+key), shellWord(copyDir+"/"+key)
		s3 = append(s3, `aws s3 cp "${KOPS_STATE_STORE%/}"/`+object+" "+file)
		other = append(other, "mkdir -p "+shellWord(copyDir+"/"+path.Dir(key)))
		if boot.CloudProvider == api.OpenStack {
			other = append(other, `base="${KOPS_STATE_STORE#swift://}"; base="${base%/}"/`+object,
				"openstack object save --file "+file+` "${base%%/*}" "${base#*/}"`)
		} else {
			other = append(other, `cp "${KOPS_STATE_STORE#file://}"/`+object+" "+file)
		}
	}
	block := func(lines ...string) string { return "\n\n  " + strings.Join(lines, "\n  ") + "\n\n" }
	advice := "Where you run kops:" + block(s3...)
	switch boot.CloudProvider {
	case api.OpenStack:
		advice += "or, with a swift:// store:" + block(other...)
	case api.Metal:
		advice += "or, with a file:// store:" + block(other...)
	}
	rerun := shellWord(os.Args[0]) // on a host of kOps', no nodeup is on the PATH
	for _, arg := range args {
		rerun += " " + shellWord(arg)
	}
	return strings.TrimSpace(fmt.Sprintf("%sCopy the folder %s to this host, and run beside it:%s", advice, copyDir, block(rerun+" --store "+copyDir)))
}

var plainWord = regexp.MustCompile(`^[\w./:=,@+-]+$`)

func shellWord(word string) string {
	if plainWord.MatchString(word) {
		return word
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
