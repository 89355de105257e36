# shellcheck shell=bash disable=SC2154 # run.sh and workloads.sh set the rest
# Iceberg beside plain Parquet files, both written by Penstock to one SeaweedFS.

python=$PWD/build/servers/python/bin/python

# The server ends with this script, which holds the other end of its input.
start_seaweed() {
    [ -z "${lake_url:-}" ] || return 0
    # shellcheck disable=SC2016 # the inner shell expands these
    coproc seaweed {
        PYTHONPATH=tests/services "$python" -m iceberg.seaweed sh -c 'echo $PENSTOCK_TEST_ICEBERG_URL $PENSTOCK_TEST_ICEBERG_ENDPOINT \
            $PENSTOCK_TEST_ICEBERG_ACCESS_KEY $PENSTOCK_TEST_ICEBERG_SECRET_KEY; cat'
    }
    read -r lake_url lake_endpoint lake_key lake_secret <&"${seaweed[0]}"
    lake_store="endpoint: \"$lake_endpoint\", access_key: $lake_key, secret_key: $lake_secret"
    export AWS_EC2_METADATA_DISABLED=true
}

# lake_pipeline SOURCE_DATABASE parquet|iceberg NAME [OBJECTS]
lake_pipeline() {
    local destination="type: iceberg, url: \"$lake_url\""
    [ "$2" = iceberg ] || destination="type: files, url: \"s3://plain/$3\", format: parquet"
    cat >"$work/pipeline.yaml" <<END
name: $3
source: {type: postgres, url: "$server/$1", $password}
destinations: [{$destination, $lake_store}]
${4:+objects: [$4]}
END
}

# iceberg_checksum NAME: of the rows that pyiceberg sees
iceberg_checksum() {
    fresh copy
    rm -f "$work"/copy.duckdb*
    PYTHONPATH=tests/services "$python" -B - <<END
import duckdb
from iceberg.lake import open_catalog
catalog = open_catalog(dict(url="$lake_url", endpoint="$lake_endpoint", access_key="$lake_key", secret_key="$lake_secret"))
rows = catalog.load_table("$1.events").scan().to_arrow()
duckdb.connect("$work/copy.duckdb").execute("CREATE TABLE events AS FROM rows")
END
    duckdb_checksum "$live"
}

workload_iceberg() {
    make_shop
    start_seaweed
    for turn in $(seq "$repeat"); do
        start_over
        lake_pipeline shop parquet "files_$turn"
        run_penstock iceberg-floor
        expect "the rows in Parquet" "$(reported loaded)" "$rows"

        start_over
        lake_pipeline shop iceberg "first_$turn"
        run_penstock iceberg-penstock
        expect "Penstock's copy" "$(iceberg_checksum "first_$turn")" "$shop_checksum"
    done
    result "PostgreSQL to Iceberg" iceberg-penstock iceberg-floor 1.3 400
}

# The changed rows are spread over every file of the table. The floor is its first load.
workload_iceberg-changed() {
    make_shop
    start_seaweed
    local mode changed=$((rows / 100))
    local -A objects=([cursor]="{name: events, cursor: updated_at, sweep: off}" [full]="")
    for turn in $(seq "$repeat"); do
        for mode in cursor full; do
            start_over
            fresh changing shop
            lake_pipeline changing iceberg "${mode}_$turn" "${objects[$mode]}"
            run_penstock "iceberg-$mode-first"
            sql changing "UPDATE events SET quantity = 99, updated_at = now() WHERE id % 100 = 0"
            run_penstock "iceberg-$mode"
            expect "the changed rows" "$(reported loaded)" "$changed"
            expect "Penstock's copy" "$(iceberg_checksum "${mode}_$turn")" "$(checksum changing)"
        done
    done
    result "1% changed, to Iceberg, by cursor" iceberg-cursor iceberg-cursor-first 1 400
    result "1% changed, to Iceberg, full sync" iceberg-full iceberg-full-first 3 600
}
