# Makes the services' databases, keys and rings under /state.
echo '127.0.0.1 localhost cloud' >/etc/hosts
echo 'nameserver 127.0.0.1' >/etc/resolv.conf
url() { echo "mysql+pymysql://root@127.0.0.1/$1?charset=utf8"; }

mkdir -p /run/mysqld /state/swift/disks/one /etc/swift
cat >/etc/mysql/my.cnf <<END
[mariadbd]
user = root
datadir = /state/mysql
bind-address = 127.0.0.1
skip-name-resolve
character-set-server = utf8
max-connections = 500
innodb-log-file-size = 16M
innodb-flush-log-at-trx-commit = 0
innodb-flush-method = nosync
debug-no-sync
END
mariadb-install-db --user=root --datadir=/state/mysql --skip-test-db
mariadbd --skip-grant-tables &
server=$!
until mariadb-admin --silent ping; do kill -0 $server; sleep 0.2; done

for name in keystone glance placement nova nova_api nova_cell0 neutron octavia cinder designate; do
	mariadb -e "create database $name"
done
for name in keystone glance placement nova neutron octavia cinder designate; do
	mkdir -p /etc/$name /state/$name
	for section in database placement_database storage:sqlalchemy; do
		printf '[%s]\nconnection = %s\n' $section "$(url $name)"
	done >/etc/$name/$name.conf
done
printf '[api_database]\nconnection = %s\n' "$(url nova_api)" >>/etc/nova/nova.conf

(
	neutron-db-manage --config-file /etc/neutron/neutron.conf upgrade heads
	glance-manage --config-file /etc/glance/glance.conf db_sync
	octavia-db-manage --config-file /etc/octavia/octavia.conf upgrade head
	designate-manage database sync
) &
first=$!
(
	keystone-manage db_sync
	keystone-manage fernet_setup --keystone-user root --keystone-group root
	keystone-manage credential_setup --keystone-user root --keystone-group root
	placement-manage db sync
	cinder-manage db sync
) &
second=$!
nova-manage api_db sync
nova-manage cell_v2 map_cell0
nova-manage cell_v2 create_cell --name one --transport-url rabbit://guest:guest@127.0.0.1:5672/
nova-manage db sync

cd /etc/swift
for ring in object:6200 container:6201 account:6202; do
	builder=${ring%:*}.builder
	swift-ring-builder $builder create 4 1 1
	swift-ring-builder $builder add r1z1-127.0.0.1:${ring#*:}/one 1
	swift-ring-builder $builder rebalance
done

wait $first
wait $second
kill $server
wait $server
