# shellcheck shell=bash disable=SC2154 # run.sh and workloads.sh set the rest
# O1: the large table, then one of ten times its rows, into a slow PostgreSQL and into Parquet. Each is loaded once.
# The floor is the smaller load, and the larger may take 1.5 times its memory.

slow_megabytes=40 # a second; the source gives several times as much

# scale_load NAME SOURCE_DATABASE DESTINATION_SETTINGS
scale_load() {
    start_over
    rm -rf "$work/lake"
    cat >"$work/pipeline.yaml" <<END
name: bench
source: {type: postgres, url: "$server/$2", $password}
destinations: [{$3}]
END
    run_penstock "$1"
}

workload_scale() {
    local size port kind limit is_flat=true
    local -A expected labels=([slow]="a slow PostgreSQL" [parquet]=Parquet)
    make_shop
    fresh tenfold
    psql -q -v ON_ERROR_STOP=1 -v rows=$((rows * 10)) -f bench/events.sql "$server/tenfold" >/dev/null
    expected=([shop]=$shop_checksum [tenfold]=$(checksum tenfold))
    serve bench/distance.py "$PENSTOCK_TEST_PG_PORT" 0 $slow_megabytes

    for size in shop tenfold; do
        scale_load "slow-$size" $size "type: postgres, url: \"postgresql://admin@127.0.0.1:$port/copy\", $password"
        expect "Penstock's copy" "$(checksum copy "$live")" "${expected[$size]}"

        scale_load "parquet-$size" $size "type: files, path: lake, format: parquet"
        "$duckdb" "$work/copy.duckdb" "CREATE VIEW events AS FROM '$work/lake/events/*.parquet'"
        expect "Penstock's files" "$(duckdb_checksum "$live")" "${expected[$size]}"
    done
    start_over
    rm -rf "$work/lake"
    sql postgres "DROP DATABASE tenfold"

    for kind in slow parquet; do
        limit=$(($(cat "$work/$kind-shop.peak") * 3 / 2))
        result "Tenfold rows to ${labels[$kind]}" $kind-tenfold $kind-shop 12 "$((limit * 1024))e-6"
        [ "$(cat "$work/$kind-tenfold.peak")" -le $limit ] || is_flat=false
    done
    $is_flat || { echo "Memory grows with the rows." >&2 && exit 1; }
}
