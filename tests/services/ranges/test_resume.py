"""A whole read that is interrupted goes on from what is on disk, and still ends equal to the source."""

import os
import subprocess

import pytest
from ranges.shop import CHANGES, COLUMNS, ROWS

from kit.postgres import BIN

MODES = {"full": {}, "incremental": {"cursor": "version"}, "compare": {}, "log": {}}


def resumes(shop, *arguments, where="true", **options):
    run = shop.sync(*arguments, **options)
    assert run["resumed"] > shop.count(where) / 4
    assert run["sent"] + run["resumed"] == run["extracted"] == shop.count(where)
    assert shop.parts() == []
    shop.verify()
    return run


def starts_over(shop):
    assert shop.parts()
    run = shop.sync()
    assert (run["resumed"], run["sent"]) == (0, run["extracted"])
    assert shop.parts() == []
    shop.verify()


@pytest.mark.parametrize("mode", MODES)
def test_rows_change_between_the_attempts(shop, mode):
    shop.table()
    shop.pipeline(sync=mode, **MODES[mode])
    shop.interrupt()
    assert shop.penstock.query("SELECT * FROM duckdb_tables() WHERE table_name = 't'") == []
    shop.sql(*CHANGES)
    resumes(shop)

    shop.sql("UPDATE t SET version = 3 WHERE id = 5")
    assert shop.sync()["loaded"] == 1
    shop.verify()


@pytest.mark.parametrize("how", ["cancel", "cut"])
def test_other_interruptions(shop, how):
    shop.table()
    shop.pipeline()
    shop.interrupt(how=how)
    resumes(shop)


def test_a_large_table_far_away_needs_no_setting(shop):
    shop.relay.delay = 0.01
    shop.table(rows=480000)
    shop.pipeline("auto")
    shop.interrupt()
    shop.sql(*CHANGES)
    resumes(shop)


def test_a_retry_within_the_sync_resumes(shop):
    shop.table()
    shop.pipeline(plan={"retry": {"times": 1, "wait": "1s"}})
    shop.relay.reset(stall_after=2200000)
    process = shop.penstock.start("run", shop.penstock.file, "--json")
    assert shop.relay.stalled.wait(20)
    shop.relay.cut()
    shop.relay.reset()
    assert "Resumed" in process.communicate(timeout=20)[0]
    assert process.returncode == 0
    shop.verify()


def test_a_resync_is_interrupted_twice(shop):
    shop.table()
    shop.pipeline(sync="incremental", cursor="version")
    shop.sync()
    shop.sql("UPDATE t SET note = upper(note)", "VACUUM FULL t")
    shop.interrupt("resync", "t")
    assert shop.penstock.query("SELECT count(*) FROM t WHERE note LIKE 'private%'") == [(ROWS,)]
    shop.sql("UPDATE t SET note = note || '!' WHERE id % 50 = 7")
    shop.rows = ROWS // 5
    shop.interrupt("resync", "t")
    shop.sql(*CHANGES)
    assert resumes(shop, "t", command="resync")["deleted"] == ROWS / 100 + ROWS / 1000


def test_a_transaction_that_was_open_during_the_first_attempt(shop):
    shop.table()
    shop.pipeline()
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    env = {"PGPASSWORD": shop.server.password}
    with subprocess.Popen([BIN / "psql", "-XqAt", shop.server.url()], env=env, **pipes) as late:
        late.stdin.write("BEGIN; SAVEPOINT s; UPDATE t SET note = 'late' WHERE id = 9 RETURNING id;\n")
        late.stdin.flush()
        assert late.stdout.readline() == "9\n"
        shop.sql("DELETE FROM t WHERE id = 10")
        shop.interrupt()
        late.communicate("COMMIT;\n")
    shop.sql("VACUUM FREEZE t")
    resumes(shop)
    assert shop.penstock.query("SELECT note FROM t WHERE id = 9") == [("late",)]


def test_without_a_key_only_ranges_that_lost_rows_are_read_again(shop):
    shop.table(COLUMNS)
    shop.pipeline()
    shop.interrupt()
    shop.sql("DELETE FROM t WHERE id = 1", "VACUUM t", "INSERT INTO t VALUES (1, 2, 'another')")
    run = shop.sync()
    assert run["resumed"] > 0 and run["sent"] + run["resumed"] == ROWS
    shop.verify()


def test_a_filter_lets_unchanged_rows_in_and_out(shop):
    shop.table()
    hide = "CREATE OR REPLACE FUNCTION hidden() RETURNS int[] LANGUAGE sql STABLE AS 'SELECT ARRAY[{}]'"
    shop.sql(hide.format(1))
    shop.pipeline(where="t.id <> ALL (hidden()) -- a comment")
    shop.interrupt()
    shop.sql(hide.format("2, 3000"))
    run = shop.sync()
    assert run["resumed"] > 0 and run["extracted"] == ROWS - 2
    assert shop.penstock.live("t", "id")[:2] == [1, 3]
    shop.verify()


def test_partitions_resume_each_by_itself(shop):
    shop.sql(
        f"CREATE TABLE t ({COLUMNS}, PRIMARY KEY (id)) PARTITION BY RANGE (id)",
        "CREATE TABLE t1 PARTITION OF t FOR VALUES FROM (MINVALUE) TO (1000)",
        "CREATE TABLE t2 (note text, version integer NOT NULL, id integer NOT NULL)",
        "ALTER TABLE t ATTACH PARTITION t2 FOR VALUES FROM (1000) TO (MAXVALUE)",
    )
    shop.fill()
    shop.pipeline(where="t.id <> 77")
    shop.interrupt()
    shop.sql("VACUUM FULL t1", *CHANGES)
    resumes(shop, where="id <> 77")


@pytest.mark.parametrize(
    "change",
    [
        "ALTER TYPE mood RENAME VALUE 'calm' TO 'quiet'",
        "ALTER TABLE t DROP mood, ADD mood mood DEFAULT 'glad'",
        "ALTER TABLE t ADD extra integer DEFAULT 4",
        "ALTER TABLE t ALTER note TYPE text USING upper(note)",
        "VACUUM FULL t",
    ],
)
def test_what_changes_values_without_writing_rows_starts_over(shop, change):
    shop.sql("CREATE TYPE mood AS ENUM ('calm', 'glad')")
    shop.table(COLUMNS + ", mood mood DEFAULT 'calm', PRIMARY KEY (id)")
    shop.pipeline()
    shop.interrupt()
    shop.sql(change)
    starts_over(shop)


def test_a_restarted_server_proves_nothing(shop):
    shop.table()
    shop.pipeline()
    shop.interrupt()
    shop.server.control("restart")
    starts_over(shop)


def test_other_settings_start_over(shop):
    shop.table()
    shop.pipeline(where="id > 5")
    shop.interrupt()
    shop.pipeline(where="id > 3")
    starts_over(shop)


def test_damaged_parts_are_read_again(shop):
    shop.table()
    shop.pipeline()
    shop.interrupt()
    for number, part in enumerate(shop.parts()):
        content = part.read_bytes()
        part.write_bytes(content[:-9] if number % 2 else content[:5000] + b"wrong" + content[5005:])
    starts_over(shop)


@pytest.mark.parametrize("rules", [{}, {"fields": {"note": "hash"}}, {"steps": [{"mask": ["note"]}]}])
def test_parts_of_protected_fields_are_encrypted(shop, rules):
    shop.table()
    shop.pipeline(**rules)
    shop.interrupt()
    assert any(b"private" in part.read_bytes() for part in shop.parts()) == (not rules)
    resumes(shop)


@pytest.mark.parametrize("reason", ["old", "unlisted"])
def test_retention_clears_parts(shop, reason):
    shop.table()
    shop.sql("CREATE TABLE u (id integer)")
    shop.pipeline()
    shop.interrupt()
    shop.pipeline(objects=["t", "u"])
    shop.penstock.sync("u", command="resync")
    assert shop.parts()
    if reason == "old":
        os.utime(shop.parts()[0].parent, (0, 0))
    else:
        shop.pipeline(objects=["u"])
    shop.penstock.sync("u", command="resync")
    assert shop.parts() == []
