package api

import (
	"maps"
	"regexp"
	"strings"
)

// FirstAWSRegion is asked for a bucket whose region isn't known, and names the right one.
const FirstAWSRegion = "us-east-1"

// EnvPath is where a host keeps user data's variables for later boots, as an EnvironmentFile.
const EnvPath = "/etc/sysconfig/kops-configuration"

// The AWS SDKs' variables that user data sets.
const (
	EnvAWSRegion     = "AWS_REGION"
	EnvAWSMetadata   = "AWS_EC2_METADATA_SERVICE_ENDPOINT"
	EnvAWSEndpoint   = "AWS_ENDPOINT_URL"
	EnvAWSEndpointS3 = "AWS_ENDPOINT_URL_S3"
	EnvAWSAccessKey  = "AWS_ACCESS_KEY_ID"
	EnvAWSSecretKey  = "AWS_SECRET_ACCESS_KEY"
)

// Variables has each endpoint by the name of its variable, whether it is set or not.
func (e AWSEndpoints) Variables() map[string]string {
	return map[string]string{
		EnvAWSMetadata:                   e.Metadata,
		EnvAWSEndpoint:                   e.Default,
		EnvAWSEndpointS3:                 e.S3,
		EnvAWSEndpoint + "_STS":          e.STS,
		EnvAWSEndpoint + "_EC2":          e.EC2,
		EnvAWSEndpoint + "_AUTO_SCALING": e.AutoScaling,
		EnvAWSEndpoint + "_IAM":          e.IAM,
		EnvAWSEndpoint + "_ROUTE_53":     e.Route53,
	}
}

// Env is the environment that sends a program to the region and to these endpoints.
func (e AWSEndpoints) Env(region string) map[string]string {
	env := e.Variables()
	for name, url := range env {
		env[name] = strings.TrimSuffix(url, "/")
	}
	env[EnvAWSRegion] = region
	maps.DeleteFunc(env, func(_, value string) bool { return value == "" })
	return env
}

// What IsAWSEndpoint and IsAWSKey want, for messages.
const (
	AWSEndpointRule = "must be https://HOST[:PORT] or http://HOST[:PORT], with no path"
	AWSKeyRule      = "must be printable ASCII, with no space, double quote, backquote, backslash or $"
)

// What these three match needs no escape between double quotes, in a script or in an EnvironmentFile.
var (
	awsRegion   = regexp.MustCompile(`^[a-z0-9-]+$`)
	awsEndpoint = regexp.MustCompile(`^https?://([\w.-]+|\[[0-9A-Fa-f:.]+\])(:\d{1,5})?/?$`)
	awsKey      = regexp.MustCompile(`^[!#%-\[\]-_a-~]+$`)
)

// IsAWSRegion reports whether text can name a region.
func IsAWSRegion(text string) bool { return awsRegion.MatchString(text) }

// IsAWSEndpoint reports whether text can stand in for one of AWS' endpoints.
func IsAWSEndpoint(text string) bool { return awsEndpoint.MatchString(text) }

// IsAWSKey reports whether text can be an access key's id or secret.
func IsAWSKey(text string) bool { return awsKey.MatchString(text) }
