"""What a sync leaves in a table, as pyiceberg sees it."""

import base64
import hashlib
import json
import random
import sqlite3
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from iceberg.lake import counts
from pyiceberg.types import StringType

SMALL = "CREATE TABLE t (id BIGINT PRIMARY KEY, v TEXT); INSERT INTO t VALUES (1, 'a'), (2, 'b'), (3, 'c');"


def hundred(rows=100):
    return f"CREATE TABLE t (id INT PRIMARY KEY, v TEXT); INSERT INTO t SELECT range, md5(range::TEXT) FROM range({rows});"


def test_first_load_makes_a_table_in_the_pipelines_namespace(lake):
    lake.sql(SMALL + "CREATE TABLE empty (id INT)")
    runs = lake.penstock.sync()
    assert counts(runs["t"]) == (3, 0, 0)
    assert lake.rows("id", "v") == [(1, "a"), (2, "b"), (3, "c")]
    assert lake.rows("id", table="empty") == []
    table = lake.table()
    assert table.format_version == 2
    assert table.schema().identifier_field_names() == {"id"}
    summary = table.current_snapshot().summary
    assert (summary["penstock.sequence"], summary["total-records"], summary.operation.value) == (
        "1",
        "3",
        "append",
    )
    assert lake.stored() == lake.needed()


@pytest.mark.parametrize(
    ("deletes", "live", "flagged", "deleted"),
    [("flag", [1, 2, 4], [3], 1), ("remove", [1, 2, 4], [], 1), ("ignore", [1, 2, 3, 4], [], 0)],
)
def test_a_snapshot_replaces_only_what_differs(lake, deletes, live, flagged, deleted):
    lake.sql(SMALL)
    lake.plan({"name": "t", "deletes": deletes})
    lake.sync()
    (first,) = set(lake.rows("_penstock_run_id"))
    lake.sql("UPDATE t SET v = 'B' WHERE id = 2; DELETE FROM t WHERE id = 3; INSERT INTO t VALUES (4, 'd')")
    assert counts(lake.sync()) == (2, 1, deleted)
    assert (lake.rows("id"), lake.rows("id", flagged=True)) == (live, flagged)
    assert lake.rows("id", "v", "_penstock_run_id")[0] == (1, "a", first)
    assert lake.rows("id", "v")[1] == (2, "B")
    files = {file.file_path for file in lake.files()}
    assert counts(lake.sync()) == (0, 3, 0)
    assert {file.file_path for file in lake.files()} == files


def test_K1_K2_K3_keys(lake):
    lake.sql(
        "CREATE TABLE t (a TEXT, b TEXT, v TEXT); INSERT INTO t VALUES ('7', '7', 'a'), ('7', '7', 'b'), ('1', NULL, 'n'),"
        "('1', '', 'e'), ('p', 'qr', '1'), ('pq', 'r', '2'), ('p,q', 'r', '3'), ('p', 'q,r', '4')"
    )
    lake.plan({"name": "t", "key": ["a", "b"]})
    assert counts(lake.sync()) == (7, 1, 0)
    lake.sql("UPDATE t SET v = 'N' WHERE b IS NULL; DELETE FROM t WHERE b = 'qr'")
    assert counts(lake.sync()) == (1, 6, 1)
    assert lake.rows("v") == ["2", "3", "4", "N", "b", "e"]
    assert lake.rows("a", "b", flagged=True) == [("p", "qr")]
    assert lake.table().schema().identifier_field_ids == []  # they may not be NULL


def test_a_table_without_a_key_is_replaced(lake):
    lake.sql("CREATE TABLE t (v TEXT); INSERT INTO t VALUES ('a'), ('a'), ('b')")
    lake.sync()
    lake.sql("DELETE FROM t WHERE v = 'b'")
    assert counts(lake.sync()) == (2, 0, 1)
    assert lake.rows("v") == ["a", "a"]


def test_D2_mass_deletes_are_held(lake):
    lake.sql(hundred(200))
    lake.sync()
    lake.sql("DELETE FROM t WHERE id >= 100")
    assert lake.sync()["deleted"] == 100
    lake.sql("DELETE FROM t WHERE id >= 49")
    held = lake.sync(code=1)
    assert held["status"] == "held"
    assert "51 of the table's 100 rows" in held["error"]
    assert len(lake.rows("id")) == 100
    assert lake.stored() == lake.needed()
    assert lake.sync(command="approve")["deleted"] == 51
    assert lake.rows("id") == list(range(49))


def test_D4_D5_a_deleted_row_comes_back(lake):
    lake.sql(hundred(2500))
    lake.plan(destination={"batch_size": 1000})
    lake.sync()
    lake.sql("DELETE FROM t WHERE id = 9")
    assert counts(lake.sync()) == (0, 2499, 1)
    assert lake.rows("id", flagged=True) == [9]
    lake.sql("INSERT INTO t VALUES (9, md5('9'))")
    assert counts(lake.sync()) == (1, 2499, 0)
    assert (lake.rows("id"), lake.rows("id", flagged=True)) == (list(range(2500)), [])


def test_N1_N2_N3_N4_names(lake):
    lake.source = {"type": "sqlite", "path": "source.db"}
    lake.plan()
    with sqlite3.connect(lake.penstock.folder / "source.db") as source:
        source.executescript(
            'CREATE TABLE OrderLines (LineId INTEGER PRIMARY KEY, unitPrice INT, "net pay" INT, net_pay INT);'
            "INSERT INTO OrderLines VALUES (1, 4, 1, 2); CREATE TABLE [orderlines!] (v INT);"
            'INSERT INTO [orderlines!] VALUES (8); CREATE TABLE "order" ("select" INTEGER PRIMARY KEY, "a""b" INT,'
            '"x.y" INT, größe INT, Ärger INT, ärger INT); INSERT INTO "order" VALUES (1, 1, 2, 3, 4, 5), (2, 0, 0, 0, 0, 0)'
        )
        lake.penstock.sync()
        source.executescript(
            'UPDATE OrderLines SET unitPrice = 5; UPDATE "order" SET "x.y" = 7; DELETE FROM "order" WHERE größe = 0'
        )
    lake.penstock.sync()
    assert sorted(name for _, name in lake.catalog.list_tables(lake.name)) == [
        "order",
        "orderlines",
        "orderlines_2",
    ]
    assert lake.rows("LineId", "unitPrice", "net pay", "net_pay", table="orderlines") == [(1, 5, 1, 2)]
    assert lake.rows("v", table="orderlines_2") == [8]
    assert lake.rows("select", 'a"b', "x.y", "größe", "Ärger", "ärger_2", table="order") == [
        (1, 1, 7, 3, 4, 5)
    ]


def test_S1_S4_a_dropped_field_keeps_its_values(lake):
    lake.sql(
        "CREATE TABLE t (id INT PRIMARY KEY, n INT, city TEXT); INSERT INTO t VALUES (1, 1, 'Graz'), (2, 2, 'Linz')"
    )
    lake.plan({"name": "t", "cursor": "n"})
    lake.sync()
    with lake.table().update_schema() as schema:
        schema.add_column("mine", StringType())
    lake.sql(
        "ALTER TABLE t RENAME city TO town; INSERT INTO t VALUES (3, 3, 'Wels'); UPDATE t SET n = 4 WHERE id = 2"
    )
    lake.sync()
    assert lake.rows("id", "city", "town", "mine") == [
        (1, "Graz", None, None),
        (2, "Linz", "Linz", None),
        (3, None, "Wels", None),
    ]


def test_S2_columns_widen(lake):
    lake.sql(
        "CREATE TABLE t (id INT, version INT, n INT, d DECIMAL(10,4), e DECIMAL(5,1), day DATE, list INT[]);"
        "INSERT INTO t VALUES (1, 1, 1, 1.2345, 1.5, '2024-01-02', [1]), (2, 2, 2, 0, 0, NULL, NULL)"
    )
    lake.plan({"name": "t", "key": "id", "cursor": "version", "deletes": "ignore"})
    lake.sync()
    lake.sql("DELETE FROM t WHERE id = 1")  # so that only the table has its values
    ids = {field.name: field.field_id for field in lake.table().schema().fields}
    types = {"n": "BIGINT", "d": "DECIMAL(10,2)", "e": "DECIMAL(6,2)", "day": "TIMESTAMP", "list": "BIGINT[]"}
    lake.sql("".join(f"ALTER TABLE t ALTER {name} TYPE {type};" for name, type in types.items()))
    lake.sql(
        "UPDATE t SET n = 5000000000, e = 1.25, day = '2024-01-02 03:04', list = [5000000000] WHERE id = 2"
    )
    lake.sync()
    assert [tuple(map(str, row)) for row in lake.rows("id", *types)] == [
        ("1", "1", "1.2345", "1.50", "2024-01-02 00:00:00", "[1]"),
        ("2", "5000000000", "0.0000", "1.25", "2024-01-02 03:04:00", "[5000000000]"),
    ]
    kept = [
        field.name
        for field in lake.table().schema().fields
        if field.name in types and ids[field.name] == field.field_id
    ]
    assert kept == ["n", "d", "list"]

    lake.sql("ALTER TABLE t ALTER e TYPE TEXT; UPDATE t SET n = n + 1")
    assert "cannot be widened" in lake.sync(code=1)["error"]
    lake.sync("t", command="resync")
    assert lake.rows("e") == [None, "1.25"]


def test_a_field_that_becomes_hashed_or_skipped_leaves_no_file_in_clear(lake):
    lake.sql(
        "CREATE TABLE t (id INT PRIMARY KEY, v TEXT, w TEXT); INSERT INTO t VALUES (1, 'ann', 'x'), (2, 'bob', 'y')"
    )
    lake.sync()
    lake.sql("DELETE FROM t WHERE id = 2")
    lake.sync()
    lake.plan({"name": "t", "fields": {"v": "hash", "w": "skip"}}, destination={"salt": "pepper"})
    lake.sync()
    hashed = base64.b64encode(hashlib.sha256(b"annpepper").digest()).decode()
    files = [
        pq.read_table(url.removeprefix("s3://"), filesystem=lake.store())
        for url in lake.stored()
        if "/data/" in url
    ]
    assert sorted((row["id"], row["v"], row["w"]) for file in files for row in file.to_pylist()) == [
        (1, hashed, None),
        (2, None, None),
    ]
    table = lake.table()
    (manifest,) = table.current_snapshot().manifests(table.io)
    entries = manifest.fetch_manifest_entry(table.io, discard_deleted=False)
    assert [(entry.data_file.upper_bounds or {}).get(2) for entry in entries] == [hashed.encode(), None]
    lake.sync()
    assert len(lake.table().snapshots()) == 2


def test_only_its_own_tables_are_touched(lake):
    lake.sql(SMALL)
    lake.catalog.create_namespace(lake.name)
    theirs = pa.table({"ID": [7], "v": [7], "note": ["theirs"]})
    lake.catalog.create_table((lake.name, "t"), theirs.schema).append(theirs)
    assert "which Penstock did not create" in lake.sync(code=1)["error"]
    assert lake.table().scan().to_arrow().to_pydict() == theirs.to_pydict()
    lake.plan(destination={"adopt": True})
    lake.sync()
    assert lake.rows("id", "v", "note") == [(1, "a", None), (2, "b", None), (3, "c", None)]
    lake.plan(name="second", destination={"schema": lake.name})
    assert f'another pipeline, "{lake.name}"' in lake.sync(code=1)["error"]
    lake.plan(name="third", destination={"schema": lake.name, "table_prefix": "b_"})
    lake.sync()
    assert lake.rows("id", table="b_t") == [1, 2, 3]


def test_review_undo_and_verify(lake):
    lake.sql(SMALL)
    lake.sync()
    lake.sql("UPDATE t SET v = 'B' WHERE id = 2; DELETE FROM t WHERE id = 3; INSERT INTO t VALUES (4, 'd')")
    assert lake.sync("--review", code=1)["status"] == "held"
    (review,) = json.loads(lake.penstock.call("review", lake.penstock.file, "--json").stdout)["reviews"]
    assert [(row["before"], row["after"]) for row in review["rows"]] == [
        (None, {"id": "4", "v": "d"}),
        ({"id": "2", "v": "b"}, {"id": "2", "v": "B"}),
        ({"id": "3", "v": "c"}, None),
    ]
    assert lake.rows("v") == ["a", "b", "c"]
    lake.sync(command="approve")
    assert lake.rows("v") == ["B", "a", "d"]
    lake.verify()

    lake.sync(command="undo")
    assert (lake.rows("id", "v"), lake.rows("id", flagged=True)) == ([(1, "a"), (2, "b"), (3, "c")], [])
    lake.sync()
    table = lake.table()
    table.append(table.scan("id = 1").to_arrow())
    lake.verify(code=1)
    lake.verify("--repair")
    assert lake.rows("id", "v") == [(1, "a"), (2, "B"), (4, "d")]


@pytest.mark.parametrize(
    "plan",
    [
        {"sync": "full", "deleted_flag": "gone"},
        {"sync": "compare", "deletes": "remove"},
        {"cursor": "version", "sweep": "always"},
    ],
    ids=["full", "compare", "incremental"],
)
def test_random_changes_match_a_model(lake, plan):
    chance = random.Random(9)
    lake.sql("CREATE TABLE t (id INT PRIMARY KEY, version INT, gone BOOL, v TEXT)")
    lake.plan({"name": "t", **plan})
    lake.sync()
    lake.set_properties(**{"write.target-file-size-bytes": 600_000})
    live, flagged = {}, {}
    for version in range(1, 8):
        start = chance.randrange(9000)
        ids = (
            range(9000)
            if version == 1
            else chance.sample(range(start, start + 1500), chance.choice([3, 60, 1400]))
        )
        gone = {id for id in ids if id in live and chance.random() < 0.3}
        rows = {id: chance.randbytes(50).hex() for id in ids if id not in gone}
        pq.write_table(
            pa.table({"id": list(rows), "v": list(rows.values())}),
            file := lake.penstock.folder / "rows.parquet",
        )
        deleting = "UPDATE t SET gone = true" if "deleted_flag" in plan and version % 2 else "DELETE FROM t"
        lake.sql(
            f"{deleting} WHERE id IN {[-1, *gone]}; INSERT OR REPLACE INTO t SELECT id, {version}, false, v FROM '{file}'"
        )
        run = lake.sync()
        assert (run["loaded"], run["deleted"]) == (
            len(rows) + len(gone) * deleting.startswith("UPDATE"),
            len(gone),
        )
        flagged = {id: v for id, v in flagged.items() if id not in rows} | {id: live.pop(id) for id in gone}
        live |= rows
        found = (
            lake.table()
            .scan(selected_fields=("id", "v", "_penstock_is_deleted"))
            .to_arrow()
            .to_pydict()
            .values()
        )
        kept = {} if plan.get("deletes") == "remove" else flagged
        expected = [(*row, False) for row in live.items()] + [(*row, True) for row in kept.items()]
        assert sorted(zip(*found, strict=True)) == sorted(expected)
    assert any(int(each.summary["total-delete-files"]) for each in lake.table().snapshots())
    assert lake.stored() == lake.needed()


def test_chinook_arrives_whole(lake):
    file = Path(__file__).parents[4] / "shared/data/chinook/Chinook_Sqlite.sqlite"
    if not file.exists():
        pytest.skip("there is no copy of Chinook beside the checkout")
    lake.source = {"type": "sqlite", "path": str(file)}
    lake.plan()
    runs = lake.penstock.sync()
    assert (len(runs), sum(run["loaded"] for run in runs.values())) == (11, 15607)
    source = sqlite3.connect(f"file:{file}?mode=ro", uri=True)
    for name in runs:
        rows = source.execute(f"SELECT * FROM {name}")
        columns = [column[0] for column in rows.description]
        expected = sorted(
            [f"{value:.2f}" if isinstance(value, float) else str(value) for value in row] for row in rows
        )
        assert sorted(list(map(str, row)) for row in lake.rows(*columns, table=name.lower())) == expected
    lake.verify()


def test_a_field_that_a_consumer_begins_to_skip_is_emptied(lake, kafka, topic):
    kafka.create(topic)
    lake.source = kafka.source
    for number, fields in enumerate([{}, {"fields": {"notes": "skip"}}]):
        lake.plan({"name": "t", "topic": topic, **fields})
        kafka.send(topic, [{"id": number, "notes": "private"}])
        lake.sync()
    assert lake.rows("id", "notes") == [(0, None), (1, None)]
