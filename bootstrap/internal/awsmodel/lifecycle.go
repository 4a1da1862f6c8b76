package awsmodel

import "github.com/slipway-k8s/slipway/bootstrap/internal/terraform"

// lifecycle holds Terraform's own settings for a resource.
type lifecycle struct {
	CreateBeforeDestroy bool             `tf:"create_before_destroy"`
	IgnoreChanges       []terraform.Expr `tf:"ignore_changes"`
	Precondition        *precondition    `tf:"precondition"`
}

type precondition struct {
	Condition terraform.Expr `tf:"condition"`
	Message   string         `tf:"error_message"`
}

// memo is a value that Terraform keeps in its state.
type memo struct {
	Input     map[string]terraform.Expr `tf:"input"`
	Lifecycle lifecycle                 `tf:"lifecycle"`
}

func (memo) Type() string { return "terraform_data" }
