#!/usr/bin/env bash
# Measures Penstock beside the plainest way of doing the same job. docs/speed.md describes the method.
set -euo pipefail
cd "$(dirname "$0")/.."

all_workloads=(postgres duckdb changed unchanged tables compare csv csv-postgres parquet jsonl http files
    window agent script protected destinations history verify steps sort wal mariadb into-mariadb iceberg iceberg-changed
    kafka amqp mqtt pairs shapes modes)

usage() {
    cat <<END
Usage: ./dev bench [--rows N] [--repeat N] [--no-tools] [WORKLOAD...]

  --rows N      rows in the large table (2000000)
  --repeat N    measurements of each contender, of which the median counts (3)
  --no-tools    leave out pgcopydb

Workloads, all by default: ${all_workloads[*]}
Only when named: scale, which also loads ten times the rows
PENSTOCK names another executable to measure.
END
}

arguments=("$@")
rows=2000000
repeat=3
tools=true
workloads=()
while [ $# -gt 0 ]; do
    case $1 in
    --rows) rows=${2:-} && shift ;;
    --repeat) repeat=${2:-} && shift ;;
    --no-tools) tools=false ;;
    -h | --help) usage && exit ;;
    *) workloads+=("$1") ;;
    esac
    shift || true
done
[ ${#workloads[@]} -gt 0 ] || workloads=("${all_workloads[@]}")
for workload in "${workloads[@]}"; do
    [[ " ${all_workloads[*]} scale " == *" $workload "* ]] || { usage >&2 && exit 2; }
done
[[ $rows =~ ^[1-9][0-9]{2,}$ && $repeat =~ ^[1-9][0-9]*$ ]] || { usage >&2 && exit 2; }

if [ -z "${PENSTOCK_BENCH_SERVER:-}" ]; then
    PENSTOCK_BENCH_SERVER=1 exec scripts/with-postgres.sh --durable bench/run.sh "${arguments[@]}"
fi

work=$(mktemp -d -t penstock-bench.XXXXXX)

# What was measured is reported even if a later workload fails.
finish() {
    report
    [ ${#servers[@]} = 0 ] || kill "${servers[@]}"
    rm -rf "$work"
}

source bench/measure.sh
source bench/workloads.sh
source bench/interfaces.sh
source bench/verify.sh
source bench/file_workloads.sh
source bench/http_workloads.sh
source bench/iceberg_workloads.sh
source bench/log_workloads.sh
source bench/queue_workloads.sh
source bench/script_workloads.sh
source bench/step_workloads.sh
source bench/scale.sh
source bench/wal.sh
source bench/mysql_workloads.sh
source bench/pairs.sh
source bench/shapes.sh
trap finish EXIT

for workload in "${workloads[@]}"; do
    rm -f "$work"/*.{seconds,peak} # two workloads may give their measurements the same name
    "workload_$workload"
done
