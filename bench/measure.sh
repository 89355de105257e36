# shellcheck shell=bash disable=SC2154 # run.sh sets the options
# Timing, checking and reporting.

export LC_ALL=C.UTF-8
results=()
servers=()

# serve SCRIPT ARGUMENT...: starts a Python server that lasts as long as the benchmark, and sets `port` to what it prints
serve() {
    local output
    exec {output}< <(exec build/servers/python/bin/python "$@")
    servers+=($!)
    # shellcheck disable=SC2034 # for the caller
    read -r -u "$output" port
}

# measure NAME COMMAND...: records a whole process's wall time in seconds and its peak memory in kB
measure() {
    local name=$1 start end
    shift
    sql postgres CHECKPOINT
    sync
    start=$EPOCHREALTIME
    /usr/bin/time --format %M --output "$work/peak" "$@" >"$work/output" 2>&1 || {
        echo "$name failed:" >&2
        tail -n 20 "$work/output" >&2
        exit 1
    }
    end=$EPOCHREALTIME
    awk "BEGIN { print $end - $start }" >>"$work/$name.seconds"
    cat "$work/peak" >>"$work/$name.peak"
    printf '%-22s %7.3f s\n' "$name" "$(tail -n 1 "$work/$name.seconds")" >&2
}

# expect WHAT FOUND EXPECTED
expect() {
    [[ -n $3 && $2 == "$3" ]] || {
        echo "$1: found $2, expected $3" >&2
        exit 1
    }
}

median() {
    sort -g "$work/$1.seconds" | awk '{ v[NR] = $1 } END { print (v[int((NR + 1) / 2)] + v[int(NR / 2) + 1]) / 2 }'
}

# result LABEL NAME FLOOR [TARGET_RATIO [TARGET_MB]]: adds a line to the report
result() {
    results+=("$(awk -v label="$1" -v seconds="$(median "$2")" -v floor="$(median "$3")" -v target="${4:-}" \
        -v peak="$(sort -n "$work/$2.peak" | tail -n 1)" -v memory="${5:-}" 'BEGIN {
        ratio = seconds / floor
        megabytes = peak * 1024 / 1e6
        printf "| %-36s | %7.3f s | %7.3f s | %5.2fx |", label, seconds, floor, ratio
        if (target == "")
            printf " %6s | %7s | %6s | %-6s |", "", "", "", ""
        else
            printf " %5.2fx | %4d MB | %3d MB | %-6s |", target, megabytes, memory,
                ratio <= target && megabytes <= memory ? "met" : "missed"
    }')")
}

report() {
    [ ${#results[@]} -gt 0 ] || return 0
    echo
    echo "$rows rows, median of $repeat, $(nproc) cores: $(sed -n 's/^model name\s*: //p;T;q' /proc/cpuinfo)"
    echo
    printf '| %-36s | %9s | %9s | %6s | %6s | %7s | %6s | %-6s |\n' Workload Time Floor Ratio Target Memory Limit Result
    echo '|---|--:|--:|--:|--:|--:|--:|---|'
    printf '%s\n' "${results[@]}"
}
