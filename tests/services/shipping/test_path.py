"""The way from a Reader to a Writer in another workspace, when all goes well."""

import json
import os
import random
import socket
import time
import urllib.error
import urllib.request

import pytest
from shipping.sites import ORDERS, Sites, agent, failure, report, wait_until


@pytest.mark.parametrize("kind", ["folder", "s3", "sftp"])
def test_two_workspaces(tmp_path, kind, request):
    servers = {} if kind == "folder" else request.getfixturevalue("servers")
    sites = Sites(tmp_path, servers.get(kind))
    for side in sites.reader, sites.writer:
        side.env["STORE_PASSWORD"] = servers.get("password", "")
    sites.configure_reader([{**ORDERS, "sweep": "always"}])
    sites.pair()
    assert sites.sync()[1]["loaded"] == 3

    sites.put(2, 4)
    sites.reader.sync()
    sites.source("DELETE FROM orders WHERE id = 1")
    sites.source("ALTER TABLE orders ADD COLUMN total INTEGER DEFAULT 5")
    sites.source("UPDATE orders SET changed = changed + 100")
    sites.clock += 100
    _, written = sites.sync()
    assert written["deleted"] == 1
    assert sites.writer.live("orders", "total") == [5, 5, 5]
    sites.configure_reader()
    assert report(sites.reader, "run")["pairings"][0]["waiting_logs"] == 0

    sites.source("UPDATE orders SET note = 'unseen by the cursor', changed = 1 WHERE id = 3")
    assert report(sites.writer, "resync", "orders")["pairings"][0]["requested"] == ["orders"]
    read, _ = sites.sync()
    assert read["extracted"] == 3
    assert report(sites.writer, "runs")["pairings"][0]["requested"] == []
    assert sites.sync()[0]["sync"] == "incremental"
    assert report(sites.reader, "test")["checks"][-1]["role"] == "store"


def test_nothing_in_the_store_or_at_the_writer_gives_anything_away(unpaired):
    sites = unpaired
    sites.pair()
    sites.reader.sync()
    keys = [path.read_bytes().strip() for path in (sites.reader.home / "secrets").iterdir()]
    stored = b"".join(path.read_bytes() for path in sites.files.iterdir())
    assert b"PENSTOCK" in stored
    assert keys
    for secret in [b"private-", b"700000000", b"shop.db", *keys]:
        assert secret not in stored
    sites.writer.sync()
    home = b"".join(path.read_bytes() for path in sites.writer.home.rglob("*") if path.is_file())
    for secret in [b"private-", b"700000000", b"shop.db", *keys]:
        assert secret not in home


def test_the_writer_hashes_reviews_undoes_and_browses(unpaired):
    sites, writer = unpaired, unpaired.writer
    sites.configure_writer(writer, [{"name": "orders", "fields": {"note": "hash"}}])
    sites.pair()
    sites.reader.sync()
    writer.sync()
    first = sites.landed()
    assert [len(note) for _, note in first] == [44] * 3

    sites.put(4)
    sites.reader.sync()
    assert writer.sync("--review", code=1)["orders"]["status"] == "held"
    writer.sync(command="approve")
    assert len(sites.landed()) == 4
    writer.sync(command="undo")
    assert sites.landed() == first
    writer.sync(command="replay")
    assert sites.landed() == first

    logs = json.loads(writer.call("log", "list", writer.file, "--json").stdout)
    assert [log["sequence"] for log in logs] == [1, 2]
    shown = writer.call("log", "show", logs[0]["path"])
    assert shown.returncode == 0
    assert "private-" not in shown.stdout
    assert "another network" in report(writer, "verify", code=2)["error"]


def test_a_field_that_the_reader_comes_to_skip_leaves_the_writers_logs(sites):
    sites.configure_reader([{**ORDERS, "fields": {"note": "skip"}}])
    sites.reader.sync()
    sites.writer.sync()
    assert sites.writer.live("orders", "note") == [None] * 3
    assert len(sites.kept(sites.writer)) == 1


def test_logs_are_kept_until_every_writer_has_them(sites):
    second = sites.new_writer("branch")
    sites.pair(second)
    sites.sync(second)
    sites.configure_reader(keep="1s")
    for key in 4, 5:
        sites.put(key)
        sites.sync()

    def age():
        for log in [*sites.kept(sites.reader), *sites.reader.home.glob("logs/*/.pruned")]:
            os.utime(log, (1, 1))
        sites.reader.sync()

    age()
    assert len(sites.kept(sites.reader)) == len(sites.stored("plog")) == 2
    assert second.sync()["orders"]["sync"] == "incremental"
    assert sites.landed(second) == sites.expected()
    age()
    assert sites.kept(sites.reader) == sites.stored("plog") == []


@pytest.mark.parametrize(("deletes", "logs", "ids"), [("flag", 1, [1, 2, 3]), ("ignore", 2, [1, 2, 3, 4])])
def test_a_snapshot_stands_for_earlier_logs_unless_deletes_are_ignored(unpaired, deletes, logs, ids):
    sites = unpaired
    sites.configure_reader(["orders"])
    sites.configure_writer(sites.writer, [{"name": "orders", "deletes": deletes}])
    sites.pair()
    sites.sync()
    sites.put(4)
    sites.reader.sync()
    sites.source("DELETE FROM orders WHERE id = 4")
    sites.reader.sync()
    assert len(sites.stored("plog")) == logs
    sites.writer.sync()
    assert sites.writer.live("orders", "id") == ids


def test_saved_connections_name_the_store(unpaired):
    sites = unpaired
    for side in sites.reader, sites.writer:
        assert side.call("connection", "add", "drop", "files", f"path={sites.store['path']}").returncode == 0
    sites.store = {"connection": "drop"}
    sites.configure_reader()
    sites.store = {"store": "drop"}
    sites.configure_writer(sites.writer)
    sites.pair()
    sites.sync()


def last_sync(side):
    syncs = report(side, "runs", "--limit", 1)["syncs"]
    return syncs[0] if syncs and syncs[0]["status"] == "succeeded" else None


def test_agents_keep_the_two_sides_in_touch(sites):
    sites.configure_reader(heartbeat="1s")
    sites.sync()
    before = last_sync(sites.writer)
    with agent(sites.writer), agent(sites.reader):
        heard = report(sites.writer, "runs")["pairings"][0]["last_heartbeat"]
        wait_until(lambda: report(sites.writer, "runs")["pairings"][0]["last_heartbeat"] > heard)
        assert last_sync(sites.writer) == before

        sites.put(4)  # which no schedule would find
        assert report(sites.writer, "resync", "orders")["pairings"][0]["overdue"] is False
        before = last_sync(sites.writer)
        wait_until(lambda: last_sync(sites.writer) not in (None, before))
        wait_until(lambda: not sites.stored("plog"))
    assert sites.landed() == sites.expected()

    wait_until(lambda: report(sites.writer, "runs")["pairings"][0]["overdue"])
    assert "is overdue" in sites.writer.call("run", sites.writer.file, "--quiet").stderr
    assert "is overdue" in sites.writer.call("runs", sites.writer.file).stderr


def test_the_heartbeat_tells_of_a_failed_sync_but_not_why(sites):
    sites.source("ALTER TABLE orders RENAME TO hidden")
    assert "orders" in failure(sites.reader)
    link = report(sites.writer, "run")["pairings"][0]
    assert (link["reader_failed"], link["error"]) == (True, None)


def test_a_webhook_ships_what_is_posted(unpaired):
    sites = unpaired
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    token = "t" * 32
    sites.reader.env["TOKEN"] = token
    source = {"type": "webhook", "port": port, "token": "${TOKEN}"}
    logs = {"ship": {**sites.store, "heartbeat": "1s"}}
    sites.reader.pipeline(
        source, [{"name": "orders", "key": ["id"]}], name="shop", destinations=[], logs=logs
    )
    sites.pair()

    def post():
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        request = urllib.request.Request(
            f"http://127.0.0.1:{port}/orders", b'{"id": 7, "note": "a"}', headers
        )
        try:
            return urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request).status < 300
        except ConnectionError:
            return False
        except urllib.error.URLError as error:
            assert isinstance(error.reason, ConnectionError), error
            return False

    with agent(sites.reader):
        wait_until(post)
        wait_until(lambda: sites.writer.call("run", sites.writer.file).returncode == 0)
    assert sites.landed() == [(7, "a")]
    assert report(sites.writer, "resync", "orders")["pairings"][0]["requested"] == []


def test_a_store_that_does_not_answer_holds_up_no_other_job(sites):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        sites.store = {"url": f"sftp://nobody@127.0.0.1:{silent.getsockname()[1]}/x", "password": "${WORD}"}
        sites.reader.env["WORD"] = "unused-word"
        sites.configure_reader()
        with agent(sites.reader):
            silent.settimeout(20)
            with silent.accept()[0]:
                other = sites.reader.folder / "other.yaml"
                other.write_text("{name: other, source: {type: sqlite, path: shop.db}, destinations: []}")
                assert sites.reader.call("resume", other).returncode == 0
                wait_until(lambda: "Succeeded" in sites.reader.call("runs", other).stdout, seconds=10)


def test_kills_on_both_sides_lose_nothing(sites):
    chance = random.Random(1)
    sites.source(
        "WITH RECURSIVE n(i) AS (SELECT 10 UNION ALL SELECT i + 1 FROM n WHERE i < 20000) "
        "INSERT INTO orders SELECT i, hex(randomblob(100)), ? + i FROM n",
        sites.clock,
    )
    sites.clock += 30_000
    lasts = {}
    for side in sites.reader, sites.writer:
        start = time.monotonic()
        side.sync()
        lasts[side] = time.monotonic() - start
    versions = {sites.source("SELECT min(changed) FROM orders")[0][0]}
    kills = dict.fromkeys(lasts, 0)
    for _ in range(14):
        sites.clock += 1
        versions.add(sites.clock)
        sites.source("UPDATE orders SET changed = ?, note = hex(randomblob(100))", sites.clock)
        for side, seconds in lasts.items():
            process = side.start("run", side.file)
            time.sleep(chance.uniform(0.1, 1.1) * seconds)
            process.kill()
            process.communicate()
            assert process.returncode in (0, -9)
            kills[side] += process.returncode == -9
        # A table is always as the source was at some read.
        [(oldest, newest)] = sites.writer.query("SELECT min(changed), max(changed) FROM orders")
        assert oldest in versions
        assert oldest in (newest, min(versions))
    assert all(kills.values())
    assert sites.sync()[0]["sync"] == "incremental"
    sites.reader.sync()
    assert sites.stored("plog") == []


def test_a_consumer_ships_what_it_took_before_and_after_pairing(unpaired, kafka, topic):
    sites = unpaired
    kafka.create(topic)
    orders = {"name": "orders", "topic": topic, "key": ["id"], "fields": {"note": "hash"}}
    sites.reader.pipeline(kafka.source, [orders], name="shop", destinations=[], logs={"ship": sites.store})
    kafka.send(topic, [{"id": 1, "note": "private-1"}])
    sites.reader.sync()
    sites.pair()
    kafka.send(topic, [{"id": 2, "note": "private-2"}])
    sites.reader.sync()
    sites.writer.sync()
    assert sites.writer.live("orders", "id, length(note)") == [(1, 44), (2, 44)]
