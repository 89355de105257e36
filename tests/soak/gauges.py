"""The figures that must stay level."""

import dataclasses
import os
import re
from collections.abc import Iterator
from pathlib import Path

from soak import destinations
from soak.pipelines import Fleet
from soak.world import World

type Reading = dict[str, float]

# These are kept for longer than any soak: 200,000 runs of each pipeline, and idempotency keys for a week.
HISTORY = "tbl_name IN ('syncs', 'runs', 'idempotency_keys')"
LASTING = re.compile(
    r"""workspace/(workspace\.sqlite(-wal|-shm)? | agent\.(json|lock) | secrets/[^/.]+(\.[0-9a-f]{16})?
        | logs/.*(\.plog|/\.pruned|\.index|/feed\.json))
    | \d\.(sqlite(-wal|-shm)?|duckdb(\.wal)?)
    | \d\.parquet/(\w+/\d+-\d+\.parquet | _penstock_state/\w+\.parquet\.state(\.d/\w+\.keys)?)""",
    re.VERBOSE,
)


@dataclasses.dataclass
class Gauge:
    """The late window may exceed the middle one by this share and this amount."""

    name: str
    share: float
    amount: float
    ends_at_zero: bool = False


GAUGES = [
    Gauge("Memory, MB", 0.15, 15),
    Gauge("File handles", 0, 40),
    Gauge("Threads", 0, 15),
    Gauge("Server connections", 0, 2, ends_at_zero=True),
    Gauge("WAL that a slot retains, MB", 0, 3),
    Gauge("Workspace without history, kB", 0.25, 200),
    Gauge("Workspace's files", 0.25, 30),
    Gauge("Workspace's journal, MB", 0.5, 8),
    Gauge("History, bytes a sync", 0.2, 0),
    Gauge("Temporary and lock files", 0, 0, ends_at_zero=True),
    Gauge("Staging tables", 0, 0, ends_at_zero=True),
]


def sizes(folder: Path) -> Iterator[tuple[str, int]]:
    for parent, _, names in os.walk(folder):
        for path in (f"{parent}/{name}" for name in names):
            try:
                yield os.path.relpath(path, folder), os.path.getsize(path)
            except FileNotFoundError:
                continue


def temporary_files(world: World) -> list[str]:
    """Whatever is not known to last."""
    names = [name for disk in (world.workspace_disk, world.destination_disk) for name, _ in sizes(disk.path)]
    folders = [f"tmp/{name}" for name in os.listdir(world.agent.temporary)]
    return sorted({name for name in names if not LASTING.fullmatch(name)} | set(folders))


def staging_tables(world: World, fleet: Fleet) -> list[str]:
    """Whatever is no pipeline's table. DuckDB's files are looked into only once the agent has left them."""
    sql = "SELECT tablename FROM pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema')"
    names = world.postgres.sql("mart", sql).split()
    for path in world.destination_disk.path.iterdir():
        if path.suffix == ".sqlite" or (path.suffix == ".duckdb" and not world.agent.process):
            names += [
                row[0]
                for row in destinations.query(path, "SELECT name FROM sqlite_master WHERE type = 'table'")
            ]
    known = {"_penstock_state", *(pipeline.table for pipeline in fleet.pipelines)}
    return [name for name in names if name not in known]


def read(world: World, fleet: Fleet) -> Reading:
    connections, retained = world.postgres.sql(
        "postgres",
        """SELECT count(*) FROM pg_stat_activity WHERE client_port IS NOT NULL AND application_name <> 'soak';
        SELECT coalesce(max(pg_current_wal_lsn() - restart_lsn), 0) FROM pg_replication_slots""",
    ).split()
    reading: Reading = {
        "Server connections": int(connections),
        "Temporary and lock files": len(temporary_files(world)),
        "Staging tables": len(staging_tables(world, fleet)),
    }
    if not world.agent.process:
        return reading
    process = Path(f"/proc/{world.agent.process.pid}")
    status = dict(re.findall(r"(\w+):\s+(\d+)", (process / "status").read_text()))
    files = dict(sizes(world.agent.home))
    del files["workspace.sqlite"]  # its pages are counted, since some are still in the journal
    journal = files.pop("workspace.sqlite-wal", 0)
    [(history, syncs)] = world.agent.query(
        f"""SELECT sum(pgsize), (SELECT count(*) FROM syncs) FROM dbstat('main', 1)
        WHERE name IN (SELECT name FROM sqlite_master WHERE {HISTORY})"""
    )
    [(database,)] = world.agent.query(
        "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    )
    return reading | {
        "Memory, MB": (int(status["RssAnon"]) + int(status["VmSwap"])) / 1000,
        "File handles": len(os.listdir(process / "fd")),
        "Threads": int(status["Threads"]),
        "WAL that a slot retains, MB": int(retained) / 1e6,
        "Workspace without history, kB": (sum(files.values()) + database - history) / 1000,
        "Workspace's files": len(files),
        "Workspace's journal, MB": journal / 1e6,
        "History, bytes a sync": history / syncs,
    }


def lowest(readings: list[Reading]) -> Reading:
    """A leak raises a figure's floor, whereas work in hand and a busy machine only make peaks."""
    return {name: min(reading[name] for reading in readings) for name in readings[0]}


def judge(middle: Reading, late: Reading, stopped: Reading) -> list[str]:
    """Prints the table, and returns its faults."""
    problems = []
    print(
        f"\n| {'Lowest reading':30} |  Middle |    Late |   Limit | Stopped | Result |\n|---|--:|--:|--:|--:|---|"
    )
    for gauge in GAUGES:
        name, limit = gauge.name, middle[gauge.name] * (1 + gauge.share) + gauge.amount
        left = stopped[name] if gauge.ends_at_zero else None
        result = "grows" if late[name] > limit else "left" if left else "level"
        figures = " | ".join(
            f"{'' if value is None else f'{round(value, 1):g}':>7}"
            for value in (middle[name], late[name], limit, left)
        )
        print(f"| {name:30} | {figures} | {result:6} |")
        if result != "level":
            problems.append(f"{name}: {result}.")
    return problems
