import json
import threading
import time

import pytest

from kit.brokers import Message, Mosquitto, wait_until

versions = pytest.mark.parametrize("version", ["5", "3.1.1"])


@pytest.fixture
def own_broker(tmp_path):
    (tmp_path / "broker").mkdir()
    with Mosquitto(tmp_path / "broker", settings="max_queued_messages 0\nlog_type all") as broker:
        yield broker


def test_properties_arrive(reader, mosquitto, topic):
    reader.define(mosquitto.source, f"{topic}/+").sync()
    mosquitto.send(f"{topic}/a", [Message("x", b"k", [("a", "1"), ("empty", "")], "id-1")] * 2)
    reader.sync()
    ((*parts, headers),) = reader.rows("_topic, _key, body, _headers")
    assert (parts, json.loads(headers)) == ([f"{topic}/a", "k", "x"], {"a": "1", "empty": ""})


@versions
def test_a_run_takes_all_that_waits_and_repeats_nothing(reader, mosquitto, topic, version):
    reader.define(mosquitto.source | {"version": version}, topic, batch={"size": 50}).sync()
    bodies = [f"{number:03}" for number in range(300)]
    mosquitto.send(topic, bodies)
    assert (reader.sync()["extracted"], reader.sync()["extracted"]) == (300, 0)
    assert [body for _, body in reader.rows("epoch_us(_received), body")] == bodies


@versions
def test_nothing_is_acknowledged_before_it_is_stored(reader, own_broker, version):
    def told(words):
        return (own_broker.folder / "log").read_text().count(words)

    reader.define(
        own_broker.source | {"version": version}, "t", {"destinations": []}, batch={"wait": "30s"}
    ).sync()
    with reader.penstock.agent() as agent:
        wait_until(lambda: told("Sending SUBACK to penstock") > told("Received DISCONNECT from penstock"))
        time.sleep(0.5)
        own_broker.send("t", ["a", "b", "c"])
        wait_until(lambda: told("Sending PUBLISH to penstock") == 3)
        time.sleep(0.5)
        agent.kill()
    assert (told("Received PUBACK from penstock"), len(reader.penstock.logs())) == (0, 0)
    assert reader.sync()["extracted"] == 3
    assert told("Received PUBACK from penstock") == 3


def test_a_run_ends_while_messages_keep_coming(reader, mosquitto, topic):
    reader.define(mosquitto.source, topic).sync()
    mosquitto.send(topic, ["early"] * 100)
    done = threading.Event()

    def trickle():
        while not done.wait(0.005):
            mosquitto.send(topic, ["late"])

    sender = threading.Thread(target=trickle)
    sender.start()
    try:
        reader.sync()
    finally:
        done.set()
        sender.join()
    assert reader.rows().count("early") == 100


@versions
def test_retained_messages_arrive_once(reader, mosquitto, topic, version):
    mosquitto.send("", [Message("kept", topic=f"{topic}/{number}") for number in range(30)], retain=True)
    reader.define(mosquitto.source | {"version": version}, f"{topic}/#")
    assert reader.preview() == ["kept"] * 20
    assert (reader.sync()["extracted"], reader.sync()["extracted"]) == (30, 0)
    mosquitto.send(f"{topic}/0", ["newer"], retain=True)
    assert (reader.sync()["extracted"], reader.sync()["extracted"]) == (1, 0)


@versions
def test_a_changed_filter_ends_the_old_one(reader, mosquitto, topic, version):
    source = mosquitto.source | {"version": version}
    reader.define(source, f"{topic}/old/#").sync()
    mosquitto.send(f"{topic}/old/a", ["waiting"])
    assert "earlier filter" in reader.define(source, f"{topic}/new").notes()
    mosquitto.send("", [Message(name, topic=f"{topic}/{name}") for name in ("old/a", "new")])
    assert "earlier filter" not in reader.notes()
    assert reader.rows() == ["new"]


def test_a_lost_session_is_told_once(reader, own_broker):
    reader.define(own_broker.source, "t").sync()
    own_broker.restart()
    assert "lost" not in reader.notes()
    own_broker.stop()
    (own_broker.folder / "mosquitto.db").unlink()
    own_broker.start()
    assert "lost this pipeline's session" in reader.notes()
    assert "lost" not in reader.notes()


def test_a_broker_that_confirms_nothing(reader, own_broker):
    own_broker.settings = "max_qos 0"
    own_broker.restart()
    assert reader.define(own_broker.source, "t").failed_check()[0] == "Have messages confirmed"
    assert "only QoS 0" in reader.notes()


def test_a_filter_that_is_none(reader, mosquitto):
    assert "not an MQTT topic filter" in reader.define(mosquitto.source, "a/#/b").failure()
