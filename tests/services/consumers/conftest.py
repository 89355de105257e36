import contextlib
import json
import sqlite3

import pytest


class Job:
    """A consumer of one topic, whose object is called events."""

    def __init__(self, penstock, broker, topic, **options):
        self.penstock, self.broker, self.topic = penstock, broker, topic
        usual = {"kafka": {"partitions": 1}, "mqtt": {"watch": False}}.get(broker.type, {})
        broker.create(topic, **usual | options)
        self.define()
        if broker.type == "mqtt":  # which keeps nothing for a session that has not subscribed
            self.sync()

    def define(self, more=None, **settings):
        objects = [{"name": "events", "topic": self.topic, **settings}]
        self.penstock.pipeline(self.broker.source, objects, **(more or {}))

    def sync(self, *messages, code=0):
        if messages:
            self.broker.send(self.topic, messages)
        return self.penstock.sync(code=code)["events"]

    def rows(self, columns):
        return self.penstock.live("events", columns)

    def types(self):
        return {row[0]: row[1] for row in self.penstock.query("DESCRIBE events") if row[0][0] != "_"}

    def retry(self):
        done = self.penstock.call("dead-letters", "retry", self.penstock.file, "--json")
        run = json.loads(done.stdout)["runs"][0]
        assert done.returncode == (run["rejected"] > 0), done.stderr
        return run

    def workspace(self, sql):
        """No rows while the workspace is being made."""
        with contextlib.suppress(sqlite3.OperationalError):
            path = f"file:{self.penstock.home}/workspace.sqlite?mode=ro"
            with contextlib.closing(sqlite3.connect(path, uri=True)) as database:
                return database.execute(sql).fetchall()
        return []

    def stored_anywhere(self, text):
        files = [path for path in self.penstock.folder.rglob("*") if path.is_file()]
        return [path.name for path in files if text in path.read_bytes()]


@pytest.fixture
def job(penstock, kafka, topic):
    return Job(penstock, kafka, topic)


@pytest.fixture
def make_job(penstock, topic):
    return lambda broker, **options: Job(penstock, broker, topic, **options)


@pytest.fixture
def any_job(penstock, broker, topic):
    return Job(penstock, broker, topic)
