"""Messages, edits and mistakes that could lose rows, show protected values or stop a consumer for good."""

import json
import time

import pika
import pytest

from kit.brokers import Message, wait_until

NUMBER = [{"add": {"number": "CAST(code AS INTEGER)"}}]


def reasons(job):
    return [letter["reason"] for letter in job.penstock.letters()]


def test_a_mistake_does_not_use_up_a_quorum_queues_deliveries(make_job, rabbitmq):
    job = make_job(rabbitmq, **{"x-queue-type": "quorum", "x-delivery-limit": 2})
    rabbitmq.send(job.topic, [{"total": i} for i in range(5)])
    job.define(steps=[{"add": {"twice": "totl * 2"}}])
    with job.penstock.agent(kill=True):
        wait_until(lambda: job.workspace("SELECT 1 FROM flows WHERE error LIKE '%totl%'"))
        time.sleep(4)  # for several tries
    job.define(steps=[{"add": {"twice": "total * 2"}}])
    wait_until(lambda: rabbitmq.waiting(job.topic) == 5, 10)
    job.sync()
    assert job.rows("twice") == [0, 2, 4, 6, 8]


def test_a_later_message_brings_the_field_that_a_step_needs(make_job, rabbitmq):
    job = make_job(rabbitmq)
    rabbitmq.send(job.topic, [{"id": 1}])
    job.define({"destinations": []}, steps=[{"add": {"twice": "total * 2"}}])
    with job.penstock.agent(kill=True) as agent:
        wait_until(lambda: job.workspace("SELECT 1 FROM flows WHERE error LIKE '%total%'"))
        rabbitmq.send(job.topic, [{"id": 2, "total": 4}])
        wait_until(job.penstock.logs)
        agent.terminate()
        agent.wait()
    job.define(steps=[{"add": {"twice": "total * 2"}}])
    job.sync()
    assert job.rows("id, twice") == [(1, None), (2, 8)]


def test_a_kill_while_bad_messages_are_sought_repeats_none(make_job, rabbitmq):
    job = make_job(rabbitmq)
    job.define(steps=NUMBER)
    rabbitmq.send(job.topic, [{"id": i, "code": "x" if i % 8 == 7 else "01"} for i in range(32)])
    run = job.penstock.start("run", job.penstock.file)
    wait_until(
        lambda: any(
            json.loads(row[0])["sequence"] for row in job.workspace("SELECT state FROM reader_states")
        )
    )
    run.kill()
    run.communicate()
    job.sync()
    assert job.rows("id") == [i for i in range(32) if i % 8 != 7]
    assert ["step 1" in reason for reason in reasons(job)] == [True] * 4
    assert job.sync()["extracted"] == 0


def test_a_step_sets_aside_only_the_bad_message(any_job):
    any_job.define(steps=NUMBER, key=["id"])
    run = any_job.sync(*({"id": i % 2, "code": code} for i, code in enumerate(["01", "02", "x", "04"])))
    assert (run["extracted"], run["rejected"], any_job.rows("id, number")) == (4, 1, [(0, 1), (1, 4)])


@pytest.mark.parametrize(
    ("part", "message"),
    [
        ("_key", {"key": "ada@example.com"}),
        ("_key", {"key": '{"email":"ada@example.com"}'}),
        ("_headers", {"headers": [("user", "ada@example.com")]}),
        ("_message_id", {"id": "signup:ada@example.com"}),
    ],
)
def test_a_hashed_value_does_not_land_through_the_envelope(job, part, message):
    job.define(fields={"email": "hash"})
    assert job.sync(Message({"email": "ada@example.com"}, **message))["rejected"] == 1
    assert part in reasons(job)[0]
    job.define(fields={"email": "hash", part: "hash"})
    assert job.retry()["loaded"] == 1
    assert job.stored_anywhere(b"ada@example.com") == []


def test_a_hashed_value_does_not_land_through_the_topic(make_job, mosquitto):
    job = make_job(mosquitto)
    job.define(topic=f"{job.topic}/#", steps=[{"hash": ["device"]}])
    job.sync()
    run = job.sync(
        *(Message({"device": "SN-4711"}, topic=f"{job.topic}/{end}") for end in ["SN-4711", "all"])
    )
    assert (run["loaded"], run["rejected"]) == (1, 1)
    assert "SN-4711" not in json.dumps(job.penstock.letters())
    assert job.stored_anywhere(b"SN-4711") == []


def test_a_short_or_partial_match_is_chance(job):
    job.define(fields={"pin": "hash"})
    assert job.sync(Message({"pin": 7}, "7"), Message({"pin": 12345}, "0123456"))["loaded"] == 2


def test_a_field_that_becomes_skipped_is_emptied(job):
    job.sync({"id": 1, "notes": "private"})
    job.define(fields={"notes": "skip"})
    job.sync({"id": 2, "notes": "private"})
    assert job.rows("id, notes") == [(1, None), (2, None)]


@pytest.mark.parametrize("key", [["_message_id"], ["_KEY"], ["_key", "_correlation_id"]])
def test_messages_without_the_key_are_not_one_row(job, key):
    job.define(key=key)
    run = job.sync({"v": 1}, {"v": 2}, Message({"v": 3}, "k", id="m"))
    assert (run["rejected"], job.rows("v")) == (2, [3])


def test_fields_that_no_table_holds_stop_nothing(job):
    run = job.sync({"id": 1}, {"a\0b": 1}, {f"s{i}": i for i in range(1200)}, {"id": 2})
    assert (run["rejected"], list(job.types()), job.rows("id")) == (2, ["id"], [1, 2])


def test_terminators_and_a_registrys_frame_are_taken_off(job):
    run = job.sync(
        b'{"id":1}\0', b'\0\0\0\0\7{"id":2}', '{"id":3}'.encode("utf-16"), b"\0\0\0\0\7\x02\x06Ada"
    )
    assert (run["rejected"], job.rows("id")) == (1, [1, 2, 3])
    assert "Avro" in reasons(job)[0]


@pytest.mark.parametrize(
    ("settings", "says"),
    [
        ({"delimiter": "ab"}, "delimiter"),
        ({"encoding": "klingon"}, "klingon"),
        ({"columns": "a, a"}, "twice"),
    ],
)
def test_settings_that_read_no_message_take_none(job, settings, says):
    job.define(format="csv", **settings)
    done = job.penstock.call("check", job.penstock.file)
    assert done.returncode == 2 and says in done.stderr, done.stderr


def test_the_test_looks_for_the_topic(any_job):
    assert any_job.penstock.call("test", any_job.penstock.file).returncode == 0
    any_job.define(topic="mis/#/spelt")
    done = any_job.penstock.call("test", any_job.penstock.file)
    assert done.returncode == 1 and "mis/#/spelt" in done.stdout


def forget(job):
    return job.penstock.call("forget", "test", "--yes")


def test_forget_deletes_the_pipelines_own_queue(make_job, rabbitmq):
    job = make_job(rabbitmq)
    job.define(exchange="amq.direct")
    job.sync()
    with rabbitmq.channel() as channel:
        channel.confirm_delivery()
        channel.basic_publish("amq.direct", job.topic, b"{}", mandatory=True)
        assert forget(job).returncode == 0
        with pytest.raises(pika.exceptions.UnroutableError):
            channel.basic_publish("amq.direct", job.topic, b"{}", mandatory=True)


def test_forget_leaves_the_users_queue(make_job, rabbitmq):
    job = make_job(rabbitmq)
    job.sync({"id": 1})
    rabbitmq.send(job.topic, [{"id": 2}])
    assert (forget(job).returncode, rabbitmq.waiting(job.topic)) == (0, 1)


def test_forget_ends_the_session_or_names_it(make_job, mosquitto):
    def has_subscribers():
        codes = []
        with mosquitto.client() as client:
            client.on_publish = lambda _client, _data, _id, code, _properties: codes.append(code.value)
            client.publish(job.topic, b"{}", 1)
            mosquitto.serve(client, lambda: codes)
        return codes == [0]

    job = make_job(mosquitto)
    assert has_subscribers()
    assert (forget(job).returncode, has_subscribers()) == (0, False)
    job.sync()
    job.penstock.pipeline(
        mosquitto.source | {"password": "${UNSET_PASSWORD}"}, [{"name": "events", "topic": "t"}]
    )
    done = forget(job)
    assert done.returncode == 1 and "penstock.test.events." in done.stderr, done.stderr


def test_rabbitmqs_properties_are_passed_on(make_job, rabbitmq):
    job = make_job(rabbitmq)
    sent = {"content_encoding": "gzip", "reply_to": "answers", "type": "order.placed", "app_id": "shop"}
    job.define({"passthrough": True, "destinations": [rabbitmq.source | {"topic": "{topic}.copy"}]})
    with rabbitmq.channel() as channel:
        channel.confirm_delivery()
        channel.basic_publish("", job.topic, b"body", pika.BasicProperties(**sent))
        job.sync()
        _, got, _ = channel.basic_get(f"{job.topic}.copy", auto_ack=True)
    assert ({name: getattr(got, name) for name in sent}, got.headers) == (sent, None)
