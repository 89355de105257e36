"""A database's changes, as messages."""

import hashlib
import json

import pytest
from outlets.helpers import SHOP, firsts, interrupt, sync

from kit import brokers

MODES = {"full": {}, "compare": {"sync": "compare"}, "incremental": {"cursor": "version", "sweep": "always"}}
GONE = "_penstock_is_deleted"


def push(penstock, broker, topic, objects=("customers",), settings=None, **more):
    broker.create(topic)
    destination = {**broker.source, "topic": topic, **(settings or {})}
    penstock.pipeline(SHOP, list(objects), destinations=[destination], **more)


def news(broker, topic):
    return sorted(
        (m.key.decode(), dict(m.headers)["penstock-operation"].decode()) for m in broker.take(topic)
    )


def add_many(shop, last):
    shop(f"""WITH RECURSIVE n(i) AS (SELECT 4 UNION ALL SELECT i + 1 FROM n WHERE i < {last})
             INSERT INTO customers SELECT i, 'n' || i, NULL, 1 FROM n""")


def test_a_message_for_each_change(penstock, shop, broker, topic):
    shop("UPDATE customers SET version = 9007199254740993, name = 'É \"x\"' || char(10) WHERE id = 3")
    push(penstock, broker, topic)
    assert sync(penstock)["loaded"] == 3
    first = sorted(broker.take(topic), key=lambda message: message.key)
    assert [message.key for message in first] == [b"1", b"2", b"3"]
    assert first[2].json() == {"id": 3, "name": 'É "x"\n', "email": None, "version": 2**53 + 1, GONE: False}
    assert first[2].content_type == "application/json"
    assert dict(first[2].headers) == {"penstock-object": b"customers", "penstock-operation": b"upsert"}

    assert sync(penstock)["loaded"] == 0
    shop("UPDATE customers SET name = 'Ada L' WHERE id = 1; DELETE FROM customers WHERE id = 2")
    run = sync(penstock)
    assert (run["loaded"], run["deleted"]) == (1, 1)
    changed, deleted = sorted(broker.take(topic), key=lambda message: message.key)
    assert changed.json()["name"] == "Ada L"
    assert (deleted.key, deleted.json()) == (b"2", {"id": 2, GONE: True})
    assert dict(deleted.headers)["penstock-operation"] == b"delete"
    assert len({message.id for message in [*first, changed, deleted]}) == 5


@pytest.mark.parametrize("mode", ["compare", "incremental"])
def test_other_modes_send_only_changes(penstock, shop, mosquitto, topic, mode):
    push(penstock, mosquitto, topic, [{"name": "customers", **MODES[mode]}])
    sync(penstock)
    assert len(mosquitto.take(topic)) == 3
    sync(penstock)
    shop("UPDATE customers SET version = 2 WHERE id = 1; DELETE FROM customers WHERE id = 2")
    sync(penstock)
    assert news(mosquitto, topic) == [("1", "upsert"), ("2", "delete")]


def test_tombstones(penstock, shop, kafka, topic):
    push(penstock, kafka, topic, settings={"on_delete": "tombstone"})
    sync(penstock)
    [before] = [message for message in kafka.take(topic) if message.key == b"2"]
    shop("DELETE FROM customers WHERE id = 2")
    sync(penstock)
    [tombstone] = kafka.take(topic)
    assert (tombstone.key, tombstone.body, tombstone.partition) == (b"2", None, before.partition)


def test_keys_of_every_kind(penstock, shop, mosquitto, topic):
    shop("""CREATE TABLE words (word TEXT PRIMARY KEY); CREATE TABLE pairs (a, b, PRIMARY KEY (a, b));
            CREATE TABLE plain (n); INSERT INTO plain VALUES (1), (1); INSERT INTO pairs VALUES (1, 'x');
            INSERT INTO words VALUES ('é "q" \\'), ('null'), (NULL), ('a' || char(10)), ('b' || char(133))""")
    push(penstock, mosquitto, topic, ["words", "pairs", "plain"])
    penstock.sync()
    keys = [message.key and message.key.decode() for message in mosquitto.take(topic)]
    expected = [
        'é "q" \\',
        "null",
        '{"word":null}',
        '{"word":"a\\n"}',
        '{"word":"b\\u0085"}',
        '{"a":1,"b":"x"}',
    ]
    assert sorted(keys, key=str) == sorted([*expected, None, None], key=str)
    shop("INSERT INTO plain VALUES (1)")
    penstock.sync()
    assert [message.json() for message in mosquitto.take(topic)] == [{"n": 1, GONE: False}]


def test_hashed_fields_and_keys_are_hashed(penstock, shop, mosquitto, topic):
    push(penstock, mosquitto, topic, [{"name": "customers", "fields": {"id": "hash", "email": "hash"}}])
    sync(penstock)
    messages = mosquitto.take(topic)
    assert [len(message.key) for message in messages] == [44] * 3
    assert all(m.key.decode() == m.json()["id"] and "@" not in m.json()["email"] for m in messages)


def test_a_mass_delete_is_held(penstock, shop, mosquitto, topic):
    add_many(shop, 300)
    push(penstock, mosquitto, topic)
    sync(penstock)
    assert len(mosquitto.take(topic)) == 300
    shop("DELETE FROM customers")
    assert sync(penstock, code=1)["status"] == "held"
    assert mosquitto.take(topic) == []
    assert sync(penstock, command="approve")["deleted"] == 300
    assert {operation for _, operation in news(mosquitto, topic)} == {"delete"}


def test_review_replay_resync_undo_and_verify(penstock, shop, mosquitto, topic):
    push(penstock, mosquitto, topic)
    sync(penstock)
    mosquitto.take(topic)
    shop("UPDATE customers SET name = 'A' WHERE id = 1; INSERT INTO customers (id) VALUES (4)")
    assert sync(penstock, "--review", code=1)["status"] == "held"
    assert mosquitto.take(topic) == []
    sync(penstock, command="approve")
    assert news(mosquitto, topic) == [("1", "upsert"), ("4", "upsert")]
    sync(penstock, command="replay")
    assert mosquitto.take(topic) == []
    assert penstock.call("undo", penstock.file).returncode == 0
    assert [m.json().get("name", "gone") for m in mosquitto.take(topic)] == ["gone", "Ada"]
    sync(penstock, "customers", command="resync")
    assert len(mosquitto.take(topic)) == 4
    verified = penstock.call("verify", penstock.file)
    assert verified.returncode == 1 and "cannot be read back" in verified.stdout + verified.stderr


@pytest.mark.parametrize(
    ("kind", "table", "expected"),
    [
        ("kafka", "Order Details", "Order_Details"),
        ("kafka", "a/b", "a.b"),
        ("kafka", "größe", "gr__e-TAG"),
        ("mosquitto", "a/+#", "a.__-TAG"),
        ("rabbitmq", "a *.#", "a *.#"),
    ],
)
def test_an_objects_name_stays_text(penstock, shop, request, topic, kind, table, expected):
    broker = request.getfixturevalue(kind)
    expected = expected.replace("TAG", hashlib.sha256(table.encode()).hexdigest()[:8])
    shop(f'ALTER TABLE customers RENAME TO "{table}"')
    push(penstock, broker, f"{topic}.{expected}", [table], {"topic": topic + ".{object}"})
    sync(penstock)
    assert len(broker.take(f"{topic}.{expected}")) == 3


@pytest.mark.parametrize(
    ("kind", "pattern", "cause"),
    [
        ("mqtt", "shop/#", 'with "#"'),
        ("mqtt", "$SYS/{object}", "keeps such topics"),
        ("kafka", "shop/{object}", 'with "/"'),
        ("kafka", "x" * 250, "at most 249"),
        ("kafka", "{table}", "{table}"),
        ("amqp", "{{ object }}", "{{ object }}"),
        ("amqp", "{topic}", "passthrough"),
    ],
)
def test_a_bad_topic_is_refused(penstock, shop, kind, pattern, cause):
    destination = {"type": kind, "url": f"{kind}://127.0.0.1:{brokers.free_port()}", "topic": pattern}
    penstock.pipeline(SHOP, destinations=[destination])
    for command in "check", "run":
        done = penstock.call(command, penstock.file)
        assert done.returncode == 2 and cause in done.stderr, done.stderr


def test_objects_do_not_share_a_topic_by_accident(penstock, shop, kafka, topic):
    shop('CREATE TABLE "a b" (id INTEGER PRIMARY KEY); CREATE TABLE a_b (id INTEGER PRIMARY KEY)')
    push(penstock, kafka, topic, ["a b", "a_b"], {"topic": topic + ".{object}"})
    assert "the same topic" in json.dumps(penstock.sync(code=1)["a_b"])


def test_a_row_that_is_too_large(penstock, shop, tmp_path, topic):
    (tmp_path / "broker").mkdir()
    with brokers.Mosquitto(tmp_path / "broker", settings="max_packet_size 1000") as small:
        shop("UPDATE customers SET name = hex(zeroblob(1000)) WHERE id = 2")
        push(penstock, small, topic)
        assert "key 2" in json.dumps(sync(penstock, code=1)["error"])
        assert [message.key for message in firsts(small.take(topic))] == [b"1", b"3"]

        push(penstock, small, topic, on_error="dead_letter")
        assert sync(penstock)["rejected"] == 1
        [letter] = penstock.letters()
        assert small.take(topic) == []
        done = penstock.call("dead-letters", "retry", penstock.file, letter["id"], "--set", "name=Grace")
        assert done.returncode == 0, done.stderr
        assert [message.json()["name"] for message in small.take(topic)] == ["Grace"]


def test_kafka_refuses_a_large_row(penstock, shop, kafka, topic):
    shop("UPDATE customers SET name = hex(zeroblob(5000)) WHERE id = 1")
    push(penstock, kafka, topic, on_error="dead_letter")
    kafka.fail("Produce", "MSG_SIZE_TOO_LARGE")  # the mock has no limit of its own
    run = sync(penstock)
    assert (run["loaded"], run["rejected"]) == (2, 1)
    assert news(kafka, topic) == [("2", "upsert"), ("3", "upsert")]


def test_kills_lose_nothing_and_repeat_little(penstock, shop, broker, topic):
    add_many(shop, 6000)
    push(penstock, broker, topic, settings={"batch_size": 20})
    for _ in range(2):
        interrupt(penstock, "sent WHERE is_confirmed")
    penstock.file.write_text(penstock.file.read_text().replace("batch_size: 20", "batch_size: 5000"))
    sync(penstock)
    messages = broker.take(topic)
    assert sorted(int(message.key) for message in firsts(messages)) == list(range(1, 6001))
    assert len(messages) <= 6000 + 2 * 20


def test_a_broker_that_restarts_loses_nothing(penstock, shop, mosquitto, topic):
    add_many(shop, 6000)
    push(penstock, mosquitto, topic, settings={"batch_size": 5}, retry={"times": 5, "wait": "1s"})
    code, errors = interrupt(penstock, "sent WHERE is_confirmed", mosquitto.restart)
    assert code == 0, errors
    assert sorted(int(message.key) for message in firsts(mosquitto.take(topic))) == list(range(1, 6001))


def test_a_script_pushes_into_a_queue(penstock, shop, kafka, topic):
    push(
        penstock, kafka, topic + ".people", settings={"topic": topic + ".{object}", "on_delete": "tombstone"}
    )
    exported = penstock.call("export", penstock.file).stdout
    assert "PUSH INTO QUEUE [kafka];" in exported and "tombstone" in exported
    penstock.file = penstock.folder / "push.sql"
    penstock.file.write_text(exported.replace("QUEUE [kafka];", "QUEUE [kafka] TABLE 'people';"))
    assert sync(penstock)["loaded"] == 3
    assert len(kafka.take(topic + ".people")) == 3
