#!/usr/bin/env bash
# tidy.sh FILE: runs clang-tidy on one source file, unless the same content has passed before.
# Passes are remembered by content alone, so all of a user's checkouts share them.
set -euo pipefail
cd "$(dirname "$0")/.."

file=$1
cache=${XDG_CACHE_HOME:-$HOME/.cache}/penstock/clang-tidy

# Prints a file's path and those of the project's headers that it includes, directly or not.
declare -A seen
with_headers() {
    local header path
    seen[$1]=1
    echo "$1"
    while read -r header; do
        for path in "$header" "${1%/*}/$header"; do
            if [ -f "$path" ] && [ -z "${seen[$path]:-}" ]; then
                with_headers "$path"
            fi
        done
    done < <(sed -n 's/^#include "\(.*\)".*/\1/p' "$1")
}

# TIDY_CHANGED lists what differs from a commit at which every file passed.
if [ -n "${TIDY_CHANGED+set}" ] && ! grep -q -F -x -f <(with_headers "$file" && printf '%s\n' .clang-tidy environment.yml) <<<"$TIDY_CHANGED"; then
    exit 0
fi

key=$({
    with_headers "$file"
    printf '%s\n' .clang-tidy environment.yml "$(command -v clang-tidy)"
} | xargs -d '\n' b2sum | b2sum --length 160 | cut -d ' ' -f 1)
[ ! -e "$cache/$key" ] || exit 0

if ! output=$(clang-tidy -p build/tidy --quiet --extra-arg=-w "$file" 2>&1); then
    grep -v -E '^[0-9]+ (warning|error).* generated\.$' <<<"$output" >&2
    exit 1
fi
mkdir -p "$cache"
touch "$cache/$key"
