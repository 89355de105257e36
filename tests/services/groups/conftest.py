"""Members of one consumer group, each with a workspace of its own, on librdkafka's mock cluster."""

import contextlib
import json
import os
import random
import sqlite3
import subprocess

import duckdb
import pytest

from kit.brokers import Message, wait_until
from kit.mysql import MySql
from kit.penstock import Penstock
from kit.postgres import Server as Postgres

PARTITIONS = 4


@pytest.fixture(scope="session")
def postgres():
    server = Postgres("--logical")
    yield server
    server.close()


@pytest.fixture(scope="session")
def mariadb():
    server = MySql()
    server.sql("CREATE DATABASE shop")
    yield server
    server.process.communicate()


class Database:
    """`sql` gives rows as texts with | between their values, and nothing for NULL."""

    def __init__(self, request, kind, folder):
        self.kind, self.password = kind, ""
        if kind in ("sqlite", "duckdb"):
            self.path = folder / f"shared.{kind}"
            self.destination = {"type": kind, "path": str(self.path)}
            return
        self.server = server = request.getfixturevalue(kind)
        self.password = server.password
        url = server.url() if kind == "postgres" else f"mysql://admin@127.0.0.1:{server.port}/shop"
        self.destination = {"type": kind.replace("mariadb", "mysql"), "url": url, "password": "${PASSWORD}"}

    def sql(self, statement):
        if self.kind == "postgres":
            return self.server.sql(statement).splitlines()
        if self.kind == "mariadb":
            return self.server.sql(f"USE shop; {statement}")
        connect = sqlite3.connect if self.kind == "sqlite" else duckdb.connect
        with contextlib.closing(connect(self.path)) as connection:
            rows = connection.execute(statement).fetchall()
        return ["|".join("" if value is None else str(value) for value in row) for row in rows]

    def live(self, table, *columns):
        values = ", ".join(columns)
        if self.kind == "mariadb":
            values = "CONCAT_WS('|', " + ", ".join(f"COALESCE({column}, '')" for column in columns) + ")"
        return sorted(self.sql(f"SELECT {values} FROM {table} WHERE NOT _penstock_is_deleted"))


class Group:
    """The topic, the group, the object and the table all have one name."""

    def __init__(self, kafka, name, folder, database):
        self.kafka, self.name, self.folder, self.database = kafka, name, folder, database
        self.sent, self.agents, self.random = [], [], random.Random(7)
        kafka.create(name, PARTITIONS)

    def member(self, name, group=True, destination=None, **settings):
        """Called again with the same name, it edits that member's pipeline."""
        (self.folder / name).mkdir(exist_ok=True)
        member = Penstock(self.folder / name)
        member.env["PASSWORD"] = self.database.password
        shared = {"group": self.name, "session_timeout": "2s"} if group else {}
        member.pipeline(
            self.kafka.source | shared,
            [{"name": self.name, "topic": self.name, "batch": {"wait": "100ms"}, **settings}],
            destinations=[destination or self.database.destination],
        )
        return member

    def run(self, member, *arguments, **options):
        return member.sync(*arguments, **options)[self.name]

    def start(self, member):
        with open(member.folder / "agent.log", "ab") as log:
            command = [os.environ["PENSTOCK"], "agent", member.file]
            agent = subprocess.Popen(command, env=member.env, cwd=member.folder, stdout=log, stderr=log)
        self.agents.append(agent)
        return agent

    def put(self, *pairs):
        """Sends (key, body); a body of None is a tombstone. A key stays in its partition."""
        self.sent += pairs
        self.kafka.send(
            self.name, [Message(body, str(key), partition=key % PARTITIONS) for key, body in pairs]
        )

    def churn(self, count, keys=200, deletes=0.0):
        """Each body has a number that no other has."""
        self.put(
            *(
                (self.random.randrange(keys), None if self.random.random() < deletes else {"n": n})
                for n in range(len(self.sent), len(self.sent) + count)
            )
        )

    def committed(self):
        return sum(self.kafka.committed(self.name, self.name).values())

    def settle(self):
        wait_until(lambda: self.committed() == len(self.sent), 90)

    def state(self):
        query = f"SELECT state FROM _penstock_state WHERE table_name = '{self.name}'"
        return json.loads(" ".join(self.database.sql(query)))

    def rows(self, *columns):
        return self.database.live(self.name, *(columns or ("_key", "n")))

    def model(self, keyed=True):
        pairs = dict(self.sent).items() if keyed else self.sent
        return sorted(f"{key}|{body['n']}" for key, body in pairs if body)


@pytest.fixture
def group(request, kafka, topic, tmp_path):
    made = Group(kafka, topic, tmp_path, Database(request, getattr(request, "param", "postgres"), tmp_path))
    yield made
    for agent in made.agents:
        agent.kill()
        agent.wait()
