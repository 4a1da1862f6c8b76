package aws_test

import (
	"errors"
	"fmt"
	"io/fs"
	"net/http"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/slipway-k8s/slipway/internal/cloud/aws"
	"github.com/slipway-k8s/slipway/internal/cloud/aws/awstest"
	"github.com/slipway-k8s/slipway/internal/retry"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestMetadata(t *testing.T) {
	cloud := awstest.New(t, nil)
	metadata := cloud.Client(nil).Metadata
	for range 2 {
		if id, err := metadata.Get(t.Context(), "instance-id"); id != awstest.InstanceID {
			t.Errorf("got %q, %v", id, err)
		}
		cloud.ExpireSession()
	}
	if _, err := metadata.Get(t.Context(), "public-ipv4"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("a missing item: %v", err)
	}
}

func TestMetadataFromEnv(t *testing.T) {
	env := map[string]string{"AWS_EC2_METADATA_SERVICE_ENDPOINT": "http://127.0.0.1:1338/"}
	getenv := func(name string) string { return env[name] }
	if got := aws.MetadataFromEnv(getenv).Endpoint; got != "http://127.0.0.1:1338" {
		t.Errorf("got %s", got)
	}
	if env["AWS_EC2_METADATA_DISABLED"] = "TRUE"; aws.MetadataFromEnv(getenv) != nil {
		t.Error("it isn't disabled")
	}
}

const instanceTypes = `<DescribeInstanceTypesResponse><instanceTypeSet><item><networkInfo>
<networkCards><item><maximumNetworkInterfaces>9</maximumNetworkInterfaces></item></networkCards>
<maximumNetworkInterfaces>3</maximumNetworkInterfaces><ipv4AddressesPerInterface>10</ipv4AddressesPerInterface>
</networkInfo></item></instanceTypeSet></DescribeInstanceTypesResponse>`

func TestEndpointsAndCredentials(t *testing.T) {
	for want, env := range map[string]map[string]string{
		"ec2.eu-test-1.amazonaws.com ASIAROLE role-session-token":      nil,
		"ec2.cn-north-1.amazonaws.com.cn ASIAROLE role-session-token":  {"AWS_REGION": "cn-north-1"},
		"ec2.us-isob-east-1.sc2s.sgov.gov ASIAROLE role-session-token": {"AWS_DEFAULT_REGION": "us-isob-east-1"},
		"all.invalid ASIAROLE role-session-token":                      {"AWS_ENDPOINT_URL": "http://all.invalid/"},
		"ec2.invalid AKIAUSER ": {
			"AWS_ENDPOINT_URL": "http://all.invalid", "AWS_ENDPOINT_URL_EC2": "http://ec2.invalid",
			"AWS_ACCESS_KEY_ID": "AKIAUSER", "AWS_SECRET_ACCESS_KEY": awstest.SecretKey,
		},
	} {
		cloud := awstest.New(t, func(w http.ResponseWriter, r *http.Request) {
			key, _, _ := strings.Cut(strings.TrimPrefix(r.Header.Get("Authorization"), "AWS4-HMAC-SHA256 Credential="), "/")
			if got := r.Host + " " + key + " " + r.Header.Get("X-Amz-Security-Token"); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
			fmt.Fprint(w, instanceTypes)
		})
		limits, err := cloud.Client(env).NetworkLimits(t.Context(), "m5.large")
		if limits != (aws.NetworkLimits{Interfaces: 3, AddressesPerInterface: 10}) {
			t.Errorf("%s: got %v, %v", want, limits, err)
		}
	}
}

func TestWithoutAnIdentityNothingIsRetried(t *testing.T) {
	client := awstest.New(t, nil).Client(map[string]string{"AWS_REGION": awstest.Region})
	client.Metadata = nil
	if _, err := client.NetworkLimits(t.Context(), "m5.large"); !errors.Is(err, aws.ErrNoIdentity) || !retry.IsPermanent(err) {
		t.Errorf("got %v", err)
	}
}

func TestAPrefixIsAssignedOnce(t *testing.T) {
	const folder = "network/interfaces/macs/" + awstest.MAC
	var calls []string
	var cloud *awstest.Cloud
	cloud = awstest.New(t, func(_ http.ResponseWriter, r *http.Request) {
		calls = append(calls, r.Form.Encode())
		cloud.Set(folder+"/ipv6-prefix", "2001:db8::/80")
	})
	cloud.Set(folder+"/interface-id", "eni-1")
	for range 2 {
		must(t, cloud.Client(nil).EnsureIPv6Prefix(t.Context()))
	}
	if diff := cmp.Diff([]string{"Action=AssignIpv6Addresses&Ipv6PrefixCount=1&NetworkInterfaceId=eni-1&Version=2016-11-15"}, calls); diff != "" {
		t.Error(diff)
	}
}

func TestAHookThatHoldsNothingIsToldFromOtherErrors(t *testing.T) {
	for message, notHeld := range map[string]bool{
		"No active Lifecycle Action found with instance ID i-1": true,
		"AutoScalingGroup name not found":                       false,
	} {
		cloud := awstest.New(t, func(w http.ResponseWriter, _ *http.Request) {
			awstest.Fail(w, http.StatusBadRequest, "ValidationError", message)
		})
		if err := cloud.Client(nil).ReleaseFromHook(t.Context(), "nodes.example.com", "i-1"); err == nil || errors.Is(err, aws.ErrNotHeld) != notHeld {
			t.Errorf("%s: got %v", message, err)
		}
	}
}

func TestAnErrorDoesNotRepeatTheRequest(t *testing.T) {
	cloud := awstest.New(t, func(w http.ResponseWriter, _ *http.Request) {
		awstest.Fail(w, http.StatusForbidden, "SignatureDoesNotMatch", "It doesn't match.\n\nx-amz-security-token:"+awstest.SessionToken)
	})
	_, err := cloud.Client(nil).NetworkLimits(t.Context(), "m5.large")
	if want := "ec2:DescribeInstanceTypes: HTTP 403 SignatureDoesNotMatch: It doesn't match."; fmt.Sprint(err) != want {
		t.Errorf("got %v", err)
	}
}
