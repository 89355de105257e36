import json
import os
import socket
import sqlite3
import time
import urllib.request
from contextlib import closing
from datetime import datetime

import pytest

from kit.brokers import wait_until


def test_it_follows_edits_and_tells_of_a_broken_one_once(site):
    shop = site.write("shop")
    agent = site.agent(
        shop, site.write("later", schedule="manual"), site.write("old", schedule="manual"), "--json"
    )
    sync = agent.wait_for("sync", pipeline="shop")
    assert (sync["level"], sync["status"], sync["extracted"], sync["loaded"]) == ("info", "succeeded", 2, 2)
    assert datetime.fromisoformat(sync["time"]).tzname() == "UTC"

    site.write("shop", shedule="1m")
    site.write("later", schedule="1h", triggers=["report"])
    site.write("report", schedule="manual")
    site.ask("resume", site.write("new"))
    site.ask("forget", "old", "--yes")
    assert 'Did you mean "schedule"?' in agent.wait_for("pipeline_invalid", pipeline="shop")["message"]
    agent.wait_for("pipeline_removed", pipeline="old")
    for name in ("later", "report", "new"):
        agent.wait_for("sync", pipeline=name, status="succeeded")
    assert len(agent.events("pipeline_invalid")) == 1

    site.write("shop")
    site.ask("pause", "new")
    agent.wait_for("pipeline_changed", pipeline="shop")
    agent.wait_for("pipeline_paused", pipeline="new")
    assert json.loads(agent.stop()) == {"status": "succeeded", "syncs": 4}
    assert sorted(event["pipeline"] for event in agent.events("pipeline_added")) == ["new", "report"]
    assert agent.events()[-1]["event"] == "stopped"


def test_resume_finds_a_file_that_has_moved(site):
    shop = site.write("shop")
    agent = site.agent(shop)
    agent.wait_for("sync", pipeline="shop")
    moved = shop.rename(shop.with_name("moved.yaml"))
    agent.wait_for("pipeline_invalid", pipeline="shop")
    site.ask("resume", moved)
    agent.wait_for("pipeline_changed", pipeline="shop")


def test_consumers_are_listed_with_their_kind(site):
    queue = {"type": "kafka", "url": "kafka://127.0.0.1:1"}
    objects = [{"name": "t", "topic": "t"}]
    site.ask("pause", site.write("rows", source=queue, objects=objects))
    onward = [{**queue, "topic": "other"}]
    site.ask(
        "pause", site.write("bytes", source=queue, objects=objects, destinations=onward, passthrough=True)
    )
    lines = site.penstock.call("list").stdout.splitlines()
    assert [line.split()[2] for line in lines[1:]] == ["Passthrough", "Consumer"]


def test_the_log_keeps_secrets_and_controls_out(site):
    source = {"type": "sqlite", "path": "no\u009b\u202e/x.db"}
    hook = {"type": "webhook", "port": 0, "token": "${TOKEN}"}
    agent = site.agent(
        site.write("odd", source=source),
        site.write("leak", source={"type": "sqlite", "path": "open-sesame/x.db"}, schedule="manual"),
        site.write("hook", source=hook, schedule="manual"),
        "--quiet",
        TOKEN="open-sesame",
    )
    assert "no\u009b\u202e" in agent.wait_for("sync", pipeline="odd", level="error")["errors"][0]
    site.write("leak", source={"type": "sqlite", "path": "open-sesame/x.db"})
    assert "***/x.db" in agent.wait_for("sync", pipeline="leak")["errors"][0]
    agent.stop()
    assert not agent.events(level="info")
    assert not [text for text in ("open-sesame", "\u009b", "\u202e") if text in agent.log.read_text()]


def test_text_is_for_people(site):
    agent = site.agent(site.write("shop"), "--log-format", "text")
    wait_until(lambda: " shop: Succeeded. 2 loaded and 0 deleted in " in agent.log.read_text(), 30)
    agent.stop()
    assert "{" not in agent.log.read_text()


def test_what_a_stop_cancels_stays_due_and_what_a_user_cancels_does_not(site):
    first = site.agent(site.write("shop", objects=["endless"], schedule="24h"))
    first.wait_for("in_charge")
    wait_until(lambda: site.statuses("shop") == ["running"], 30)
    second = site.agent()
    assert second.wait_for("standing_by")["other_pid"] == first.process.pid
    first.stop()
    assert first.events("stopped", level="info")

    wait_until(lambda: site.statuses("shop") == ["canceled", "running"], 30)
    assert site.ask("cancel", "shop")["canceled"]
    second.wait_for("sync", status="canceled")
    second.stop()
    third = site.agent("--listen", 0)
    third.wait_for("in_charge")
    assert third.metrics()["penstock_next_sync_timestamp_seconds", "shop"] > time.time() + 23 * 3600
    assert site.statuses("shop") == ["canceled", "canceled"]


def test_cancel_reaches_a_command_and_the_job_that_it_triggered(site):
    site.write("report", objects=["endless"])
    shop = site.write("shop", triggers=["report"])
    assert site.ask("cancel", shop) == {"pipeline": "shop", "canceled": False}
    command = site.start("run", shop, "--json")
    wait_until(
        lambda: (
            "running"
            in [each["status"] for each in site.ask("list")["pipelines"] if each["name"] == "report"]
        ),
        30,
    )
    assert site.ask("cancel", "report")["status"] == "canceled"
    result = json.loads(command.process.communicate(timeout=20)[0])
    assert (command.process.returncode, [job["status"] for job in result["triggered"]]) == (1, ["canceled"])


def test_metrics(site):
    name = 'a "b" \\n é{}'
    site.change("CREATE TABLE gone (id INTEGER PRIMARY KEY); INSERT INTO gone VALUES (1)")
    site.ask("run", site.write("held", objects=["gone"]))
    site.change("DELETE FROM gone")
    site.ask("run", "held", code=1)
    inbox = site.penstock.folder / "in.csv"
    inbox.write_text("a,b\n1,2\n1,2,3\n3,4\n5,6\n")
    os.utime(inbox, (0, 0))
    files = {"source": {"type": "files", "path": "."}, "objects": [{"name": "t", "match": "in.csv"}]}
    agent = site.agent(
        site.write("shop", name=name),
        site.write("bad", objects=["nothing"]),
        site.write("files", on_error="dead_letter", **files),
        "--listen",
        "localhost:0",
    )
    assert agent.wait_for("serving")["address"].startswith("http://127.0.0.1:")
    wait_until(lambda: len(agent.events("sync")) == 3, 30)
    metrics = agent.metrics()
    assert [metrics["penstock_syncs_total", each, "failed"] for each in (name, "bad")] == [0, 1]
    assert metrics["penstock_rows_total", name, "loaded"] == 2
    assert abs(metrics["penstock_last_success_timestamp_seconds", name] - time.time()) < 60
    assert metrics["penstock_last_success_timestamp_seconds", "bad"] == 0
    assert [metrics["penstock_holds", each] for each in (name, "held")] == [0, 1]
    assert [metrics["penstock_dead_letters", each] for each in (name, "files")] == [0, 1]
    assert abs(metrics["process_open_fds",] - len(os.listdir(f"/proc/{agent.process.pid}/fd"))) < 8
    assert 10e6 < metrics["process_resident_memory_bytes",] < 1e9
    assert [agent.get("/healthz")[0], agent.get("/")[0], agent.get("/metrics", b"")[0]] == [200, 404, 405]


def test_health_fails_while_the_workspace_is_locked_or_gone(site):
    agent = site.agent("--listen", 0)
    agent.wait_for("in_charge")
    with site.workspace() as workspace:
        workspace.execute("BEGIN IMMEDIATE")
        status, _, body = agent.get("/healthz")
        assert (status, "locked" in json.loads(body)["error"]) == (503, True)
    assert agent.get("/healthz")[0] == 200
    (site.penstock.home / "workspace.sqlite").unlink()
    assert agent.get("/healthz")[0] == 503


def hang(file):
    """Reading it never ends, as on a mount that hangs."""
    os.mkfifo(file.with_name("pipe"))
    file.with_name("pipe").replace(file)


def test_health_fails_while_the_scheduler_is_stuck(site, faketime):
    shop = site.write("shop", schedule="manual")
    agent = site.agent(shop, "--listen", 0, LD_PRELOAD=faketime, FAKETIME="+0 x15")
    agent.wait_for("in_charge")
    hang(shop)
    wait_until(lambda: "has not polled" in agent.get("/healthz")[2], 40)


def test_what_is_stuck_does_not_hold_up_a_stop(site):
    shop = site.write("shop", schedule="manual")
    agent = site.agent(shop, "--json")
    agent.wait_for("in_charge")
    hang(shop)
    writer = os.open(shop, os.O_WRONLY)  # which returns once the agent is reading
    assert json.loads(agent.stop())["status"] == "succeeded"
    os.close(writer)
    assert agent.events("stopped", level="warning")


def test_a_consumer_is_summed_up_and_measured(site, kafka, topic):
    kafka.create(topic)
    queue = {"source": kafka.source, "objects": [{"name": "t", "topic": topic, "format": "json"}]}
    agent = site.agent(site.write("feed", **queue), "--listen", 0)
    agent.wait_for("in_charge")
    for count in range(1, 5):
        kafka.send(topic, [{"n": count}])
        wait_until(lambda n=count: agent.metrics()["penstock_rows_total", "feed", "loaded"] == n, 30)
    wait_until(lambda: agent.metrics().get(("penstock_consumer_messages_total", "feed", "t")) == 4, 30)
    wait_until(lambda: agent.metrics().get(("penstock_consumer_lag_messages", "feed", "t")) == 0, 30)
    agent.stop()
    (summed,) = agent.events("syncs")
    assert summed["syncs"] >= 3
    assert summed["loaded"] + sum(event["loaded"] for event in agent.events("sync")) == 4


@pytest.mark.parametrize(
    "options, words",
    [
        (["--listen", "example.com:80"], "IP address"),
        (["--listen", "70000"], "Give a port"),
        (["--listen", ""], "Give a port"),
        (["--log-format", "xml"], "json or text"),
        (["--linger"], "needs --install"),
        (["--install", "--uninstall"], "does not go with"),
        (["--status"], "takes no files"),
    ],
)
def test_mistakes_touch_nothing(site, options, words):
    assert words in site.ask("agent", site.write("shop"), *options, code=2)["error"]
    assert site.ask("list")["pipelines"] == []


def test_a_port_that_is_taken(site):
    with socket.create_server(("127.0.0.1", 0)) as occupant:
        assert "--listen" in site.ask("agent", "--listen", occupant.getsockname()[1], code=1)["remedy"]


def test_a_pipeline_that_was_only_tried_waits_to_be_asked(site):
    files = [site.write("tried"), site.write("named"), site.write("asked", schedule="15m")]
    for file in files:
        site.ask("run", file)
    site.ask("run", site.write("first", schedule="manual", triggers=["tried"]))
    assert site.statuses("tried") == ["succeeded"] * 2
    with site.workspace() as workspace, workspace:
        workspace.execute("UPDATE syncs SET started = started - 3600000")
    agent = site.agent(files[1])
    for name in "named", "asked":
        agent.wait_for("sync", pipeline=name)
    assert [each["name"] for each in site.ask("list")["pipelines"] if each["paused"]] == ["tried"]
    assert len(site.statuses("tried")) == 2
    site.ask("resume", "tried")
    agent.wait_for("sync", pipeline="tried")


def test_a_try_that_was_killed_waits_too(site):
    trying = site.start("run", site.write("tried", objects=["endless"]))
    wait_until(lambda: [each["paused"] for each in site.ask("list")["pipelines"]] == [True], 30)
    trying.kill()
    assert site.ask("list")["pipelines"][0]["paused"]


def test_a_schedule_starts_a_pipeline_that_was_only_tried(site):
    for name in "early", "late":
        site.ask("run", site.write(name))
    with site.workspace() as workspace, workspace:
        workspace.execute("UPDATE syncs SET started = started - 3600000")
    site.write("early", schedule="15m")
    agent = site.agent()
    agent.wait_for("sync", pipeline="early")
    assert [each["name"] for each in site.ask("list")["pipelines"] if each["paused"]] == ["late"]
    site.write("late", schedule="5m")
    agent.wait_for("sync", pipeline="late")


def test_a_posted_row_that_a_filter_drops_deletes_nothing(site):
    hook = {"type": "webhook", "port": 0, "token": "t0ken"}
    objects = [{"name": "t", "key": ["id"], "steps": [{"filter": "is_open"}]}]
    agent = site.agent(site.write("hook", source=hook, objects=objects))
    address = agent.wait_for("webhook_listening")["address"]
    for rows in [{"id": 1, "is_open": True}, {"id": 2, "is_open": True}], [{"id": 1, "is_open": False}]:
        request = urllib.request.Request(
            f"{address}/t", json.dumps(rows).encode(), {"Authorization": "Bearer t0ken"}
        )
        urllib.request.urlopen(request).close()
    agent.stop()
    site.ask("run", "hook.yaml")
    with closing(sqlite3.connect(site.penstock.folder / "hook.db")) as table:
        assert table.execute("SELECT id FROM t WHERE NOT _penstock_is_deleted").fetchall() == [(1,), (2,)]
