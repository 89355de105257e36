#!/usr/bin/env bash
# run.sh [--minutes N] [--seed N]: the soak, beside a PostgreSQL of its own. Its mount namespace is private, so the
# disks that it fills exist for it alone. PENSTOCK names another executable.
set -euo pipefail
root=$(realpath "$(dirname "$0")/../..")
export PENSTOCK=${PENSTOCK:-$root/build/release/bin/penstock}
export PYTHONPATH=$root/tests:$root/tests/services PYTHONPYCACHEPREFIX=$root/build/pycache

# Root must stay root, to start PostgreSQL as its owner. Others need a user namespace in order to mount.
rights=()
[ "$(id -u)" = 0 ] || rights=(--map-current-user --keep-caps)
exec "$root/scripts/with-postgres.sh" --logical unshare --mount "${rights[@]}" \
    "$root/build/servers/python/bin/python" -m soak "$@"
