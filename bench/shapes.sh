# shellcheck shell=bash disable=SC2154 # run.sh and workloads.sh set the rest
# Tables of other shapes than the large one, from PostgreSQL, in each mode of sync.

declare -A megabytes_into=([postgres]=200 [duckdb]=400)

# shape NAME ROWS KEY COLUMNS: makes the table `shape` in the database `shapes`, from the row number i
shape() {
    shape_name=$1 shape_key=$3
    fresh shapes
    sql shapes "CREATE TABLE shape AS SELECT $4, timestamp '2024-01-01' + i * interval '1 second' AS changed
        FROM generate_series(1::bigint, $(($2 > 0 ? $2 : 1))) AS i" "ALTER TABLE shape ADD PRIMARY KEY ($3)" \
        "CREATE INDEX ON shape (changed)" "VACUUM ANALYZE shape"
    shape_declarations=$(sql shapes "SELECT string_agg(attname || ' ' || format_type(atttypid, atttypmod), ', ' ORDER BY attnum)
        FROM pg_attribute WHERE attrelid = 'shape'::regclass AND attnum > 0")
    shape_columns=$(sed -E 's/ [^,]*(, |$)/\1/g' <<<"$shape_declarations")
    shape_server=$server
}

# shape_checksum postgres|duckdb|source
shape_checksum() {
    # shellcheck disable=SC2034 # the checksums read them
    local columns=$shape_columns declarations=$shape_declarations
    case $1 in
    source) checksum shapes shape ;;
    postgres) checksum copy shape ;;
    duckdb) duckdb_checksum shape ;;
    esac
}

# shape_floor NAME postgres|duckdb BEFORE TABLE AFTER [WHERE]: copies the rows into TABLE between those statements
shape_floor() {
    local from="psql -q $shape_server/shapes -c \"COPY (SELECT * FROM shape ${6:-}) TO STDOUT"
    if [ "$2" = postgres ]; then
        run_shell "$1" "$from (FORMAT binary)\" | $psql/floor -1 -c '$3' -c 'COPY $4 FROM STDIN (FORMAT binary)' -c '$5'"
    else
        run_shell "$1" "$from (FORMAT csv)\" | '$duckdb' '$work/floor.duckdb' \"BEGIN; $3;
            COPY $4 FROM '/dev/stdin' (FORMAT csv, AUTO_DETECT false, HEADER false, MAX_LINE_SIZE 4000000); $5; COMMIT\""
    fi
}

# first_load NAME postgres|duckdb [OBJECT_SETTINGS]
first_load() {
    local keyed="SELECT 1"
    [ "$2" = duckdb ] || keyed="ALTER TABLE shape ADD PRIMARY KEY ($shape_key)"
    start_over
    fresh floor
    rm -f "$work"/floor.duckdb*
    write_pipeline "type: postgres, url: \"$shape_server/shapes\", $password" "$2" "{name: shape${3:+, $3}}"
    shape_floor "$1-floor" "$2" "CREATE TABLE shape ($shape_declarations)" shape "$keyed"
    run_penstock "$1"
}

first_loads() {
    local destination name expected
    expected=$(shape_checksum source)
    for destination in postgres duckdb; do
        name=${shape_name// /-}-$destination
        for _ in $(seq "$repeat"); do
            first_load "$name" $destination
            expect "Penstock's copy" "$(shape_checksum $destination)" "$expected"
        done
        result "$shape_name, to $destination" "$name" "$name-floor" 2 "${megabytes_into[$destination]}"
    done
}

text_key_shape() {
    shape "$1" $((rows / 2)) "region, code" "'region-' || i % 37 AS region, md5(i::text) AS code, i % 1000 AS stock,
        repeat(md5((-i)::text), (i % 4)::int + 1) AS remark"
}

workload_shapes() {
    local port wide="i AS id" column
    shape "100 rows" 100 id "i AS id, md5(i::text) AS name"
    first_loads
    shape "3 columns" $((rows * 2)) id "i AS id, (i % 1000)::int AS reading"
    first_loads
    for column in {1..166}; do
        wide+=", (i * $column % 9973)::int AS n$column, i / $column.0::float8 AS f$column, 'v' || i % ($column * 7) AS t$column"
    done
    shape "500 columns" $((rows / 50)) id "$wide"
    first_loads
    shape "Megabyte values" $((rows / 10000)) id \
        "i AS id, (SELECT string_agg(md5((i * n)::text), '') FROM generate_series(1, 32768) AS n) AS body"
    first_loads
    text_key_shape "Composite text key"
    first_loads
    wide="i AS id"
    for column in {1..20}; do
        wide+=", CASE WHEN i % 20 = $column THEN i END AS n$column, CASE WHEN i % 41 = $column THEN md5(i::text) END AS t$column"
    done
    shape "Mostly NULL" $((rows / 2)) id "$wide"
    first_loads

    shape "30 ms away" $((rows / 4)) id "i AS id, md5(i::text) AS name, repeat('x', 100) AS remark"
    serve bench/distance.py "$PENSTOCK_TEST_PG_PORT" 30
    shape_server=postgresql://admin@127.0.0.1:$port
    first_loads
}

# Every hundredth row changes. Without a cursor, the floor empties its table and copies all rows again.
workload_modes() {
    local destination mode name round cursor merge
    text_key_shape Modes
    for destination in postgres duckdb; do
        merge="DELETE FROM shape USING stage WHERE (shape.region, shape.code) = (stage.region, stage.code); INSERT INTO shape SELECT * FROM stage"
        for mode in full compare incremental; do
            name=$mode-$destination
            first_load "$name-first" $destination "$([ $mode = incremental ] && echo "cursor: changed" || echo "sync: $mode")"
            for round in $(seq "$repeat"); do
                cursor=$(sql shapes "SELECT max(changed) FROM shape")
                sql shapes "UPDATE shape SET remark = remark || '!', changed = timestamp '$cursor' + stock * interval '1 second'
                    WHERE stock % 100 = $round" "VACUUM ANALYZE shape"
                sql copy "VACUUM ANALYZE"
                sql floor "VACUUM ANALYZE"
                if [ $mode = incremental ]; then
                    shape_floor "$name-floor" $destination "CREATE TEMPORARY TABLE stage ($shape_declarations)" stage "$merge" \
                        "WHERE changed > '$cursor'"
                else
                    shape_floor "$name-floor" $destination "TRUNCATE shape" shape "SELECT 1"
                fi
                run_penstock "$name"
            done
            expect "Penstock's copy" "$(shape_checksum $destination)" "$(shape_checksum source)"
            result "1% changed, $mode, to $destination" "$name" "$name-floor" 2 "${megabytes_into[$destination]}"
        done
    done
}
