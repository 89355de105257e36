#!/usr/bin/env bash
# lint.sh [--record | FILE...]: checks these files, or the whole project. Every check runs, and any finding fails.
# --record notes in .ci/linted that the current commit has passed.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ "${1:-}" = --record ]; then
    [ -z "$(git status --porcelain)" ] || { echo "Commit your changes first." >&2 && exit 2; }
    scripts/lint.sh
    git rev-parse HEAD >.ci/linted
    exit
fi
if changed=$(git diff --name-only "$(cat .ci/linted 2>/dev/null)" -- 2>/dev/null); then
    TIDY_CHANGED=$changed$'\n'$(git ls-files --others --exclude-standard)
    export TIDY_CHANGED
fi

if [ $# -gt 0 ]; then
    files=$(realpath --canonicalize-existing --relative-to . "$@")
else
    files=$(git ls-files --cached --others --exclude-standard | xargs -d '\n' ls -d 2>/dev/null || true)
fi

# each PATTERN XARGS_ARGUMENT...: runs a command on the files whose path matches
each() {
    { grep -E "$1" <<<"$files" || true; } | xargs -r -d '\n' "${@:2}"
}

status=0
each '\.(cpp|h)$' clang-format --dry-run --Werror || status=1
each '\.sh$|^dev$|^\.ci/run$' shellcheck --external-sources || status=1
each '\.py$' build/servers/python/bin/ruff check --quiet || status=1
each '\.py$' build/servers/python/bin/ruff format --quiet --check || status=1
if grep -rlw QSaveFile engine app ui | grep -vx engine/core/save_file.h; then
    echo "Use SaveFile in these: QSaveFile commits a file that a full disk has cut short." >&2
    status=1
fi

each '^(bench|tests/soak)/.*\.py$' build/servers/python/bin/mypy --strict --cache-dir build/mypy --no-error-summary || status=1

# Some sources include what moc generates.
ninja -C build/release --quiet build.ninja >/dev/null
ninja -C build/release -t targets all | sed -n 's/^\([A-Za-z0-9_]*_autogen\): phony$/\1/p' |
    xargs -r ninja -C build/release --quiet >/dev/null
# clang-tidy cannot read GCC's precompiled headers. Without them it also finds a missing #include.
mkdir -p build/tidy
sed 's/ -include [^ ]*cmake_pch.hxx//' build/release/compile_commands.json >build/tidy/compile_commands.json
each '\.cpp$' -n 1 -P "$(nproc)" scripts/tidy.sh || status=1

if [ $# -eq 0 ] && [ -x scripts/translations.sh ]; then
    scripts/translations.sh check || status=1
fi
exit $status
