#!/usr/bin/env bash
# Usage: build_balance.sh SERVER_PROGRAM
# Has one bot play every hunter and gun, several perils and Horde, prints the manual's figures, and fails if builds
# are too alike or a choice is too strong or too weak.
# shellcheck disable=SC2016 # The dollar signs in single quotes are jq's.
set -euo pipefail
export LC_ALL=C

readonly server=$1
readonly -a hunters=(prince poacher friar knight sapper witch) guns=(double pump blunderbuss long drum mortar)
declare -i misses=0
runs=

# Keeps in `runs` a JSON list with the outcome and the build of a run for each line of flags on stdin.
play() {
    runs=$(xargs -L 1 -P "$(nproc)" bash -o pipefail -c \
        '"$@" | jq -c "{won: (.outcome == \"won\"), outcome, seconds, kills} + .builds[0]"' bash \
        "$server" --simulate 3600 --report /dev/stdout --bots 1 | jq -s -c .)
    expect "a run did not end in an hour" 'all(.outcome != "running")'
}

# seeds COUNT FLAG...
seeds() {
    seq "$1" | sed "s/^/${*:2} --seed /"
}

readonly definitions='
    def wins: map(select(.won));
    def percent_won: 100 * (wins | length) / length;
    def items: (.upgrades | keys) + .relics;
    # Of the smaller of each two builds.
    def percent_shared: [map(items) as $all | range(length) as $i | range($i) as $j | [$all[$i], $all[$j]]
        | 100 * (.[0] - (.[0] - .[1]) | length) / ([map(length) | min, 1] | max)] | add / length;
    def commonest: length as $count | [.[].upgrades | keys[]] | group_by(.) | max_by(length)
        | {id: .[0], percent: (100 * length / $count)};
    def evolutions_reached: [.[].upgrades | keys[]] | unique | . - (. - $evolutions);'

# The manual's table is checked against the game's rows.
evolutions=$(sed -n '/<!-- table: evolutions/,/<!-- end/s/^| `\([a-z-]*\)`.*/\1/p' "$(dirname "$0")/../../docs/players/builds.md" |
    jq -R . | jq -s -c .)
readonly evolutions

ask() {
    jq -r --argjson evolutions "$evolutions" "$definitions $1" <<<"$runs"
}

# expect COMPLAINT JQ_CONDITION
expect() {
    if [[ $(ask "$2") != true ]]; then
        echo "balance: $1" >&2
        misses+=1
    fi
}

variety() {
    play < <(seeds 40 --mode campaign)
    printf '| Over 40 runs on normal | |\n|---|---|\n'
    ask '"| Won | \(wins | length) |",
        "| Upgrades and relics that two builds share | \(percent_shared | round)% |",
        "| The same for two winning builds | \(wins | percent_shared | round)% |",
        "| The commonest upgrade in the wins | \(wins | commonest | "`\(.id)`, in \(.percent | round)%") |",
        "| Evolutions reached | \(evolutions_reached | length) of \($evolutions | length) |"'
    expect "two builds share over 30%" 'percent_shared <= 30 and (wins | percent_shared) <= 30'
    expect "an upgrade is in over 60% of the wins" '(wins | commonest).percent <= 60'
    expect "an evolution is never reached" '($evolutions | length) >= 10 and $evolutions - evolutions_reached == []'
}

# Each pair plays five seeds of its own, so each hunter and each gun has 30 runs.
loadouts() {
    local -i run
    local key
    play < <(for ((run = 0; run < 180; ++run)); do
        echo "--mode campaign --seed $((run + 1)) --hunter ${hunters[run % 6]} --gun ${guns[(run / 6 + run) % 6]}"
    done)
    for key in hunter gun; do
        printf '\n| %s | Won on normal |\n|---|---|\n' "${key^}"
        ask "group_by(.$key)[] | \"| \`\(.[0].$key)\` | \(wins | length) of \(length) |\""
        expect "a $key does not win 25 to 75% of its runs" "group_by(.$key) | all(percent_won | . >= 25 and . <= 75)"
    done
}

perils() {
    local -i peril wins_before=41
    printf '\n| Peril | Won |\n|---|---|\n'
    for peril in 1 5 10; do
        play < <(seeds 40 --peril "$peril")
        echo "| $peril | $(ask 'wins | length') of 40 |"
        expect "peril $peril is won no less often than the one before" "(wins | length) < $wins_before"
        wins_before=$(ask 'wins | length')
    done
}

horde() {
    play < <(seeds 20 --mode horde)
    ask '"\nHorde: \(wins | length) of \(length) reach the dawn. The median run lasts \(map(.seconds) | sort
        | .[length / 2 | floor] | round) s, and the most kills are \(map(.kills) | max)."'
    expect "the dawn is not reached in 10 to 50% of runs" 'percent_won | . >= 10 and . <= 50'
}

variety
loadouts
perils
horde
((misses == 0))
