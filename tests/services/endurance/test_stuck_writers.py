"""A Writer whose sync went wrong gets its logs without waiting for new ones, or for a schedule."""

import contextlib
import json
import os
import sqlite3
import time

import pytest

from kit.brokers import wait_until


def execute(path, sql):
    with contextlib.closing(sqlite3.connect(path, timeout=30, isolation_level=None)) as database:
        return database.execute(sql).fetchall()


class Jobs:
    def __init__(self, penstock):
        self.penstock, self.mart = penstock, penstock.folder / "mart.db"
        execute(penstock.folder / "shop.db", "CREATE TABLE t AS SELECT 1 AS id")
        penstock.pipeline({"type": "sqlite", "path": "shop.db"}, destinations=[], schedule="manual")
        penstock.sync()
        plan = {"name": "mart", "source": {"type": "changelog", "job": "test"}, "schedule": "manual"}
        plan["destinations"] = [{"type": "sqlite", "path": "mart.db"}]
        (penstock.folder / "mart.yaml").write_text(json.dumps(plan))
        os.utime(penstock.folder / "mart.yaml", (0, 0))  # or let_pass() would make it look edited since
        self.agent = None

    def start(self):
        self.agent = self.penstock.start("agent", "mart.yaml")

    def workspace(self, sql):
        return execute(self.penstock.home / "workspace.sqlite", sql)

    def ended(self):
        sql = "SELECT status FROM syncs WHERE pipeline = 'mart' AND finished IS NOT NULL ORDER BY id"
        return [status for (status,) in self.workspace(sql)]

    def let_pass(self, seconds):
        self.workspace(f"UPDATE syncs SET finished = finished - {seconds * 1000}")


@pytest.fixture
def jobs(penstock):
    jobs = Jobs(penstock)
    yield jobs
    jobs.agent.terminate()
    jobs.agent.communicate()


def test_a_failed_sync_is_tried_again_ever_later(jobs):
    jobs.mart.write_text("not a database" * 100)
    jobs.start()
    wait_until(jobs.ended)
    jobs.let_pass(200)
    wait_until(lambda: jobs.ended() == ["failed"] * 2)
    jobs.mart.unlink()
    jobs.let_pass(40)
    time.sleep(2.5)
    assert jobs.ended() == ["failed"] * 2
    jobs.let_pass(200)
    wait_until(lambda: jobs.ended()[-1] == "succeeded")
    assert execute(jobs.mart, "SELECT id FROM t") == [(1,)]


@pytest.mark.parametrize("write", ["INSERT ON syncs", "UPDATE ON syncs WHEN new.finished IS NOT NULL"])
def test_a_sync_that_the_history_could_not_take_is_tried_again(jobs, write):
    jobs.workspace(f"CREATE TRIGGER full BEFORE {write} BEGIN SELECT RAISE(ABORT, 'no room'); END")
    jobs.start()
    assert any("no room" in line for line in jobs.agent.stderr)
    time.sleep(0.5)
    jobs.workspace("DROP TRIGGER full")
    jobs.let_pass(40)
    wait_until(lambda: "succeeded" in jobs.ended())
    assert execute(jobs.mart, "SELECT id FROM t") == [(1,)]
