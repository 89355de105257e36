"""A whole read of MariaDB or MySQL that is interrupted goes on from what is on disk."""

import threading

import pytest
from ranges.shop import Shop, resumed

from kit.mysql import MySql

ROWS = 12000
NOTE_BYTES = 3072
CHANGES = (
    "UPDATE t SET note = 'changed', version = 2 WHERE n % 500 = 1; DELETE FROM t WHERE n % 500 = 2;"
    "INSERT INTO t (id, n, version) VALUES (-1, -1, 2), (1001, -2, 2), (999999, -3, 2);"
    # Out of kept ranges, into them, and from one to another.
    "UPDATE t SET id = id + 500001, version = 2 WHERE n IN (3, 4000);"
    "UPDATE t SET id = 2 * n - 23001, version = 2 WHERE n IN (11600, 11900);"
    "UPDATE t SET id = 12001, version = 2 WHERE n = 9"
)
# A declaration, a value for row n, and the least change to it.
TYPES = [
    ("tinyint", "n % 200 - 100", "v + 1"),
    ("int(9) unsigned zerofill", "n", "v + 1"),
    ("bigint unsigned", "18446744073709551615 - n", "v - 1"),
    ("year", "1901 + n % 200", "v + 1"),
    ("bit(1)", "n % 2", "v ^ 1"),
    ("bit(64)", "18446744073709551615 - n", "v ^ 1"),
    ("decimal(12,3)", "(n - 600) / 10", "v + 0.001"),
    ("decimal(50,20) zerofill", "n / 8", "v + 0.00000000000000000001"),
    ("float", "n / 4", "v * 1.0000002e0"),
    ("double", "(n % 7 - 3) * POW(10, n % 44 - 22) / (1 + n % 3 * 3)", "v * (1e0 + 2.3e-16) + 1e-300"),
    ("double", "-1.5e-200", "v * (1e0 + 2.3e-16)"),
    ("double(12,2)", "n / 10", "v + 0.01"),
    ("date", "'1900-01-01' + INTERVAL n DAY", "v + INTERVAL 1 DAY"),
    ("datetime", "'2020-01-01' + INTERVAL n HOUR", "v + INTERVAL 1 SECOND"),
    ("datetime(6)", "'2020-01-01' + INTERVAL n * 500 MICROSECOND", "v + INTERVAL 1 MICROSECOND"),
    ("timestamp(3) NULL", "'2020-01-01' + INTERVAL n * 50000 MICROSECOND", "v + INTERVAL 1000 MICROSECOND"),
    ("time(2)", "SEC_TO_TIME((n - 6000) * 100.25)", "ADDTIME(v, '00:00:00.01')"),
    ("varchar(20) CHARACTER SET latin1", "CONCAT('é,', n)", "UPPER(v)"),
    ("varchar(20) CHARACTER SET utf16", "CONCAT('🙂', n)", "CONCAT(v, ' ')"),
    ("char(5)", "'N'", "NULL"),
    ("text", "NULL", "''"),
    ("varbinary(9)", "UNHEX(HEX(n * 255))", "CONCAT(v, X'00')"),
    ("enum('a', 'b')", "'a'", "'b'"),
    ("enum('a', 'b') CHARACTER SET binary", "'a'", "'b'"),
    ("set('a', 'b') CHARACTER SET binary", "'a,b'", "'b'"),
    ("json", "JSON_OBJECT('n', n)", "JSON_OBJECT('n', -n)"),
    ("point", "POINT(n, 1)", "POINT(n, 2)"),
]


@pytest.fixture(scope="module", params=["mariadb", "mysql"])
def mysql(request):
    server = MySql(*(["--oracle"] if request.param == "mysql" else []))
    server.sql(
        "CREATE DATABASE numbers; CREATE TABLE numbers.digits (d int);"
        f"INSERT INTO numbers.digits VALUES {', '.join(f'({d})' for d in range(120))};"
        "CREATE TABLE numbers.numbers AS SELECT 1 + a.d * 120 + b.d AS n FROM numbers.digits a, numbers.digits b"
    )
    yield server
    server.close()


class MySqlShop(Shop):
    rows = ROWS
    row_bytes = NOTE_BYTES

    def __init__(self, server, penstock):
        super().__init__(server, penstock)
        server.sql("DROP DATABASE IF EXISTS shop; CREATE DATABASE shop; GRANT SELECT ON shop.* TO reader")
        self.sql = lambda statements: server.sql("USE shop;" + statements)

    def table(self, columns=None, key="id"):
        """`columns` has a declaration and a value for each name."""
        columns = columns or {"id": ("int", "2 * n")}
        self.sql(
            f"CREATE TABLE t ({', '.join(f'{name} {column[0]}' for name, column in columns.items())},"
            f" n int, version int, note text, PRIMARY KEY ({key}));"
            f"INSERT INTO t SELECT {', '.join(column[1] for column in columns.values())},"
            f" n, 1, REPEAT(MD5(n), {NOTE_BYTES // 32}) FROM numbers.numbers WHERE n <= {ROWS}; ANALYZE TABLE t"
        )

    def pipeline(self, role="reader", **rules):
        url = f"mysql://{role}@127.0.0.1:{self.relay.port}/shop"
        source = {"type": "mysql", "url": url, "password": "${PASSWORD}"}
        self.penstock.pipeline(source, [{"name": "t", **rules}])

    def resume(self, *arguments, where="true", **options):
        """The rows that were not read again, as the bytes from the server confirm."""
        assert self.parts()
        self.relay.reset()
        run = self.penstock.sync(*arguments, **options)["t"]
        assert run["extracted"] == int(self.sql(f"SELECT count(*) FROM t WHERE {where}")[0])
        assert self.relay.bytes < (run["extracted"] - resumed(run)) * NOTE_BYTES * 1.15 + 100000
        assert self.parts() == []
        self.verify()
        return resumed(run)


@pytest.fixture
def shop(mysql, penstock):
    made = MySqlShop(mysql, penstock)
    yield made
    made.relay.close()


def test_rows_change_and_move_between_the_attempts(shop):
    shop.table()
    shop.pipeline(sync="incremental", cursor="version")
    shop.interrupt()
    shop.sql(CHANGES)
    assert shop.resume() > ROWS / 3


def test_all_ranges_are_of_one_moment(shop):
    shop.table()
    shop.pipeline()
    shop.interrupt()
    shop.relay.delay = 0.01
    done = threading.Event()

    def move():
        while not done.is_set():
            shop.sql("UPDATE t SET id = 100001 - id WHERE n IN (5, 6000);" * 99)

    mover = threading.Thread(target=move)
    mover.start()
    try:
        run = shop.penstock.sync()["t"]
    finally:
        done.set()
        mover.join()
    assert resumed(run) > ROWS / 3
    assert shop.penstock.live("t", "n") == list(range(1, ROWS + 1))
    assert shop.penstock.query("SELECT id FROM t WHERE n IN (5, 6000) ORDER BY n") in (
        [(10,), (12000,)],
        [(99991,), (88001,)],
    )


def test_every_type_is_vouched_for_and_its_least_change_is_seen(shop):
    shop.table({"id": ("int", "n")} | {f"v{i}": column[:2] for i, column in enumerate(TYPES)})
    shop.pipeline()
    shop.interrupt()
    shop.sql(
        ";".join(
            f"UPDATE t SET v{i} = {change.replace('v', f'v{i}')} WHERE n = {100 + i}"
            for i, (_, _, change) in enumerate(TYPES)
        )
    )
    assert shop.resume() > ROWS / 3


def test_a_composite_key_with_a_filter_and_a_collation_that_changes(shop):
    key = {
        "region": ("varchar(20)", "CONCAT(ELT(1 + n % 3, 'a', 'B', 'é'), '''\\\\%1', n % 5)"),
        "day": ("datetime(3)", "'2020-01-01' + INTERVAL n % 7 * 1500000 MICROSECOND"),
        "code": ("binary(16)", "UNHEX(MD5(n))"),
    }
    shop.table(key, "region, day, code")
    where = "n % 50 <> 0"
    shop.pipeline(where=where + " -- a comment")
    shop.interrupt()
    kept = {part: part.read_bytes() for part in shop.parts()}
    shop.sql("UPDATE t SET n = n + 1 WHERE n IN (49, 100); DELETE FROM t WHERE n = 7")
    assert shop.resume(where=where) > ROWS / 3

    # The ends of the ranges now come in another order.
    for part, content in kept.items():
        part.parent.mkdir(exist_ok=True)
        part.write_bytes(content)
    shop.sql("ALTER TABLE t MODIFY region varchar(20) CHARACTER SET utf8mb4 COLLATE utf8mb4_bin")
    shop.resume(where=where)


def test_a_resync_with_a_damaged_and_an_emptied_range(shop):
    shop.table()
    shop.pipeline()
    shop.penstock.sync()
    shop.interrupt("resync", "t")
    third = shop.parts()[2]
    third.write_bytes(third.read_bytes()[:-9])
    shop.sql("DELETE FROM t WHERE n <= 2100")
    assert 0 < shop.resume("t", command="resync") < ROWS / 4
    assert shop.penstock.query("SELECT count(*) FROM t WHERE _penstock_is_deleted") == [(2100,)]


def test_a_filter_whose_plan_the_user_may_not_see(shop):
    shop.table()
    shop.sql("CREATE VIEW odd AS SELECT n FROM numbers.numbers WHERE n < 10 AND n % 2 = 1")
    shop.pipeline(where="n IN (SELECT n FROM odd)")
    assert shop.penstock.sync()["t"]["loaded"] == 5


def test_a_replica_is_read_back_further(shop):
    shop.sql(
        "CREATE TABLE t (id int PRIMARY KEY, at timestamp); INSERT INTO t VALUES (1, NOW() - INTERVAL 1 MINUTE)"
    )
    shop.pipeline("admin", cursor="at")
    shop.sql("SET GLOBAL read_only = ON")
    try:
        shop.penstock.sync()
        shop.sql("INSERT INTO t VALUES (2, NOW() - INTERVAL 2 MINUTE)")
        shop.penstock.sync()
    finally:
        shop.sql("SET GLOBAL read_only = OFF")
    assert shop.penstock.live("t", "id") == [1, 2]
