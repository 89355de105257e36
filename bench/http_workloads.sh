# shellcheck shell=bash disable=SC2154 # run.sh and workloads.sh set the rest
# Paged JSON from a server on loopback. curl is told every page's address, and keeps one connection.

# fetch_and_load URL LAST_PAGE
fetch_and_load() {
    curl --silent --fail --noproxy '*' --create-dirs "$1/events?after=[0-$2]" --output "$work/pages/#1.json"
    "$duckdb" "$work/copy.duckdb" "CREATE TABLE events AS SELECT unnest(data, recursive := true) FROM '$work/pages/*.json'"
}

workload_http() {
    local size=1000 port
    make_files
    serve bench/paged_api.py "$work/files/events.jsonl" $size
    write_pipeline "type: http, url: \"http://127.0.0.1:$port\"" duckdb \
        "{name: events, path: /events, records: data, key: [id], paging: {type: token, next: meta.next, param: after}}"
    export -f fetch_and_load
    for _ in $(seq "$repeat"); do
        start_over
        measure http-floor env work="$work" duckdb="$duckdb" bash -ec \
            "fetch_and_load http://127.0.0.1:$port $(((rows - 1) / size))"
        expect "the floor's copy" "$(duckdb_checksum events)" "$shop_checksum"
        rm -r "$work/pages"

        start_over
        run_penstock http-penstock
        expect "Penstock's copy" "$(duckdb_checksum "$live")" "$shop_checksum"
    done
    result "Paged JSON to DuckDB" http-penstock http-floor 1.5 400
}
