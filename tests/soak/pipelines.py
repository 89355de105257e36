"""The fifty pipelines."""

import dataclasses
import itertools
import json
from pathlib import Path
from typing import Any

from soak.destinations import KINDS, Destination
from soak.feeds import Feed, Files, Queue, Table, Webhook
from soak.world import World

ROUND = 10  # seconds between the syncs of a pipeline that reads


@dataclasses.dataclass
class Pipeline:
    name: str
    feed: Feed
    destination: Destination | None
    is_hashed: bool
    follows: "Pipeline | None"
    file: Path

    @property
    def reads(self) -> bool:
        return not self.follows and not self.feed.is_pushed

    @property
    def table(self) -> str:
        return f"{self.name}_{self.feed.name}" if self.follows else self.name


class Fleet:
    """Schedules are a minute apart at least, so the webhook `clock` triggers every pipeline that reads."""

    def __init__(self, world: World, seed: int) -> None:
        self.world = world
        self.pipelines: list[Pipeline] = []
        kinds = itertools.cycle(KINDS)
        for mode, kind in itertools.product(["full", "incremental", "compare", "log"], KINDS):
            style = "flagged" if mode == "incremental" and kind in ("postgres", "parquet") else mode
            self.add(Table(world, f"postgres_{style}_{kind}", seed, "postgres", style), kind)
        for mode in ["full", "incremental", "compare", "flagged", "compare", "full"]:
            kind = next(kinds)
            self.add(Table(world, f"lite_{mode}_{kind}", seed, "sqlite", mode), kind)
        for style, suffix, mode in [
            ("deleted", "csv", "incremental"),
            ("flagged", "csv", "incremental"),
            ("flagged", "jsonl", "incremental"),
            ("deleted", "csv", "full"),
        ]:
            self.add(Files(world, f"{suffix}_{style}_{mode}", seed, style, suffix, mode), next(kinds))
        for system, mode in [("postgres", "log"), ("postgres", "flagged"), ("sqlite", "compare")]:
            reader = self.add(Table(world, f"reader_{system}_{mode}", seed, system, mode), None)
            for _ in range(3):
                self.add(reader.feed, next(kinds), reader)
        for style, kind in zip(["flagged", "appended", "appended", "flagged"], KINDS, strict=True):
            hook = self.add(Webhook(world, f"webhook_{style}_{kind}", seed, style), kind)
        self.add(hook.feed, next(kinds), hook)
        for broker in world.mosquitto, world.kafka:
            for style in "flagged", "appended":
                name = f"{broker.server.type}_{style}"
                consumer = self.add(Queue(world, name, seed, style, broker), next(kinds))
            self.add(consumer.feed, next(kinds), consumer)
        self.changing = [each.feed for each in self.pipelines if not each.follows]
        self.clock = self.add(Webhook(world, "clock", seed, "appended"), "sqlite").feed
        self.feeds = [*self.changing, self.clock]
        for number, pipeline in enumerate(self.pipelines):
            pipeline.file.write_text(json.dumps(self.plan(pipeline, number), indent=1))

    def add(self, feed: Feed, kind: str | None, follows: Pipeline | None = None) -> Pipeline:
        number = len(self.pipelines)
        name = f"writer{number}_{kind}" if follows else feed.name
        is_hashed = bool(kind and number % 3 == 0 or follows and follows.is_hashed)
        if is_hashed and isinstance(feed, Files):
            feed.may_widen = False  # a new column would wait for a rule
        destination = Destination(self.world, kind, number // 4) if kind else None
        file = self.world.folder / "pipelines" / f"{name}.yaml"
        self.pipelines.append(Pipeline(name, feed, destination, is_hashed, follows, file))
        return self.pipelines[-1]

    def plan(self, pipeline: Pipeline, number: int) -> dict[str, Any]:
        feed, own = pipeline.feed, {"salt": "${SALT}"}
        rules = {"fields": {"email": "hash"}} if pipeline.is_hashed else {}
        plan: dict[str, Any] = {"name": pipeline.name}
        if pipeline.follows:
            plan["source"] = {"type": "changelog", "job": pipeline.follows.name}
            plan["objects"] = [{"name": feed.name} | rules]
            own["table_prefix"] = f"{pipeline.name}_"
        else:
            plan |= {"source": feed.source, "objects": [feed.object | rules], "logs": {"keep": "30s"}}
        plan["destinations"] = [pipeline.destination.settings() | own] if pipeline.destination else []
        if pipeline.reads:
            plan["schedule"] = "1m" if number % 2 else "manual"
        if feed is self.clock:
            names = [each.name for each in self.pipelines if each.reads]
            plan["triggers"] = [
                {"job": name, "on": "completion"} | ({"delay": f"{i % 8}s"} if i % 8 else {})
                for i, name in enumerate(names)
            ]
        return plan

    def flush(self) -> bool:
        return all([feed.flush() for feed in self.feeds])
