# shellcheck shell=bash disable=SC2154 # run.sh sets the options
# The workloads. In each, the contenders take turns, and every copy is checked.

penstock=$(realpath "${PENSTOCK:-build/release/bin/penstock}")
duckdb=$PWD/build/env/bin/duckdb
server=postgresql://admin@127.0.0.1:$PENSTOCK_TEST_PG_PORT

# The server's own programs, without the Perl wrapper that Debian puts before them and that would slow the floors.
export PATH=/usr/lib/postgresql/15/bin:$PATH
export PGPASSWORD=$PENSTOCK_TEST_PG_PASSWORD PSQLRC=/dev/null PGTZ=UTC TZ=UTC
export PENSTOCK_HOME=$work/home DBUS_SESSION_BUS_ADDRESS=disabled:

columns="id, account, quantity, amount, score, active, day, created_at, updated_at, token, city, note"
declarations="id bigint, account integer NOT NULL, quantity integer, amount numeric(12, 2), score double precision,
    active boolean, day date, created_at timestamp, updated_at timestamptz, token uuid, city text, note text"

# sql DATABASE STATEMENT...
sql() {
    local database=$1
    shift
    PGOPTIONS=-cclient_min_messages=error psql -qAt -v ON_ERROR_STOP=1 "$server/$database" "${@/#/--command=}"
}

# fresh DATABASE [TEMPLATE]
fresh() {
    sql postgres "DROP DATABASE IF EXISTS $1" "CREATE DATABASE $1 STRATEGY file_copy TEMPLATE ${2:-template1}"
}

# Removes every copy, and all that Penstock remembers.
start_over() {
    fresh copy
    rm -rf "$PENSTOCK_HOME" "$work"/copy.duckdb* "$work/pgcopydb"
}

# checksum DATABASE [FROM]: the number of rows and a sum over a hash of every value
checksum() {
    sql "$1" "SELECT count(*), sum(hashtextextended(ROW($columns)::text, 0)) FROM ${2:-events}"
}

live="events WHERE NOT _penstock_is_deleted"

# The same for the DuckDB copy. Its rows go back into PostgreSQL for it, which is slow, so a copy with the same
# types and digest as an earlier one gets that one's checksum.
duckdb_checksum() {
    local shell=("$duckdb" -readonly -csv "$work/copy.duckdb") rows="SELECT $columns FROM $1" known
    known=$work/checksum-$("${shell[@]}" "DESCRIBE $rows; SELECT count(*), sum(hash($columns)) FROM $1" | md5sum | cut -c -32)
    if [ ! -s "$known" ]; then
        "${shell[@]}" "COPY ($rows) TO '/dev/stdout' (FORMAT csv, HEADER false)" | sql copy "DROP TABLE IF EXISTS returned" \
            "CREATE UNLOGGED TABLE returned ($declarations)" "COPY returned FROM STDIN (FORMAT csv)"
        checksum copy returned >"$known"
    fi
    cat "$known"
}

# The database `shop` holds the large table, and never changes.
make_shop() {
    [ -z "${shop_checksum:-}" ] || return 0
    fresh shop
    psql -q -v ON_ERROR_STOP=1 -v rows="$rows" -f bench/events.sql "$server/shop" >/dev/null
    shop_checksum=$(checksum shop)
}

password="password: \"\${PGPASSWORD}\""

# pipeline SOURCE_DATABASE postgres|duckdb [OBJECTS]
pipeline() {
    write_pipeline "type: postgres, url: \"$server/$1\", $password" "${@:2}"
}

# write_pipeline SOURCE_SETTINGS postgres|duckdb [OBJECTS]
write_pipeline() {
    local destination="type: duckdb, path: copy.duckdb"
    [ "$2" = duckdb ] || destination="type: postgres, url: \"$server/copy\", $password"
    cat >"$work/pipeline.yaml" <<END
name: bench
source: {$1}
destinations: [{$destination}]
${3:+objects: [$3]}
END
}

run_penstock() {
    measure "$1" "$penstock" run "$work/pipeline.yaml" --json
}

# The count that the last run_penstock reported for its only object.
reported() {
    sed -n "s/.*\"$1\": *\([0-9]*\).*/\1/p" "$work/output"
}

# run_shell NAME SCRIPT
run_shell() {
    measure "$1" bash -e -o pipefail -c "$2"
}

# run_pgcopydb NAME SOURCE_DATABASE
run_pgcopydb() {
    measure "$1" pgcopydb copy-db --dir "$work/pgcopydb" --source "$server/$2" --target "$server/copy"
}

psql="psql -q -v ON_ERROR_STOP=1 $server"

workload_postgres() {
    make_shop
    pipeline shop postgres
    for _ in $(seq "$repeat"); do
        start_over
        run_shell postgres-floor "$psql/shop -c 'COPY events TO STDOUT (FORMAT binary)' |
            $psql/copy -c 'CREATE TABLE events ($declarations)' -c 'COPY events FROM STDIN (FORMAT binary)' \
                -c 'ALTER TABLE events ADD PRIMARY KEY (id)'"
        expect "the floor's copy" "$(checksum copy)" "$shop_checksum"

        start_over
        run_penstock postgres-penstock
        expect "Penstock's copy" "$(checksum copy "$live")" "$shop_checksum"

        $tools || continue
        start_over
        run_pgcopydb postgres-pgcopydb shop
        expect "pgcopydb's copy" "$(checksum copy)" "$shop_checksum"
    done
    result "PostgreSQL to PostgreSQL" postgres-penstock postgres-floor 1.2 200
    ! $tools || result "  pgcopydb" postgres-pgcopydb postgres-floor
}

workload_duckdb() {
    make_shop
    pipeline shop duckdb
    for _ in $(seq "$repeat"); do
        start_over
        run_shell duckdb-floor "$psql/shop -c 'COPY events TO STDOUT (FORMAT csv)' | '$duckdb' '$work/copy.duckdb' \
            \"CREATE TABLE events ($declarations); COPY events FROM '/dev/stdin' (FORMAT csv, AUTO_DETECT false, HEADER false)\""
        expect "the floor's copy" "$(duckdb_checksum events)" "$shop_checksum"

        start_over
        run_penstock duckdb-penstock
        expect "Penstock's copy" "$(duckdb_checksum "$live")" "$shop_checksum"
    done
    result "PostgreSQL to DuckDB" duckdb-penstock duckdb-floor 0.6 400
}

# `busy` is a shop with an index on its cursor. Penstock's copy of it is `copy`, and the floor's is `floor`.
make_incremental() {
    make_shop
    start_over
    fresh busy shop
    sql busy "CREATE INDEX ON events (updated_at)"
    fresh floor
    sql floor "CREATE TABLE events ($declarations)"
    sql busy "COPY events TO STDOUT (FORMAT binary)" |
        sql floor "COPY events FROM STDIN (FORMAT binary)" "ALTER TABLE events ADD PRIMARY KEY (id)"
    pipeline busy postgres "{name: events, cursor: updated_at}"
    "$penstock" run "$work/pipeline.yaml" >"$work/output" 2>&1 || { cat "$work/output" >&2 && exit 1; }
    settle
}

# Does now what autovacuum would otherwise do in the middle of a measurement.
settle() {
    for database in busy floor copy; do
        sql $database "VACUUM ANALYZE events"
    done
}

workload_changed() {
    local round cursor expected excluded="excluded.${columns//, /, excluded.}"
    make_incremental
    for round in $(seq "$repeat"); do
        # Every hundredth row changes, so the changes are spread over the whole table.
        cursor=$(sql busy "SELECT max(updated_at) FROM events")
        sql busy "UPDATE events SET amount = amount + 1, updated_at = timestamptz '$cursor' + id * interval '1 ms'
                  WHERE id % 100 = $round % 100"
        expected=$(checksum busy)
        settle

        run_shell changed-floor "$psql/busy -c \"COPY (SELECT * FROM events WHERE updated_at > '$cursor') TO STDOUT (FORMAT binary)\" |
            $psql/floor --single-transaction -c 'CREATE TEMPORARY TABLE stage (LIKE events)' \
                -c 'COPY stage FROM STDIN (FORMAT binary)' \
                -c 'INSERT INTO events SELECT * FROM stage ON CONFLICT (id) DO UPDATE SET ($columns) = ($excluded)'"
        run_penstock changed-penstock
        expect "the floor's copy" "$(checksum floor)" "$expected"
        expect "Penstock's copy" "$(checksum copy "$live")" "$expected"
    done
    result "1% of rows changed" changed-penstock changed-floor 1.5 200
}

workload_unchanged() {
    local cursor
    make_incremental
    cursor=$(sql busy "SELECT max(updated_at) FROM events")
    for _ in $(seq "$repeat"); do
        measure unchanged-floor psql "$server/busy" -c "SELECT * FROM events WHERE updated_at > '$cursor'"
        run_penstock unchanged-penstock
        expect "rows loaded" "$(reported loaded)" 0
    done
    expect "Penstock's copy" "$(checksum copy "$live")" "$shop_checksum"
    result "Nothing changed" unchanged-penstock unchanged-floor 6 200
}

workload_tables() {
    local table everything="" expected
    fresh many
    psql -q -v ON_ERROR_STOP=1 -v rows=30000 -f bench/events.sql "$server/many" >/dev/null
    for table in {0..299}; do
        echo "CREATE TABLE t$table (LIKE events INCLUDING ALL); INSERT INTO t$table SELECT * FROM events WHERE id % 300 = $table;"
        everything+="${everything:+ UNION ALL }SELECT $columns FROM t$table WHERE id % 300 = $table"
    done >"$work/many.sql"
    sql many "\\i $work/many.sql" "DROP TABLE events" "VACUUM ANALYZE"
    everything="($everything) AS everything"
    expected=$(checksum many "$everything")

    pipeline many postgres
    for _ in $(seq "$repeat"); do
        start_over
        run_shell tables-floor "pg_dump $server/many | $psql/copy"
        expect "the floor's copy" "$(checksum copy "$everything")" "$expected"

        start_over
        run_penstock tables-penstock
        expect "Penstock's copy" "$(checksum copy "$everything")" "$expected"

        $tools || continue
        start_over
        run_pgcopydb tables-pgcopydb many
        expect "pgcopydb's copy" "$(checksum copy "$everything")" "$expected"
    done
    result "300 tables of 100 rows" tables-penstock tables-floor 2 200
    ! $tools || result "  pgcopydb" tables-pgcopydb tables-floor
}

# The floor is Penstock's own first load of these rows.
workload_compare() {
    make_shop
    pipeline shop postgres "{name: events, sync: compare}"
    for _ in $(seq "$repeat"); do
        start_over
        run_penstock compare-first-load
        sql copy "VACUUM ANALYZE events"
        run_penstock compare-penstock
        expect "rows unchanged" "$(reported unchanged)" "$rows"
        expect "Penstock's copy" "$(checksum copy "$live")" "$shop_checksum"
    done
    result "Compare, nothing changed" compare-penstock compare-first-load 1 200
}
