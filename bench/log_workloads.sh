# shellcheck shell=bash disable=SC2154 # run.sh sets the options
# What change logs cost, what they save, and how fast they are searched.

protect_logs() {
    echo "logs: {encrypt: true, sign: true}" >>"$work/pipeline.yaml"
}

# count_logs PATTERN: how many lines of the list of logs match
count_logs() {
    "$penstock" log list "$work/pipeline.yaml" --json | grep -c "$1" || true
}

expect_protected_logs() {
    expect "encrypted logs" "$(count_logs '"encrypted": true')" "$1"
    expect "signed logs" "$(count_logs '"signer": "')" "$1"
}

# The floor is Penstock's own first load with plain logs.
workload_protected() {
    make_shop
    for _ in $(seq "$repeat"); do
        start_over
        pipeline shop postgres
        run_penstock protected-plain
        expect_protected_logs 0

        start_over
        protect_logs
        run_penstock protected-penstock
        expect_protected_logs 1
        expect "Penstock's copy" "$(checksum copy "$live")" "$shop_checksum"
    done
    result "First load, encrypted and signed" protected-penstock protected-plain 1.1 200
}

# A Reader makes a snapshot and 999 logs of 20 rows, all encrypted and signed. The row that is looked for comes
# last in the snapshot, and changes in every tenth log. In place of a floor stands the limit of one second.
workload_history() {
    local round changed
    make_shop
    start_over
    fresh busy shop
    sql busy "CREATE INDEX ON events (updated_at)"
    cat >"$work/pipeline.yaml" <<END
name: bench
source: {type: postgres, url: "$server/busy", $password}
destinations: []
objects: [{name: events, cursor: updated_at}]
END
    protect_logs
    for round in $(seq 1000); do
        "$penstock" run "$work/pipeline.yaml" >"$work/output" 2>&1 || { cat "$work/output" >&2 && exit 1; }
        changed="id BETWEEN $((round * 20 % (rows - 20) + 1)) AND $((round * 20 % (rows - 20) + 20))"
        [ $((round % 10)) != 0 ] || changed+=" OR id = $rows"
        sql busy "UPDATE events SET account = account + 1,
                  updated_at = (SELECT max(updated_at) FROM events) + interval '1 s' WHERE $changed"
    done
    expect_protected_logs 1000
    for _ in $(seq "$repeat"); do
        measure history-penstock "$penstock" history "$work/pipeline.yaml" events "$rows" --json
        expect "logs searched" "$(reported logs_searched)" 1000
        expect "versions" "$(grep -c '"deleted": false' "$work/output")" 100
    done
    echo 1 >"$work/history-limit.seconds"
    result "Row history in 1,000 logs, to 1 s" history-penstock history-limit 1 200
}

# The rows that the server has read from the large table. A session hands in its counts as it ends.
source_reads() {
    until [ "$(sql postgres "SELECT count(*) FROM pg_stat_activity WHERE datname = 'shop'")" = 0 ]; do sleep 0.1; done
    sql shop "SELECT seq_tup_read + idx_tup_fetch FROM pg_stat_user_tables WHERE relname = 'events'"
}

# Rows read stand in place of time. The floor is a first load into one destination.
workload_destinations() {
    local before one several
    make_shop
    start_over
    pipeline shop postgres
    before=$(source_reads)
    run_penstock destinations-one
    one=$(($(source_reads) - before))
    expect "the whole table read" "$((one >= rows))" 1

    start_over
    sed -i 's/^destinations: \[/&{type: duckdb, path: copy.duckdb}, /' "$work/pipeline.yaml"
    cat >"$work/writer.yaml" <<END
name: follower
source: {type: changelog, job: bench}
destinations: [{type: postgres, url: "$server/copy", $password, schema: follower}]
END
    before=$(source_reads)
    run_penstock destinations-two
    measure destinations-writer "$penstock" run "$work/writer.yaml"
    several=$(($(source_reads) - before))
    expect "Penstock's copy" "$(checksum copy "$live")" "$shop_checksum"
    expect "the Writer's copy" "$(checksum copy "follower.$live")" "$shop_checksum"
    fresh copy
    expect "the DuckDB copy" "$(duckdb_checksum "$live")" "$shop_checksum"
    results+=("$(awk -v one="$one" -v several="$several" 'BEGIN {
        printf "| %-36s | %9d | %9d | %5.2fx | %5.1fx | %7s | %6s | %-6s |", "Source rows read for 3 destinations",
            several, one, several / one, 1, "", "", several <= one ? "met" : "missed"
    }')")
}
