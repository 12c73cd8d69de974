#!/usr/bin/env bash
# Usage: balance.sh SERVER_PROGRAM
# Has bots play every mode on 20 seeds, prints the manual's tables, and fails if a target is missed.
set -euo pipefail
export LC_ALL=C

readonly server=$1 seeds=20
declare -i misses=0 wins=0 shortest=0 median=0 longest=0

# outcome_of COMMAND... prints "OUTCOME SECONDS WAVE OBJECTIVE..." from the command's report. The objectives are
# those that were done.
outcome_of() {
    "$@" | jq -r '[.outcome, (.seconds | floor), .wave, (.objectives[]? | select(.done) | .id)] | join(" ")'
}
export -f outcome_of

# play FLAG... prints that for each seed, the shortest run first.
play() {
    seq "$seeds" | xargs -n 1 -P "$(nproc)" bash -o pipefail -c 'outcome_of "$@"' bash \
        "$server" --simulate 3600 --report /dev/stdout "$@" --seed | sort -n -k 2
}

# measure OUTCOME FLAG... counts the runs that end so in `wins`, and notes their lengths in seconds.
measure() {
    local runs
    local -a lengths
    runs=$(play "${@:2}")
    expect "a run with ${*:2} did not end in an hour" "$(grep -c running <<<"$runs") == 0"
    mapfile -t lengths < <(sed -n "s/^$1 //p" <<<"$runs")
    wins=${#lengths[@]}
    ((wins > 0)) || lengths=(0)
    shortest=${lengths[0]} median=${lengths[wins / 2]} longest=${lengths[-1]}
}

# expect COMPLAINT CONDITION
expect() {
    if ! (($2)); then
        echo "balance: $1" >&2
        misses+=1
    fi
}

clock() {
    printf '%d:%02d' $(($1 / 60)) $(($1 % 60))
}

campaign() {
    local -ri bots=$1
    local level
    local -A won
    for level in easy normal hard practice; do
        if [[ $level == practice ]]; then
            measure won --mode campaign --bots "$bots" --practice
        else
            measure won --mode campaign --bots "$bots" --difficulty "$level"
            expect "a win on $level is not 18 to 35 minutes long" "wins == 0 || (shortest >= 18 * 60 && longest <= 35 * 60)"
        fi
        won[$level]=$wins
        echo "| $bots | $level | $wins of $seeds | $( ((wins == 0)) || echo "$(clock "$shortest") to $(clock "$longest")") |"
    done
    expect "normal is not won 20 to 80% of the time" "${won[normal]} * 5 >= seeds && ${won[normal]} * 5 <= seeds * 4"
    expect "the difficulties are out of order" "${won[easy]} > ${won[normal]} && ${won[normal]} > ${won[hard]}"
    expect "a practice run was not won" "${won[practice]} == seeds"
}

# endless MODE LEAST MOST gives the target for one bot's median, in seconds.
endless() {
    measure lost --mode "$1" --bots 1
    echo "| $1 | $(clock "$median") | $(clock "$shortest") to $(clock "$longest") |"
    expect "the median in $1 is not $2 to $3 s" "median >= $2 && median <= $3"
}

printf '| Bots | Difficulty | Won | Length of a win |\n|---|---|---|---|\n'
campaign 1
campaign 4
printf '\n| Mode | Median | Range |\n|---|---|---|\n'
endless classic 60 180
endless horde 300 900
endless defend 180 600
endless monkeys 60 600
endless snake 60 600
((misses == 0))
