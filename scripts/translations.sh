#!/usr/bin/env bash
# translations.sh update: brings translations/*.ts in step with the strings of the window and the engine.
# translations.sh check:  lists the strings that lack a translation, and fails if there are any.
set -euo pipefail
cd "$(dirname "$0")/.."

# update FOLDER. English is the sources' own language, so its file holds only plural forms.
update() {
    local file options
    for file in "$1"/*.ts; do
        options=(-silent -no-obsolete -locations none -disable-heuristic similartext -disable-heuristic number)
        [[ $file != *_en.ts ]] || options+=(-pluralonly)
        "$(qmake6 -query QT_HOST_BINS)/lupdate" "${options[@]}" -I . engine ui -ts "$file"
    done
}

case ${1:-} in
update) update translations ;;
check)
    copy=$(mktemp -d)
    trap 'rm -rf "$copy"' EXIT
    cp translations/*.ts "$copy"
    update "$copy"
    # lupdate sometimes loses the namespace, and such a string would never be looked up under that name.
    if grep -h -A2 '<name>' "$copy"/*.ts | grep -A2 -P '<name>(?!penstock::)'; then
        echo "lupdate misread the context of this string. Write penstock::Text::tr there." >&2
        exit 1
    fi
    if (cd "$copy" && grep --with-filename -B1 'type="unfinished"' -- *.ts | grep -v -e '^--$' -e 'type="unfinished"'); then
        echo "These strings are not translated. Run scripts/translations.sh update, then Qt Linguist." >&2
        exit 1
    fi
    ;;
*)
    echo "Usage: $0 update | check" >&2
    exit 2
    ;;
esac
