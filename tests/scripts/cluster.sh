#!/usr/bin/env bash
# Shards run under GNU Parallel must add up to the report of one run. $1 is the program.
set -euo pipefail
playtest=("$1" playtest duel orbs --orange search:50 --blue search:50 --games 60 --probes all)
# A shard does not know its rules' file, so its commands to try say RULES.
figures() { sed 's/"next": "[^"]*"//g'; }
whole=$("${playtest[@]}" --format json | figures)
merged=$(parallel --quote "${playtest[@]}" --jobs 1 --shard {}/7 ::: {1..7} | "$1" report - --format json | figures)
[ -n "$whole" ] && [ "$whole" = "$merged" ]
echo "cluster: 7 shards give the same report as one run"
