#!/usr/bin/env bash
# sanitize.sh address|thread [CTEST_OPTION...]: builds build/address or build/thread, and runs the tests there.
set -euo pipefail
cd "$(dirname "$0")/.."

kind=$1
shift
folder=$PWD/build/$kind
declare -A flags=([address]="-fsanitize=address,undefined -fno-sanitize-recover=undefined" [thread]=-fsanitize=thread)
# With sanitizers, GCC takes set values in the standard library for unset.
[ -f "$folder/build.ninja" ] || cmake -S . -B "$folder" -G Ninja -DCMAKE_BUILD_TYPE=Sanitize \
    -DCMAKE_CXX_FLAGS_SANITIZE="-O1 -g1 -fno-omit-frame-pointer -Wno-maybe-uninitialized ${flags[$kind]}" \
    -DCMAKE_CXX_COMPILER_LAUNCHER=ccache -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=mold
ninja -C "$folder" -j "$(nproc)" all tests

# Reports go to files, since many tests expect the program to fail and would not tell a report from that.
rm -rf "$folder/reports"
mkdir "$folder/reports"
common="log_path=$folder/reports/report log_exe_name=1"
export UBSAN_OPTIONS="$common print_stacktrace=1"
# Tests preload eatmydata and faketime, which then come before the sanitizer's library.
export ASAN_OPTIONS="$common verify_asan_link_order=0 quarantine_size_mb=32 suppressions=$PWD/tests/sanitizers/address.txt"
export TSAN_OPTIONS="$common suppressions=$PWD/tests/sanitizers/threads.txt ignore_noninstrumented_modules=1"

status=0
scripts/with-postgres.sh ctest --test-dir "$folder" --output-on-failure --no-tests=error --timeout 1800 -j "$(nproc)" "$@" || status=$?
if [ -n "$(ls "$folder/reports")" ]; then
    sed -n '/^SUMMARY\|runtime error/p' "$folder"/reports/* | sort | uniq -c | sort -rn
    echo "The reports are in $folder/reports." >&2
    status=1
fi
exit $status
