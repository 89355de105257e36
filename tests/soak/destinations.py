"""Each kind of destination, read through a client that is not Penstock's."""

import contextlib
import json
import sqlite3
from pathlib import Path
from typing import Any

import duckdb

from soak.world import PATIENCE, World

KINDS = ["postgres", "duckdb", "sqlite", "parquet"]


class Destination:
    """Several pipelines share each database."""

    def __init__(self, world: World, kind: str, number: int) -> None:
        self.world, self.kind = world, kind
        self.path = world.destination_disk.path / f"{number % 3}.{kind}"

    def settings(self) -> dict[str, str]:
        if self.kind == "postgres":
            return self.world.postgres.settings("mart")
        return {"type": "files" if self.kind == "parquet" else self.kind, "path": str(self.path)}

    def rows(self, table: str, columns: list[str], key: str) -> list[Any]:
        """A full sync may replace a file between its listing and its opening; then all are read again."""
        while True:
            files = set((self.path / table).glob("*.parquet"))
            try:
                return self.read(table, columns, key)
            except duckdb.IOException:
                if files == set((self.path / table).glob("*.parquet")):
                    raise

    def read(self, table: str, columns: list[str], key: str) -> list[Any]:
        if self.kind == "parquet":
            table = f"""(FROM read_parquet('{self.path}/{table}/*.parquet', union_by_name = true)
                QUALIFY rank() OVER (PARTITION BY {key} ORDER BY _penstock_sequence DESC) = 1)"""
        select = ", ".join(columns)
        live = f"FROM {table} WHERE NOT _penstock_is_deleted"
        if self.kind == "postgres":
            lines = self.world.postgres.sql("mart", f"SELECT json_build_array({select}) {live}").splitlines()
            return [json.loads(line) for line in lines]
        return query(self.path, f"SELECT {select} {live}")


def query(path: Path, sql: str) -> list[Any]:
    if path.suffix == ".sqlite":
        with contextlib.closing(sqlite3.connect(path, timeout=PATIENCE)) as database:
            return database.execute(sql).fetchall()
    is_file = path.suffix == ".duckdb"
    settings: dict[str, Any] = {"threads": 1, "autoinstall_known_extensions": False}
    with duckdb.connect(path if is_file else ":memory:", read_only=is_file, config=settings) as warehouse:
        return warehouse.execute(sql).fetchall()
