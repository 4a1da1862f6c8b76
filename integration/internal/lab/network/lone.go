//go:build linux

package network

import "errors"

// IsolateGateway is Isolate, with the gateway's address on the loopback. What is
// served to a lab's hosts can be served at the same address there.
func IsolateGateway() (*Port, error) {
	port, err := Isolate()
	if err != nil {
		return nil, err
	}
	if err := port.Namespace().do(func() error { return bringUp("lo", Gateway) }); err != nil {
		return nil, errors.Join(err, port.Close())
	}
	return port, nil
}
