"""Sources that change at random, each with a model of what its destinations must hold."""

import collections
import contextlib
import csv
import http.client
import io
import json
import random
import sqlite3
from typing import Any

from kit.brokers import Message  # type: ignore[import-not-found]
from soak.world import PATIENCE, TOKEN, Broker, Failure, World

type Row = dict[str, Any]
type Change = tuple[Row | None, Row | None]  # before and after

KEYS = range(1, 401)  # few, so that deleted keys come back and nothing grows for good


class Feed:
    """`style` is how a row goes: "deleted", "flagged" in the field `gone`, or never, if rows are "appended"."""

    is_pushed = False
    may_widen = True

    def __init__(self, world: World, name: str, seed: int, style: str) -> None:
        self.world, self.name, self.style = world, name, style
        self.random = random.Random(f"{seed} {name}")
        self.rows: dict[int, Row] = {}
        self.added: list[str] = []
        self.version = 0
        self.unsent: collections.deque[tuple[int, str | list[Change]]] = collections.deque()
        self.source: dict[str, Any] = {}
        self.object: dict[str, Any] = {"name": name} | (
            {"deleted_flag": "gone"} if style == "flagged" else {}
        )
        self.key = "id"

    @property
    def columns(self) -> list[str]:
        return ["id", "version", "email", "note", *self.added]

    def live(self) -> list[Row]:
        return [row for row in self.rows.values() if not row["gone"]]

    def put(self, key: int, before: Row | None = None, gone: int = 0) -> Change:
        self.version += 1
        pick = self.random.randrange
        note = f"näme, {self.random.randbytes(pick(1, 60)).hex()}" if pick(9) else None
        row = {"id": key, "version": self.version, "email": f"u{pick(10**6)}@example.com", "note": note}
        self.rows[key] = row | {"gone": gone} | {column: pick(1000) for column in self.added}
        return before, self.rows[key]

    def drop(self, row: Row) -> Change:
        return (
            self.put(row["id"], row, gone=1) if self.style == "flagged" else (self.rows.pop(row["id"]), None)
        )

    def step(self) -> list[Change]:
        if self.style == "appended":
            return [self.put(self.version + 1)]
        key, other = self.random.choices(KEYS, k=2)
        row, action = self.rows.get(key), self.random.choice(["update", "update", "delete", "move"])
        if not row or row["gone"] or action == "update":
            return [self.put(key, row)]
        if action == "delete" or other in self.rows:
            return [self.drop(row)]
        if self.style == "flagged":
            return [self.drop(row), self.put(other)]
        return [self.put(other, self.rows.pop(key))]

    def begin(self) -> None:
        self.queue([self.put(key) for key in KEYS[:250]])

    def change(self, widen: bool = False) -> None:
        count = self.random.randint(1, 12)
        if widen and self.may_widen and len(self.added) < 4:
            self.added.append(f"added{len(self.added)}")
            self.queue(self.added[-1])
            self.queue([self.put(row["id"], row) for row in self.live()[:1] if self.style != "appended"])
        self.queue([change for _ in range(count) for change in self.step()])

    def queue(self, item: str | list[Change]) -> None:
        if item:
            self.unsent.append((self.version, item))

    def flush(self) -> bool:
        """Sends what waits, in order, for as long as it is taken. True if nothing is left."""
        while self.unsent:
            version, item = self.unsent[0]
            if not (self.add_column(item) if isinstance(item, str) else self.send(version, item)):
                return False
            self.unsent.popleft()
        return True

    def add_column(self, column: str) -> bool:
        return True

    def send(self, version: int, changes: list[Change]) -> bool:
        raise NotImplementedError


class Table(Feed):
    def __init__(self, world: World, name: str, seed: int, system: str, mode: str) -> None:
        # With flags there is no sweep, which would mend a row that the cursor had lost.
        super().__init__(world, name, seed, "flagged" if mode == "flagged" else "deleted")
        self.file = world.folder / "sources/shop.db" if system == "sqlite" else None
        self.source = (
            {"type": system, "path": str(self.file)} if self.file else world.postgres.settings("shop")
        )
        cursors = {"incremental": "always", "flagged": "off"}
        self.object |= {"cursor": "version", "sweep": cursors[mode]} if mode in cursors else {"sync": mode}
        self.run(
            f"CREATE TABLE {name} (id integer PRIMARY KEY, version integer, email text, note text, gone integer)"
        )

    def run(self, statements: str) -> bool:
        script = f"BEGIN; {statements}; COMMIT;"
        if self.file:
            with contextlib.closing(sqlite3.connect(self.file, timeout=PATIENCE)) as database:
                database.executescript(f"PRAGMA synchronous = OFF; {script}")
        elif self.world.postgres.is_up:
            self.world.postgres.sql("shop", script)
        else:
            return False
        return True

    def add_column(self, column: str) -> bool:
        return self.run(f"ALTER TABLE {self.name} ADD COLUMN {column} integer")

    def send(self, version: int, changes: list[Change]) -> bool:
        return self.run(";".join(self.statement(*change) for change in changes))

    def statement(self, before: Row | None, after: Row | None) -> str:
        where = f"WHERE id = {before['id']}" if before else ""
        if not after:
            return f"DELETE FROM {self.name} {where}"
        columns = ", ".join(after)
        values = ", ".join("NULL" if value is None else repr(value) for value in after.values())
        if before:
            return f"UPDATE {self.name} SET ({columns}) = ({values}) {where}"
        return f"INSERT INTO {self.name} ({columns}) VALUES ({values})"


class Files(Feed):
    """A file has a range of keys. It appears with the first of them, and is written anew when one changes."""

    def __init__(self, world: World, name: str, seed: int, style: str, suffix: str, mode: str) -> None:
        super().__init__(world, name, seed, style)
        self.folder, self.suffix = world.folder / "sources" / name, suffix
        self.folder.mkdir()
        self.source = {"type": "files", "path": str(self.folder)}
        self.object |= {"match": f"*.{suffix}", "sync": mode} | ({"key": "id"} if style == "flagged" else {})
        self.key = "id" if style == "flagged" else "_file, _line"

    def send(self, version: int, changes: list[Change]) -> bool:
        for number in {row["id"] // 15 for change in changes for row in change if row}:
            rows = [row for key, row in self.rows.items() if key // 15 == number]
            text = io.StringIO()
            if self.suffix == "csv":
                table = csv.DictWriter(text, [*self.columns, "gone"])
                table.writeheader()
                table.writerows(rows)
            else:
                text.writelines(json.dumps(row) + "\n" for row in rows)
            part = self.folder / "next.part"
            part.write_text(text.getvalue(), encoding="utf-8")
            part.replace(self.folder / f"{number}.{self.suffix}")
        return True


class Webhook(Feed):
    is_pushed = True

    def __init__(self, world: World, name: str, seed: int, style: str) -> None:
        super().__init__(world, name, seed, style)
        self.port = next(world.ports)
        self.source = {"type": "webhook", "port": self.port, "token": "${TOKEN}"}
        self.object |= {} if style == "appended" else {"key": "id"}
        self.key = "_request, _position" if style == "appended" else "id"

    def send(self, version: int, changes: list[Change]) -> bool:
        headers = {"Authorization": f"Bearer {TOKEN}", "Idempotency-Key": str(version)}
        try:
            with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)) as call:
                call.request("POST", f"/{self.name}", json.dumps([row for _, row in changes]), headers)
                answer = call.getresponse()
                text = answer.read().decode()
        except (OSError, http.client.HTTPException):
            return False
        if answer.status not in (200, 408, 429, 503):
            raise Failure(f"{self.name} answered {answer.status}: {text}")
        return answer.status == 200


class Queue(Feed):
    is_pushed = True

    def __init__(self, world: World, name: str, seed: int, style: str, broker: Broker) -> None:
        super().__init__(world, name, seed, style)
        self.broker, self.source = broker, broker.server.source
        self.object |= {"topic": name} | ({} if style == "appended" else {"key": "id"})
        if broker is world.kafka:
            broker.server.create(name)
        if style == "appended":
            self.key = "_partition, _offset" if broker is world.kafka else "_message"

    def send(self, version: int, changes: list[Change]) -> bool:
        if self.broker.is_up:
            messages = [Message(row, str(row["id"]), id=str(row["version"])) for _, row in changes if row]
            self.broker.server.send(self.name, messages)
        return self.broker.is_up
