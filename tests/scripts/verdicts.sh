#!/usr/bin/env bash
# A verdict of "slither balance" must not hang on its seed. $1 is the program.
set -euo pipefail
slither=$1
failures=0

verdict() {
    "$slither" balance "$@" --format json | sed 's/.*"verdict": "\([a-z]*\)".*/\1/'
}

# Prints the claim $1, and whether the test that follows it holds.
claim() {
    local text=$1
    shift
    if "$@"; then echo "met     $text"; else echo "MISSED  $text"; failures=$((failures + 1)); fi
}

# Sets `drawn` to one of its arguments. Bash's own $RANDOM differs between versions.
state=1
draw() {
    state=$(((state * 1103515245 + 12345) % 2147483648))
    shift $((state / 65536 % $#))
    drawn=$1
}

draw_variant() {
    settings=()
    for choices in 'board.size 7 9 9x11 11' 'board.shrink 0 8 15' 'move.self pass block crash' \
        'dash.steps 0 3 4' 'dash.rest 0 2' 'growth.shared no yes' 'end.hunger 0 4 8' \
        'contact.head_on mover shorter block' 'contact.touch enter enter beside'; do
        read -r key values <<< "$choices"
        draw $values
        settings+=(--set "$key=$drawn")
    done
}

duel=$(for seed in {1..10}; do verdict duel --seed "$seed"; done)
echo "duel on ten seeds:" $duel
claim "duel is never orange" test "$(grep -c orange <<< "$duel")" -eq 0
claim "duel is blue eight times or more" test "$(grep -c blue <<< "$duel")" -ge 8

for side in orange blue; do
    claim "a bonus of three is found for $side" \
        test "$(verdict duel --set "setup.${side}_bonus=3")" = "$side"
done

# Fewer games and weaker players than usual, to be quick.
opposites=0
for _ in {1..20}; do
    draw_variant
    both=$(for seed in 1 2; do
        verdict "${settings[@]}" --strength 40 --effort 0.33 --seed "$seed" 2> /dev/null
    done)
    echo $both "${settings[*]}" | sed 's/ --set//g'
    [[ $both != *orange* || $both != *blue* ]] || opposites=$((opposites + 1))
done
claim "none of twenty random variants gets opposite verdicts" test "$opposites" -eq 0
exit $((failures > 0))
