"""A table on the test's server, and a pipeline that reads it through a relay."""

import re
import signal

from ranges.relay import Relay

ROWS = 20000
ROW_BYTES = 133  # in a binary COPY
COLUMNS = "id integer, version integer NOT NULL DEFAULT 1, note text"
CHANGES = (
    "UPDATE t SET note = 'changed', version = 2 WHERE id % 100 = 1",
    "DELETE FROM t WHERE id % 100 = 2",
    "VACUUM t",  # so that new rows take the places of old ones
    "INSERT INTO t SELECT -i, 2, 'new' FROM generate_series(1, 300) i",
    "UPDATE t SET id = id + 1000000, version = 2 WHERE id % 1000 = 3",
)


def resumed(run):
    found = re.search(r"Resumed .*: (\d+)\.", str(run["notes"]))
    return int(found[1]) if found else 0


class Shop:
    row_bytes = ROW_BYTES

    def __init__(self, server, penstock):
        self.server, self.penstock, self.sql = server, penstock, server.sql
        self.relay = Relay(server.port)
        penstock.env["PASSWORD"] = server.password

    def close(self):
        self.relay.reset()
        self.penstock.call("forget", "test", "--yes")
        self.relay.close()
        self.sql("SET client_min_messages = error; DROP SCHEMA public CASCADE; CREATE SCHEMA public")

    def table(self, columns=COLUMNS + ", PRIMARY KEY (id)", rows=ROWS):
        self.sql(f"CREATE TABLE t ({columns})")
        self.fill(rows)

    def fill(self, rows=ROWS):
        self.rows = rows
        self.sql(
            "INSERT INTO t (id, note) SELECT i, 'private ' || md5(i::text) || md5(i || 'a') || md5(i || 'b') || '..' "
            f"FROM generate_series(1, {rows}) i"
        )

    def pipeline(self, parallel=2, role="admin", plan=None, objects=("t",), **rules):
        url = f"postgresql://{role}@127.0.0.1:{self.relay.port}/postgres?sslmode=disable"
        source = {"type": "postgres", "url": url, "password": "${PASSWORD}", "parallel": parallel}
        self.penstock.pipeline(source, [{"name": name, **rules} for name in objects], **(plan or {}))

    def interrupt(self, *command, how="kill"):
        """Stops a sync when four fifths of the rows have come."""
        self.relay.reset(stall_after=self.rows * self.row_bytes * 0.8)
        name, *arguments = command or ["run"]
        process = self.penstock.start(name, self.penstock.file, *arguments)
        try:
            assert self.relay.stalled.wait(20), process.poll() and process.communicate()
            if how == "cut":
                self.relay.cut()
            else:
                process.send_signal(signal.SIGKILL if how == "kill" else signal.SIGINT)
            process.communicate(timeout=20)
            assert process.returncode != 0
        finally:
            process.kill()
            self.relay.cut()
            self.relay.reset()

    def sync(self, *arguments, **options):
        """The run, with the rows that it says it `resumed`, and those whose values the server says it `sent`."""
        self.sql("SELECT stats.pg_stat_statements_reset()")
        run = self.penstock.sync(*arguments, **options)["t"]
        sent = self.sql(
            "SELECT coalesce(sum(rows), 0) FROM stats.pg_stat_statements WHERE query LIKE 'COPY (%\"note\"% FROM %'"
        )
        return {**run, "resumed": resumed(run), "sent": int(sent)}

    def parts(self):
        return sorted(self.penstock.home.rglob("*.part"))

    def count(self, where="true"):
        return int(self.sql(f"SELECT count(*) FROM t WHERE {where}"))

    def verify(self):
        done = self.penstock.call("verify", self.penstock.file)
        assert done.returncode == 0, done.stdout + done.stderr
