# shellcheck shell=bash disable=SC2154 # run.sh sets the options
# MariaDB as a source and as a destination.

mariadb_columns="id bigint PRIMARY KEY, account int NOT NULL, quantity int, amount decimal(12, 2), score double,
    active tinyint(1), day date, created_at datetime(6), updated_at datetime(6), token char(36), city longtext, note longtext"
events_as_text="COPY (SELECT id, account, quantity, amount, score, active::int, day, created_at,
    updated_at AT TIME ZONE 'UTC', token, city, note FROM events) TO STDOUT"

# mariadb_sql STATEMENTS
mariadb_sql() {
    $mariadb --execute "$1"
}

# mariadb_checksum TABLE
mariadb_checksum() {
    mariadb_sql "SELECT COUNT(*), SUM(CRC32(CONCAT_WS('|', $columns))) FROM $1"
}

# The shell command that copies the large table from PostgreSQL into the database $1.
load_data() {
    echo "$psql/shop -c \"$events_as_text\" | $mariadb --execute \"CREATE TABLE $1.events ($mariadb_columns);
        LOAD DATA LOCAL INFILE '/dev/stdin' INTO TABLE $1.events CHARACTER SET utf8mb4\""
}

# The server lasts until this shell ends, and its database `shop` holds the large table too.
start_mariadb() {
    [ -z "${mariadb:-}" ] || return 0
    make_shop
    # shellcheck disable=SC2016 # the inner shell expands them
    coproc scripts/with-mysql.sh --durable sh -c 'echo $PENSTOCK_TEST_MYSQL_PORT $PENSTOCK_TEST_MYSQL_PASSWORD; cat'
    read -r mariadb_port MYSQL_PWD <&"${COPROC[0]}"
    export MYSQL_PWD
    mariadb="$PWD/build/servers/mariadb/usr/bin/mariadb --no-defaults -h 127.0.0.1 -P $mariadb_port -u admin
        --default-character-set=utf8mb4 --local-infile --batch --quick --skip-column-names"
    mariadb=${mariadb//$'\n'/}
    mariadb_sql "CREATE DATABASE shop CHARACTER SET utf8mb4"
    bash -e -o pipefail -c "$(load_data shop)"
}

# mariadb_settings DATABASE
mariadb_settings() {
    echo "type: mysql, url: \"mysql://admin@127.0.0.1:$mariadb_port/$1\", password: \"\${MYSQL_PWD}\""
}

workload_mariadb() {
    start_mariadb
    write_pipeline "$(mariadb_settings shop)" duckdb
    local typed="SET TimeZone = 'UTC'; CREATE TABLE events ($declarations);
        COPY events FROM '/dev/stdin' (FORMAT csv, DELIMITER '\\t', NULLSTR 'NULL', HEADER false, AUTO_DETECT false)"
    for _ in $(seq "$repeat"); do
        start_over
        run_shell mariadb-floor "$mariadb --execute 'SELECT * FROM shop.events' | $duckdb $work/copy.duckdb \"$typed\""
        expect "the client's copy" "$(duckdb_checksum events)" "$shop_checksum"
        start_over
        run_penstock mariadb
        expect "Penstock's copy" "$(duckdb_checksum "$live")" "$shop_checksum"
    done
    result "MariaDB to DuckDB" mariadb mariadb-floor 1.0 400
}

workload_into-mariadb() {
    start_mariadb
    cat >"$work/pipeline.yaml" <<END
name: bench
source: {type: postgres, url: "$server/shop", $password}
destinations: [{$(mariadb_settings copy)}]
END
    local expected infile empty="DROP DATABASE IF EXISTS copy; CREATE DATABASE copy CHARACTER SET utf8mb4"
    expected=$(mariadb_checksum shop.events)
    for _ in $(seq "$repeat"); do
        mariadb_sql "$empty"
        run_shell into-mariadb-floor "$(load_data copy)"
        for infile in OFF ON; do
            start_over
            mariadb_sql "$empty; SET GLOBAL local_infile = $infile"
            run_penstock "into-mariadb-$infile"
            expect "Penstock's copy" "$(mariadb_checksum copy.events)" "$expected"
        done
    done
    result "PostgreSQL to MariaDB" into-mariadb-ON into-mariadb-floor 2 200
    result "  with local_infile off" into-mariadb-OFF into-mariadb-floor 2 200
}
