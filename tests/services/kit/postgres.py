"""A PostgreSQL server of a test's own."""

import os
import pathlib
import subprocess

ROOT = pathlib.Path(__file__).parents[3]
BIN = pathlib.Path(os.environ.get("PENSTOCK_TEST_PG_BIN", "/usr/lib/postgresql/15/bin"))


class Server:
    def __init__(self, option):
        wait = "echo $PENSTOCK_TEST_PG_PORT $PENSTOCK_TEST_PG_PASSWORD; cat"
        self.process = subprocess.Popen(
            ["eatmydata", ROOT / "scripts/with-postgres.sh", option, "sh", "-c", wait],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.port, self.password = self.process.stdout.readline().split()
        self.data = pathlib.Path(self.sql("SHOW data_directory"))

    def close(self):
        self.process.communicate()

    def url(self, role="admin"):
        return f"postgresql://{role}@127.0.0.1:{self.port}/postgres"

    def sql(self, *statements):
        command = [BIN / "psql", "-XqAt", "-vON_ERROR_STOP=1", self.url(), *(f"-c{s}" for s in statements)]
        env = {"PGPASSWORD": self.password}
        return subprocess.run(command, env=env, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()

    def control(self, *arguments):
        owner = {"user": "postgres", "group": "postgres"} if os.getuid() == 0 else {}
        command = [BIN / "pg_ctl", *arguments, "-s", "-D", self.data, "-l", self.data / "log"]
        subprocess.run([*command, "-o", f"-p {self.port}"], cwd=self.data, check=True, **owner)
