import datetime
import decimal
import json
import os

import pika
import pytest

from kit.brokers import Message, wait_until


def test_headers_of_every_type_become_text(reader, rabbitmq, topic):
    rabbitmq.create(topic)
    when = datetime.datetime(2024, 5, 6, 7, 8, 9)
    values = {"yes": True, "small": -7, "big": 2**62 + 1, "price": decimal.Decimal("-1.25"), "when": when}
    values |= {"text": "é", "bytes": b"\xff", "none": None}
    properties = pika.BasicProperties(
        headers=values | {"nested": {"list": list(values.values())}}, timestamp=1_700_000_000_123
    )
    with rabbitmq.channel() as channel:
        channel.confirm_delivery()
        channel.basic_publish("", topic, b"x" * 300_000, properties)
    reader.define(rabbitmq.source, topic).sync()
    ((size, time, headers),) = reader.rows("length(body), epoch_ms(_time), _headers")
    headers = json.loads(headers)
    nested = [True, -7, 2**62 + 1, -1.25, "2024-05-06T07:08:09Z", "é", "/w==", None]
    assert json.loads(headers.pop("nested")) == {"list": nested}
    texts = ["true", "-7", str(2**62 + 1), "-1.25", "2024-05-06T07:08:09Z", "é", "\\xff", None]
    assert (size, time, headers) == (300_000, 1_700_000_000_123, dict(zip(values, texts, strict=True)))


@pytest.mark.parametrize("kind", ["classic", "quorum"])
def test_a_preview_puts_back_and_a_run_takes_all(reader, rabbitmq, topic, kind):
    rabbitmq.create(topic, **{"x-queue-type": kind})
    bodies = [f"{number:04}" for number in range(3000)]
    rabbitmq.send(topic, bodies)
    assert reader.define(rabbitmq.source, topic, batch={"size": 700}).preview() == bodies[:20]
    wait_until(lambda: rabbitmq.waiting(topic) == 3000)
    assert reader.sync()["extracted"] == 3000
    assert [body for _, body in reader.rows("epoch_us(_received), body")] == bodies
    assert (rabbitmq.waiting(topic), reader.sync()["extracted"]) == (0, 0)


def test_a_stream_is_refused(reader, rabbitmq, topic):
    rabbitmq.create(topic, **{"x-queue-type": "stream"})
    with rabbitmq.channel() as channel:
        channel.confirm_delivery()
        reader.define(rabbitmq.source, topic)
        with reader.penstock.agent() as agent:
            os.set_blocking(agent.stderr.fileno(), False)

            def is_told():
                channel.basic_publish("", topic, b"a")
                return b"is a stream" in (agent.stderr.buffer.read() or b"")

            wait_until(is_told, 20)
    wait_until(lambda: rabbitmq.waiting(topic) > 0)
    assert "is a stream" in reader.failure()
    assert reader.penstock.logs() == []


@pytest.mark.parametrize("kind", ["classic", "quorum"])
def test_messages_that_were_moved_out_of_a_stream_are_read(reader, rabbitmq, topic, kind):
    rabbitmq.create(topic, **{"x-queue-type": kind})
    rabbitmq.send(topic, [Message(body, headers={"x-stream-offset": 7}) for body in "ab"])
    reader.define(rabbitmq.source, topic).sync()
    assert reader.rows() == ["a", "b"]


def test_an_exchange_is_read_by_the_present_key_only(reader, rabbitmq, topic):
    def send(*keys):
        rabbitmq.send("", [Message(key, topic=f"{topic}.{key}") for key in keys], exchange="amq.topic")

    reader.define(rabbitmq.source, f"{topic}.old.*", exchange="amq.topic").sync()
    reader.define(rabbitmq.source, f"{topic}.new.*", exchange="amq.topic").sync()
    send("old.a", "new.b")
    reader.sync()
    assert reader.rows("_topic") == [f"{topic}.new.b"]


def test_a_deleted_queue_of_its_own_is_told(reader, rabbitmq, topic):
    reader.define(rabbitmq.source, topic, exchange="amq.direct").sync()
    bindings = rabbitmq.control("list_bindings", "routing_key", "destination_name").split()
    own = bindings[bindings.index(topic) + 1]
    with rabbitmq.channel() as channel:
        channel.queue_delete(own)
    assert f"{own} had been deleted" in reader.notes()
    assert "deleted" not in reader.notes()


def test_a_consumer_that_is_cancelled_subscribes_again(reader, rabbitmq, topic):
    rabbitmq.create(topic)
    reader.define(rabbitmq.source, topic)
    with reader.penstock.agent(), rabbitmq.channel() as channel:
        rabbitmq.send(topic, ["before"])
        wait_until(reader.penstock.logs)
        wait_until(lambda: channel.queue_declare(topic, passive=True).method.consumer_count)
        channel.queue_delete(topic)
        channel.queue_declare(topic, durable=True)
        rabbitmq.send(topic, ["after"])
        wait_until(lambda: len(reader.penstock.logs()) == 2)
    reader.sync()
    assert reader.rows() == ["after", "before"]


def test_names_that_are_not_there(reader, rabbitmq, topic):
    assert f"There is no queue {topic}" in reader.define(rabbitmq.source, topic).failure()
    assert "no exchange 'nowhere'" in reader.define(rabbitmq.source, topic, exchange="nowhere").failure()
    name, text = reader.define(rabbitmq.source | {"url": rabbitmq.url + "/nowhere"}, topic).failed_check()
    assert (name, "virtual host" in text) == ("Sign in", True)
    for path in "/shop", "/%2F", "/?heartbeat=10":
        reader.define(rabbitmq.source | {"url": rabbitmq.url + path}, topic, exchange="amq.direct").call(
            "test", code=0
        )
