import contextlib
import json

import pytest

from kit.brokers import PASSWORD
from kit.certificates import Certificates
from kit.kafka_gate import Gate


class Reader:
    """A pipeline whose object "events" takes each body as text."""

    def __init__(self, penstock):
        self.penstock = penstock
        penstock.env |= {"PASSWORD": PASSWORD, "WRONG": "wr0ng-s3cret", "PHRASE": "sesame"}

    def define(self, source, topic, more=None, **settings):
        objects = [{"name": "events", "topic": topic, "format": "text", **settings}]
        self.penstock.pipeline(source, objects, **(more or {}))
        return self

    def call(self, *arguments, code):
        """What it printed. No library may add to that, and no secret be in it."""
        done = self.penstock.call(arguments[0], self.penstock.file, *arguments[1:], "--json")
        assert done.returncode == code, done.stdout + done.stderr
        assert "s3cret" not in done.stdout + done.stderr
        assert not any(line.startswith(("%", "Enter PEM")) for line in done.stderr.splitlines())
        return json.loads(done.stdout)

    def sync(self):
        return self.call("run", code=0)["runs"][0]

    def notes(self):
        return " ".join(self.sync()["notes"])

    def failure(self, code=1):
        return json.dumps(self.call("run", code=code))

    def failed_check(self):
        """The name of the source's check that fails, and its text."""
        failed = next(check for check in self.call("test", code=1)["checks"] if not check["passed"])
        return failed["name"], f"{failed['error']} {failed['remedy']}"

    def preview(self):
        script = self.penstock.folder / "preview.sql"
        script.write_text(self.penstock.call("export", self.penstock.file).stdout)
        done = self.penstock.call("preview", script, "--json")
        assert done.returncode == 0, done.stderr
        shown = json.loads(done.stdout)
        return [row[shown["columns"].index("body")] for row in shown["rows"]]

    def rows(self, columns="body"):
        return self.penstock.live("events", columns)


@pytest.fixture
def reader(penstock):
    return Reader(penstock)


@pytest.fixture(scope="session")
def certificates(tmp_path_factory):
    return Certificates(tmp_path_factory.mktemp("tls"))


@pytest.fixture
def gate():
    with contextlib.closing(Gate()) as gate:
        yield gate
