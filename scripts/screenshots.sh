#!/usr/bin/env bash
# screenshots.sh: remakes the pictures in docs/images from the real window. Every other screen, light and
# dark, is left in build/screenshots to be looked at. Run ./dev build first.
set -euo pipefail
cd "$(dirname "$0")/.."

ninja -C build/release screenshots
folder=$(mktemp -d -t penstock.XXX)
trap 'rm -rf "$folder"' EXIT
for theme in light dark; do
    mkdir -p "build/screenshots/$theme"
    for tour in direct jobs scripts apis queues; do
        DBUS_SESSION_BUS_ADDRESS=disabled: QT_QPA_PLATFORM=offscreen LC_ALL=en_GB.UTF-8 \
            build/release/bin/screenshots "build/screenshots/$theme" "$folder/$theme-$tour" "$theme" "$tour"
    done
done
cp build/screenshots/light/{pipeline,source,wizard,files,held,home,jobs,review-changes,logs,transform,builder,topics}.png \
    build/screenshots/dark/{data,dead-letters,script,consumer}.png docs/images/
