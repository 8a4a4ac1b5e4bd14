#!/bin/sh
# Makes a private authority, and a key and certificate for each role. Usage: certificates.sh FOLDER
set -eu
umask 077
mkdir "$1"
cd "$1"
new_key="req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 3650"
openssl $new_key -subj "/CN=Inkwatch cluster" -keyout ca.key -out ca.pem -addext keyUsage=critical,keyCertSign
for role in scheduler worker coordinator; do
  openssl $new_key -subj "/CN=$role" -keyout $role.key -out $role.pem -CA ca.pem -CAkey ca.key \
    -addext basicConstraints=critical,CA:FALSE
done
