#!/bin/sh
# Makes the databases in this folder. Needs Debian's rpm, sqlite3 and db-util.
set -eu
out=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"

# The description's size decides whether a header spills onto further pages.
for package in chrony:10 iptables-nft:9000 removed:10 late:10; do
	name=${package%:*}
	cat >spec <<-END
		Name: $name
		Version: 4.5
		Release: 1.el9
		Summary: fixture
		License: none
		BuildArch: noarch
		Provides: $name-alias = 1
		%description
		$(yes filler | head -c "${package#*:}")
		%files
	END
	rpmbuild --quiet -bb --define "_topdir /tmp/rpmdb-fixture" --define "_rpmdir $work" --define "_buildhost fixture" spec
done
rm -r /tmp/rpmdb-fixture
rpm="rpm --dbpath $work/db --justdb --nodeps"
$rpm -i noarch/chrony-* noarch/iptables-* noarch/removed-*
$rpm -e removed

# rpm no longer writes Berkeley DB, so its headers are loaded by that library's own tool.
{
	printf 'VERSION=3\nformat=bytevalue\ntype=hash\ndb_pagesize=4096\nHEADER=END\n 00000000\n 03000000\n'
	sqlite3 db/rpmdb.sqlite "select printf(' %02x000000', hnum) || char(10) || ' ' || lower(hex(blob)) from Packages"
	echo DATA=END
} | db_load Packages

# While a reader has a transaction open, the last package stays in the write-ahead log.
sqlite3 db/rpmdb.sqlite begin 'select count(*) from Packages' ".system $rpm -i noarch/late-* && cp db/rpmdb.sqlite db/rpmdb.sqlite-wal ."
for file in Packages rpmdb.sqlite rpmdb.sqlite-wal; do
	gzip -9 --no-name <"$file" >"$out/$file.gz"
done
