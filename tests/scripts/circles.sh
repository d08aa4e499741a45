#!/usr/bin/env bash
# Fails if files, or folders, depend on each other in a circle. A .c and its .h count as one, and
# both what they include and what their objects in the folder $1 call are dependencies.
set -euo pipefail
build=$1

includes() {
    grep -o '^#include "[^"]*"' engine/*.[ch] engine/*/*.[ch] cli/*.[ch] cli/*/*.[ch] |
        sed -E 's/\.[ch]:#include "(.*)\.h"/ \1/' | while read -r file header; do
        [ -e "engine/$header.h" ] && echo "$file engine/$header" || echo "$file cli/$header"
    done
}

calls() {
    for source in engine/*.c engine/*/*.c cli/*.c cli/*/*.c; do
        [ -e "$build/${source%.c}.o" ] || continue # it is only for the browser
        nm -g "$build/${source%.c}.o" | sed "s|^|${source%.c} |"
    done | awk '$(NF - 1) == "U" { uses[$1 " " $NF] } $(NF - 1) != "U" { home[$NF] = $1 }
        END { for (use in uses) { split(use, part); if (part[2] in home) print part[1], home[part[2]] } }'
}

files=$(includes; calls)
folders=$(sed -E 's,/[a-z0-9_]+( |$),\1,g' <<< "$files")
for edges in "$files" "$folders"; do
    # BSD's tsort reports a circle without failing.
    complaint=$(sort -u <<< "$edges" | tsort 2>&1 > /dev/null) && [ -z "$complaint" ] || {
        echo "$complaint"
        exit 1
    }
done
echo "no circles among $(tr ' ' '\n' <<< "$files" | sort -u | wc -l) files"
