"""Several connections read one table, and see what one would."""

import threading

import pytest
from ranges.shop import COLUMNS, ROWS


def reads_all(shop):
    run = shop.sync()
    assert run["sent"] == run["extracted"] == shop.count()
    copying = shop.relay.copying
    shop.verify()
    return copying


@pytest.mark.parametrize("mode", ["full", "compare", "log"])
def test_connections_share_the_rows(shop, mode):
    shop.table(rows=5 * ROWS)
    shop.pipeline(3, sync=mode)
    assert reads_all(shop) > 1


def test_rows_keep_their_order(shop):
    shop.table(COLUMNS, rows=5 * ROWS)
    shop.sql("UPDATE t SET version = id % 10", "VACUUM FULL t")
    shop.pipeline(4, key=["version"])
    shop.sync()
    assert shop.penstock.live("t", "id") == list(range(5 * ROWS - 9, 5 * ROWS + 1))


def test_each_row_gets_its_own_hash(shop):
    shop.table()
    destination = {"type": "duckdb", "path": "warehouse.duckdb", "salt": "${PASSWORD}"}
    shop.pipeline(1, plan={"destinations": [destination]}, fields={"note": "hash"})
    shop.sync()
    salted = f"convert_to(note || '{shop.server.password}', 'UTF8')"
    expected = shop.sql(f"SELECT encode(sha256({salted}), 'base64') FROM t ORDER BY id").split()
    assert [note for _, note in shop.penstock.live("t", "id, note")] == expected


def test_all_connections_see_one_moment(shop):
    shop.table(rows=5 * ROWS)
    shop.pipeline(4)
    done = threading.Event()
    move = f"UPDATE t SET version = version + CASE id WHEN 1 THEN 1 ELSE -1 END WHERE id IN (1, {5 * ROWS})"

    def write():
        while not done.is_set():
            shop.sql(*[move] * 200)

    writer = threading.Thread(target=write)
    writer.start()
    try:
        for _ in range(3):
            assert shop.sync()["extracted"] == 5 * ROWS
            assert shop.penstock.query("SELECT sum(version), count(DISTINCT id) FROM t") == [(5 * ROWS,) * 2]
    finally:
        done.set()
        writer.join()


@pytest.mark.parametrize("concurrency", [1, 2])
def test_concurrency_is_the_limit(shop, concurrency):
    shop.table(rows=5 * ROWS)
    shop.pipeline(8, plan={"concurrency": concurrency})
    shop.sync()
    assert shop.relay.peak == concurrency


@pytest.mark.parametrize("queues", [False, True])
def test_a_pooler_without_further_connections(shop, queues):
    shop.table()
    shop.pipeline(3)
    shop.relay.reset(most=1, queues=queues)
    assert shop.sync()["loaded"] == ROWS
    assert shop.relay.turned_away > 0


@pytest.mark.parametrize(
    "rights",
    [
        "GRANT SELECT ON t TO reader; ALTER ROLE reader CONNECTION LIMIT 1",
        "GRANT SELECT (id, version, note) ON t TO reader",
        "GRANT SELECT ON t TO reader; REVOKE EXECUTE ON FUNCTION pg_export_snapshot FROM PUBLIC",
    ],
)
def test_a_user_with_few_rights_gets_one_connection(shop, rights):
    shop.table()
    shop.sql("GRANT USAGE ON SCHEMA public TO reader", rights)
    shop.pipeline(3, "reader")
    try:
        assert shop.sync()["loaded"] == ROWS
        assert shop.relay.peak == 1
    finally:
        shop.sql(
            "ALTER ROLE reader CONNECTION LIMIT -1; GRANT EXECUTE ON FUNCTION pg_export_snapshot TO PUBLIC"
        )


@pytest.mark.parametrize("role", ["admin", "reader"])
def test_partitions_with_and_without_rights_to_them(shop, role):
    shop.sql(
        f"CREATE TABLE t ({COLUMNS}) PARTITION BY HASH (id)",
        *(
            f'CREATE TABLE "T\'s %1.{i}" PARTITION OF t FOR VALUES WITH (MODULUS 3, REMAINDER {i})'
            for i in range(3)
        ),
        "GRANT USAGE ON SCHEMA public TO reader; GRANT SELECT ON t TO reader",
    )
    shop.fill(5 * ROWS)
    shop.pipeline(3, role)
    assert (reads_all(shop) > 1) == (role == "admin")


def test_heirs_stay_out(shop):
    shop.table()
    shop.sql("CREATE TABLE heir () INHERITS (t); INSERT INTO heir VALUES (0)")
    shop.pipeline()
    assert shop.sync()["loaded"] == ROWS


@pytest.mark.parametrize("where", ["id = 7", "id IN (SELECT 7 UNION SELECT -7)", "public.t.id + 0 = 7"])
def test_filters(shop, where):
    shop.table()
    shop.pipeline(where=where)
    shop.sync()
    assert shop.penstock.live("t", "id") == [7]


def test_an_empty_table(shop):
    shop.table(rows=0)
    shop.pipeline()
    assert shop.sync()["extracted"] == 0


def test_a_standby(shop):
    shop.table(rows=5 * ROWS)
    shop.pipeline(3)
    shop.server.control("stop")
    (shop.server.data / "standby.signal").touch(0o644)
    shop.server.control("start")
    try:
        assert shop.sql("SELECT pg_is_in_recovery()") == "t"
        assert reads_all(shop) > 1
        shop.interrupt("resync", "t")
        assert shop.sync("t", command="resync")["resumed"] > 0
    finally:
        shop.server.control("promote")


@pytest.mark.parametrize("value", [0, 65, "many", "2.5"])
def test_a_wrong_setting_is_refused(shop, value):
    shop.pipeline(value)
    done = shop.penstock.call("run", shop.penstock.file)
    assert done.returncode == 2 and '"parallel" must be auto, or a number from 1 to 64' in done.stderr
