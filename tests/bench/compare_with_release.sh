#!/usr/bin/env bash
# Usage: compare_with_release.sh BENCHMARK DIRECTORY
# Builds release 0.1.0 from git into DIRECTORY, and times its tick with 10,000 monsters against BENCHMARK's. The two
# take turns, so that both meet the same noise from the rest of the machine.
set -euo pipefail

readonly current=$1 directory=$2 release=bc1a223 rounds=9

if [[ ! -e $directory/run ]]; then
    mkdir -p "$directory"
    git -C "$(dirname "${BASH_SOURCE[0]}")/../.." archive "$release" | tar -x -C "$directory"
fi
bash "$directory/run" bench --benchmark_list_tests >/dev/null

tick_ms() {
    "$1" --benchmark_filter='^tick/10000/' 2>/dev/null | awk '/^tick/ { print $2 }'
}

for ((round = 0; round < rounds; ++round)); do
    echo "$(tick_ms "$directory/build/tests/buckshot_bench") $(tick_ms "$current")"
done | awk '{ printf "0.1.0: %s ms, now: %s ms\n", $1, $2; before += $1; now += $2 }
    END { printf "mean: %.2f ms against %.2f ms, or %.3f of its time\n", now / NR, before / NR, now / before }'
