"""What goes wrong. Each fault lasts for some seconds, and may overlap others."""

import collections
import dataclasses
import random
import signal
import threading
import time
from collections.abc import Callable

from soak.pipelines import Fleet
from soak.world import Disk, World


@dataclasses.dataclass
class Fault:
    name: str
    victim: object
    begin: Callable[[], None]
    end: Callable[[], None]
    longest: float  # seconds


class Faults:
    def __init__(self, world: World, fleet: Fleet, seed: int, say: Callable[[str], None]) -> None:
        self.world, self.fleet, self.say = world, fleet, say
        self.random = random.Random(f"{seed} faults")
        agent, postgres, mosquitto, kafka = world.agent, world.postgres, world.mosquitto, world.kafka
        self.all = [
            *[Fault("kill -9", agent, self.kill, agent.start, 1)] * 2,
            Fault("SIGTERM", agent, lambda: agent.stop(signal.SIGTERM), agent.start, 1),
            Fault("PostgreSQL stopped", postgres, lambda: postgres.stop("fast"), postgres.start, 10),
            Fault("PostgreSQL crashed", postgres, lambda: postgres.stop("immediate"), postgres.start, 10),
            Fault("Mosquitto down", mosquitto, lambda: mosquitto.stop(self.coin()), mosquitto.start, 10),
            Fault("Kafka down", kafka, lambda: kafka.stop(False), kafka.start, 10),
            self.full("workspace's disk full", world.workspace_disk),
            self.full("destinations' disk full", world.destination_disk),
        ]
        self.deck: list[Fault] = []
        self.open: list[tuple[float, Fault]] = []
        self.counts: collections.Counter[str] = collections.Counter()
        self.next = 0.0

    def coin(self) -> bool:
        return self.random.random() < 0.5

    def full(self, name: str, disk: Disk) -> Fault:
        # What is spare decides how far a write gets.
        return Fault(
            name, disk, lambda: disk.fill(self.random.choice([0, 0, 8, 64, 256]) << 10), disk.free, 10
        )

    def kill(self) -> None:
        """Amid posts and loads; and at times once more, while the next agent picks up the pieces."""
        agent = self.world.agent
        assert agent.process
        killer = threading.Timer(self.random.uniform(0, 0.2), agent.process.kill)
        killer.start()
        for feed in self.fleet.changing:
            if feed.is_pushed:
                feed.change()
                feed.flush()
        killer.join()
        agent.stop(signal.SIGKILL)
        if self.coin():
            agent.start()
            time.sleep(self.random.uniform(0.1, 1))
            agent.stop(signal.SIGKILL)

    def deal(self, with_kills: bool) -> None:
        """Every fault comes once before any comes again."""
        self.deck = [fault for fault in self.all if with_kills or fault.victim is not self.world.agent]
        self.random.shuffle(self.deck)

    def strike(self, with_kills: bool) -> None:
        if time.monotonic() < self.next:
            return
        if not self.deck:
            self.deal(with_kills)
        fault = self.deck.pop()
        self.mend(lambda _, other: other.victim is fault.victim)
        self.say(fault.name)
        fault.begin()
        self.counts[fault.name] += 1
        self.open.append((time.monotonic() + self.random.uniform(0.1, 1) * fault.longest, fault))
        self.next = time.monotonic() + self.random.uniform(2, 7)

    def mend(self, is_over: Callable[[float, Fault], bool]) -> None:
        for entry in [entry for entry in self.open if is_over(*entry)]:
            self.open.remove(entry)
            entry[1].end()
