#!/usr/bin/env bash
# bundle.sh ENV PREFIX: completes an installed PREFIX/bin/penstock with the libraries that it needs from
# the conda environment ENV, their licences, the man page and shell completion.
set -euo pipefail
shopt -s inherit_errexit
umask 022

env=$(realpath "$1")
prefix=$2
program=$prefix/bin/penstock
programs=("$program" "$program-window")
libraries=$prefix/lib/penstock
doc=$prefix/share/doc/penstock

fail() {
    printf '%s\n' "$@" >&2
    exit 1
}

# Copies what a file needs from the environment, directly or not. What only Qt needs stays the system's.
copy_needed() {
    local name names folder
    names=$(patchelf --print-needed "$1")
    for name in $names; do
        for folder in "$env/lib" "$env/lib/mariadb"; do
            if [ -e "$folder/$name" ] && [ ! -e "$libraries/$name" ]; then
                install -D -m 644 "$folder/$name" "$libraries/$name"
                copy_needed "$libraries/$name"
            fi
        done
    done
}

# OpenSSL, Kerberos, DuckDB and others look for settings and plugins under the environment's path, which
# on another machine anyone might own. conda wrote it over a long placeholder, so zeros follow each such
# string, and there is room to write the system's certificates and a folder of root's instead.
replace_built_in_paths() {
    # shellcheck disable=SC2016 # Perl expands these
    FROM=$env perl -0777 -i -pe '
        my $from = quotemeta $ENV{FROM};
        s{($from[^\0]*)(\0+)}{
            my ($text, $room) = ($1, length($1) + length($2));
            $text =~ s{$from/ssl/(?:ca)?cert\.pem}{/etc/ssl/certs/ca-certificates.crt}g;
            $text =~ s{$from/ssl/certs}{/etc/ssl/certs}g;
            $text =~ s{$from}{/usr/lib/penstock}g;
            length($text) < $room or die "$ARGV has no room for $text\n";
            pack "a$room", $text
        }ge' "$@"
}

# copy_licences RECORD: if that conda package owns a bundled library, copies its licences and prints its line.
copy_licences() {
    local name version licence cache file
    IFS=$'\t' read -r name version licence cache < <(jq -r --argjson bundled "$bundled" '
        select(any(.files[]; $bundled[.])) | [.name, .version + " " + .build, .license, .extracted_package_dir]
        | @tsv' "$1") || return 0
    [ -d "$cache/info" ] || fail "The licence of $name is in conda's package cache, which was cleaned." \
        "Remove build/env and run this again."
    if [ -d "$cache/info/licenses" ]; then
        cp -r --no-preserve=mode "$cache/info/licenses" "$doc/licenses/$name"
    fi
    while read -r file; do
        install -D -m 644 -t "$doc/licenses/$name" "$env/$file"
    done < <(jq -r '.files[] | select(test("^share/(licenses/|doc/.*/NOTICE)"))' "$1")
    case $licence in
    GPL-3.0*) install -D -m 644 -t "$doc/licenses/$name" /usr/share/common-licenses/GPL-3 ;;
    blessing) ;; # SQLite is in the public domain
    *) [ -d "$doc/licenses/$name" ] || fail "The package $name has no licence text." ;;
    esac
    echo "$name $version: $licence"
}

# generate FILE ARGUMENT...: saves what the program prints, running it as a user will
generate() {
    mkdir -p "$prefix/share/${1%/*}"
    env -u LD_LIBRARY_PATH LC_ALL=C.UTF-8 "$program" "${@:2}" >"$prefix/share/$1"
}

rm -rf "$libraries" "$doc/licenses"
copy_needed "$program-window"
install -D -m 644 -t "$libraries" "$env/lib/libduckdb.so" # loaded when it is needed
copy_needed "$libraries/libduckdb.so"
# MariaDB's client loads its ways to sign in from beside itself.
install -D -m 644 -t "$libraries/plugin" "$env"/lib/mariadb/plugin/{caching_sha2_password,sha256_password,client_ed25519,parsec,mysql_clear_password}.so
# shellcheck disable=SC2016 # the loader expands it
patchelf --force-rpath --set-rpath '$ORIGIN' "$libraries"/libmariadb.so.*
# shellcheck disable=SC2016
patchelf --force-rpath --set-rpath '$ORIGIN/..' "$libraries"/plugin/*
strip "${programs[@]}"
strip --strip-debug "$libraries"/{libstdc++,libgcc_s}.so.* # the others come without
# An RPATH, unlike a RUNPATH, also holds for Qt's libraries and plugins; see cmake/Dependencies.cmake.
# shellcheck disable=SC2016 # the loader expands it
patchelf --force-rpath --set-rpath '$ORIGIN/../lib/penstock' "${programs[@]}"
replace_built_in_paths "$libraries"/{*.so*,plugin/*}
if grep -r -l -F -e "$env" -e "$1" "${programs[@]}" "$libraries" >&2; then
    fail "These files still hold a path of this machine."
fi

bundled=$(cd "$libraries" && jq -n '$ARGS.positional | map({("lib/" + .): true, ("lib/mariadb/" + .): true}) | add' --args -- *)
install -D -m 644 /usr/share/doc/bootstrap-icons/copyright "$doc/licenses/bootstrap-icons/copyright"
{
    cat <<'END'
No licence has been chosen for Penstock itself.

Its icons are Bootstrap Icons (MIT). The libraries in lib/penstock are from these builds of conda-forge,
whose recipes name their sources. Only their built-in paths were changed, and debugging data removed.
The folder licenses holds the texts.

END
    for record in "$env"/conda-meta/*.json; do
        copy_licences "$record"
    done
} >"$doc/copyright"

generate man/man1/penstock.1 manual
gzip -9nf "$prefix/share/man/man1/penstock.1"
generate bash-completion/completions/penstock completion bash
generate zsh/vendor-completions/_penstock completion zsh
generate fish/vendor_completions.d/penstock.fish completion fish
