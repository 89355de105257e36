"""How messages become rows, which is the same on every platform."""

import datetime
import gzip
import json
import random
from decimal import Decimal

import pytest

from kit.brokers import Message


def test_values_and_metadata_arrive(any_job):
    body = '{"id": 9007199254740993, "total": 12.50, "day": "2024-03-01", "tags": [1, 2], "note": ""}'
    parts = {"id": "m1", "content_type": "application/json", "correlation_id": "c1"}
    run = any_job.sync(Message(body, "k1", [("trace", "t1")], **parts))
    assert (run["extracted"], run["loaded"], run["sync"]) == (1, 1, "full")
    day = datetime.date(2024, 3, 1)
    assert any_job.rows("id, total, day, tags, note") == [
        (9007199254740993, Decimal("12.5"), day, "[1,2]", "")
    ]
    assert any_job.rows("_topic, _key, _headers, _message_id, _content_type, _correlation_id") == [
        (any_job.topic, "k1", '{"trace":"t1"}', "m1", "application/json", "c1")
    ]
    assert any_job.sync()["extracted"] == 0


def test_an_empty_topic_is_a_success(any_job):
    assert any_job.sync()["status"] == "succeeded"


def test_bytes_in_keys_and_headers_are_hexadecimal(job):
    job.sync(
        Message({"id": 1}, b"\xff\x00", [("a", "1"), ("b", None), ("a", b"\xfe")], time=1_700_000_000_123)
    )
    [(key, headers, time)] = job.rows("_key, _headers, epoch_ms(_time)")
    assert (key, json.loads(headers), time) == (
        "\\xff00",
        {"a": ["1", "\\xfe"], "b": None},
        1_700_000_000_123,
    )


@pytest.mark.parametrize(
    ("settings", "bodies"),
    [
        ({}, ['{"id":1,"name":"ä"}\r\n', '\ufeff{\n "id": 2,\n "name": "b,\\"c"\n}']),
        ({}, ['[{"id":1,"name":"ä"},{"id":2,"name":"b,\\"c"}]', "[]"]),
        ({}, ['{"id":1,"name":"ä"}\n{"id":2,"name":"b,\\"c"}\n']),
        ({}, ['{"id":1,"name":"ä"}', '{"ID":2,"Name":"b,\\"c"}']),
        ({"records": "data"}, [{"data": [{"id": 1, "name": "ä"}]}, {"data": {"id": 2, "name": 'b,"c'}}]),
        ({"format": "csv"}, ["id,name\n1,ä", 'name;id\r\n"b,""c";2\r\n']),
        ({"format": "CSV", "columns": "id, name"}, ["1,ä", '2,"b,""c"\n']),
        ({"format": "csv", "encoding": "windows-1252"}, [b'id,name\n1,\xe4\n2,"b,""c"']),
        ({"format": "xml"}, ['<order id="1"><name>ä</name></order>', '<o><id>2</id><name>b,"c</name></o>']),
    ],
)
def test_formats_give_the_same_rows(job, settings, bodies):
    job.define(**settings)
    assert job.sync(*bodies)["rejected"] == 0, job.penstock.letters()
    assert job.types() == {"id": "BIGINT", "name": "VARCHAR"}
    assert job.rows("id, name") == [(1, "ä"), (2, 'b,"c')]


@pytest.mark.parametrize(("format", "body"), [("json", b"\xef\xbb\xbf"), ("xml", "<ping/>"), ("csv", "a,b")])
def test_a_message_without_records_is_kept(job, format, body):
    job.define(format=format)
    assert (job.sync(body)["rejected"], len(job.penstock.letters())) == (1, 1)


def test_a_bare_value_is_a_row(job):
    job.sync("21.5", "22")
    assert job.rows("value") == [Decimal("21.5"), 22]


def test_raw_and_text_keep_the_body(job):
    job.define(format="raw")
    job.sync(b"\x00\xff", b"", Message(None, "k"))
    assert job.rows("_offset, body") == [(0, b"\x00\xff"), (1, b""), (2, None)]
    job.penstock.pipeline(job.broker.source, [{"name": "texts", "topic": job.topic, "format": "text"}])
    assert job.penstock.sync()["texts"]["rejected"] == 1
    assert job.penstock.live("texts", "body") == ["", None]


def test_a_field_named_like_the_envelope_stays(job):
    job.sync({"_key": "own", "_time": 5})
    job.sync({"_time": 6})
    assert job.rows("_key, _key_2, _time_2") == [(None, "own", 5), (None, None, 6)]


def test_bad_messages_block_nothing_and_leave_no_trace(job):
    job.define(key=["id"])
    job.sync({"id": 0, "total": 0.5})
    bad = [b"{broken", b"", b"\xff\xfe\xfd", gzip.compress(b"{}"), b'{"id": 1, "id": 2}', b'{"junk": 1}']
    bad += [b'{"id": 1, "total": "n/a"}', b'[{"id": 70}, {"other": 1}]', b'{"id": 1, "s": "a\nb"}']
    bad += [b'{"id": 1, "deep": ' + b"[" * 100 + b"]" * 100 + b"}", b'{"id": 1, "total": ""}']
    good = [{"id": i, "total": i} for i in range(1, 51)]
    messages = good + bad
    random.Random(1).shuffle(messages)
    run = job.sync(*messages)
    assert (run["loaded"], run["rejected"]) == (50, len(bad))
    assert job.rows("id, total") == [(0, 0.5)] + [(i, i) for i in range(1, 51)]
    assert list(job.types()) == ["id", "total"]
    offsets = sorted(messages.index(body) + 1 for body in bad)
    assert [each["place"] for each in job.penstock.letters()] == [
        f"{job.topic}, partition 0, offset {o}" for o in offsets
    ]
    assert job.sync()["extracted"] == 0


@pytest.mark.parametrize("seed", range(3))
def test_rows_do_not_depend_on_the_batches(job, seed):
    choose = random.Random(seed)
    values = {
        "a": [1, 2**40, 0.25, None],
        "b": ["x", "", None],
        "c": ["2024-01-02", "2024-01-02T03:04:05", None],
    }
    records = [
        {"n": n} | {name: choose.choice(some) for name, some in values.items() if choose.random() < n / 60}
        for n in range(80)
    ]
    job.define(batch={"size": choose.choice([3, 7, 50])})
    run = job.sync(*(body for record in records for body in [record, "{oops"][: 1 + (record["n"] % 9 == 0)]))
    assert (run["loaded"], run["rejected"]) == (80, 9)
    moment = datetime.datetime.fromisoformat
    assert job.rows("n, a, b, c") == [
        (r["n"], r.get("a"), r.get("b"), r.get("c") and moment(r["c"])) for r in records
    ]


def test_an_empty_string_before_the_first_number_stays(job):
    job.define(batch={"size": 1})
    job.sync({"id": 1, "a": ""}, {"id": 2, "a": 5})
    assert job.rows("id, a") == [(1, ""), (2, "5")]


def test_a_wrong_format_loses_nothing(any_job):
    assert any_job.sync("1,a", "2,b")["rejected"] == 2
    assert [letter["row"] for letter in any_job.penstock.letters()] == [
        {"message": "1,a"},
        {"message": "2,b"},
    ]
    assert any_job.retry()["rejected"] == 2
    any_job.define(format="csv", columns="id,name")
    assert any_job.retry()["loaded"] == 2
    assert (any_job.rows("id, name"), any_job.penstock.letters()) == ([(1, "a"), (2, "b")], [])


def test_a_retried_message_overwrites_no_newer_row(job):
    job.define(key=["id"], types={"total": "integer"})
    assert job.sync({"id": 1, "total": 1.5}, {"id": 2, "total": 2.5}, {"id": 1, "total": 3})["rejected"] == 2
    job.define(key=["id"], types={"total": "decimal(30,2)"})
    job.retry()
    assert job.rows("id, total") == [(1, 3), (2, 2.5)]


def test_the_last_message_of_a_key_wins(job):
    job.define(key=["id"], deleted_flag="gone")
    run = job.sync({"id": 1, "v": "a"}, {"id": 2, "v": "a"}, {"id": 1, "v": "b"}, {"id": 3}, {"id": 4})
    assert (run["loaded"], run["unchanged"]) == (4, 1)
    job.sync({"id": 2, "gone": True})
    assert job.rows("id, v") == [(1, "b"), (3, None), (4, None)]


def test_steady_deletes_into_files_are_not_held_but_a_wipe_is(job):
    job.define({"destinations": [{"type": "files", "path": "lake"}]}, key=["id"], deleted_flag="gone")
    job.sync({"id": 1}, {"id": 2})
    for turn in range(1, 5):
        job.sync({"id": turn + 2})
        assert job.sync({"id": turn, "gone": True})["deleted"] == 1
    job.sync({"id": 1})
    assert job.sync({"id": 5, "gone": True}, {"id": 6, "gone": True})["status"] == "succeeded"
    assert job.sync({"id": 1, "gone": True}, code=1)["status"] == "held"


def test_a_tombstone_deletes_its_key(job):
    job.define(key=["_key"])
    job.sync(*(Message({"v": v}, k) for k, v in ["a1", "b2", "c3"]), Message(None, "a"), Message({"v": "4"}))
    assert job.rows("_key, v") == [("b", "2"), ("c", "3")]
    assert job.sync(Message(None, "b"), Message({"v": "5"}, "a"))["deleted"] == 1
    assert job.rows("_key, v") == [("a", "5"), ("c", "3")]
    assert [letter["reason"] for letter in job.penstock.letters()] == ["The message has no key."]


def test_protected_fields_reach_no_file(job):
    job.define(fields={"email": "hash", "notes": "skip"})
    full = {"id": 1, "email": "ada@example.com", "notes": "private words"}
    renamed = {"id": 2, "mail": "bob@example.com"}
    run = job.sync(full, renamed, '{"email": "eve@example.com"', {"id": 3})
    assert (run["loaded"], run["rejected"]) == (2, 2)
    assert list(job.types()) == ["id", "email"]
    assert job.stored_anywhere(b"example.com") == job.stored_anywhere(b"private words") == []
    assert "example.com" not in json.dumps(job.penstock.letters())
    job.define(fields={"email": "hash", "notes": "skip", "mail": "hash"})
    assert job.retry()["loaded"] == 1


def test_a_new_rule_hides_the_messages_that_are_set_aside(job):
    job.sync('{"email": "eve@example.com"')
    assert job.stored_anywhere(b"eve@example.com")
    job.define(fields={"email": "hash"})
    job.sync()
    assert (len(job.penstock.letters()), job.stored_anywhere(b"eve@example.com")) == (1, [])


def test_a_message_that_fails_a_step_is_set_aside(job):
    job.define(steps=[{"add": {"number": "CAST(code AS INTEGER)"}}, {"filter": "id <> 5"}])
    run = job.sync(*({"id": i, "code": "x" if i == 3 else f"0{i}"} for i in range(1, 7)))
    assert (run["rejected"], job.rows("number")) == (1, [1, 2, 4, 6])


@pytest.mark.parametrize(("side", "live"), [("steps", [1, 2, 3, 4]), ("write_steps", [3, 4])])
def test_a_filter_picks_events_while_reading_and_states_while_writing(job, side, live):
    job.define(key=["id"], **{side: [{"filter": "is_open"}]})
    job.sync(*({"id": i, "is_open": True} for i in range(1, 5)), {"id": 1, "is_open": False})
    job.sync({"id": 2, "is_open": False}, {"id": 3, "is_open": False}, {"id": 3, "is_open": True})
    assert job.rows("id") == live


def test_a_step_that_cannot_work_takes_no_message(any_job):
    any_job.define(steps=[{"add": {"double": "totl * 2"}}])
    assert "totl" in any_job.sync({"total": 2}, code=1)["error"]
    any_job.define(steps=[{"add": {"double": "total * 2"}}])
    any_job.sync()
    assert any_job.rows('"double"') == [4]


@pytest.mark.parametrize(
    ("settings", "more", "says"),
    [
        ({"cursor": "id"}, {}, "cursor"),
        ({"format": "avro"}, {}, "json, csv, xml"),
        ({"batch": {"size": 0}}, {}, "from 1 to"),
        ({"batch": {"wait": "5m"}}, {}, "up to 30s"),
        ({}, {"start_date": "2024-01-01"}, "every message"),
        ({"key": ["id"]}, {"passthrough": True}, "as they are"),
    ],
)
def test_settings_that_cannot_work_are_refused(job, settings, more, says):
    job.define(more, **settings)
    done = job.penstock.call("run", job.penstock.file)
    assert done.returncode == 2 and says in done.stderr, done.stderr


def test_a_saved_connection_and_its_script(job):
    penstock = job.penstock
    assert penstock.call("connection", "add", "bus", "kafka", f"url={job.broker.url}").returncode == 0
    objects = [{"name": "events", "topic": job.topic, "format": "text", "batch": {"size": 2}}]
    penstock.pipeline({"connection": "bus"}, objects)
    job.sync("a")
    script = penstock.call("export", penstock.file).stdout
    assert f"FROM QUEUE [bus] ('{job.topic}')" in script
    penstock.file.unlink()
    penstock.file = penstock.folder / "test.sql"
    penstock.file.write_text(script)
    assert job.sync("b")["loaded"] == 1
    assert job.rows("body") == ["a", "b"]


def test_a_reader_feeds_a_writer_which_verifies(job):
    job.define({"destinations": []})
    assert job.sync({"id": 1}, {"id": 2})["loaded"] == 2
    job.penstock.file = job.penstock.folder / "writer.yaml"
    job.penstock.pipeline({"type": "changelog", "job": "test"}, name="writer")
    assert job.sync()["loaded"] == 2
    assert job.penstock.call("verify", job.penstock.file).returncode == 0
