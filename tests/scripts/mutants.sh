#!/usr/bin/env bash
# Breaks the rules one at a time, in a copy, and fails unless a test of that part notices each.
set -euo pipefail
shopt -s inherit_errexit
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cp -r Makefile engine cli rules tests "$scratch"
cd "$scratch"

# Prints the first test of the suites that fails, if any does.
first_failure() {
    make -s BUILD=build WASM_CC=false CFLAGS='-O1 -w' build/run-tests build/slither >&2
    for suite in $suites; do CK_RUN_SUITE=$suite build/run-tests || true; done |
        awk -F: '/:[EF]:/ && !found { found = $5 } END { print found }'
}

# A suite that fails anyway would seem to catch everything.
use_suites() {
    local failed
    suites=$*
    failed=$(first_failure)
    [ -z "$failed" ] || { echo "$failed fails with nothing broken"; exit 1; }
}

mutate() {
    local rule=$1 file=engine/$2 original failed
    original=$(< "$file")
    [[ $original == *"$3"* ]] || { echo "$file no longer has: $3"; exit 1; }
    printf '%s\n' "${original/"$3"/"$4"}" > "$file"
    failed=$(first_failure)
    printf '%s\n' "$original" > "$file"
    [ -n "$failed" ] || { echo "no test noticed: $rule"; exit 1; }
    echo "$rule: caught by $failed"
}

use_suites movement placing
mutate "turning back" play/movement.h 'direction == effect->snake.back &&' 'false &&'
mutate "the dash's cost" play/movement.h 'min_int(effect->in_force->dash.cost,' 'min_int(0,'
mutate "the dash's length" play/movement.h 'length < in_force->dash.min_length' 'length <= in_force->dash.min_length'
mutate "entering an area" variant/rules.h '& ~rules->area_bit[from]' ''
mutate "revisiting" play/movement.h 'revisit == REVISIT_NEVER' 'revisit != REVISIT_NEVER'
mutate "head-on" play/movement.h 'length > other_length' 'length < other_length'
mutate "the tail's space" play/movement.h 'span - effect->steps, 0)' 'span - effect->steps + 1, 0)'
mutate "hunger" play/movement.h 'effect->fed ? 0 : effect->snake.hunger + 1' 'effect->snake.hunger + 1'
mutate "the turn limit" play/referee.h ' + rules_placings(rules)' ''
mutate "the home row" play/placing.c 'on_edge |= from_home == 0' 'on_edge |= from_home <= 1'

use_suites added_rules vectors
mutate "resting" play/movement.h 'snake->rest > 0 ' 'snake->rest > 1 '
mutate "a head that blocks" play/movement.h 'head_on == HEAD_ON_BLOCK' 'head_on > HEAD_ON_BLOCK'
mutate "shared growth" play/apply.c 'settings->growth.shared &&' 'false &&'
mutate "the bonus" play/placing.c 'length + settings_bonus' 'length + 0 * settings_bonus'
mutate "a closed ring" play/rings.c 'position->cells[space] |= CELL_WALL;' ''

use_suites conditions vectors
mutate "a bite's reach" play/movement.h 'segment <= effect->in_force->bite' 'segment < effect->in_force->bite'
mutate "biting a head" play/movement.h 'segment > 0 &&' ''
mutate "the fewest steps" play/movement.h 'count >= steps.low' 'count >= 1'
mutate "whose goal" play/movement.h '] & in_force->goal)' '])'
mutate "after a dash" variant/condition.c 'situation.after_dash || ' 'true || '
mutate "the most bends" play/movement.h 'effect->bends <= gait.bends' 'effect->bends - 1 <= gait.bends'
mutate "setting off ahead" play/movement.h 'return is_ahead ||' 'return true ||'
mutate "poison spares the head" play/movement.h 'amount, effect->snake.length - 1' 'amount, effect->snake.length'
mutate "on a space" variant/situations.c 'is_there = !when->spaces[0] ||' 'is_there = true ||'

use_suites properties
mutate "plain dashes" moves/plain_moves.c 'kind <= MOVE_DASH' 'kind < MOVE_DASH'
mutate "a tail that stays" moves/route_judge.c '(met.tail & feeding)' '0'
mutate "a head that can be caught" moves/route_judge.c 'own->length >= position' 'own->length > position'
mutate "routes that merge" moves/route_judge.c '& ~merged' ''
mutate "starving" moves/route_judge.c 'in_force->dash.cost + 1' '1'
mutate "a bite that the tables miss" moves/route_judge.c 'doubts |= met.other;' ''
mutate "poison that clears the way" moves/route_judge.c ': met.own | met.other)' ': met.other)'
mutate "starving after poison" moves/route_judge.c 'hunger > 0 ? FULL_MASK' 'hunger < 0 ? FULL_MASK'
mutate "a dash that is paid for" moves/route_table_build.c 'charged ? builder->in_force->dash.cost : 0' '0'
mutate "a route that meets itself" moves/route_table_build.c 'meets_itself(route) &&' 'false &&'
