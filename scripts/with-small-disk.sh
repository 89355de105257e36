#!/usr/bin/env bash
# with-small-disk.sh COMMAND...: gives the command a private file system of 32 MB to fill, named by
# PENSTOCK_TEST_SMALL_DISK. Where the system allows no mount namespaces, the command runs without it.
set -euo pipefail

disk=$(mktemp -d -t penstock-disk.XXXXXX)
trap 'rmdir "$disk"' EXIT

if unshare --map-root-user --mount mount -t tmpfs tmpfs "$disk" 2>/dev/null; then
    # shellcheck disable=SC2016 # the inner shell expands these
    PENSTOCK_TEST_SMALL_DISK=$disk unshare --map-root-user --mount \
        sh -c 'mount -t tmpfs -o size=32m tmpfs "$PENSTOCK_TEST_SMALL_DISK" && exec "$@"' sh "$@"
else
    "$@"
fi
