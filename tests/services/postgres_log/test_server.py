"""Log sync where it takes a server of the test's own: its settings, a failover, and its absence."""

import json
import os
import subprocess
import threading

import pytest

from kit import postgres


class Server(postgres.Server):
    def pipeline(self, penstock, role="admin", tables=("t",), **more):
        penstock.env["PASSWORD"] = self.password
        source = {"type": "postgres", "url": self.url(role), "password": "${PASSWORD}"}
        penstock.pipeline(source, [{"name": name, "sync": "log"} for name in tables], **more)


@pytest.fixture(scope="module")
def logical():
    server = Server("--logical")
    yield server
    server.close()


@pytest.fixture
def server(logical, penstock):
    logical.sql("CREATE TABLE t (id integer PRIMARY KEY, v text); INSERT INTO t VALUES (1)")
    logical.pipeline(penstock)
    yield logical
    penstock.call("forget", "test", "--yes")
    logical.sql("DROP TABLE IF EXISTS t, u")


def kept(server):
    return server.sql("SELECT count(*), (SELECT count(*) FROM pg_publication) FROM pg_replication_slots")


def test_missing_settings_concern_only_log_sync(penstock):
    server = Server("--durable")
    try:
        server.sql("CREATE TABLE t (id integer PRIMARY KEY); GRANT SELECT ON t TO reader")
        server.pipeline(penstock, "reader")
        penstock.call(
            "connection", "add", "shop", "postgres", f"url={server.url('reader')}", "password=${PASSWORD}"
        )
        tested = penstock.call("connection", "test", "shop", "--as", "source", "--json")
        assert tested.returncode == 0
        check = json.loads(tested.stdout)["checks"][-1]
        assert check["optional"] and not check["passed"]
        assert "wal_level = logical" in check["remedy"] and "ALTER ROLE reader REPLICATION" in check["remedy"]
        assert 'wal_level is "replica"' in penstock.sync(code=1)["t"]["error"]
        assert kept(server) == "0|0"
    finally:
        server.close()


def test_an_administrator_can_publish_for_the_user(server, penstock):
    server.sql("ALTER ROLE reader REPLICATION; GRANT SELECT ON t TO reader")
    server.pipeline(penstock, "reader")
    server.sql(penstock.sync(code=1)["t"]["error"].split("administrator run: ")[1])
    penstock.sync()
    server.sql("INSERT INTO t VALUES (2)")
    assert penstock.sync()["t"]["sync"] == "log"
    assert penstock.live("t", "id") == [1, 2]
    server.pipeline(penstock)


def test_a_script_captures_from_the_log(server, penstock):
    penstock.call("connection", "add", "shop", "postgres", f"url={server.url()}", "password=${PASSWORD}")
    penstock.call("connection", "add", "mart", "duckdb", "path=warehouse.duckdb")
    penstock.file = penstock.folder / "test.sql"
    penstock.file.write_text(
        "SELECT * FROM DB [shop] TABLE 't'; CAPTURE 't' WITH (sync = log);"
        "LOAD UPSERTS DELETES FROM 't'; PUSH INTO DB [mart] TABLE 't' AUTO_MERGE;"
    )
    penstock.sync()
    server.sql("INSERT INTO t VALUES (2)")
    assert penstock.sync()["t"]["sync"] == "log"
    assert penstock.live("t", "id") == [1, 2]


def test_slot_is_shown_and_dropped(server, penstock):
    def slot(*options):
        return json.loads(penstock.call("slot", penstock.file, "--json", *options).stdout)

    assert slot()["slot"] is None
    penstock.sync()
    server.sql("INSERT INTO t SELECT i, 'x' FROM generate_series(2, 20000) i")
    assert slot()["retained_bytes"] >= slot()["unread_bytes"] > 1_000_000
    penstock.sync()
    assert slot()["unread_bytes"] < 10_000
    assert slot("--drop")["dropped"]
    assert kept(server) == "0|0"
    assert penstock.sync()["t"]["sync"] == "resync"
    assert penstock.call("forget", "test", "--yes").returncode == 0
    assert kept(server) == "0|0"


def test_a_sync_names_the_slot_of_another_workspace(server, penstock):
    assert "Made the replication slot" in penstock.sync()["t"]["notes"][0]
    penstock.env["PENSTOCK_HOME"] += "-other"
    server.pipeline(penstock, destinations=[])
    server.sql(penstock.sync()["t"]["notes"][1].split(", run ")[1])
    assert kept(server) == "1|1"


def test_forgetting_says_how_to_drop_what_it_cannot_reach(server, penstock):
    penstock.sync()
    server.control("stop")
    forgotten = penstock.call("forget", "test", "--yes", "--json")
    server.control("start")
    document = json.loads(forgotten.stdout)
    assert forgotten.returncode == 1 and document["removed"]
    server.sql(document["remedy"].split("there: ")[1])
    assert kept(server) == "0|0"


@pytest.mark.parametrize("other_is_behind", [False, True])
def test_a_new_table_waits_for_who_wrote_to_it_before(server, penstock, other_is_behind):
    penstock.sync()
    server.sql("CREATE TABLE u (id integer PRIMARY KEY)")
    server.pipeline(penstock, tables=["t", "u"])
    # Its insert will never be in the stream, and it commits only once the table is published.
    writer = threading.Thread(
        target=server.sql,
        args=[
            "INSERT INTO u VALUES (1); DO $$ BEGIN "
            "WHILE (SELECT count(*) FROM pg_publication_rel) < 2 LOOP PERFORM pg_sleep(0.05); END LOOP; "
            "PERFORM pg_sleep(0.5); END $$"
        ],
    )
    writer.start()
    while server.sql("SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'PgSleep'") == "0":
        pass
    if other_is_behind:
        penstock.sync("u", command="resync")
    else:
        penstock.sync()
    writer.join()
    server.sql("INSERT INTO u VALUES (2); INSERT INTO t VALUES (2)")
    assert [run["sync"] for run in penstock.sync().values()] == ["log", "log"]
    assert penstock.live("u", "id") == penstock.live("t", "id") == [1, 2]


def test_renaming_an_enums_value_reaches_old_rows(server, penstock):
    server.sql(
        "CREATE TYPE state AS ENUM ('new'); CREATE DOMAIN states AS state[];"
        "ALTER TABLE t ADD one state DEFAULT 'new', ADD many states DEFAULT '{new}'"
    )
    penstock.sync()
    server.sql("ALTER TYPE state ADD VALUE 'paid'")
    assert penstock.sync()["t"]["sync"] == "log"
    server.sql("ALTER TYPE state RENAME VALUE 'new' TO 'open'")
    penstock.sync()
    assert penstock.live("t", "one, many") == [("open", ["open"])]
    server.sql("ALTER TABLE t DROP one; ALTER TYPE state RENAME VALUE 'open' TO 'due'")
    penstock.sync()
    assert penstock.live("t", "many") == [["due"]]
    assert penstock.sync()["t"]["sync"] == "log"


def test_a_composite_type_gains_and_loses_attributes(server, penstock):
    server.sql("CREATE TYPE pair AS (a int, b int); ALTER TABLE t ADD pair pair DEFAULT (1, 2)")
    penstock.sync()
    for change, value in ("ADD ATTRIBUTE c int", "(1,2,)"), ("DROP ATTRIBUTE a", "(2,)"):
        server.sql(f"ALTER TYPE pair {change}")
        penstock.sync()
        assert penstock.live("t", "pair") == [value]
    assert penstock.sync()["t"]["sync"] == "log"


def test_a_virtual_column_is_read_by_key(server, penstock):
    if int(server.sql("SHOW server_version_num")) < 180000:
        pytest.skip("virtual columns came with PostgreSQL 18")
    server.sql("ALTER TABLE t ADD total integer GENERATED ALWAYS AS (id * 2) VIRTUAL")
    penstock.sync()
    server.sql("INSERT INTO t VALUES (2)")
    assert penstock.sync()["t"]["sync"] == "log"
    assert penstock.live("t", "total") == [2, 4]


def test_the_servers_time_limits_do_not_end_a_sync(server, penstock):
    server.sql("ALTER ROLE admin SET idle_session_timeout = '1h'")
    source = {"type": "postgres", "url": server.url(), "password": "${PASSWORD}"}
    penstock.pipeline(source, [{"name": "q", "query": "SELECT current_setting('idle_session_timeout') AS v"}])
    penstock.sync()
    server.sql("ALTER ROLE admin RESET ALL")
    assert penstock.live("q", "v") == ["0"]


def test_a_crash_loses_and_doubles_nothing(server, penstock):
    penstock.sync()
    server.sql("INSERT INTO t VALUES (2)")
    penstock.sync()
    server.sql("INSERT INTO t VALUES (3)")
    server.control("restart", "-m", "immediate")
    assert penstock.sync()["t"]["extracted"] == 1
    assert penstock.live("t", "id") == [1, 2, 3]


def test_another_timeline_is_a_gap(server, penstock):
    penstock.sync()
    (server.data / "standby.signal").touch()
    server.control("restart")
    server.sql("SELECT pg_promote()", "INSERT INTO t VALUES (2)")
    assert "failed over" in penstock.sync(code=1)["t"]["error"]
    penstock.sync("t", command="resync")
    server.sql("INSERT INTO t VALUES (3)")
    assert penstock.sync()["t"]["sync"] == "log"
    assert penstock.live("t", "id") == [1, 2, 3]


def test_a_slot_that_the_server_gave_up_is_a_gap(server, penstock):
    penstock.sync()
    server.sql("ALTER SYSTEM SET max_slot_wal_keep_size = 0", "SELECT pg_reload_conf()")
    for row in 2, 3:
        server.sql(f"INSERT INTO t VALUES ({row})", "SELECT pg_switch_wal()", "CHECKPOINT")
    server.sql("ALTER SYSTEM RESET max_slot_wal_keep_size", "SELECT pg_reload_conf()")
    shown = penstock.call("slot", penstock.file)
    assert shown.returncode == 1 and "given up" in shown.stderr
    assert "gap" in penstock.sync(code=1)["t"]["error"]
    penstock.sync("t", command="resync")
    assert penstock.live("t", "id") == [1, 2, 3]


def test_undo_and_repair_leave_the_stream_whole(server, penstock):
    penstock.sync()
    server.sql("INSERT INTO t VALUES (2)")
    penstock.sync()
    assert penstock.call("undo", penstock.file).returncode == 0
    assert penstock.live("t", "id") == [1]
    server.sql("INSERT INTO t VALUES (3)")
    penstock.sync()
    assert penstock.live("t", "id") == [1, 2, 3]

    server.sql("INSERT INTO t VALUES (4)")
    assert penstock.call("verify", penstock.file, "--repair").returncode == 0
    server.sql("DELETE FROM t WHERE id = 4")
    assert penstock.sync()["t"]["deleted"] == 1


def test_memory_does_not_grow_with_a_transaction(server, penstock):
    server.pipeline(penstock, destinations=[])
    penstock.sync()
    server.sql("ALTER TABLE t ALTER v SET STORAGE PLAIN")

    def peak(first, rows):
        server.sql(
            f"INSERT INTO t SELECT i, repeat('x', 4000) FROM generate_series({first}, {first + rows - 1}) i;"
            f"UPDATE t SET v = 'y' WHERE id = {first}"
        )
        command = ["/usr/bin/time", "-f%M", os.environ["PENSTOCK"], "run", penstock.file, "--json"]
        done = subprocess.run(command, env=penstock.env, check=True, capture_output=True, text=True)
        assert json.loads(done.stdout)["runs"][0]["loaded"] == rows
        return int(done.stderr.split()[-1])

    assert peak(10, 5_000) * 1.5 > peak(10_000, 50_000)
