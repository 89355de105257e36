"""A destination whose server insists on primary keys, as several hosted ones do."""

import contextlib
import sqlite3

import pytest

from kit.mysql import MySql


@pytest.fixture(scope="module")
def mysql():
    server = MySql("--oracle")
    yield server
    server.close()


@pytest.fixture(scope="module")
def mariadb():
    server = MySql()
    yield server
    server.close()


@pytest.mark.parametrize(
    ("system", "variable"),
    [
        ("mysql", "sql_require_primary_key"),
        ("mysql", "sql_generate_invisible_primary_key"),
        ("mariadb", "innodb_force_primary_key"),
    ],
)
def test_every_table_loads(request, penstock, system, variable):
    def change(statements):
        with contextlib.closing(sqlite3.connect(penstock.folder / "shop.db")) as source:
            source.executescript(statements)

    def plan(key):
        url = f"mysql://admin@127.0.0.1:{server.port}/{variable}"
        objects = [
            {"name": "numbered", "sync": "compare", "key": key},
            {"name": "coded", "sync": "compare"},
            {"name": "repeated", "key": "id"},
            "keyless",
        ]
        destination = {"type": "mysql", "url": url, "password": "${PASSWORD}"}
        penstock.pipeline({"type": "sqlite", "path": "shop.db"}, objects, destinations=[destination])

    def live(table):
        return server.sql(f"SELECT v FROM {variable}.{table} WHERE NOT _penstock_is_deleted ORDER BY v")

    server = request.getfixturevalue(system)
    server.sql(f"CREATE DATABASE {variable}; SET GLOBAL {variable} = ON")
    request.addfinalizer(lambda: server.sql(f"SET GLOBAL {variable} = OFF"))
    penstock.env["PASSWORD"] = server.password
    change(
        "CREATE TABLE numbered (id integer NOT NULL PRIMARY KEY, v integer);"
        "CREATE TABLE coded (id text NOT NULL PRIMARY KEY, v integer);"
        "CREATE TABLE repeated (id integer, v integer); CREATE TABLE keyless (id integer, v integer);"
        "INSERT INTO repeated VALUES (1, 0)"
    )
    tables = ["numbered", "coded", "repeated", "keyless"]
    for table in tables:
        change(f"INSERT INTO {table} VALUES (1, 1), (2, 2), (3, 3)")
    plan("id")
    penstock.sync()
    for table in tables:
        change(f"DELETE FROM {table} WHERE v = 2; UPDATE {table} SET v = 4 WHERE v = 3")
        change(f"INSERT INTO {table} VALUES (5, 5); ALTER TABLE {table} ADD more text")
    penstock.sync()
    assert [live(table) for table in tables] == [["1", "4", "5"]] * len(tables)

    for key in "v", "id":
        plan(key)
        penstock.sync("numbered", command="resync")
        assert live("numbered") == ["1", "4", "5"]
    assert penstock.call("verify", penstock.file, "coded").returncode == 0
