"""Fifty pipelines on one agent, under random changes, kills, restarts of their servers and full disks."""

import argparse
import contextlib
import random
import resource
import shutil
import signal
import sys
import tempfile
import time
from pathlib import Path

from soak import checks, gauges
from soak.faults import Faults
from soak.feeds import Queue
from soak.pipelines import ROUND, Fleet
from soak.world import Failure, World

CHANGES_A_SECOND = 5
STORM_SECONDS = 75  # rows are checked after each, before later changes can cover a loss


class Soak:
    def __init__(self, world: World, seed: int) -> None:
        self.world, self.began = world, time.monotonic()
        self.random = random.Random(seed)
        self.fleet = Fleet(world, seed)
        self.faults = Faults(world, self.fleet, seed, self.say)
        self.ticked = 0.0
        self.checks = 0

    @property
    def age(self) -> float:
        return time.monotonic() - self.began

    def say(self, text: str) -> None:
        print(f"{self.age // 60:2.0f}:{int(self.age % 60):02} {text}", file=sys.stderr, flush=True)

    def begin(self) -> None:
        for pipeline in self.fleet.pipelines:
            # MQTT keeps messages only for those who have subscribed.
            if isinstance(pipeline.feed, Queue) and not pipeline.follows:
                done = self.world.agent.call("run", pipeline.file)
                if done.returncode:
                    raise Failure(done.stderr)
        for feed in self.fleet.feeds:
            feed.begin()
            feed.flush()
        self.world.agent.start(*(pipeline.file for pipeline in self.fleet.pipelines))
        self.catch_up()

    def change(self, widen: bool = False) -> None:
        self.world.agent.watch()
        self.random.choice(self.fleet.changing).change(widen and self.random.random() < 0.05)
        if self.age > self.ticked + ROUND:
            self.ticked = self.age
            self.fleet.clock.change()
        self.fleet.flush()
        time.sleep(1 / CHANGES_A_SECOND)

    def catch_up(self) -> None:
        self.faults.mend(lambda *_: True)
        checks.catch_up(self.world, self.fleet)
        self.checks += 1
        [(syncs,)] = self.world.agent.query("SELECT count(*) FROM syncs")
        self.say(f"every row is right after {syncs} syncs")

    def storm(self, until: float, with_kills: bool) -> None:
        """However short, it has each fault once."""
        self.faults.deal(with_kills)
        count = self.faults.counts.total() + len(self.faults.deck)
        while self.age < until or self.faults.counts.total() < count:
            end = min(until, self.age + STORM_SECONDS)
            while self.age < end or self.faults.counts.total() < count or self.faults.open:
                if self.age < end or self.faults.counts.total() < count:
                    self.faults.strike(with_kills)
                self.faults.mend(lambda due, _: due < time.monotonic())
                self.change(widen=with_kills)
            self.catch_up()

    def calm(self, until: float) -> None:
        while self.age < until:
            self.change()

    def window(self, seconds: float) -> gauges.Reading:
        """Readings under load, and then some at rest."""
        readings = []
        end = self.age + max(seconds, ROUND)
        while self.age < end:
            self.calm(self.age + 2)
            readings.append(gauges.read(self.world, self.fleet))
        self.catch_up()
        for _ in range(5):
            checks.insist(self.world, self.running, 0.3)
            readings.append(gauges.read(self.world, self.fleet))
            time.sleep(0.3)
        return gauges.lowest(readings)

    def running(self) -> list[str]:
        sql = "SELECT pipeline FROM syncs WHERE status IN ('queued', 'running') UNION SELECT pipeline FROM due_triggers"
        return [f"{name} does not come to rest." for (name,) in self.world.agent.query(sql)]

    def run(self, seconds: float) -> None:
        world, fleet = self.world, self.fleet
        self.begin()
        self.storm(0.4 * seconds, with_kills=True)

        # From here on one process runs, so that what it leaks adds up.
        start, stretch = self.age, max(seconds - self.age, self.age / 2)
        self.calm(start + 0.15 * stretch)
        middle = self.window(0.1 * stretch)
        self.storm(start + 0.65 * stretch, with_kills=False)
        self.calm(start + 0.85 * stretch)
        late = self.window(0.1 * stretch)
        world.agent.watch()
        world.agent.stop(signal.SIGTERM)
        unbroken = self.age - start

        problems = checks.verify(world, fleet)
        with contextlib.suppress(Failure):  # the server takes a moment to see that a client has gone
            checks.insist(world, lambda: ["open"] * int(gauges.read(world, fleet)["Server connections"]))
        self.summarize(unbroken)
        problems += gauges.judge(middle, late, gauges.read(world, fleet))
        leftovers = gauges.temporary_files(world) + gauges.staging_tables(world, fleet)
        problems += [f"Left behind: {name}" for name in leftovers[:30]]
        if problems:
            raise Failure("\n".join(problems))

    def summarize(self, unbroken: float) -> None:
        syncs = self.world.agent.query("SELECT count(*), status FROM syncs GROUP BY 2 ORDER BY 1 DESC")
        used = sum(
            sum(resource.getrusage(who)[:2]) for who in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)
        )
        print(f"\n{len(self.fleet.pipelines)} pipelines for {self.age / 60:.1f} minutes,", end=" ")
        print(f"the last {unbroken / 60:.1f} on one agent; {used / self.age:.2f} cores without PostgreSQL")
        print("Syncs:", ", ".join(f"{count} {status}" for count, status in syncs))
        print("Faults:", ", ".join(f"{count} × {name}" for name, count in sorted(self.faults.counts.items())))
        print(
            f"Rows: {sum(feed.version for feed in self.fleet.feeds)} written, all compared {self.checks} times"
        )


def main() -> int:
    parser = argparse.ArgumentParser(prog="./dev soak", description=__doc__)
    parser.add_argument(
        "--minutes", type=float, default=30, help="30 by default; a run takes at least about 3"
    )
    parser.add_argument("--seed", type=int, default=random.randrange(10**6), help="of the changes and faults")
    given = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    folder = Path(tempfile.mkdtemp(prefix="penstock-soak."))
    print(f"Seed {given.seed}, in {folder}", flush=True)
    try:
        with World(folder) as world:
            Soak(world, given.seed).run(given.minutes * 60)
    except (Failure, KeyboardInterrupt) as failure:
        print(f"\n{failure}\n\nFailed with seed {given.seed}. Everything is kept in {folder}.")
        return 1
    shutil.rmtree(folder)
    print("\nPassed: nothing was lost, verify is clean, and every figure is level.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
