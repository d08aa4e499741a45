#!/usr/bin/env bash
# Runs each fuzzer in the folder $1 for $2 inputs, from a fixed seed and a fresh corpus.
set -euo pipefail
project=$PWD
count=0
cd "$1"
rm -rf corpus && mkdir -p corpus/{log,rules,move} empty
cp "$project"/tests/data/format-1/{mini,orbs}.slither "$project"/docs/examples/*/*.slither \
    "$project"/tests/data/format-3/*.{slither,code} corpus/log
cp "$project"/rules/*.ini "$project"/docs/examples/*.ini corpus/rules
printf '%s\n' 'place h3 g2 f1' 'd9,e10,f11' 'NW-nw' 'move e8 f7' 'dash b1' 'd ne' 'h5' 'n' resign > corpus/move/forms
sed -n 's/.*"text": "\(\([^"\\]\|\\.\)*\)".*/\1/p' "$project/tests/data/inputs.jsonl" | while read -r text; do
    count=$((count + 1))
    printf '%b' "${text//\\\"/\"}" | tee "corpus/log/$count" "corpus/rules/$count" > "corpus/move/$count"
done
cd empty
for target in log rules move; do
    if ! ../fuzz-$target -seed="${FUZZ_SEED:-1}" -runs="$2" -max_len=4096 -artifact_prefix=../ \
        ../corpus/$target < /dev/null > ../$target.txt 2>&1; then
        tail -n 40 ../$target.txt
        exit 1
    fi
    echo "fuzz $target: $(tail -n 1 ../$target.txt)"
done
