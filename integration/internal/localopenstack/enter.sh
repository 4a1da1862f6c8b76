# Runs in new namespaces, as: enter.sh LAYERS UPPER COMMAND...
# Makes a root of the layers, and runs the command there as the first process.
# Changes go to UPPER, or to memory if it is empty. Only this namespace sees the mounts.
layers=$1 upper=$2
shift 2
mount -t tmpfs tmpfs /dev/shm
cd /dev/shm
mkdir -p root "${upper:=/dev/shm}/files" "$upper/work"
mount -t overlay -o "lowerdir=$layers,upperdir=$upper/files,workdir=$upper/work" overlay root
mount -t proc -o ro proc root/proc
for dir in dev/shm run tmp; do mount -t tmpfs tmpfs root/$dir; done
hostname cloud
exec chroot root "$@"
