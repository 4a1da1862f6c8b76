#!/bin/sh
# Writes dist/: an archive for each of PLATFORMS, a deb and an rpm for those of Linux, and their
# checksums. The same commit and Go release give the same bytes. `make dist` sets the variables.
set -eu
: "${VERSION:?}" "${LDFLAGS:?}" "${PLATFORMS:?}" "${NFPM:?}" "${TAR:?}" "${SOURCE_DATE_EPOCH:?}"
cd "$(dirname "$0")/.."
umask 022
rm -rf dist
mkdir dist
work=dist/work

build() { # OS-ARCH DIR PACKAGE...
	os=${1%-*} arch=${1#*-} dir=$2
	shift 2
	GOOS=$os GOARCH=$arch go build -trimpath -buildvcs=false -ldflags "$LDFLAGS" -o "$dir/" "$@"
}

# Every archive has the hosts' programs for both architectures, since a cluster may mix them.
for hosts in linux-amd64 linux-arm64; do
	build $hosts $work/common/$hosts ./cmd/nodeup ./cmd/protokube ./cmd/channels
done
cp -R LICENSE README.md docs examples images $work/common/
mkdir $work/common/completions
build "$(go env GOHOSTOS)-$(go env GOHOSTARCH)" $work/native ./cmd/slipway ./cmd/nodeup ./cmd/channels
for program in slipway nodeup channels; do
	$work/native/$program completion bash >$work/common/completions/$program
	$work/native/$program completion zsh >$work/common/completions/_$program
	$work/native/$program completion fish >$work/common/completions/$program.fish
done

# A package's version must start with a number, which that of a commit with no tag doesn't.
case $VERSION in
v[0-9]*.*) PACKAGE_VERSION=${VERSION#v} ;;
[0-9]*.*) PACKAGE_VERSION=$VERSION ;;
*) PACKAGE_VERSION=0.0.0-g$VERSION ;;
esac
export PACKAGE_VERSION

for platform in $PLATFORMS; do
	name=slipway-$VERSION-$platform
	cp -R $work/common "$work/$name"
	build "$platform" "$work/$name" ./cmd/slipway
	case $platform in
	linux-*) ln -s "$platform/nodeup" "$platform/protokube" "$platform/channels" "$work/$name/" ;;
	*) build "$platform" "$work/$name" ./cmd/nodeup ;;
	esac
	chmod -R u=rwX,go=rX "$work/$name"
	"$TAR" -C $work --sort=name --format=gnu --mtime="@$SOURCE_DATE_EPOCH" --owner=0 --group=0 --numeric-owner -cf "dist/$name.tar" "$name"
	# nfpm takes the times of a tree's files from the disk, so they get the archive's.
	"$TAR" -C $work --no-same-owner -xf "dist/$name.tar"
	gzip -n "dist/$name.tar"
	case $platform in
	linux-*)
		for format in deb rpm; do
			(cd "$work/$name" && ARCH=${platform#*-} "$NFPM" package --config ../../../packaging/nfpm.yaml --packager $format --target ../..)
		done
		;;
	esac
done
rm -r $work
cd dist
shasum -a 256 slipway* >SHA256SUMS
