package awsmodel

import (
	"net/netip"

	"github.com/slipway-k8s/slipway/bootstrap/internal/terraform"
)

type classicBalancer struct {
	Name            string                        `tf:"name"`
	Internal        bool                          `tf:"internal"`
	Subnets         []terraform.ID[subnet]        `tf:"subnets"`
	SecurityGroups  []terraform.ID[securityGroup] `tf:"security_groups"`
	CrossZone       bool                          `tf:"cross_zone_load_balancing,always"`
	IdleTimeout     int64                         `tf:"idle_timeout"`
	Draining        bool                          `tf:"connection_draining"`
	DrainingTimeout int                           `tf:"connection_draining_timeout"`
	Listener        classicListener               `tf:"listener"`
	HealthCheck     healthCheck                   `tf:"health_check"`
	AccessLogs      *accessLogs                   `tf:"access_logs"`
	Tags            tags                          `tf:"tags"`
}

type classicListener struct {
	Port             int    `tf:"lb_port"`
	Protocol         string `tf:"lb_protocol"`
	InstancePort     int    `tf:"instance_port"`
	InstanceProtocol string `tf:"instance_protocol"`
}

// healthCheck has Target and Timeout on a Classic balancer, and Protocol on a target group.
type healthCheck struct {
	Target    string `tf:"target"`
	Protocol  string `tf:"protocol"`
	Interval  int    `tf:"interval"`
	Timeout   int    `tf:"timeout"`
	Healthy   int    `tf:"healthy_threshold"`
	Unhealthy int    `tf:"unhealthy_threshold"`
}

// accessLogs has ClassicPrefix and Interval on a Classic balancer, and Prefix on a Network one.
type accessLogs struct {
	Enabled       bool   `tf:"enabled"`
	Bucket        string `tf:"bucket"`
	ClassicPrefix string `tf:"bucket_prefix"`
	Prefix        string `tf:"prefix"`
	Interval      int32  `tf:"interval"`
}

type networkBalancer struct {
	Name           string                        `tf:"name"`
	Kind           string                        `tf:"load_balancer_type"`
	Internal       bool                          `tf:"internal,always"`
	AddressType    string                        `tf:"ip_address_type"`
	SecurityGroups []terraform.ID[securityGroup] `tf:"security_groups"`
	CrossZone      bool                          `tf:"enable_cross_zone_load_balancing,always"`
	Subnets        []subnetMapping               `tf:"subnet_mapping"`
	AccessLogs     *accessLogs                   `tf:"access_logs"`
	Tags           tags                          `tf:"tags"`
}

type subnetMapping struct {
	Subnet     terraform.ID[subnet] `tf:"subnet_id"`
	Allocation string               `tf:"allocation_id"`
	Address    netip.Addr           `tf:"private_ipv4_address"`
}

type targetGroup struct {
	Name                string            `tf:"name"`
	VPC                 terraform.ID[vpc] `tf:"vpc_id"`
	Port                int               `tf:"port"`
	Protocol            string            `tf:"protocol"`
	DeregistrationDelay int               `tf:"deregistration_delay"`
	EndConnections      bool              `tf:"connection_termination"`
	HealthCheck         healthCheck       `tf:"health_check"`
	Tags                tags              `tf:"tags"`
}

type listener struct {
	Balancer    terraform.ID[networkBalancer] `tf:"load_balancer_arn"`
	Port        int                           `tf:"port"`
	Protocol    string                        `tf:"protocol"`
	Certificate string                        `tf:"certificate_arn"`
	SSLPolicy   string                        `tf:"ssl_policy"`
	Action      listenerAction                `tf:"default_action"`
}

type listenerAction struct {
	Kind   string                    `tf:"type"`
	Target terraform.ID[targetGroup] `tf:"target_group_arn"`
}

func (classicBalancer) Type() string { return "aws_elb" }
func (networkBalancer) Type() string { return "aws_lb" }
func (targetGroup) Type() string     { return "aws_lb_target_group" }
func (listener) Type() string        { return "aws_lb_listener" }
