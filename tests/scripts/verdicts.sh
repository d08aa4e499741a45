#!/usr/bin/env bash
# Checks that the interval of "slither balance" covers what another seed would change. $1 is the
# program. The runs have the fewest clubs that give a verdict, which is the hardest case.
set -euo pipefail
slither=$1
SEEDS=20
FEWEST_HOLDING=17

# Prints the headline's value, and the two ends of its interval.
headline() {
    "$slither" balance chase --strength 50 "$@" --format json |
        python3 -c 'import json, sys; print(*json.load(sys.stdin)["trained"]["chosen"].values())'
}

read -r truth low high < <(headline --effort 3 --seed 1000)
echo "a long run gives $truth ($low to $high)"
holding=0
for seed in $(seq $SEEDS); do
    read -r value low high < <(headline --effort 0.25 --seed "$seed")
    echo "seed $seed gives $value ($low to $high)"
    if awk "BEGIN { exit !($low <= $truth && $truth <= $high) }"; then
        holding=$((holding + 1))
    fi
done
echo "$holding of $SEEDS intervals hold the long run's value; at least $FEWEST_HOLDING should"
[ $holding -ge $FEWEST_HOLDING ]
