#!/usr/bin/env bash
# Shards that are run under GNU Parallel must add up to the report of one run. $1 is the program.
set -euo pipefail
slither=$1

# Runs the command that follows $1 whole, and then in that many shards.
compare() {
    local shards=$1 whole merged
    shift
    whole=$("$slither" "$@" --format json)
    merged=$(seq "$shards" | parallel --quote "$slither" "$@" --jobs 1 --shard "{}/$shards" | "$slither" report - --format json)
    [ -n "$whole" ]
    [ "$whole" = "$merged" ]
    echo "cluster: $shards shards of a $1 give the same report as one run"
}

compare 7 playtest duel orbs --orange search:50 --blue search:50 --games 60 --probes all
compare 3 balance duel --strength 10 --effort 0.01
