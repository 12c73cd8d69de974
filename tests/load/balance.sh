#!/usr/bin/env bash
# Usage: balance.sh SERVER_PROGRAM
# Has bots play every mode on 20 seeds, prints the manual's tables, and fails if a target is missed.
set -euo pipefail
export LC_ALL=C

readonly server=$1 seeds=20
declare -i misses=0 wins=0 shortest=0 median=0 longest=0
runs=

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

# measure OUTCOME FLAG... keeps the results in `runs`, counts those that end so in `wins`, and notes their lengths in
# seconds.
measure() {
    local -a lengths
    runs=$(play "${@:2}")
    expect "a run with ${*:2} did not end in an hour" "$(grep -c running <<<"$runs") == 0"
    mapfile -t lengths < <(awk -v outcome="$1" '$1 == outcome { print $2 }' <<<"$runs")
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

# Prints the wave of each loss in `runs`.
lost_waves() {
    awk '$1 == "lost" { print $3 }' <<<"$runs"
}

# row BOTS LEVEL
row() {
    local -r span=$( ((wins == 0)) || echo "$(clock "$shortest") to $(clock "$longest")")
    local -r losses=$(lost_waves | sort -n | uniq -c | awk '{ printf "%s%d × %d", (NR > 1 ? ", " : ""), $1, $2 }')
    echo "| $1 | $2 | $wins of $seeds | $span | $losses |"
}

practice() {
    local objective
    measure won --mode campaign --bots "$1" --practice
    row "$1" practice
    expect "a practice run of $1 was not won" "wins == seeds"
    for objective in nests rescue escort beacon hunt keg; do
        expect "no practice run of $1 did $objective" "$(grep -cw "$objective" <<<"$runs") > 0"
    done
}

# campaign BOTS adds the waves of its losses on normal to `normal_losses`.
campaign() {
    local level
    local -A percent
    for level in easy normal hard; do
        measure won --mode campaign --bots "$1" --difficulty "$level"
        row "$1" "$level"
        expect "a win on $level is not 18 to 35 minutes long" "wins == 0 || (shortest >= 18 * 60 && longest <= 35 * 60)"
        percent[$level]=$((100 * wins / seeds))
        [[ $level != normal ]] || mapfile -t -O "${#normal_losses[@]}" normal_losses < <(lost_waves)
    done
    expect "normal is not won 30 to 70% of the time" "${percent[normal]} >= 30 && ${percent[normal]} <= 70"
    expect "easy is not won 20 points more than normal" "${percent[easy]} >= ${percent[normal]} + 20"
    expect "hard is not won 20 points less than normal" "${percent[hard]} <= ${percent[normal]} - 20"
    practice "$1"
}

# endless MODE LEAST MOST gives the target for one bot's median, in seconds.
endless() {
    measure lost --mode "$1" --bots 1
    echo "| $1 | $(clock "$median") | $(clock "$shortest") to $(clock "$longest") |"
    expect "the median in $1 is not $2 to $3 s" "median >= $2 && median <= $3"
}

printf '| Bots | Difficulty | Won | Length of a win | Losses × wave |\n|---|---|---|---|---|\n'
normal_losses=()
campaign 1
campaign 4
practice 16
for wave in 4 8 12 16 20; do
    expect "the boss of wave $wave causes over 40% of the losses on normal" \
        "$(printf '%s\n' "${normal_losses[@]}" | grep -cx "$wave") * 100 <= 40 * ${#normal_losses[@]}"
done
printf '\n| Mode | Median | Range |\n|---|---|---|\n'
endless classic 60 180
endless defend 180 600
endless monkeys 60 600
endless snake 60 600
((misses == 0))
