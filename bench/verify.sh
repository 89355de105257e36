# shellcheck shell=bash disable=SC2154 # run.sh sets the options
# Verifying a table, beside the first load that made it.

# verify_into postgres|duckdb LABEL TARGET_MB
verify_into() {
    pipeline shop "$1"
    for _ in $(seq "$repeat"); do
        start_over
        run_penstock "verify-$1-load"
        measure "verify-$1" "$penstock" verify "$work/pipeline.yaml" --json
        expect "the rows verified" "$(sed -n 's/.*"rows": *\([0-9][0-9]*\).*/\1/p' "$work/output")" "$rows"
    done

    # It would be no feat to find nothing quickly.
    local tamper="UPDATE events SET note = 'tampered' WHERE id = $((rows / 2))"
    if [ "$1" = duckdb ]; then "$duckdb" "$work/copy.duckdb" "$tamper"; else sql copy "$tamper"; fi
    "$penstock" verify "$work/pipeline.yaml" --json --quiet >"$work/output" || true
    expect "the rows that differ" "$(reported updates)" 1
    result "Verify in $2, to its load" "verify-$1" "verify-$1-load" 1 "$3"
}

workload_verify() {
    make_shop
    verify_into postgres PostgreSQL 200
    verify_into duckdb DuckDB 400
}
