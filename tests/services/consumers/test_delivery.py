"""No message is lost, whatever is killed."""

import json
import random
import signal
import time

import duckdb
import pytest

from kit.brokers import Message, wait_until


def loaded(job):
    return sum(row[0] for row in job.workspace("SELECT loaded FROM runs WHERE status = 'succeeded'"))


def logged(job):
    rows = job.workspace("SELECT state FROM reader_states")
    return json.loads(rows[0][0])["sequence"] if rows else 0


def test_R3_killed_after_the_poll(job):
    job.broker.send(job.topic, [{"id": i} for i in range(10)])
    job.penstock.pipeline(
        job.broker.source | {"group": job.topic},
        [{"name": "events", "topic": job.topic, "batch": {"wait": "30s"}}],
        destinations=[],
    )
    # A first sync of the agent's could drain them before its consumer starts.
    job.broker.down()
    job.sync(code=1)
    job.broker.up()
    with job.penstock.agent(kill=True):
        wait_until(lambda: job.workspace("SELECT received FROM flows") == [(10,)])
    assert (job.penstock.logs(), job.broker.committed(job.topic, job.topic)) == ([], {})
    job.define()
    job.sync()
    assert job.rows("id") == list(range(10))


def test_R3_killed_after_the_seal(job):
    job.broker.send(job.topic, [{"id": i} for i in range(10)])
    job.define({"destinations": []})
    job.broker.fail("OffsetCommit", *["GROUP_AUTHORIZATION_FAILED"] * 50)
    try:
        with job.penstock.agent(kill=True):
            wait_until(lambda: logged(job))
    finally:
        job.broker.mock("clear_request_errors", job.broker.REQUESTS["OffsetCommit"])
    job.define()
    assert job.sync()["extracted"] == 10
    assert (job.rows("id"), sum(log["upserts"] for log in job.penstock.logs())) == (list(range(10)), 10)


def test_kills_and_restarts_lose_none_of_100000(any_job):
    job, broker, total = any_job, any_job.broker, 100_000
    if broker.type == "kafka":  # the mock keeps 5 MiB of a partition
        job.topic += "-wide"
        broker.create(job.topic, 8)
    job.define(batch={"size": 1000})
    broker.send(job.topic, (Message(b'{"n": %d}' % n, id=str(n)) for n in range(total)))
    choose = random.Random(7)
    for turn in range(8):
        with job.penstock.agent(kill=True):
            goal = logged(job) + 2
            wait_until(lambda goal=goal: logged(job) >= goal)
            if turn in (2, 5):
                broker.restart(kill=turn == 5)
                goal = logged(job) + 2  # the same agent must find its way back
                wait_until(lambda goal=goal, total=total: logged(job) >= goal or loaded(job) >= total)
            time.sleep(choose.uniform(0, 0.03))
        if sum(log["upserts"] for log in job.penstock.logs()) > total * 0.7 and turn < 7:
            broker.send(
                job.topic, (Message(b'{"n": %d}' % n, id=str(n)) for n in range(total, total + 50_000))
            )
            total += 50_000
    job.sync()
    assert job.penstock.query("SELECT count(*), count(DISTINCT n), max(n) FROM events") == [
        (total, total, total - 1)
    ]
    if broker.type == "kafka":
        assert sum(log["upserts"] for log in job.penstock.logs()) == total


@pytest.mark.parametrize("broker", ["rabbitmq", "mosquitto"], indirect=True)
def test_repeats_are_known_by_id_and_body(any_job):
    any_job.sync(Message({"n": 1}, id="a"), Message({"n": 1}, id="a"), Message({"n": 2}, id="a"), {"n": 3})
    any_job.sync(Message({"n": 1}, id="a"), {"n": 3})
    assert any_job.rows("n") == [1, 2, 3, 3]


def test_the_agent_consumes_reports_and_stops_cleanly(any_job):
    job = any_job
    job.sync({"n": 0})
    with job.penstock.agent(kill=True) as agent:
        wait_until(lambda: job.workspace("SELECT 1 FROM flows"))
        job.broker.send(job.topic, [{"n": 1}, "{bad", {"n": 2}])
        wait_until(lambda: loaded(job) == 3)
        wait_until(
            lambda: job.workspace("SELECT received, rejected, rate > 0, error FROM flows") == [(3, 1, 1, "")]
        )
        agent.send_signal(signal.SIGTERM)
        assert agent.wait(20) == 0
    assert job.workspace("SELECT 1 FROM flows") == []
    assert (job.sync()["extracted"], job.rows("n")) == (0, [0, 1, 2])


def test_verify_leaves_out_the_logs_that_are_on_their_way(job):
    job.sync({"n": 0})
    # Rows that wait for a review keep the table behind, as a moment's delay does.
    job.define({"review": True})
    with job.penstock.agent(kill=True):
        wait_until(lambda: job.workspace("SELECT 1 FROM flows"))
        job.broker.send(job.topic, [{"n": 1}])
        wait_until(lambda: job.workspace("SELECT 1 FROM syncs WHERE status = 'held'"))
        codes = iter(lambda: job.penstock.call("verify", job.penstock.file).returncode, None)
        assert next(code for code in codes if code != 3) == 0


def test_a_broker_that_is_away_fails_the_sync(job):
    job.sync({"n": 0})
    job.broker.down()
    try:
        assert job.sync(code=1)["status"] == "failed"
    finally:
        job.broker.up()


def test_small_logs_are_joined_and_still_replay(job):
    job.define({"logs": {"encrypt": True, "sign": True}}, key=["id"], batch={"size": 1})
    job.sync(*({"id": n % 50, "n": n} for n in range(450)))
    logs = job.penstock.logs()
    assert len(logs) <= 202 and sum(log["upserts"] for log in logs) == 450
    with duckdb.connect(job.penstock.folder / "warehouse.duckdb") as warehouse:
        warehouse.execute("DROP TABLE events")
    assert job.sync()["extracted"] == 450
    assert job.rows("n") == list(range(400, 450))


def test_a_run_ends_though_batches_keep_coming(job):
    job.define(batch={"size": 10})
    job.broker.send(job.topic, [{"n": n} for n in range(2000)])
    with job.penstock.start("run", job.penstock.file) as run:
        wait_until(lambda: logged(job) > 0)
        job.broker.send(job.topic, [{"n": n} for n in range(2000, 50_000)])
        assert run.wait(60) == 0
    assert job.rows("n") == list(range(2000))


def test_what_is_received_ahead_is_not_committed(job):
    job.broker.send(job.topic, [{"n": str(n)} for n in range(5000)])
    job.penstock.pipeline(
        job.broker.source | {"group": job.topic, "session_timeout": "2s"},
        [{"name": "events", "topic": job.topic, "batch": {"size": 10}}],
        destinations=[],
    )
    with job.penstock.agent(kill=True):
        wait_until(lambda: logged(job) >= 5)
    stored = sum(log["upserts"] for log in job.penstock.logs())
    assert 0 < job.broker.committed(job.topic, job.topic)[0] <= stored < 5000


def test_a_refused_row_is_told_and_the_remedy_works(job):
    def define(**more):
        job.define({"destinations": [{"type": "files", "path": "out", "format": "xml"}], **more})

    def written():
        return "".join(path.read_text() for path in job.penstock.folder.glob("out/events/*.xml"))

    define()
    job.broker.send(job.topic, [{"word": "unfit\u0001"}, {"word": "behind"}])
    with job.penstock.agent() as agent:
        wait_until(lambda: "Failed" in job.penstock.call("list").stdout, 20)
        [error] = next(line["errors"] for line in map(json.loads, agent.stderr) if line.get("errors"))
        assert (
            "column word" in error and "wait in the change logs" in error and "on_error: dead_letter" in error
        )
        assert written() == ""
        define(on_error="dead_letter")
        wait_until(lambda: "behind" in written(), 20)  # sooner than the next try
    assert "unfit" not in written() and len(job.penstock.letters()) == 1
