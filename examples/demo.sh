#!/bin/sh
# Emits examples/lab.yaml into a temporary folder, and prints what nodeup would do
# to a stock Debian host of each role. It needs no root and no network.
set -eu
cd "$(dirname "$0")/.."
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

mkdir -p "$work/debian/etc"
printf 'ID=debian\nVERSION_ID="12"\n' >"$work/debian/etc/os-release"

show() {
	printf '\n$ %s\n' "$*" | sed "s|$work|\$DEMO|g"
	"$@"
}

show bin/slipway emit -f examples/lab.yaml --ssh-public-key examples/demo.pub \
	--state "file://$work/state" --out "$work/out"
for group in control-plane web bastion; do
	show bin/nodeup --dry-run --conf "$work/out/$group.userdata" --root "$work/debian" \
		--store "file://$work/state/lab.example.com"
done
