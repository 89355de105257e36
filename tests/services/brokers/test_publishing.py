"""A message counts as delivered only when the broker has taken charge of it."""

import json

import pytest

from kit.brokers import Message, Mosquitto


@pytest.fixture
def relay(reader, kafka, topic):
    """Defines a passthrough of these messages from Kafka to `topic`.out, or to what the destination names."""
    kafka.create(topic, 1)

    def define(destination, *messages):
        kafka.send(topic, messages)
        more = {"passthrough": True, "destinations": [{"topic": f"{topic}.out", **destination}]}
        reader.penstock.pipeline(kafka.source, [{"name": "events", "topic": topic}], **more)
        return reader

    return define


def bodies(broker, topic):
    return [message.body for message in broker.take(topic)]


def test_keys_go_where_the_java_client_puts_them(relay, kafka, topic):
    # murmur2 of each, from Kafka's own UtilsTest
    hashes = {
        b"21": -973932308,
        b"foobar": -790332482,
        b"a-little-bit-long-string": -985981536,
        b"abc": 479470107,
    }
    kafka.create(f"{topic}.out", 7)
    relay(kafka.source, *(Message("x", key) for key in hashes), *map(str, range(300))).sync()
    taken = kafka.take(f"{topic}.out")
    assert {each.key: each.partition for each in taken if each.key} == {
        key: (value & 0x7FFFFFFF) % 7 for key, value in hashes.items()
    }
    assert [int(each.body) for each in taken if not each.key] == list(range(300))


def test_kafka_makes_no_topic_and_retries_in_order(relay, kafka, topic):
    reader = relay(kafka.source, "a", "b")
    assert f"There is no topic {topic}.out" in reader.failure()
    kafka.create(f"{topic}.out", 1)
    kafka.fail("Produce", "TOPIC_AUTHORIZATION_FAILED")
    assert f"may not use the topic {topic}.out" in reader.failure()
    kafka.fail("Produce", "NOT_ENOUGH_REPLICAS", "NOT_LEADER_FOR_PARTITION")
    reader.sync()
    assert bodies(kafka, f"{topic}.out") == [b"a", b"b"]


def test_what_no_queue_wants_is_not_delivered(relay, rabbitmq, topic):
    assert relay(rabbitmq.source | {"exchange": "nowhere"}).failed_check()[0] == "Find the exchange"
    reader = relay(rabbitmq.source | {"exchange": "amq.direct"}, "a")
    assert "No queue is bound" in reader.failure()
    rabbitmq.create(topic)
    with rabbitmq.channel() as channel:
        channel.queue_bind(topic, "amq.direct", f"{topic}.out")
    reader.sync()
    assert bodies(rabbitmq, topic) == [b"a"]


def test_a_missing_queue_is_made_durable(relay, rabbitmq, topic):
    relay(rabbitmq.source, Message("a", headers=[("CC", b"text"), ("raw", b"\xff")])).sync()
    rabbitmq.create(f"{topic}.out")  # which fails for a queue of another kind
    with rabbitmq.channel() as channel:
        _, properties, body = channel.basic_get(f"{topic}.out")
    assert (body, properties.delivery_mode, properties.headers) == (b"a", 2, {"raw": b"\xff"})


def test_a_full_queue_is_not_taken_for_a_delivery(relay, rabbitmq, topic):
    rabbitmq.create(f"{topic}.out", **{"x-max-length": 2, "x-overflow": "reject-publish"})
    rabbitmq.send(f"{topic}.out", ["x", "y"])
    reader = relay(rabbitmq.source, "a")
    assert "did not take a message" in reader.failure()
    assert bodies(rabbitmq, f"{topic}.out") == [b"x", b"y"]
    reader.sync()
    assert bodies(rabbitmq, f"{topic}.out") == [b"a"]


@pytest.mark.parametrize(
    ("message", "words"),
    [
        (Message("a", id="i" * 256), "256 bytes"),
        (Message("a", headers=[("h", b"v" * 200_000)]), "headers are larger"),
    ],
)
def test_what_amqp_cannot_carry_is_refused(relay, rabbitmq, topic, message, words):
    done = relay(rabbitmq.source, message).penstock
    run = done.call("run", done.file, "--json")
    letters = done.call("dead-letters", "list", done.file, "--json")
    assert words in json.dumps([run.stdout, letters.stdout])


def test_a_refusal_by_an_mqtt_broker_is_seen(relay, tmp_path):
    (tmp_path / "broker").mkdir()
    (tmp_path / "broker/rights").write_text("topic read #\n")
    with Mosquitto(tmp_path / "broker", settings=f"acl_file {tmp_path}/broker/rights") as broker:
        assert "may publish to the topic" in relay(broker.source, "a").failure()
