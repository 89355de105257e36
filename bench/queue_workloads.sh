# shellcheck shell=bash disable=SC2154 # run.sh and workloads.sh set the rest
# Consumers: the platform's own client writes the waiting messages to a file, and Penstock parses them into
# change logs. The floor for going on into DuckDB adds the shell's load of that file.
# As a destination: psql's JSON is piped into the platform's own client.

clients=$PWD/build/servers/brokers
messages=$((rows < 100000 ? rows : 100000))

brokers() {
    PYTHONPATH=tests/services build/servers/python/bin/python "$@"
}

# with_broker TYPE LABEL: runs drain_floor_TYPE and Penstock in turns, and then measures the delay
with_broker() {
    local type=$1 round topic expected broker seconds peak
    make_files
    awk -F '[:,]' -v last="$messages" '$2 <= last' "$work/files/events.jsonl" >"$work/messages"
    expected=$(checksum shop "events WHERE id <= $messages")
    # The broker ends when this pipe is closed.
    # shellcheck disable=SC2016,SC2046 # the variable is the server's, and each topic is a word
    coproc serving { brokers -m kit.brokers serve "$type" --partitions 32 $(seq -f "--topic=events%g" 0 "$repeat") \
        $(seq -f "--topic=piped%g" "$repeat") $(seq -f "--topic=sent%g" "$repeat") -- \
        sh -c 'echo "$BROKER_URL"; cat'; }
    broker=$serving_PID
    read -r -u "${serving[0]}" url
    for round in $(seq "$repeat"); do
        topic=events$round
        "drain_floor_$type" "$topic"
        expect "the floor's messages" "$(wc -l <"$work/received")" "$messages"
        load_received "$type"

        drain "$type-logs" "$topic" 's/^destinations.*/destinations: []/'
        expect "rows logged" "$(reported loaded)" "$messages"
        drain "$type-duckdb" "$topic" ''
        expect "Penstock's copy" "$(duckdb_checksum "$live")" "$expected"
    done
    result "$2 to change logs" "$type-logs" "$type-floor" 2 200
    result "  to DuckDB" "$type-duckdb" "$type-loaded" 2 400

    start_over
    write_pipeline "type: $type, url: \"$url\"" postgres "{name: events, topic: events0}"
    brokers bench/queue_delay.py "$url" events0 "$penstock" "$work/pipeline.yaml" "$server/copy" >"$work/delay"
    read -r seconds peak <"$work/delay"
    echo "$seconds" >"$work/$type-delay.seconds"
    echo "$peak" >"$work/$type-delay.peak"
    echo 1 >"$work/one-second.seconds"
    result "  longest delay to PostgreSQL" "$type-delay" one-second 1 200

    for round in $(seq "$repeat"); do
        fill_topics "piped$round" "sent$round"
    done
    result "  from PostgreSQL, as a destination" "$type-sent" "$type-piped" 2 200
    eval "exec ${serving[1]}>&-"
    wait "$broker"
}

# load_received TYPE: loads what the client has just written, and records the two times as one
load_received() {
    start_over
    measure "$1-shell" "$duckdb" "$work/copy.duckdb" "CREATE TABLE events AS FROM read_json('$work/received')"
    expect "the floor's copy" "$(duckdb_checksum events)" "$expected"
    paste "$work/$1-floor.seconds" "$work/$1-shell.seconds" | awk '{ print $1 + $2 }' >"$work/$1-loaded.seconds"
}

# drain NAME TOPIC EDIT: Penstock's turn, with that edit by sed to its pipeline
drain() {
    local topic=$2
    [ "$type" != mqtt ] || topic=$2/$1 # or the sessions of earlier turns would get the messages too
    start_over
    write_pipeline "type: $type, url: \"$url\"" duckdb "{name: events, topic: $topic}"
    sed -i "$3" "$work/pipeline.yaml"
    [ "$type" != mqtt ] || "$penstock" run "$work/pipeline.yaml" --quiet
    [ "$type" = kafka ] || send_messages "$topic"
    run_penstock "$1"
}

# fill_topics FLOOR'S PENSTOCK'S
fill_topics() {
    local -A publish=([kafka]="'$clients/bin/kcat' -P -b ${url#*//} -t $1"
        [amqp]="'$clients/debian/usr/bin/amqp-publish' -u $url -r $1 --persistent --line-buffered"
        [mqtt]="'$clients/bin/mosquitto_pub' -h 127.0.0.1 -p ${url##*:} -V 5 -q 1 -t $1 -l")
    if [ "$type" = mqtt ]; then
        brokers -m kit.brokers watch "$url" "$1"
        brokers -m kit.brokers watch "$url" "$2"
    fi
    run_shell "$type-piped" "$psql/shop -At -c 'SELECT row_to_json(events) FROM events WHERE id <= $messages' | ${publish[$type]}"

    start_over
    pipeline shop duckdb "{name: events, where: id <= $messages}"
    sed -i "s|^destinations.*|destinations: [{type: $type, url: \"$url\", topic: $2}]|" "$work/pipeline.yaml"
    run_penstock "$type-sent"
    brokers -m kit.brokers take "$url" "$2" >"$work/received"
    "$duckdb" "$work/copy.duckdb" "CREATE TABLE events ($declarations); COPY events FROM '$work/received' (FORMAT json)"
    expect "Penstock's messages" "$(duckdb_checksum events)" "$expected"
}

send_messages() {
    brokers -m kit.brokers send "$url" "$1" <"$work/messages"
}

drain_floor_kafka() {
    send_messages "$1"
    # It would wait for ever for messages that the mock has dropped.
    run_shell kafka-floor "timeout 60 '$clients/bin/kcat' -C -b ${url#*//} -t $1 -o beginning -c $messages -q >'$work/received'"
}

drain_floor_amqp() {
    send_messages "$1"
    run_shell amqp-floor "'$clients/debian/usr/bin/amqp-consume' -u $url -q $1 -p 20000 -c $messages cat >'$work/lines'"
    { sed 's/}{/}\n{/g' "$work/lines" && echo; } >"$work/received"
}

drain_floor_mqtt() {
    local subscribe="'$clients/bin/mosquitto_sub' -h 127.0.0.1 -p ${url##*:} -V 5 -q 1 -c -i floor$1 -t $1 -D connect receive-maximum 20000"
    bash -c "$subscribe -E"
    send_messages "$1"
    run_shell mqtt-floor "$subscribe -C $messages >'$work/received'"
    bash -c "${subscribe/ -c / } -E" # ends its session
}

workload_kafka() {
    with_broker kafka "Kafka's mock"
}

# amqp-consume starts a program for each message, so it gets fewer.
workload_amqp() {
    local messages=$((messages / 10))
    with_broker amqp RabbitMQ
}

workload_mqtt() {
    with_broker mqtt MQTT
}
