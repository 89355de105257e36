# shellcheck shell=bash disable=SC2154 # run.sh and workloads.sh set the rest
# The workloads that read files. Penstock and the DuckDB shell both find the types themselves.

csv_columns=${columns/active/active::text} # true and false, not t and f

# Penstock gives a file that was written just now a second to settle.
backdate() {
    find "$1" -type f -exec touch -d '1 hour ago' {} +
}

# Writes the large table as files/events.csv, .parquet and .jsonl. The DuckDB shell cannot load JSON in which
# only some timestamps have a fraction.
make_files() {
    make_shop
    [ ! -d "$work/files" ] || return 0
    mkdir "$work/files"
    sql shop "COPY (SELECT $csv_columns FROM events) TO STDOUT (FORMAT csv, HEADER)" >"$work/files/events.csv"
    "$duckdb" "$work/maker.duckdb" "CREATE TABLE events ($declarations); COPY events FROM '$work/files/events.csv' (HEADER);
        COPY events TO '$work/files/events.parquet';
        COPY (SELECT * REPLACE (strftime(created_at, '%Y-%m-%d %H:%M:%S.%f') AS created_at) FROM events)
            TO '$work/files/events.jsonl' (FORMAT json)"
    rm "$work/maker.duckdb"
    backdate "$work/files"
}

# file_pipeline FOLDER PATTERN postgres|duckdb
file_pipeline() {
    write_pipeline "type: files, path: $1" "$3" "{name: events, match: \"$2\"}"
}

# file_to_duckdb LABEL SUFFIX
file_to_duckdb() {
    make_files
    file_pipeline files "events.$2" duckdb
    for _ in $(seq "$repeat"); do
        start_over
        measure "$2-floor" "$duckdb" "$work/copy.duckdb" "CREATE TABLE events AS FROM '$work/files/events.$2'"
        expect "the floor's copy" "$(duckdb_checksum events)" "$shop_checksum"

        start_over
        run_penstock "$2-penstock"
        expect "Penstock's copy" "$(duckdb_checksum "$live")" "$shop_checksum"
    done
    result "$1 to DuckDB" "$2-penstock" "$2-floor" "$([ "$2" = csv ] && echo 1.3 || echo 1.6)" 400
}

workload_csv() {
    file_to_duckdb CSV csv
}

workload_parquet() {
    file_to_duckdb Parquet parquet
}

workload_jsonl() {
    file_to_duckdb "JSON Lines" jsonl
}

workload_csv-postgres() {
    make_files
    file_pipeline files events.csv postgres
    for _ in $(seq "$repeat"); do
        start_over
        measure csv-postgres-floor psql -q -v ON_ERROR_STOP=1 "$server/copy" -c "CREATE TABLE events ($declarations)" \
            -c "\\copy events FROM '$work/files/events.csv' (FORMAT csv, HEADER)"
        expect "the floor's copy" "$(checksum copy)" "$shop_checksum"

        start_over
        run_penstock csv-postgres-penstock
        # The types that Penstock found print differently, so its rows go into the original ones first.
        sql copy "CREATE UNLOGGED TABLE typed ($declarations)" \
            "INSERT INTO typed SELECT ${columns/token/token::uuid} FROM $live"
        expect "Penstock's copy" "$(checksum copy typed)" "$shop_checksum"
    done
    result "CSV to PostgreSQL" csv-postgres-penstock csv-postgres-floor 0.9 200
}

# The floor is Penstock's own load of a tenth of the files.
workload_files() {
    local count
    local -A expected
    fresh small
    psql -q -v ON_ERROR_STOP=1 -v rows=100000 -f bench/events.sql "$server/small" >/dev/null
    for count in 1000 10000; do
        mkdir -p "$work/small$count"
        sql small "COPY (SELECT $csv_columns FROM events WHERE id <= $count * 10 ORDER BY id) TO STDOUT (FORMAT csv)" |
            awk -v folder="$work/small$count" -v header="${columns// /}" '
                NR % 10 == 1 { close(file); file = folder "/" NR ".csv"; print header >file }
                { print >file }'
        backdate "$work/small$count"
        expected[$count]=$(checksum small "events WHERE id <= $count * 10")
    done
    for _ in $(seq "$repeat"); do
        for count in 1000 10000; do
            start_over
            file_pipeline "small$count" "*.csv" duckdb
            run_penstock "files-$count"
            expect "Penstock's copy" "$(duckdb_checksum "$live")" "${expected[$count]}"
        done
    done
    result "10,000 small files against 1,000" files-10000 files-1000 12 400
}
