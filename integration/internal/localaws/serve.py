"""Runs moto's server, with the faults corrected that would fail a sound client."""

import re
import threading
from urllib.parse import parse_qsl, quote, urlencode

from moto.autoscaling.models import FakeAutoScalingGroup
from moto.autoscaling.responses import AutoScalingResponse
from moto.core.responses import EmptyResult
from moto.ec2.models.launch_templates import LaunchTemplate
from moto.ec2.models.subnets import Subnet
from moto.ec2.responses.subnets import Subnets
from moto.ec2.utils import parse_user_data
from moto.elb.models import LoadBalancer
from moto.iam.access_control import IAMRequestBase
from moto.iam.models import iam_backends
from moto.route53.responses import Route53
from moto.s3.responses import S3Response
from moto.server import main


def corrects(cls, name):
    """Replaces a method with a function that takes the original first."""
    original = getattr(cls, name)
    return lambda f: setattr(cls, name, lambda *args, **kwargs: f(original, *args, **kwargs))


@corrects(IAMRequestBase, "_create_aws_request")
def restore_signed_request(original, self):
    """moto checks signatures against a query in which / has been decoded, and takes a GET's query for its body."""
    request = original(self)
    if request.method == "GET":
        request.data = b""
    path, _, query = request.url.partition("?")
    if query:
        request.url = path + "?" + urlencode(parse_qsl(query, keep_blank_values=True), quote_via=quote)
    return request


@corrects(IAMRequestBase, "_check_role_trust_relationship")
def stand_in_for_ec2(original, self, role_arn):
    """moto fails on a role that trusts a service. Whoever may assume roles gets those that trust EC2."""
    trust = self.backend.get_role_by_arn(role_arn).assume_role_policy_document
    return '"ec2.amazonaws.com"' in trust or original(self, role_arn)


@corrects(FakeAutoScalingGroup, "replace_autoscaling_group_instances")
def honour_launch_template(original, self, count, tags):
    """moto's groups launch instances without their template's profile and public address."""
    original(self, count, tags)
    template = self.ec2_launch_template.get_version(self.launch_template_version).data
    profile = template.get("IamInstanceProfile", {})
    public = any(nic.get("AssociatePublicIpAddress") for nic in template.get("NetworkInterfaces", []))
    for instance in (state.instance for state in self.instance_states[-count:]):
        ec2 = instance.ec2_backend
        known = iam_backends[ec2.account_id][ec2.partition].instance_profiles
        name = profile.get("Name") or profile.get("Arn", "").rpartition("/")[2]
        if name in known:
            ec2.associate_iam_instance_profile(instance.id, name)
        if public:  # from the range that is kept for documentation
            instance.nics[0].public_ip = "203.0.113." + instance.private_ip.rpartition(".")[2]


@corrects(LaunchTemplate, "create_version")
def parse_later_user_data(original, self, data, *args, **kwargs):
    """moto parses only the first version's user data, and can't launch an instance from any other."""
    if self.versions:
        data["UserData"] = parse_user_data(data.get("UserData"))
    return original(self, data, *args, **kwargs)


@corrects(Subnets, "modify_subnet_attribute")
def keep_name_options(original, self):
    """moto forgets how a subnet names its instances, and the provider crashes when it sets that again."""
    subnet = self.ec2_backend.get_subnet(self._get_param("SubnetId"))
    for option, param in {
        "HostnameType": "PrivateDnsHostnameTypeOnLaunch",
        "EnableResourceNameDnsARecord": "EnableResourceNameDnsARecordOnLaunch.Value",
        "EnableResourceNameDnsAAAARecord": "EnableResourceNameDnsAAAARecordOnLaunch.Value",
    }.items():
        if (value := self._get_param(param)) is not None:
            subnet.private_dns_name_options_on_launch = subnet.private_dns_name_options_on_launch | {option: value}
    return original(self)


putting = threading.Lock()


@corrects(S3Response, "put_object")
def put_object_alone(original, self):
    """moto checks a write's condition and then writes, so that two writers can both pass."""
    with putting:
        return original(self)


def complete_lifecycle_action(self):
    """moto lacks this action. It leaves a tag that is named for the hook, for a test to find."""
    group, hook = self._get_param("AutoScalingGroupName"), self._get_param("LifecycleHookName")
    if self.autoscaling_backend.describe_lifecycle_hooks(group, [hook]):
        instance = self.autoscaling_backend.ec2_backend.get_instance(self._get_param("InstanceId"))
        instance.add_tag(hook, self._get_param("LifecycleActionResult"))
    return EmptyResult()


def zone_arn(self):
    """moto doesn't know which zone a request is for, so a policy that names one allows nothing."""
    zone = re.search("/hostedzone/([^/?]+)", self.uri)
    return "arn:aws:route53:::hostedzone/" + zone[1] if zone else "*"


AutoScalingResponse.complete_lifecycle_action = complete_lifecycle_action
Route53._determine_resource = zone_arn
Subnet.private_dns_name_options_on_launch = {"HostnameType": "ip-name"}
LoadBalancer.canonical_hosted_zone_name_id = "ZCLASSICBALANCERS"  # an alias record needs one

main()
