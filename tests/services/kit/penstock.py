"""The program as a user runs it, with a workspace of its own."""

import contextlib
import json
import os
import subprocess

import duckdb
import yaml


class Penstock:
    def __init__(self, folder):
        self.folder = folder
        self.home = folder / "home"
        self.file = folder / "pipeline.yaml"
        self.env = {
            **os.environ,
            "PENSTOCK_HOME": str(self.home),
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "LC_ALL": "C.UTF-8",
        }

    def pipeline(self, source, objects=None, **more):
        """Writes the pipeline file. Unless told otherwise, it fills a DuckDB file."""
        plan = {
            "name": "test",
            "source": source,
            "destinations": [{"type": "duckdb", "path": "warehouse.duckdb"}],
            "retry": {"times": 0},
            **({} if objects is None else {"objects": objects}),
            **more,
        }
        self.file.write_text(yaml.safe_dump(plan, sort_keys=False))

    def call(self, *arguments, timeout=60):
        command = [os.environ["PENSTOCK"], *map(str, arguments)]
        return subprocess.run(
            command, env=self.env, cwd=self.folder, capture_output=True, text=True, timeout=timeout
        )

    def start(self, *arguments):
        command = [os.environ["PENSTOCK"], *map(str, arguments)]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, env=self.env, cwd=self.folder, text=True, **pipes)

    def sync(self, *arguments, command="run", code=0):
        """The runs of one sync, by object. Checks the exit code, and that the counts add up."""
        done = self.call(command, self.file, *arguments, "--json")
        assert done.returncode == code, done.stderr + done.stdout
        runs = json.loads(done.stdout)["runs"]
        for run in runs:
            if run["status"] == "succeeded":
                assert run["extracted"] == run["loaded"] + run["unchanged"] + run["rejected"], run
        return {run["object"]: run for run in runs}

    @contextlib.contextmanager
    def agent(self, *arguments, kill=False):
        agent = self.start("agent", self.file, *arguments)
        try:
            yield agent
        finally:
            (agent.kill if kill else agent.terminate)()
            agent.communicate(timeout=20)

    def letters(self):
        done = self.call("dead-letters", "list", self.file, "--json")
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)["letters"]

    def logs(self):
        return json.loads(self.call("log", "list", self.file, "--json").stdout)

    def query(self, sql):
        with duckdb.connect(self.folder / "warehouse.duckdb", read_only=True) as warehouse:
            warehouse.execute("SET autoinstall_known_extensions = false; SET TimeZone = 'UTC'")
            return warehouse.execute(sql).fetchall()

    def live(self, table, columns):
        """The rows that are not flagged, sorted. With one column, its values."""
        rows = self.query(f'SELECT {columns} FROM "{table}" WHERE NOT _penstock_is_deleted ORDER BY ALL')
        return [row[0] if len(row) == 1 else row for row in rows]
