import json
import os
import sqlite3
import subprocess
import urllib.error
import urllib.request
from contextlib import closing
from pathlib import Path

import pytest
import yaml
from prometheus_client.parser import text_string_to_metric_families

from kit.brokers import wait_until

ENDLESS = "WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up) SELECT n FROM up WHERE n < 0"


class Running:
    """A process of Penstock whose standard error goes to a file."""

    def __init__(self, penstock, log, arguments, env):
        self.log = log
        with log.open("w") as errors:
            self.process = subprocess.Popen(
                [os.environ["PENSTOCK"], *map(str, arguments)],
                env={**penstock.env, **env},
                cwd=penstock.folder,
                stdout=subprocess.PIPE,
                stderr=errors,
                text=True,
            )

    def events(self, event=None, **fields):
        """Every whole line must be JSON."""
        wanted = {**fields, **({"event": event} if event else {})}
        lines = map(json.loads, self.log.read_text().split("\n")[:-1])
        return [line for line in lines if wanted.items() <= line.items()]

    def wait_for(self, event, **fields):
        wait_until(lambda: self.events(event, **fields), 30)
        return self.events(event, **fields)[-1]

    def get(self, path, data=None):
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            answer = opener.open(self.wait_for("serving")["address"] + path, data, timeout=20)
        except urllib.error.HTTPError as refusal:
            answer = refusal
        with answer:
            return answer.status, answer.headers["Content-Type"], answer.read().decode()

    def metrics(self):
        """As Prometheus's own client parses them, by name and label values."""
        status, kind, text = self.get("/metrics")
        assert (status, kind) == (200, "text/plain; version=0.0.4; charset=utf-8")
        families = list(text_string_to_metric_families(text))
        assert len({family.name for family in families}) == len(families)
        return {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}

    def stop(self):
        self.process.terminate()
        output = self.process.communicate(timeout=20)[0]
        assert self.process.returncode == 0
        return output

    def kill(self):
        self.process.kill()
        self.process.communicate()


class Site:
    """A workspace, and a SQLite source with the table t and the view endless."""

    def __init__(self, penstock):
        self.penstock = penstock
        self.started = []
        # The machine's own systemctl is never within reach.
        (penstock.folder / "bin").mkdir()
        penstock.env |= {
            "PATH": str(penstock.folder / "bin"),
            "XDG_CONFIG_HOME": str(penstock.folder / "config"),
        }
        self.change(
            f"CREATE TABLE t (id INTEGER PRIMARY KEY); INSERT INTO t VALUES (1), (2); CREATE VIEW endless AS {ENDLESS}"
        )

    def change(self, sql):
        with closing(sqlite3.connect(self.penstock.folder / "source.db")) as source:
            source.executescript(sql)

    def write(self, stem, **settings):
        plan = {
            "name": stem,
            "source": {"type": "sqlite", "path": "source.db"},
            "destinations": [{"type": "sqlite", "path": f"{stem}.db"}],
            "objects": ["t"],
            **settings,
        }
        # All at once, or a poll might find half of it.
        draft = self.penstock.folder / "draft"
        draft.write_text(yaml.safe_dump(plan))
        return draft.replace(self.penstock.folder / f"{stem}.yaml")

    def start(self, *arguments, **env):
        log = self.penstock.folder / f"{len(self.started)}.log"
        self.started.append(Running(self.penstock, log, arguments, env))
        return self.started[-1]

    def agent(self, *arguments, **env):
        return self.start("agent", *arguments, **env)

    def ask(self, *arguments, code=0):
        done = self.penstock.call(*arguments, "--json")
        assert done.returncode == code, done.stderr
        return json.loads(done.stdout)

    def statuses(self, pipeline):
        """Oldest first."""
        return [sync["status"] for sync in reversed(self.ask("runs", pipeline)["syncs"])]

    def workspace(self):
        return closing(sqlite3.connect(self.penstock.home / "workspace.sqlite", timeout=20))


@pytest.fixture
def site(penstock):
    made = Site(penstock)
    yield made
    for running in made.started:
        if running.process.returncode is None:
            running.kill()


@pytest.fixture
def faketime():
    """The library that gives a process another clock."""
    return str(next(Path("/usr/lib").glob("*/faketime/libfaketimeMT.so.1")))
