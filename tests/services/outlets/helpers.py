import sqlite3
from contextlib import closing

from kit.brokers import wait_until

SHOP = {"type": "sqlite", "path": "shop.db"}


def sync(penstock, *arguments, **options):
    [run] = penstock.sync(*arguments, **options).values()
    return run


def ledger_rows(penstock, table):
    total = 0
    for path in penstock.home.glob("**/sent/*.sqlite"):
        with closing(sqlite3.connect(path)) as ledger:
            if ledger.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [table.split()[0]]).fetchall():
                total += ledger.execute(f"SELECT count(*) FROM {table}").fetchone()[0]
    return total


def interrupt(penstock, table, action=None):
    """Starts a sync, and kills it or calls `action` once that table of the ledger has grown."""
    before = ledger_rows(penstock, table)
    with penstock.start("run", penstock.file) as process:
        wait_until(lambda: process.poll() is not None or ledger_rows(penstock, table) > before)
        assert process.poll() is None, process.stderr.read()
        (action or process.kill)()
        _, errors = process.communicate(timeout=90)
    return process.returncode, errors


def firsts(messages):
    """What a receiver keeps that drops repeats."""
    seen = {}
    for message in messages:
        assert seen.setdefault(message.id, message).body == message.body
    return list(seen.values())
