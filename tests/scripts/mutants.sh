#!/usr/bin/env bash
# Breaks the rules one at a time, in a copy, and fails unless a rule's own test notices each.
set -euo pipefail
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -r Makefile engine rules tests "$scratch"
cd "$scratch"

mutate() {
    local rule=$1 file=engine/core/$2 original failed
    original=$(< "$file")
    [[ $original == *"$3"* ]] || { echo "$file no longer has: $3"; exit 1; }
    printf '%s\n' "${original/"$3"/"$4"}" > "$file"
    make -s BUILD=build CFLAGS=-w build/run-tests
    failed=$(for suite in movement placing; do CK_RUN_SUITE=$suite build/run-tests || true; done |
        awk -F: '/:[EF]:/ && !found { found = $5 } END { print found }')
    printf '%s\n' "$original" > "$file"
    [ -n "$failed" ] || { echo "no test noticed: $rule"; exit 1; }
    echo "$rule: caught by $failed"
}

mutate "turning back" step.h 'direction == walk->back &&' 'false &&'
mutate "the dash's cost" step.h 'walk->cost = settings->dash.cost' 'walk->cost = 0'
mutate "the dash's length" step.h 'length < settings->dash.min_length' 'length <= settings->dash.min_length'
mutate "entering an area" rules.h '& ~rules->area_bit[from]' ''
mutate "revisiting" step.h 'walk->spent | paying : paying' 'paying : walk->spent | paying'
mutate "head-on" step.h 'length > other_length' 'length < other_length'
mutate "the tail's space" step.h 'walk->span - walk->steps, 0)' 'walk->span - walk->steps + 1, 0)'
mutate "hunger" step.h 'walk->fed ? 0 : walk->hunger + 1' 'walk->hunger + 1'
mutate "the turn limit" game.c ' + rules_placings(rules)' ''
mutate "the home row" placing.c 'on_edge |= from_home == 0' 'on_edge |= from_home <= 1'
