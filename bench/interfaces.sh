# shellcheck shell=bash disable=SC2154 # run.sh sets the options
# The `duckdb` workload through the window and the agent. The floor is the command line.

# The window_bench that was built beside the executable. It prints a name and a number on each line.
window_bench=$(dirname "$penstock")/window_bench

# window_figure NAME: that figure of the last run, in seconds
window_figure() {
    awk -v name="$1_ms" '$1 == name { print $2 / 1000; found = 1 } END { exit !found }' "$work/output"
}

# time_result LABEL SECONDS [MOST_MILLISECONDS]: adds a line for a time that has no floor
time_result() {
    results+=("$(awk -v label="$1" -v seconds="$2" -v most="${3:-}" 'BEGIN {
        printf "| %-36s | %7.3f s | %9s | %6s | %6s | %7s | %6s | %-6s |", label, seconds, "", "",
            most == "" ? "" : most " ms", "", "", most == "" ? "" : seconds * 1000 < most ? "met" : "missed"
    }')")
}

workload_window() {
    make_shop
    pipeline shop duckdb
    for _ in $(seq "$repeat"); do
        start_over
        run_penstock window-command-line
        expect "the command line's copy" "$(duckdb_checksum "$live")" "$shop_checksum"

        start_over
        QT_QPA_PLATFORM=offscreen measure window-process "$window_bench" "$work/pipeline.yaml"
        # The process stays a second longer than its sync, to catch stalls while the result is drawn.
        window_figure synced >>"$work/window-sync.seconds"
        window_figure first_paint >>"$work/window-start.seconds"
        window_figure longest_stall >>"$work/window-stall.seconds"
        expect "the window's copy" "$(duckdb_checksum "$live")" "$shop_checksum"
    done
    cp "$work/window-process.peak" "$work/window-sync.peak"
    result "Window: PostgreSQL to DuckDB" window-sync window-command-line 1.1 400
    time_result "  start, to the first paint" "$(median window-start)"
    time_result "  longest stall" "$(sort -g "$work/window-stall.seconds" | tail -n 1)" 100
}

# From the agent's start until it has logged the first sync of a new pipeline, and stopped.
workload_agent() {
    make_shop
    pipeline shop duckdb
    for _ in $(seq "$repeat"); do
        start_over
        run_penstock agent-command-line
        expect "the command line's copy" "$(duckdb_checksum "$live")" "$shop_checksum"

        start_over
        run_shell agent "coproc { exec '$penstock' agent '$work/pipeline.yaml' 2>&1; }
            grep -m 1 '\"event\":\"sync\"' <&\${COPROC[0]}; kill \$!; wait \$!"
        expect "the agent's copy" "$(duckdb_checksum "$live")" "$shop_checksum"
    done
    result "Agent: PostgreSQL to DuckDB" agent agent-command-line 1.1 400
}
