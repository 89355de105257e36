"""Messages from one queue to another, untouched or as rows."""

import dataclasses
import json
import random
from contextlib import suppress
from urllib.error import URLError
from urllib.request import Request, urlopen

import pytest
from outlets.helpers import firsts, interrupt, ledger_rows, sync

from kit import brokers
from kit.brokers import Message

KINDS = ["kafka", "rabbitmq", "mosquitto"]


@dataclasses.dataclass
class Link:
    """A pipeline from `topic` on one broker to `topic`.out on another, which has subscribed."""

    penstock: object
    source: object
    target: object
    topic: str

    def open(self, settings=None, **more):
        one = {"partitions": 1}
        self.source.create(self.topic, **{"kafka": one, "mqtt": {"watch": False}}.get(self.source.type, {}))
        self.target.create(self.topic + ".out", **(one if self.target.type == "kafka" else {}))
        self.write(settings, **more)
        if self.source.type == "mqtt":
            self.penstock.sync()
        return self

    def write(self, settings=None, passthrough=True, read=None, **more):
        destination = {**self.target.source, "topic": "{topic}.out" if passthrough else self.topic + ".out"}
        objects = [{"name": "events", "topic": self.topic, **(read or {})}]
        more |= {"destinations": [destination | (settings or {})], "passthrough": passthrough}
        self.penstock.pipeline(self.source.source, objects, **more)

    def send(self, messages):
        self.source.send(self.topic, messages)

    def take(self):
        return self.target.take(self.topic + ".out")


@pytest.fixture
def link(penstock, request, topic):
    return lambda source, target: Link(penstock, *map(request.getfixturevalue, [source, target]), topic)


def numbers(first, end):
    return [b"%d" % number for number in range(first, end)]


def bodies(messages):
    return [message.body for message in messages]


@pytest.mark.parametrize("target", KINDS)
@pytest.mark.parametrize("source", KINDS)
def test_messages_arrive_untouched_and_in_order(penstock, link, source, target):
    chance = random.Random(1)
    sent = [Message(chance.randbytes(chance.choice([1, 50, 3000]))) for _ in range(200)]
    sent += [Message(b""), Message(b"\0"), Message(chance.randbytes(200_000))]
    headers = [("b", "é".encode()), ("a", b"")]
    sent.append(Message(b"\xff\xfe", b"k 1", headers, "id-1", "image/png", "ask-7", 1_700_000_000_000))
    link = link(source, target).open(read={"batch": {"size": 70}})
    link.send(sent)
    assert sync(penstock)["loaded"] == len(sent)

    got = link.take()
    assert bodies(got) == bodies(sent)
    assert len({message.id for message in got}) == len(sent)
    last = got[-1]
    assert (last.key, last.id, last.content_type, last.correlation_id) == (
        b"k 1",
        "id-1",
        "image/png",
        "ask-7",
    )
    assert sorted(last.headers) == sorted(headers)
    assert (got[0].key, got[0].headers, got[0].content_type) == (None, [], None)
    if "mosquitto" not in (source, target):
        assert last.time == 1_700_000_000_000
    sync(penstock)
    assert link.take() == []
    assert ledger_rows(penstock, "sent") + ledger_rows(penstock, "progress") == 0


def test_what_is_lost_is_said(penstock, link):
    link = link("kafka", "rabbitmq").open()
    link.send([Message(None, b"\xff", time=1_700_000_000_123)])
    notes = json.dumps(sync(penstock))
    assert "Tombstones sent with an empty body" in notes and "time was rounded down" in notes
    assert [(m.body, m.key, m.time) for m in link.take()] == [(b"", b"\xff", 1_700_000_000_000)]


def test_an_old_mqtt_gets_only_bodies(penstock, link):
    link = link("kafka", "mosquitto").open({"version": "3.1.1"})
    link.send([Message(b"\xff", b"\xff", [("h", b"\0")], "id-1")])
    notes = "".join(sync(penstock)["notes"])
    assert all(f"without their {part}" in notes for part in ["key", "headers", "id", "time"])
    assert [(m.body, m.key, m.headers, m.id) for m in link.take()] == [(b"\xff", None, [], None)]


def test_bytes_that_would_change_are_refused(penstock, link):
    link = link("kafka", "mosquitto").open()
    link.send([b"0", Message(b"1", b"\xff"), b"2", Message(b"3", headers=[("h", b"\0"), ("ok", b"1")]), b"4"])
    for expected in [b"0"], []:
        error = json.dumps(sync(penstock, code=1)["error"])
        assert "The key is not plain text" in error and "_offset = 1" in error
        assert bodies(link.take()) == expected

    link.write(on_error="dead_letter")
    assert sync(penstock)["rejected"] == 2
    assert bodies(link.take()) == [b"2", b"4"]

    link.write({"unfit_parts": "leave_out"})
    ids = [letter["id"] for letter in penstock.letters()]
    assert "not plain text" in penstock.call("dead-letters", "retry", penstock.file, *ids, "--json").stdout
    assert [(m.body, m.key, m.headers) for m in link.take()] == [
        (b"1", None, []),
        (b"3", None, [("ok", b"1")]),
    ]
    assert penstock.letters() == []


def test_a_topic_is_made_legal(penstock, mosquitto, kafka, topic):
    kafka.create(f"{topic}.hall_1.heat")
    objects = [{"name": "plant", "topic": f"{topic}/#"}]
    penstock.pipeline(mosquitto.source, objects, destinations=[kafka.source], passthrough=True)
    penstock.sync()
    mosquitto.send(f"{topic}/hall 1/heat", [b"21"])
    sync(penstock)
    assert bodies(kafka.take(f"{topic}.hall_1.heat")) == [b"21"]


@pytest.mark.parametrize("pair", [("rabbitmq", "kafka"), ("kafka", "mosquitto"), ("mosquitto", "rabbitmq")])
def test_kills_keep_the_order_and_repeat_little(penstock, link, pair):
    link = link(*pair).open({"batch_size": 10})
    for first in 0, 3000:  # so that the second try has more logs than the first
        link.send(numbers(first, first + 3000))
        interrupt(penstock, "progress")
    link.write()
    sync(penstock)
    got = link.take()
    assert bodies(firsts(got)) == numbers(0, 6000)
    assert len(got) <= 6000 + 2 * 10


def test_a_target_that_restarts_loses_nothing(penstock, link):
    link = link("kafka", "mosquitto").open({"batch_size": 3}, retry={"times": 5, "wait": "1s"})
    link.send(numbers(0, 6000))
    code, errors = interrupt(penstock, "progress", link.target.restart)
    assert code == 0, errors
    assert bodies(firsts(link.take())) == numbers(0, 6000)


def test_review_replay_and_undo(penstock, link):
    link = link("rabbitmq", "mosquitto").open()
    link.send(numbers(0, 3))
    assert sync(penstock, "--review", code=1)["status"] == "held"
    assert link.take() == []
    sync(penstock, command="approve")
    first = link.take()
    assert bodies(first) == numbers(0, 3)
    for command in ["replay"], ["resync", "events"]:
        sync(penstock, *command[1:], command=command[0])
        assert link.take() == first
    undone = penstock.call("undo", penstock.file)
    assert undone.returncode == 1 and "cannot be taken back" in undone.stderr
    link.send([b"3"])
    sync(penstock)
    assert bodies(link.take()) == [b"3"]


def test_a_consumers_rows_go_on_and_are_not_remembered(penstock, link):
    link = link("rabbitmq", "kafka").open(passthrough=False, read={"fields": {"mail": "hash"}})
    for first in 0, 5:
        link.send([Message({"n": n, "mail": "a@b"}, b"k") for n in range(first, first + 5)])
        sync(penstock)
    got = link.take()
    assert [(message.key, message.json()["n"]) for message in got] == [(b"k", n) for n in range(10)]
    assert len(got[0].json()["mail"]) == 44
    assert ledger_rows(penstock, "sent") + ledger_rows(penstock, "progress") == 0


def test_the_agent_keeps_passing_messages_on(penstock, link):
    link = link("rabbitmq", "mosquitto").open(read={"batch": {"size": 10}})
    got = []
    with penstock.start("agent", penstock.file) as agent:
        try:
            for first in 0, 50:
                link.send(numbers(first, first + 50))
                brokers.wait_until(lambda end=first + 50: got.extend(link.take()) or len(got) >= end, 20)
        finally:
            agent.terminate()
    assert bodies(got) == numbers(0, 100)


def test_a_webhooks_rows_go_on_and_are_not_remembered(penstock, mosquitto, topic):
    mosquitto.create(topic)
    port = brokers.free_port()
    penstock.pipeline(
        {"type": "webhook", "port": port, "token": "t0ken"}, [topic], destinations=[mosquitto.source]
    )
    rows = [{"n": n, "_penstock_message": "text"} for n in range(3)]
    request = Request(
        f"http://127.0.0.1:{port}/{topic}", json.dumps(rows).encode(), {"Authorization": "Bearer t0ken"}
    )

    def post():
        with suppress(URLError), urlopen(request) as reply:
            return reply.status

    got = []
    with penstock.start("agent", penstock.file) as agent:
        try:
            brokers.wait_until(post, 20)
            brokers.wait_until(lambda: got.extend(mosquitto.take(topic)) or len(got) >= 3, 20)
        finally:
            agent.terminate()
    assert [message.json()["n"] for message in got] == [0, 1, 2]
    assert ledger_rows(penstock, "sent") == 0


def offline(kind, host="127.0.0.1", port=brokers.free_port()):  # noqa: B008
    return {"type": kind, "url": f"{kind}://{host}:{port}"}


@pytest.mark.parametrize(
    ("kind", "read", "pattern", "loops"),
    [
        ("kafka", "in", "", True),
        ("kafka", "events", "{object}", True),
        ("kafka", "in", "{topic}.copy", False),
        ("amqp", "in", "in", True),
        ("mqtt", "plant/#", "plant", True),
        ("mqtt", "plant/#", "{topic}/copy", True),
        ("mqtt", "plant/+", "{topic}-copy", True),
        ("mqtt", "#", "copy/{topic}", True),
        ("mqtt", "plant/+", "{topic}/copy", False),
        ("mqtt", "plant/#", "plants/{topic}", False),
    ],
)
def test_a_pipeline_does_not_feed_itself(penstock, kind, read, pattern, loops):
    destination = offline(kind, "localhost") | ({"topic": pattern} if pattern else {})
    objects = [{"name": "events", "topic": read}]
    penstock.pipeline(offline(kind), objects, destinations=[destination], passthrough=True)
    done = penstock.call("check", penstock.file)
    assert (done.returncode, "would feed itself" in done.stderr) == (2 * loops, loops), done.stderr


def test_saved_connections_are_checked_before_anything_is_taken(penstock, rabbitmq, topic):
    rabbitmq.create(topic)
    rabbitmq.send(topic, [{"n": 1}])
    assert penstock.call("connection", "add", "bus", "amqp", f"url={rabbitmq.url}").returncode == 0
    objects = [{"name": topic, "topic": topic}]
    for more, cause in [
        ({"destinations": [{"connection": "bus"}]}, "would feed itself"),
        ({"passthrough": True}, "sends only to queues"),
    ]:
        penstock.pipeline({"connection": "bus"}, objects, **more)
        done = penstock.call("run", penstock.file)
        assert done.returncode == 2 and cause in done.stderr, done.stderr
    assert rabbitmq.waiting(topic) == 1


def test_check_shows_the_mapping(penstock):
    target = {"type": "mqtt", "url": "${UNSET_BROKER}"}
    objects = [{"name": "events", "topic": "in"}]
    penstock.pipeline(offline("kafka"), objects, destinations=[target], passthrough=True)
    lines = {
        line["part"]: line
        for line in json.loads(penstock.call("check", penstock.file, "--json").stdout)["mapping"]
    }
    assert "message-key" in lines["key"]["target"] and "refused" in lines["key"]["loss"]
    assert lines["time"]["target"] is None and "Left out" in lines["time"]["loss"]
    assert lines["content_type"]["loss"] is None
    assert "A tombstone becomes an empty body." in penstock.call("check", penstock.file).stdout


def test_a_script_passes_messages_on(penstock, link):
    link = link("kafka", "rabbitmq").open()
    exported = penstock.call("export", penstock.file).stdout
    assert "PUSH INTO QUEUE [amqp];" in exported
    penstock.file = penstock.folder / "bridge.sql"
    penstock.file.write_text(exported)
    link.send([b"\xff"])
    sync(penstock)
    assert bodies(link.take()) == [b"\xff"]
