package api

// AWSEndpoints replace AWS' own. Each is a URL with no path.
type AWSEndpoints struct {
	// Metadata is the instance's metadata service.
	Metadata string `json:"metadata,omitempty"`
	// Default serves each API that has no entry of its own.
	Default     string `json:"default,omitempty"`
	S3          string `json:"s3,omitempty"`
	STS         string `json:"sts,omitempty"`
	EC2         string `json:"ec2,omitempty"`
	AutoScaling string `json:"autoscaling,omitempty"`
	IAM         string `json:"iam,omitempty"`
	Route53     string `json:"route53,omitempty"`
}

// AWSNode is what the join service and protokube must know of a group on AWS.
type AWSNode struct {
	// Role names the IAM role that a worker must have to join in this group.
	Role string `json:"role,omitempty"`
	// InstanceProfile is the ARN of a profile of the user's, whose role takes the place of Role.
	InstanceProfile string `json:"instanceProfile,omitempty"`
	// APIRecord is set on control planes where no load balancer stands for them.
	APIRecord *APIRecord `json:"apiRecord,omitempty"`
}

// APIRecord is a name in Route53 that is kept pointing at the control planes.
type APIRecord struct {
	Name string `json:"name"`
	// Zone is a hosted zone's id or name.
	Zone string `json:"zone"`
	// Private chooses a private zone, and the control planes' private addresses.
	Private bool `json:"private,omitempty"`
}
