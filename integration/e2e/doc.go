// Package e2e tests Slipway, and the lab itself, on booted hosts. The tests need
// root and the programs in bin/, and are built only with the tag e2e:
//
//	make e2e
//
// They wait for conditions and never for a time, and assert nothing about speed.
package e2e
