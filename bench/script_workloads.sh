# shellcheck shell=bash disable=SC2154 # run.sh sets the options
# Whether a script is as fast as the same pipeline from the wizard.

# The floor is the wizard's first load. One script is its export, and the other reads through a query.
workload_script() {
    local form
    make_shop
    pipeline shop postgres "{name: events, cursor: updated_at}"
    "$penstock" export "$work/pipeline.yaml" >"$work/exported.sql"
    cat >"$work/query.sql" <<END
CONNECTION [shop] TYPE postgres (url = '$server/shop', password = '\${PGPASSWORD}');
CONNECTION [copy] TYPE postgres (url = '$server/copy', password = '\${PGPASSWORD}');
SELECT * FROM DB [shop] (SELECT $columns FROM events) WATERMARK 'updated_at';
CAPTURE 'events' INSERTS UPDATES DELETES ON KEYS 'id';
LOAD UPSERTS DELETES FROM 'events';
PUSH INTO DB [copy] TABLE 'events' AUTO_MERGE;
END
    for _ in $(seq "$repeat"); do
        start_over
        run_penstock script-wizard
        expect "the wizard's copy" "$(checksum copy "$live")" "$shop_checksum"
        for form in exported query; do
            start_over
            measure "script-$form" "$penstock" run "$work/$form.sql" --json
            expect "the script's copy" "$(checksum copy "$live")" "$shop_checksum"
        done
    done
    result "Exported script, to the wizard" script-exported script-wizard 1.05 200
    result "Script with a query, to the wizard" script-query script-wizard 1.05 200
}
