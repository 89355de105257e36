"""DuckDB commits a large load of long rows without its WAL. A kill must still leave all of it or none."""

import contextlib
import sqlite3
import subprocess
import time

ROWS = 400
TRIES = 12


def test_a_kill_at_any_time_leaves_one_version(penstock):
    def write(version):
        with contextlib.closing(sqlite3.connect(penstock.folder / "shop.db")) as shop, shop:
            shop.execute("CREATE TABLE IF NOT EXISTS t (id INTEGER PRIMARY KEY, version INTEGER, body TEXT)")
            rows = ((id, version, f"{version:04}" * 16_000) for id in range(ROWS))
            shop.executemany("REPLACE INTO t VALUES (?, ?, ?)", rows)

    def loaded():
        whole = "body = repeat(printf('%04d', version), 16000) AND NOT _penstock_is_deleted"
        [(version, rows)] = penstock.query(f"SELECT version, count_if({whole}) FROM t GROUP BY ALL")
        assert rows == ROWS
        return version

    penstock.pipeline({"type": "sqlite", "path": "shop.db"}, ["t"])
    for version in -1, 0:
        write(version)
        started = time.monotonic()
        penstock.sync()
    seconds = time.monotonic() - started

    for version in range(1, TRIES + 1):
        write(version)
        run = penstock.start("run", penstock.file)
        # The commit is in the second half.
        with contextlib.suppress(subprocess.TimeoutExpired):
            run.wait(seconds * (1 + version / TRIES) / 2)
        run.kill()
        run.communicate()
        assert loaded() == version or run.returncode != 0
    penstock.sync()
    assert loaded() == TRIES
