#!/usr/bin/env bash
# Usage: golden.sh check|refresh PROGRAM FILE
# Compares what PROGRAM prints with FILE, or replaces FILE with it. The first line of both is the protocol
# version, and a refresh is refused unless that has gone up.
set -euo pipefail

readonly file=$3
actual=$("$2")

if diff -u "$file" - <<<"$actual" | cut -c 1-160 >&2; then
    exit 0
fi
read -r _ recorded_version <"$file"
read -r _ version <<<"$actual"
if ((version <= recorded_version)); then
    echo "The rules or the wire format differ from protocol $recorded_version. If that is intended, raise" \
        "protocol_version in common/protocol/messages.hpp, then run ./run golden." >&2
    exit 1
fi
if [[ $1 == check ]]; then
    echo "The golden file is for protocol $recorded_version. Run ./run golden." >&2
    exit 1
fi
echo "$actual" >"$file"
