package awsmodel

import (
	"net/url"
	"strings"

	"github.com/slipway-k8s/slipway/bootstrap/internal/render"
	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform"
	"github.com/slipway-k8s/slipway/internal/store"
)

// objectCopy is replaced when its source changes. So neither it nor anything that depends
// on it may be create_before_destroy: the old copy's removal would take the new one's key.
type objectCopy struct {
	Provider   terraform.Expr `tf:"provider"`
	Bucket     string         `tf:"bucket"`
	Key        string         `tf:"key"`
	Source     string         `tf:"source"`
	Encryption Encryption
}

func (objectCopy) Type() string { return "aws_s3_object_copy" }

// folder is a place in S3. Its prefix is empty or ends in a slash.
type folder struct{ bucket, prefix string }

// s3Folder returns the zero folder for a URL that is not in S3.
func s3Folder(location string) folder {
	u, err := url.Parse(location)
	if err != nil || u.Scheme != "s3" && u.Scheme != "memfs" {
		return folder{}
	}
	return folder{u.Host, strings.TrimPrefix(strings.Trim(u.Path, "/")+"/", "/")}
}

func (b *builder) addStore() {
	at := b.at("spec.configBase")
	b.store = s3Folder(b.spec.ConfigBase)
	switch scheme, _, _ := strings.Cut(b.spec.ConfigBase, "://"); {
	case scheme == "file":
		const why = "hosts on AWS can't read a file:// store: use an s3:// store, in --state or spec.configBase"
		at.warn("the Terraform can be reviewed but not planned, because " + why)
		// A condition must refer to something.
		never := terraform.Code(`terraform.workspace == ""`)
		add(at, storeFile, "store", memo{Lifecycle: lifecycle{Precondition: &precondition{never, "The " + why + "."}}})
		return
	case b.store.bucket == "":
		at.refuse("on AWS the store is a folder in S3, such as s3://bucket/%s", b.name)
		return
	case scheme == "memfs":
		at.warn("memfs:// is for tests, and no host can read it; the Terraform takes %s for a bucket", b.store.bucket)
	}

	// Many a bucket's policy wants its default spelled out. The provider takes a key
	// only by its ARN; with any other name for it, saying nothing gets the same key.
	encryption := b.StoreEncryption
	if encryption.Key != "" && !strings.Contains(encryption.Key, ":key/") {
		encryption = Encryption{}
	}
	groups := map[string]render.Group{}
	for _, g := range b.Groups {
		groups[g.Name] = g
	}
	for _, object := range b.Copies {
		name, group := b.copyName(object.Key)
		cause, file := at, storeFile
		if g, known := groups[group]; known {
			cause, file = b.of(g).named(), groupFile(group)
		}
		ref := add(cause, file, name, objectCopy{
			Provider:   terraform.Code("aws.files"),
			Bucket:     b.store.bucket,
			Key:        b.store.prefix + object.Key,
			Source:     b.store.bucket + "/" + b.store.prefix + object.Source,
			Encryption: encryption,
		})
		b.copies[group] = append(b.copies[group], ref.Expr)
	}
}

// copyName returns the name of an object's resource, and the group that it belongs to, if any.
func (b *builder) copyName(key string) (name, group string) {
	for _, cluster := range b.spec.EtcdClusters {
		if key == b.Cluster.EtcdControlKey(cluster) {
			return "etcd-cluster-spec-" + string(cluster.Name), ""
		}
	}
	switch parts := strings.Split(strings.TrimSuffix(key, ".yaml"), "/"); {
	case key == store.BootstrapChannelKey:
		return b.name + "-addons-bootstrap", ""
	case len(parts) == 4 && parts[0] == "igconfig":
		return parts[3] + "-" + parts[2], parts[2]
	case len(parts) == 2 && parts[0] == store.GroupsFolder:
		group = strings.TrimPrefix(key, store.GroupsFolder+"/")
		return store.GroupsFolder + "-" + group, group
	case len(parts) == 3 && parts[1] == "etcd":
		return "manifests-etcdmanager-" + parts[2], ""
	}
	return strings.ReplaceAll(key, "/", "-"), ""
}
