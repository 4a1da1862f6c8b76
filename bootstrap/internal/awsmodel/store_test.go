package awsmodel_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/slipway-k8s/slipway/bootstrap/internal/awsmodel"
)

func TestStoreObjectsAreCopies(t *testing.T) {
	o := build(t, rich)
	o.has("aws_s3_object_copy.nodeupconfig-warm", "provider", "aws.files", "bucket", "state",
		"key", "k.example.com/igconfig/node/warm/nodeupconfig.yaml", "source", "state/k.example.com/pinned/warm")
	o.has("provider.aws", "region", "eu-west-1", "max_retries", "3")
	o.has("provider.aws.files", "region", "us-east-2")

	in := mustInput(edit(small, "s3://state/k.example.com", "s3://state"))
	in.StoreRegion = "ap-south-1"
	o = buildFrom(t, in)
	o.has("provider.aws.files", "region", "ap-south-1")
	o.has("aws_s3_object_copy.nodeupconfig-web", "source", "state/pinned/web")

	o = build(t, edit(small, "s3://state", "file:///state"))
	o.lacks("aws_s3_object_copy")
	contains(t, o.module["terraform_data.store"]["lifecycle.precondition.error_message"], "use an s3:// store", true)
}

// Terraform hands create_before_destroy on to all that a resource depends on, and it would make a copy's replacement delete it.
func TestNoCopyIsCreatedBeforeItIsDestroyed(t *testing.T) {
	o := build(t, rich)
	for address, block := range o.module {
		text := fmt.Sprint(block)
		switch kind, _, _ := strings.Cut(address, "."); kind {
		case "aws_autoscaling_group", "aws_autoscaling_lifecycle_hook", "aws_s3_object_copy", "output", "locals":
			contains(t, text, "create_before_destroy", false)
		default:
			contains(t, text, "aws_s3_object_copy.", false)
			contains(t, text, "aws_autoscaling_group.", false)
		}
	}
}

func TestCopiesAreEncryptedAsTheBucketIs(t *testing.T) {
	const key = "arn:aws:kms:eu-west-1:111122223333:key/k"
	for given, want := range map[awsmodel.Encryption]awsmodel.Encryption{
		{}:                                     {},
		{Algorithm: "AES256"}:                  {Algorithm: "AES256"},
		{Algorithm: "aws:kms", Key: key}:       {Algorithm: "aws:kms", Key: key},
		{Algorithm: "aws:kms", Key: "alias/k"}: {},
	} {
		in := mustInput(small)
		in.StoreEncryption = given
		buildFrom(t, in).has("aws_s3_object_copy.nodeupconfig-web", "server_side_encryption", want.Algorithm, "kms_key_id", want.Key)
	}
}
