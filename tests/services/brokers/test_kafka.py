"""Against librdkafka's mock cluster."""

import json
import re
import socket
import struct
import time

import confluent_kafka

from kit.brokers import Message, wait_until

FETCH, METADATA = 1, 3


def numbers(first, last):
    return [f"{number:05}" for number in range(first, last)]


def cluster_id(cluster):
    return confluent_kafka.Producer(cluster.settings({})).list_topics(timeout=30).cluster_id.encode()


def two_clusters(gate, topic, counts, partitions=(1, 1), topic_ids=True):
    """The second poses as the first, which is how a topic can be made again or grow."""
    clusters = gate.new_cluster(), gate.new_cluster()
    for cluster, count, width in zip(clusters, counts, partitions, strict=True):
        cluster.create(topic, width)
        cluster.send(topic, [Message(body, partition=width - 1) for body in numbers(0, count)])
        if not topic_ids:
            cluster.mock("set_apiversion", METADATA, 0, 9)
            cluster.mock("set_apiversion", FETCH, 0, 12)
    first, second = map(cluster_id, clusters)
    gate.rewrite = lambda answer: answer.replace(second, first)
    gate.admit(clusters[0])
    return clusters[1]


def test_every_part_arrives(reader, kafka, topic):
    kafka.create(topic)
    headers = [("a", b"1"), ("none", None)]
    whole = Message("x", b"k", headers, "id-1", "text/plain", "c-1", 1_700_000_000_123, partition=2)
    kafka.send(topic, [whole])
    reader.define(kafka.source, topic).sync()
    ((*parts, got),) = reader.rows("_key, _partition, _offset, epoch_ms(_time), _headers")
    assert (parts, json.loads(got)) == (["k", 2, 0, whole.time], {"a": "1", "none": None})


def test_a_group_commits_what_is_stored_and_starts_from_its_commit(reader, kafka, topic, penstock):
    kafka.create(topic, 2)
    kafka.send(topic, [Message(body, partition=0) for body in numbers(0, 5)])
    with kafka.consumer(topic, topic) as (consumer, _):
        consumer.commit(offsets=[confluent_kafka.TopicPartition(topic, 0, 2)], asynchronous=False)
    reader.define(kafka.source | {"group": topic, "session_timeout": "2s"}, topic).sync()
    assert reader.rows() == numbers(2, 5)
    assert kafka.committed(topic, topic)[0] == 5


def test_commits_that_fail_repeat_nothing(reader, kafka, topic):
    kafka.create(topic, 1)
    reader.define(kafka.source, topic)
    kafka.send(topic, numbers(0, 3))
    kafka.fail("OffsetCommit", *["REBALANCE_IN_PROGRESS"] * 20)
    assert "commit" not in reader.notes()
    kafka.mock("clear_request_errors", kafka.REQUESTS["OffsetCommit"])
    kafka.send(topic, numbers(3, 5))
    kafka.fail("OffsetCommit", *["INVALID_COMMIT_OFFSET_SIZE"] * 2)
    run = reader.sync()
    assert (run["extracted"], "not committed" in " ".join(run["notes"])) == (2, True)
    kafka.mock("clear_request_errors", kafka.REQUESTS["OffsetCommit"])


def test_latest_skips_only_what_came_before_the_first_run(reader, kafka, topic):
    kafka.create(topic)
    kafka.send(topic, numbers(0, 8))
    assert reader.define(kafka.source, topic, start="latest").sync()["extracted"] == 0
    kafka.send(topic, [Message(body, partition=at) for at, body in enumerate(numbers(8, 12))])
    reader.sync()
    assert reader.rows() == numbers(8, 12)


def test_latest_holds_when_the_group_has_lost_its_offsets(reader, kafka, topic):
    kafka.create(topic, 1)
    kafka.send(topic, ["old"])
    reader.define(kafka.source, topic, start="latest").sync()
    kafka.send(topic, ["new"])
    reader.define(kafka.source | {"group": topic, "session_timeout": "2s"}, topic, start="latest").sync()
    assert reader.rows() == ["new"]


def test_latest_skips_nothing_once_the_group_is_left(reader, kafka, topic):
    kafka.create(topic, 1)
    reader.define(kafka.source | {"group": topic, "session_timeout": "2s"}, topic, start="latest").sync()
    kafka.send(topic, ["new"])
    reader.define(kafka.source, topic, start="latest").sync()
    assert reader.rows() == ["new"]


def test_what_retention_removed_is_told_once(reader, kafka, topic):
    kafka.create(topic, 1)
    kafka.send(topic, ["first"])
    reader.define(kafka.source, topic).sync()
    kafka.send(topic, ["x" * 500_000] * 14)
    run = reader.sync()
    last = int(re.search(r"removed offsets 1 to (\d+) of partition 0", " ".join(run["notes"]))[1])
    assert run["extracted"] == 14 - last
    assert "removed" not in reader.notes()


def test_an_offset_out_of_range_in_the_middle_skips_nothing(reader, kafka, topic):
    kafka.create(topic, 1)
    kafka.send(topic, numbers(0, 5))
    kafka.fail("Fetch", "NOT_LEADER_FOR_PARTITION", "OFFSET_OUT_OF_RANGE")
    reader.define(kafka.source, topic).sync()
    assert reader.rows() == numbers(0, 5)


def test_a_run_ends_past_the_marker_of_a_transaction(reader, kafka, topic):
    """The mock writes no markers, so one is sent to it as a batch, in a Produce request of version 3."""
    kafka.create(topic, 2)
    kafka.send(topic, [Message("x", partition=0)])
    record = bytes([32, 0, 0, 0, 8, 0, 0, 0, 1, 12, 0, 0, 0, 0, 0, 0, 0])
    rest = struct.pack(">ibIhiqqqhii", 0, 2, 0, 0x30, 0, 1, 1, 7, 0, -1, 1) + record
    batch = struct.pack(">qi", 0, len(rest)) + rest
    request = struct.pack(">hhihhhiih", 0, 3, 1, 0, -1, 1, 1000, 1, len(topic)) + topic.encode()
    request += struct.pack(">iii", 1, 0, len(batch)) + batch
    with socket.create_connection(("127.0.0.1", kafka.port)) as connection:
        connection.sendall(len(request).to_bytes(4) + request)
        connection.recv(1000)
    with kafka.consumer(topic) as (consumer, partitions):
        assert consumer.get_watermark_offsets(partitions[0], 10) == (0, 2)
    assert reader.define(kafka.source, topic).sync()["extracted"] == 1
    assert reader.sync()["extracted"] == 0


def test_another_cluster_is_refused(reader, gate, topic):
    other = two_clusters(gate, topic, (3, 9))
    reader.define({"type": "kafka", "url": gate.url}, topic).sync()
    gate.rewrite = lambda answer: answer
    gate.admit(other)
    assert "from another cluster" in reader.failure()


def test_a_cluster_that_gave_nothing_may_be_replaced(reader, gate, topic):
    other = two_clusters(gate, topic, (0, 2))
    reader.define({"type": "kafka", "url": gate.url}, topic).sync()
    gate.admit(other)
    assert reader.sync()["loaded"] == 2


def test_a_topic_that_was_made_again_is_refused(reader, gate, topic, penstock):
    other = two_clusters(gate, topic, (3, 9))
    source = {"type": "kafka", "url": gate.url}
    reader.define(source, topic).sync()
    gate.admit(other)
    assert re.search("deleted and made again.*new name", reader.failure())
    penstock.pipeline(source, [{"name": "again", "topic": topic, "format": "text"}])
    assert reader.sync()["loaded"] == 9


def test_a_topic_that_ends_too_early_is_refused(reader, gate, topic):
    other = two_clusters(gate, topic, (9, 3), topic_ids=False)
    reader.define({"type": "kafka", "url": gate.url}, topic).sync()
    gate.admit(other)
    assert "ends at offset 3, but was read up to 9" in reader.failure()


def test_a_partition_that_is_added_is_read_from_its_start(reader, gate, topic):
    grown = two_clusters(gate, topic, (0, 4), partitions=(1, 2), topic_ids=False)
    reader.define({"type": "kafka", "url": gate.url}, topic)
    with reader.penstock.agent():
        wait_until(lambda: len(gate.clients) > 1)
        time.sleep(0.5)
        gate.admit(grown)
        wait_until(reader.penstock.logs, 30)
    reader.sync()
    assert reader.rows("_partition, body") == [(1, body) for body in numbers(0, 4)]


def test_a_preview_takes_nothing(reader, kafka, topic):
    kafka.create(topic, 1)
    kafka.send(topic, numbers(0, 3))
    assert reader.define(kafka.source | {"group": topic}, topic).preview() == numbers(0, 3)
    assert kafka.committed(topic, topic) == {}


def test_topics_and_groups_that_cannot_be_used(reader, kafka, topic):
    assert f"There is no topic {topic}" in reader.define(kafka.source, topic).failure()
    assert "cannot be the name of a Kafka topic" in reader.define(kafka.source, "^a.*").failure()
    kafka.create(topic)
    kafka.fail("OffsetFetch", "GROUP_AUTHORIZATION_FAILED")
    assert "may not use the group penstock.test.events." in reader.define(kafka.source, topic).failure()
