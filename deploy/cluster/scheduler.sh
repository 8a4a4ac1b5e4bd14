#!/bin/sh
# Usage: scheduler.sh CERTIFICATES [HOST [PORT]]
set -eu
export DASK_DISTRIBUTED__COMM__REQUIRE_ENCRYPTION=True
# Dask's status pages ask for no certificate, so they stay on loopback.
exec dask scheduler --protocol tls --host "${2:-0.0.0.0}" --port "${3:-8786}" \
  --no-dashboard --dashboard-address 127.0.0.1:0 \
  --tls-ca-file "$1/ca.pem" --tls-cert "$1/scheduler.pem" --tls-key "$1/scheduler.key"
