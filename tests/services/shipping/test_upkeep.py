"""Neither side is stale without saying so, and nothing piles up for good."""

import json
import os
import re
import threading
import urllib.request

import pytest
from shipping.sites import agent, failure, report, wait_until


def link_of(side, command="runs"):
    return report(side, command)["pairings"][0]


def warnings(side):
    return side.call("run", side.file, "--quiet").stderr


def mirrors(side):
    return list(side.home.glob("logs/shop-via-*"))


def test_a_store_that_takes_heartbeats_but_no_logs_does_not_pass_for_a_quiet_source(sites):
    assert warnings(sites.writer) == ""
    sites.put(4)
    [index] = sites.stored("index")
    before = index.read_bytes()
    index.unlink()
    index.mkdir()  # which cannot be replaced
    assert "the store" in failure(sites.reader)
    index.rmdir()
    index.write_bytes(before)
    assert "have not reached the store" in warnings(sites.writer)
    assert link_of(sites.writer)["reader_behind"] is True
    sites.sync()
    assert warnings(sites.writer) == ""


def test_a_store_that_withholds_receipts_after_a_new_pairing_does_not_either(sites):
    report(sites.writer, "unpair")
    sites.put(4)
    sites.reader.sync()
    report(sites.writer, "pair")
    fingerprint = link_of(sites.reader, "pair")["fingerprint"]
    report(sites.writer, "pair", "--confirm", fingerprint)
    assert "yet to confirm" in warnings(sites.writer)
    sites.stored("receipt")[0].unlink()
    report(sites.reader, "pair", "--confirm", fingerprint)
    for log in sites.kept(sites.reader):
        os.utime(log, (1, 1))
    sites.reader.sync()
    assert "have not reached the store" in warnings(sites.writer)
    sites.sync()
    assert warnings(sites.writer) == ""


def test_runs_tells_of_withheld_logs(sites):
    sites.put(4)
    sites.reader.sync()
    sites.stored("plog")[0].unlink()
    failure(sites.writer)
    assert "gone from the store" in sites.writer.call("runs", sites.writer.file).stderr


def test_the_agent_logs_and_measures_a_reader_that_falls_silent(sites):
    sites.configure_reader(heartbeat="1s")
    sites.sync()
    process = sites.writer.start("agent", sites.writer.file, "--listen", 0)
    patience = threading.Timer(60, process.kill)
    patience.start()

    def wait_for(text):
        return next(line for line in process.stderr if text in line)

    def is_up():
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as page:
            return re.search(r"^penstock_link_up\S+ (\d)", page.read().decode(), re.M)[1] == "1"

    try:
        address = re.search(r"http://127.0.0.1:\d+/metrics", wait_for('"serving"'))[0]
        assert json.loads(wait_for("is overdue"))["level"] == "warning"
        assert not is_up()
        with agent(sites.reader):
            wait_until(is_up)
    finally:
        patience.cancel()
        process.terminate()
        process.communicate(timeout=20)


def test_the_reader_warns_of_a_writer_that_has_been_silent_past_retention(sites):
    sites.configure_reader(heartbeat="1s", keep="1s")
    wait_until(lambda: link_of(sites.reader)["overdue"])
    assert f"unpair {link_of(sites.reader)['fingerprint']}" in warnings(sites.reader)
    sites.writer.sync()
    assert link_of(sites.reader)["overdue"] is False


def test_a_backlog_goes_through_the_store_in_parts(sites):
    sites.store = {**sites.store, "max_logs": 2}
    sites.configure_reader()
    for key in range(4, 9):
        sites.put(key)
        sites.reader.sync()
    for last in 5, 7:
        assert len(sites.stored("plog")) == 2
        assert "have not reached the store" in warnings(sites.writer)
        assert sites.landed() == sites.expected()[:last]
        sites.reader.sync()
    assert warnings(sites.writer) == ""
    assert sites.landed() == sites.expected()


@pytest.mark.parametrize("most", [0, "many", 200_001])
def test_a_wrong_limit_is_refused(unpaired, most):
    unpaired.store = {**unpaired.store, "max_logs": most}
    unpaired.configure_reader()
    assert "from 1 to 200000" in report(unpaired.reader, "run", code=2)["error"]


def test_uploads_that_broke_off_are_cleared(sites):
    old, alive = (sites.files / f".penstock-upload-{name}" for name in "ab")
    for upload in old, alive:
        upload.write_text("part")
    os.utime(old, (1, 1))
    sites.reader.sync()
    assert (old.exists(), alive.exists()) == (False, True)


def test_the_copy_of_the_logs_does_not_outlast_a_move_of_the_store(sites):
    report(sites.writer, "unpair")
    sites.reader.sync()
    [before] = mirrors(sites.writer)
    sites.store = {"path": str(sites.folder / "elsewhere")}
    sites.configure_reader()
    sites.configure_writer(sites.writer)
    sites.pair()
    sites.put(4)
    sites.sync()
    [now] = mirrors(sites.writer)
    assert now != before


def test_a_store_that_is_named_wrongly_for_a_while_costs_no_pairing(sites):
    other = sites.writer.folder / "other.yaml"
    other.write_text("{name: other, source: {type: sqlite, path: none.db}, destinations: []}")
    store, sites.store = sites.store, {"path": str(sites.folder / "typo")}
    sites.configure_writer(sites.writer)
    assert str(sites.folder / "typo") in sites.writer.call("pair", sites.writer.file).stdout
    assert sites.writer.call("resume", other).returncode == 0
    assert sites.writer.call("forget", "other", "--yes").returncode == 0
    sites.store = store
    sites.configure_writer(sites.writer)
    sites.put(4)
    assert sites.sync()[1]["sync"] == "incremental"


@pytest.mark.parametrize("name", ["reader", "writer"])
def test_forgetting_a_pipeline_whose_file_is_gone_says_that_the_other_side_is_not_told(sites, name):
    side = getattr(sites, name)
    side.file.unlink()
    done = side.call("forget", {"reader": "shop", "writer": "mart"}[name], "--yes")
    assert "could not be told" in done.stderr
    assert sites.kept(side) == []


@pytest.mark.parametrize(("first", "second"), [("reader", "writer"), ("writer", "reader")])
def test_a_side_that_alone_has_confirmed_learns_that_the_other_has_given_up(unpaired, first, second):
    first, second = getattr(unpaired, first), getattr(unpaired, second)
    report(unpaired.writer, "pair")
    fingerprint = link_of(unpaired.reader, "pair")["fingerprint"]
    report(unpaired.writer, "pair")
    report(first, "pair", "--confirm", fingerprint)
    report(second, "unpair")
    assert "confirmed" not in [link["stage"] for link in report(first, "pair")["pairings"]]
    unpaired.pair()
    unpaired.sync()


def test_a_paired_writer_is_not_told_to_confirm(unpaired):
    unpaired.pair()
    assert "Sync it, or start its agent" in failure(unpaired.writer)
