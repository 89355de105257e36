# shellcheck shell=bash disable=SC2154 # run.sh and workloads.sh set the rest
# Every source into every destination. The floor is the source's own export piped into the destination's own import.

order_columns="id, customer, placed, weight, sku, remark"
order_declarations="id bigint, customer integer, placed date, weight double precision, sku text, remark text"

# export_command SYSTEM PLACE: the shell command that prints its table as tab-separated text
export_command() {
    local query="SELECT $order_columns FROM orders" text="TO '/dev/stdout' (DELIMITER '\t', HEADER false)"
    case $1 in
    postgres) echo "$psql/$2 -c 'COPY ($query) TO STDOUT'" ;;
    mysql) echo "$mariadb $2 --execute '$query'" ;;
    sqlite) echo "sqlite3 -tabs $work/$2.sqlite '$query'" ;;
    duckdb) echo "$duckdb -readonly $work/$2.duckdb \"COPY ($query) $text\"" ;;
    csv) echo "tail -n +2 $work/$2/orders.tsv" ;;
    parquet) echo "$duckdb -c \"COPY (${query/%orders/\'$work/$2/**/*.parquet\'}) $text\"" ;;
    esac
}

# import_command SYSTEM PLACE: the one that makes the table from that
import_command() {
    local create="CREATE TABLE orders ($order_declarations)" keyed="CREATE TABLE orders ($order_declarations, PRIMARY KEY (id))"
    local copy="COPY orders FROM '/dev/stdin' (FORMAT csv, DELIMITER '\t', HEADER false, AUTO_DETECT false)"
    case $1 in
    postgres) echo "$psql/$2 -c '$create' -c 'COPY orders FROM STDIN' -c 'ALTER TABLE orders ADD PRIMARY KEY (id)'" ;;
    mysql) echo "$mariadb $2 --execute \"$keyed; LOAD DATA LOCAL INFILE '/dev/stdin' INTO TABLE orders\"" ;;
    sqlite) echo "sqlite3 -tabs $work/$2.sqlite '$keyed' '.import /dev/stdin orders'" ;;
    duckdb) echo "$duckdb $work/$2.duckdb \"$create; $copy\"" ;;
    csv) echo "{ mkdir -p $work/$2; echo '${order_columns//, /$'\t'}'; cat; } >$work/$2/orders.tsv" ;;
    parquet) echo "$duckdb -c \"$create; $copy; COPY orders TO '$work/$2/orders.parquet'\"" ;;
    esac
}

# settings_of SYSTEM PLACE
settings_of() {
    case $1 in
    postgres) echo "type: postgres, url: \"$server/$2\", $password" ;;
    mysql) mariadb_settings "$2" ;;
    sqlite | duckdb) echo "type: $1, path: $2.$1" ;;
    *) echo "type: files, path: $2" ;;
    esac
}

# orders_checksum SYSTEM PLACE
orders_checksum() {
    bash -ec "$(export_command "$@")" | LC_ALL=C sort -S 500M | cksum
}

empty_copies() {
    start_over
    rm -rf "$work/copy" "$work/copy.sqlite"
    mkdir "$work/copy"
    mariadb_sql "DROP DATABASE IF EXISTS copy; CREATE DATABASE copy CHARACTER SET utf8mb4"
}

workload_pairs() {
    local source destination expected object name
    start_mariadb
    fresh origin
    mariadb_sql "CREATE DATABASE origin CHARACTER SET utf8mb4; SET GLOBAL local_infile = ON"
    mkdir "$work/origin"
    sql origin "COPY (SELECT i, (i * 7919) % 50021, date '2020-01-01' + (i % 1900)::int, (i % 977) + 0.25, 'SKU-' || (i * 31) % 9973,
        'Grüße ' || repeat(md5(i::text), (i % 5)::int) || '.' FROM generate_series(1::bigint, $((rows / 4))) AS i) TO STDOUT" >"$work/orders"
    expected=$(LC_ALL=C sort "$work/orders" | cksum)
    for source in postgres mysql sqlite duckdb csv parquet; do
        bash -ec "$(import_command $source origin)" <"$work/orders"
    done
    touch -d '1 hour ago' "$work"/origin/*

    for source in postgres mysql sqlite duckdb csv parquet; do
        object="{name: orders, key: [id]}"
        [[ $source != csv && $source != parquet ]] || object="{name: orders, key: [id], match: orders.${source/csv/tsv}}"
        for destination in postgres mysql sqlite duckdb parquet; do
            name=$source-$destination
            cat >"$work/pipeline.yaml" <<END
name: bench
source: {$(settings_of $source origin)}
destinations: [{$(settings_of $destination copy)}]
objects: [$object]
END
            for _ in $(seq "$repeat"); do
                empty_copies
                run_shell "$name-floor" "$(export_command $source origin) | $(import_command $destination copy)"
                empty_copies
                run_penstock "$name"
                expect "Penstock's copy" "$(orders_checksum $destination copy)" "$expected"
            done
            result "$source to $destination" "$name" "$name-floor" 2 400
        done
    done
}
