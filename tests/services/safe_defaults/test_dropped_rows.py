"""A row whose new version the steps drop does not stay live."""

import os
import sqlite3
import time
from contextlib import closing

import pytest

OPEN = {"filter": "state = 'open'"}


@pytest.fixture
def inbox(penstock):
    (penstock.folder / "inbox").mkdir()

    def write(name, days_ago, *rows):
        path = penstock.folder / "inbox" / f"{name}.csv"
        path.write_text("\n".join(["id,state", *rows, ""]))
        os.utime(path, (time.time() - days_ago * 86400,) * 2)

    return write


def plan(penstock, *steps, **more):
    item = {"name": "t", "match": "*.csv", "key": ["id"], "steps": list(steps), **more}
    penstock.pipeline({"type": "files", "path": "inbox"}, [{k: v for k, v in item.items() if v}])


@pytest.mark.parametrize("step", [OPEN, {"sql": "SELECT * FROM data WHERE state = 'open'"}])
def test_the_newest_file_decides(penstock, inbox, step):
    plan(penstock, step)
    inbox("a", 9, "1,open", "2,open", "3,open", "4,open", "4,note")
    inbox("b", 8, "1,done")
    penstock.sync()
    assert penstock.live("t", "id") == [2, 3, 4]
    inbox("c", 7, "2,done", "9,done")
    assert penstock.sync()["t"]["deleted"] == 1
    inbox("late", 20, "3,done")
    penstock.sync()
    assert penstock.live("t", "id") == [3, 4]
    inbox("d", 6, "2,open")
    penstock.sync()
    assert penstock.live("t", "id") == [2, 3, 4]


def test_a_sink_also_gets_the_rows_that_later_files_supersede(penstock, inbox):
    plan(penstock, {"sink": {"type": "sqlite", "path": "side.db", "table": "events"}}, OPEN)
    inbox("a", 9, "1,new")
    inbox("b", 8, "1,open")
    penstock.sync()
    with closing(sqlite3.connect(penstock.folder / "side.db")) as side:
        assert side.execute("SELECT state FROM events ORDER BY state").fetchall() == [("new",), ("open",)]


@pytest.mark.parametrize("key", [["id"], None])
def test_a_new_filter_applies_to_the_files_that_are_there(penstock, inbox, key):
    inbox("a", 9, "1,open", "2,done", "3,open")
    plan(penstock, key=key)
    penstock.sync()
    inbox("a", 8, "1,open", "2,done", "3,open", "4,done")
    plan(penstock, OPEN, key=key)
    penstock.sync()
    assert penstock.live("t", "id") == [1, 3]


@pytest.mark.parametrize(
    ("steps", "more", "live"),
    [
        ([OPEN, {"cast": {"id": "integer"}}], {"types": {"id": "text"}}, [2, 3]),
        ([OPEN], {"types": {"id": "text"}, "deletes": "ignore"}, ["1", "2", "3"]),
        (
            [{"check": {"that": "state = 'open'", "else": "reject"}}],
            {"types": {"id": "text"}},
            ["1", "2", "3"],
        ),
        ([OPEN, {"add": {"id": "id || left(state, 0)"}}], {"types": {"id": "text"}}, ["1", "2", "3"]),
    ],
)
def test_only_a_key_that_is_known_is_deleted(penstock, inbox, steps, more, live):
    plan(penstock, *steps, **more)
    inbox("a", 9, "1,open", "2,open", "3,open")
    penstock.sync()
    inbox("b", 8, "1,done", "total,sum")
    penstock.sync()
    assert penstock.live("t", "id") == live


def test_a_review_spares_a_rejected_row_beside_dead_letters(penstock, shop):
    objects = [{"name": "customers", "steps": [{"check": {"that": "version > 0", "else": "reject"}}]}]
    penstock.pipeline({"type": "sqlite", "path": "shop.db"}, objects, on_error="dead_letter")
    penstock.sync()
    shop("UPDATE customers SET version = id - 1")
    assert "Updates: 1. Deletes: 0." in penstock.sync("--review", code=1)["customers"]["error"]
