"""Lets the pipelines catch up with sources that stand still, and checks every row."""

import base64
import collections
import hashlib
import json
import sqlite3
import time
from collections.abc import Callable

import duckdb

from soak.pipelines import ROUND, Fleet, Pipeline
from soak.world import PATIENCE, SALT, Failure, World


def insist(world: World, find_problems: Callable[[], list[str]], pause: float = 1) -> None:
    deadline = time.monotonic() + PATIENCE
    while problems := find_problems():
        world.agent.watch()
        if time.monotonic() > deadline:
            raise Failure("\n".join(problems))
        time.sleep(pause)


def last_sync(world: World, pipeline: Pipeline) -> str:
    sql = f"""SELECT syncs.status, syncs.error, runs.error FROM syncs LEFT JOIN runs ON sync_id = syncs.id
        WHERE syncs.pipeline = '{pipeline.name}' ORDER BY syncs.id DESC LIMIT 1"""
    return "Its last sync: " + " ".join(part for row in world.agent.query(sql) for part in row if part)


def hashed(text: str) -> str:
    return base64.b64encode(hashlib.sha256((text + SALT).encode()).digest()).decode()


def difference(pipeline: Pipeline) -> str | None:
    """Between the destination and the model. A row that is there twice differs too."""
    if not pipeline.destination:
        return None
    feed, rows = pipeline.feed, pipeline.feed.live()
    if pipeline.is_hashed:
        rows = [row | {"email": hashed(row["email"])} for row in rows]
    try:
        stored = pipeline.destination.rows(pipeline.table, feed.columns, feed.key)
    except (Failure, duckdb.Error, sqlite3.Error) as error:
        return f"{pipeline.name} cannot be read: {error}"
    wanted = collections.Counter(tuple(str(row.get(column)) for column in feed.columns) for row in rows)
    found = collections.Counter(tuple(map(str, row)) for row in stored)
    lacking, extra = list((wanted - found).elements()), list((found - wanted).elements())
    if not lacking and not extra:
        return None
    return f"{pipeline.name} lacks {len(lacking)} rows {lacking[:2]} and has {len(extra)} others {extra[:2]}."


def catch_up(world: World, fleet: Fleet) -> None:
    """A pipeline that reads must be right after one good sync. The others only have to get there."""
    insist(
        world, lambda: [] if fleet.flush() else [f"{f.name} takes nothing." for f in fleet.feeds if f.unsent]
    )
    since, ticked = time.time() * 1000, 0.0

    def unsynced() -> list[str]:
        nonlocal ticked
        sql = f"SELECT DISTINCT pipeline FROM syncs WHERE status = 'succeeded' AND started > {since}"
        done = {name for (name,) in world.agent.query(sql)}
        behind = [each for each in fleet.pipelines if each.reads and each.name not in done]
        if behind and time.monotonic() > ticked + ROUND:
            ticked = time.monotonic()
            fleet.clock.change()
        fleet.clock.flush()
        return [f"{each.name} is stuck. {last_sync(world, each)}" for each in behind]

    insist(world, unsynced)
    waiting = list(fleet.pipelines)

    def unequal() -> list[str]:
        fleet.clock.flush()
        found = [(each, text) for each in waiting if (text := difference(each))]
        waiting[:] = [each for each, _ in found]
        if wrong := [text for each, text in found if each.reads and "Could not set lock" not in text]:
            raise Failure("\n".join(wrong))
        return [f"{text} {last_sync(world, each)}" for each, text in found]

    insist(world, unequal, 2)


def is_clean(table: dict[str, str], is_pushed: bool) -> bool:
    """Of posts and messages verify sees only the logs that are kept; catch_up() has compared the rest."""
    lacks_logs = table["verdict"] == "incomplete" or "No change log is kept" in str(table["error"])
    return table["verdict"] == "equal" or (is_pushed and lacks_logs)


def verify(world: World, fleet: Fleet) -> list[str]:
    problems = []
    for pipeline in fleet.pipelines:
        if not pipeline.destination:
            continue
        done = world.agent.call("verify", pipeline.name, "--json")
        tables = json.loads(done.stdout or "{}").get("tables", [])
        if len(tables) != 1 or not is_clean(tables[0], pipeline.feed.is_pushed):
            problems.append(f"verify {pipeline.name}: {' '.join((done.stdout + done.stderr).split())[:600]}")
    return problems
