# shellcheck shell=bash disable=SC2154 # run.sh sets the options
# What steps cost. Each floor is Penstock's own first load without them.

# Three inline steps, of which the filter drops one row in fifty.
workload_steps() {
    local expected
    make_shop
    expected=$(checksum shop "(SELECT id, account, quantity, amount * 2 AS amount, score, active, day, created_at,
        updated_at, token, left(city, 1) || repeat('*', length(city) - 1) AS city, note
        FROM events WHERE account % 50 <> 0) AS stepped")
    for _ in $(seq "$repeat"); do
        start_over
        pipeline shop duckdb
        run_penstock steps-none

        start_over
        pipeline shop duckdb "{name: events, steps: [{add: {twice: amount * 2}}, {filter: account % 50 <> 0},
            {mask: {columns: [city], keep_first: 1}}]}"
        run_penstock steps-penstock
        expect "Penstock's copy" "$(duckdb_checksum "(SELECT * REPLACE (twice AS amount) FROM $live)")" "$expected"
    done
    result "First load, three inline steps" steps-penstock steps-none 1.25 400
}

# An After block numbers the rows as its sort gives them. A row has about 200 bytes, and the sort 40 for it.
workload_sort() {
    local megabytes=$((rows > 1000000 ? rows / 25000 : 40))
    make_shop
    for _ in $(seq "$repeat"); do
        start_over
        pipeline shop postgres
        run_penstock sort-none

        start_over
        pipeline shop postgres "{name: events, steps: [{after: [
            {sql: 'SELECT *, row_number() OVER () AS place FROM (FROM data ORDER BY token)'}]}]}"
        echo "step_memory: $megabytes MB" >>"$work/pipeline.yaml"
        run_penstock sort-penstock
        expect "Penstock's copy" "$(checksum copy "$live")" "$shop_checksum"
        expect "rows out of place" "$(sql copy "SELECT count(*) FROM
            (SELECT place, row_number() OVER (ORDER BY token) FROM events) AS sorted WHERE place <> row_number")" 0
    done
    result "First load, sorted in $megabytes MB" sort-penstock sort-none 2 $((megabytes + 200))
}
