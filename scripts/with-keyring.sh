#!/usr/bin/env bash
# with-keyring.sh COMMAND...: runs the command on a session bus of its own with an empty, unlocked
# gnome-keyring, and removes both afterwards.
set -euo pipefail

if [ "${1:-}" != --on-bus ]; then
    folder=$(mktemp -d -t penstock-keyring.XXXXXX)
    trap 'rm -rf "$folder"' EXIT
    HOME=$folder XDG_DATA_HOME=$folder XDG_RUNTIME_DIR=$folder dbus-run-session -- "$0" --on-bus "$@"
    exit
fi
shift

gnome-keyring-daemon --foreground --components=secrets --unlock < <(printf keyring-password) >/dev/null &
daemon=$!
trap 'kill $daemon; wait' EXIT
until dbus-send --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.GetNameOwner \
    string:org.freedesktop.secrets >/dev/null 2>&1; do
    kill -0 $daemon
    sleep 0.02
done
"$@"
