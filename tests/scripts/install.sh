#!/usr/bin/env bash
# Installs from the tarball $1 with gcc and from a clone with clang, removes the source, and uses
# each installation from another folder. The second is built as if without the tools for WebAssembly,
# and with -Ofast, and must still learn the same net as the program $2.
set -euo pipefail
tarball=$(realpath "$1")
built=$(realpath "$2")
project=$PWD
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
export HOME=$scratch XDG_STATE_HOME=$scratch/state XDG_CACHE_HOME=/dev/null/cache

try() {
    local compiler=$1 prefix=$scratch/$1
    local make=(make -s -C source BUILD=build CC="$compiler" CFLAGS="$3 -Werror" "${@:4}")
    "${make[@]}" all
    touch built
    "${make[@]}" install prefix="$prefix"
    [ -z "$(find source -newer built)" ]

    "${make[@]}" install PREFIX=/usr DESTDIR="$scratch/stage"
    grep -qx 'prefix=/usr' stage/usr/lib/pkgconfig/slither.pc
    "${make[@]}" uninstall PREFIX=/usr DESTDIR="$scratch/stage"
    [ -z "$(find stage -type f)" ]

    cp source/docs/examples/chooser.c .
    rm -rf source
    export PATH=$prefix/bin:$PATH PKG_CONFIG_PATH=$prefix/lib/pkgconfig
    slither --orange easy --blue greedy --seed 1 --log "$compiler.slither" < /dev/null > /dev/null
    slither replay "$compiler.slither" | grep -E 'wins|draw' > /dev/null
    slither playtest "$prefix/share/slither/rules/duel.ini" --games 4 --probes none | grep "Orange scores" > /dev/null

    # shellcheck disable=SC2046 # pkg-config's words are meant to be split
    "$compiler" -std=c11 -Wall -Wextra -Werror chooser.c $(pkg-config --cflags --libs slither) -o chooser
    ./chooser | grep 'after [0-9]* moves' > /dev/null
    [ -z "$(nm -g --defined-only "$prefix/lib/libslither.a" | awk 'NF == 3 && $3 !~ /^slither_/')" ]

    [ -s "$prefix/share/man/man1/slither.1" ]
    . "$prefix/share/bash-completion/completions/slither"
    COMP_WORDS=(slither playtest --vary end.hu) COMP_CWORD=3
    _slither
    [ "${COMPREPLY[*]}" = end.hunger= ]
    COMP_WORDS=("~/$compiler/bin/slither" --rules = du) COMP_CWORD=3
    _slither
    [ "${COMPREPLY[*]}" = duel ]
    COMP_WORDS=(slither --set "'move.steps when sh") COMP_CWORD=2
    _slither
    [ "${COMPREPLY[*]}" = 'move.steps when shorter' ]
    COMP_WORDS=(slither play --no) COMP_CWORD=2
    _slither
    [ "${COMPREPLY[*]}" = --no-mouse ]
    echo "install: $2, built by $compiler, works"
}

mkdir source && tar -xzf "$tarball" -C source --strip-components=1
try gcc "the tarball" -O2 WASM_FLAGS='-std=c11 -D_GNU_SOURCE -Iengine -Icli -w'
slither page chase | grep module_take_event > /dev/null
git clone -q "file://$project" source
try clang "a clone" -Ofast WASM_CC=false
[[ $(slither page chase 2>&1) == *"install clang"* ]]
[ "$(slither train duel --effort 0.002 --format net | cksum)" = "$("$built" train duel --effort 0.002 --format net | cksum)" ]
