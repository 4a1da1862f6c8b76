# Arguments: containerd's root, and the archives to import. This runs inside the image.
set -eu
root=$1
shift

# These plugins would make files outside the store, or listen on the builder's network.
# The host's CRI adopts the images, and pins its own, when it first starts.
cat >/run/containerd.toml <<'CONFIG'
version = 2
disabled_plugins = [
  "io.containerd.grpc.v1.cri", "io.containerd.cri.v1.images", "io.containerd.cri.v1.runtime",
  "io.containerd.nri.v1.nri", "io.containerd.internal.v1.opt",
]
CONFIG
containerd --config /run/containerd.toml --root "$root" 2>/run/containerd.log &
until [ -S /run/containerd/containerd.sock ]; do
	kill -0 $! 2>/dev/null || { tail -n 3 /run/containerd.log; exit 1; }
	sleep 0.05
done
for archive; do
	ctr --namespace k8s.io images import "$archive" >/dev/null
done
kill $!
wait $!
