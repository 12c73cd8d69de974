#!/usr/bin/env bash
# Usage: golden_test.sh GOLDEN_SH
# Shows that changed results can be neither passed nor recorded without a new protocol version.
set -euo pipefail

readonly golden=$1
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

# expect STATUS COMMAND VERSION HASH
expect() {
    printf '#!/bin/sh\necho protocol %s; echo run %s\n' "$3" "$4" >program
    chmod +x program
    local status=0
    bash "$golden" "$2" ./program recorded 2>/dev/null || status=$?
    if ((status != $1)); then
        echo "FAILED: $2 of protocol $3 with hash $4 gave status $status" >&2
        exit 1
    fi
}

printf 'protocol 3\nrun aaaa\n' >recorded
expect 0 check 3 aaaa
expect 1 check 3 bbbb
expect 1 refresh 3 bbbb
expect 1 refresh 2 bbbb
expect 1 check 4 bbbb
expect 0 check 3 aaaa
expect 0 refresh 4 bbbb
expect 0 check 4 bbbb
