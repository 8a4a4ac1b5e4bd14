#!/bin/sh
# One process a machine, whose threads share each index. Usage: worker.sh CERTIFICATES tls://HOST:8786 FOLDER [OPTION...]
set -eu
certificates=$1 scheduler=$2 folder=$3
shift 3
export DASK_DISTRIBUTED__COMM__REQUIRE_ENCRYPTION=True
# An index is memory that Dask can't spill, so a limit would only pause the worker.
exec dask worker "$scheduler" --protocol tls --local-directory "$folder" --memory-limit 0 \
  --no-dashboard --dashboard-address 127.0.0.1:0 \
  --tls-ca-file "$certificates/ca.pem" --tls-cert "$certificates/worker.pem" --tls-key "$certificates/worker.key" "$@"
