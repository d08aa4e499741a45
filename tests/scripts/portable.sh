#!/usr/bin/env bash
# Compiles, but neither links nor runs, the source for macOS and FreeBSD. Zig's C compiler has their
# headers; those of the three libraries are borrowed from this machine.
set -euo pipefail
zig=${ZIG:-zig}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
for header in readline curses.h ncurses_dll.h unctrl.h jansson.h jansson_config.h; do
    cp -RL "/usr/include/$header" "$scratch"
done
for target in aarch64-macos x86_64-freebsd; do
    printf '%s\n' engine/*.c engine/*/*.c cli/*.c cli/*/*.c |
        xargs -P "$(getconf _NPROCESSORS_ONLN)" -I{} "$zig" cc -target $target "$@" -Icli \
            -isystem "$scratch" -Werror -Wno-enum-float-conversion -c {} -o "$scratch/object.o"
    echo "$target: compiles"
done
