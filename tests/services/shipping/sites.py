"""Two workspaces that share nothing but a store."""

import json
import shutil
import sqlite3
import time
from contextlib import closing, contextmanager

from kit.penstock import Penstock

ORDERS = {"name": "orders", "cursor": "changed"}


def report(side, *arguments, code=0):
    """The JSON document of a command on that side's pipeline."""
    done = side.call(arguments[0], side.file, *arguments[1:], "--json")
    assert done.returncode == code, done.stderr + done.stdout
    return json.loads(done.stdout)


def failure(side, *arguments):
    """The error of a sync that must fail."""
    document = report(side, *(arguments or ["run"]), code=1)
    return document["error"] or next(run["error"] for run in document["runs"] if run["error"])


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


@contextmanager
def agent(side):
    process = side.start("agent", side.file, "--quiet")
    try:
        yield process
    finally:
        process.terminate()
        _, errors = process.communicate(timeout=20)
    assert process.returncode == 0, errors


def side_in(folder):
    folder.mkdir()
    return Penstock(folder)


class Sites:
    """A Reader of a SQLite shop, and a Writer into DuckDB."""

    def __init__(self, folder, store=None):
        self.folder = folder
        self.files = folder / "store" / "shop"
        self.store = store or {"path": str(folder / "store")}
        self.reader = side_in(folder / "plant")
        self.source("CREATE TABLE orders (id INTEGER PRIMARY KEY, note TEXT, changed INTEGER)")
        self.clock = 7_000_000_000
        self.put(1, 2, 3)
        self.configure_reader()
        self.writer = self.new_writer("office")

    def configure_reader(self, objects=(ORDERS,), heartbeat="1h", keep="7d", **more):
        logs = {"keep": keep, "ship": {**self.store, "heartbeat": heartbeat}}
        settings = {"name": "shop", "destinations": [], "schedule": "manual", "logs": logs, **more}
        self.reader.pipeline({"type": "sqlite", "path": "shop.db"}, list(objects), **settings)

    def new_writer(self, name):
        return self.configure_writer(side_in(self.folder / name))

    def configure_writer(self, writer, objects=None):
        writer.pipeline(
            {"type": "shipped", "job": "shop", **self.store}, objects, name="mart", schedule="24h"
        )
        return writer

    def source(self, sql, *values):
        with closing(sqlite3.connect(self.reader.folder / "shop.db")) as shop, shop:
            return shop.execute(sql, values).fetchall()

    def put(self, *ids):
        for key in ids:
            self.clock += 1
            self.source("REPLACE INTO orders VALUES (?, ?, ?)", key, f"private-{self.clock}", self.clock)

    def pair(self, writer=None):
        writer = writer or self.writer
        report(writer, "pair")
        links = report(self.reader, "pair")["pairings"]
        [fingerprint] = [link["fingerprint"] for link in links if link["stage"] == "comparing"]
        report(writer, "pair", "--confirm", fingerprint)
        report(self.reader, "pair", "--confirm", fingerprint)
        return fingerprint

    def sync(self, writer=None):
        """Syncs both sides, and checks that the Writer's table is the source's."""
        runs = self.reader.sync()["orders"], (writer or self.writer).sync()["orders"]
        assert self.landed(writer) == self.expected()
        return runs

    def expected(self):
        return self.source("SELECT id, note FROM orders ORDER BY id")

    def landed(self, writer=None):
        return (writer or self.writer).live("orders", "id, note")

    def stored(self, ending):
        return sorted(self.files.glob(f"*.{ending}"), key=lambda path: path.stat().st_mtime_ns)

    @staticmethod
    def kept(side):
        return sorted(side.home.glob("logs/*/orders-*/*.plog"))

    def backup(self, folder):
        """Returns what puts the folder back as it is now."""
        copy = self.folder / f"backup-{time.monotonic_ns()}"
        shutil.copytree(folder, copy)

        def restore():
            shutil.rmtree(folder)
            shutil.copytree(copy, folder)

        return restore
