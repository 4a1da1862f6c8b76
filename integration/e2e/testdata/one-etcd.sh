#!/bin/sh
# Takes etcd-manager's place in its pod: one etcd, with no volume to attach.
set -eu
for flag; do
  case $flag in
  --client-urls=*) client=${flag##*:} ;;
  --peer-urls=*) peer=${flag##*:} ;;
  esac
done
ca=/etc/kubernetes/pki/etcd-manager/etcd-clients-ca
openssl req -config /dev/null -x509 -CA $ca.crt -CAkey $ca.key -newkey rsa:2048 -noenc -subj /CN=etcd \
  -addext subjectAltName=IP:127.0.0.1 -keyout /tmp/server.key -out /tmp/server.crt
exec /opt/etcd-v3.6.0/usr/local/bin/etcd --data-dir "/rootfs/var/lib/etcd-$client" \
  --listen-client-urls "https://127.0.0.1:$client" --advertise-client-urls "https://127.0.0.1:$client" \
  --listen-peer-urls "http://127.0.0.1:$peer" \
  --client-cert-auth --trusted-ca-file $ca.crt --cert-file /tmp/server.crt --key-file /tmp/server.key
