#!/usr/bin/env bash
# check.sh: tries the packages in build/package as a user would, in a clean Debian 12 that has no checkout
# and no conda. It needs root, for debootstrap and chroot. The display and PostgreSQL run outside that
# system, so that their packages cannot hide a missing dependency.
set -euo pipefail
cd "$(dirname "$0")/.."

[ "$(id -u)" = 0 ] || exec sudo packaging/check.sh
[ -n "${PENSTOCK_TEST_PG_PORT:-}" ] || exec scripts/with-postgres.sh packaging/check.sh

packages=$PWD/build/package
work=$(mktemp -d -p /var/tmp penstock-check.XXXXXX)
root=$work/root

clean_up() {
    jobs -p | xargs -r kill 2>/dev/null || true
    wait
    rm -rf --one-file-system "$work"
}
trap clean_up EXIT

step() {
    echo "== $*"
}

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# quietly COMMAND...: shows its output only if it fails
quietly() {
    "$@" >"$work/log" 2>&1 || { tail -n 40 "$work/log" >&2; fail "$*"; }
}

# Mounts and processes live in namespaces that end with the command, however it ends.
isolated=(unshare --mount --pid --fork --kill-child)

as_root() {
    "${isolated[@]}" --root "$root" --mount-proc env -i PATH=/usr/sbin:/usr/bin LANG=C.UTF-8 \
        DEBIAN_FRONTEND=noninteractive ${http_proxy:+"http_proxy=$http_proxy"} "$@"
}

as_user() {
    as_root setpriv --reuid analyst --regid analyst --init-groups \
        env -C /home/analyst HOME=/home/analyst USER=analyst PASSWORD="$PENSTOCK_TEST_PG_PASSWORD" "$@"
}

apt_get() {
    quietly as_root nice apt-get -y --no-install-recommends -o Dpkg::Options::=--force-unsafe-io "$@"
}

# The lines of sources.list for Debian 12 that this machine's apt uses.
debian_sources() {
    # shellcheck disable=SC2016 # apt expands these
    apt-get indextargets --format 'deb $(REPO_URI) $(CODENAME) main' 'Origin: Debian' 'Identifier: Packages' |
        awk '$3 ~ /^bookworm(-updates|-security)?$/' | sort -u
}

make_root() {
    local mirror
    mirror=$(debian_sources | awk '$3 == "bookworm" && !found++ { print $2 }')
    [ -n "$mirror" ] || fail "apt knows no mirror of Debian 12. Run apt-get update."
    quietly "${isolated[@]}" --mount-proc nice debootstrap --variant=minbase bookworm "$root" "$mirror"
    debian_sources >"$root/etc/apt/sources.list"
    apt-config dump | sed -n -E '/^Acquire::(Check-|https?::)/p' >"$root/etc/apt/apt.conf.d/50host"
    apt_get update
    as_root useradd --create-home analyst
    cp "$packages"/penstock_*.deb "$root/tmp/penstock.deb"
    cp "$packages"/penstock-*.tar.gz "$root/tmp/penstock.tar.gz"
}

check_metadata() {
    local share=$root/usr/share report
    desktop-file-validate "$share/applications/penstock.desktop"
    quietly appstreamcli validate --no-net "$share"/metainfo/*.penstock.metainfo.xml
    report=$(man --warnings -l "$share/man/man1/penstock.1.gz" 2>&1 >/dev/null)
    [ -z "$report" ] || fail "$report"

    bash -n "$share/bash-completion/completions/penstock"
    zsh -n "$share/zsh/vendor-completions/_penstock"
    report=$(fish --no-config -c "source $share/fish/vendor_completions.d/penstock.fish; complete -C 'penstock resy'")
    [[ $report == resync* ]] || fail "fish completes resy to: $report"
}

# check_window PROGRAM PICTURE
check_window() {
    local seconds=10 status=0
    as_user env DISPLAY="$display" timeout --kill-after 5 $seconds "$1" --demo >"$work/window" 2>&1 &
    sleep $((seconds - 2))
    import -display "$display" -window root "$packages/$2"
    wait $! || status=$?
    [ $status = 124 ] || fail "The window ended by itself, with $status: $(cat "$work/window")"
    [ "$(identify -format %k "$packages/$2")" -gt 100 ] || fail "The screen is blank."
    echo "   see build/package/$2"
}

make_pipeline() {
    local url=postgresql://tls_only@127.0.0.1:$PENSTOCK_TEST_PG_PORT/postgres
    PGPASSWORD=$PENSTOCK_TEST_PG_PASSWORD psql --no-psqlrc --quiet "$url" \
        -c 'CREATE TABLE numbers AS SELECT n FROM generate_series(1, 1234) n'
    as_user tee tls.yaml >/dev/null <<END
name: tls
source: {type: postgres, url: "$url", password: "\${PASSWORD}", tls: verify}
destinations: [{type: duckdb, path: tls.duckdb}]
schedule: manual
END
}

# check_tls PROGRAM
check_tls() {
    local authority=$root/usr/local/share/ca-certificates/test.crt
    ! as_user "$1" run tls.yaml --json >"$work/sync" 2>/dev/null || fail "An unknown authority was trusted."
    grep -m 1 'certificate verify failed' "$work/sync" || fail "It failed for another reason: $(cat "$work/sync")"

    install -m 644 "$PENSTOCK_TEST_PG_CERTIFICATE" "$authority"
    quietly as_root update-ca-certificates
    as_user "$1" run tls.yaml --json >"$work/sync" || fail "The system's authority was not trusted."
    jq -e '.runs[0].extracted == 1234' "$work/sync" >/dev/null || fail "Rows are missing: $(cat "$work/sync")"
    rm "$authority"
    quietly as_root update-ca-certificates --fresh
}

# check_program PROGRAM NAME
check_program() {
    step "$2: the demo"
    quietly as_user "$1" demo
    step "$2: the window"
    check_window "$1" "$2.png"
    step "$2: TLS, without and with the server's authority"
    check_tls "$1"
}

step "Making a clean Debian 12"
make_root
make_pipeline
Xvfb -displayfd 3 -screen 0 1280x800x24 -nolisten tcp -noreset 3>"$work/display" 2>/dev/null &

step "deb: installing"
apt_get install /tmp/penstock.deb
display=:$(cat "$work/display")
step "deb: desktop entry, AppStream data, man page and completion"
check_metadata
check_program penstock deb

step "archive: leaving only the packages that docs/install.md names"
read -r -a needed < <(sed -n 's/^sudo apt install \(.*libqt6.*\)/\1/p' docs/install.md)
apt_get install "${needed[@]}"
apt_get purge --autoremove -o APT::AutoRemove::RecommendsImportant=false -o APT::AutoRemove::SuggestsImportant=false penstock
[ ! -e "$root/usr/lib/penstock" ] || fail "The package left files behind."
as_user sh -c 'rm -r .local tls.duckdb && tar -xzf /tmp/penstock.tar.gz && mv penstock-* "my tools" &&
    ln -s "my tools/bin/penstock" linked'
check_program ./linked archive

step "Passed"
