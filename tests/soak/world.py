"""What the pipelines run on: the agent, its servers and its disks."""

import contextlib
import os
import random
import shutil
import signal
import socket
import sqlite3
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kit.brokers import Kafka, Mosquitto  # type: ignore[import-not-found]

PATIENCE = 300  # seconds; long enough that only what is stuck runs out of it, however busy the machine
SALT, TOKEN = "soak-salt", "soak-token"


class Failure(Exception):
    pass


def lasting_ports() -> Iterator[int]:
    """Below those of outgoing connections, one of which could take a port while its server is down."""
    for port in random.sample(range(30000, 32700), 200):
        try:
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            continue
        yield port


class Postgres:
    """The server of with-postgres.sh."""

    def __init__(self) -> None:
        self.bin = Path(os.environ.get("PENSTOCK_TEST_PG_BIN", "/usr/lib/postgresql/15/bin"))
        self.port = os.environ["PENSTOCK_TEST_PG_PORT"]
        self.env = {"PGPASSWORD": os.environ["PENSTOCK_TEST_PG_PASSWORD"], "PGAPPNAME": "soak"}
        self.is_up = True
        self.data = Path(self.sql("postgres", "SHOW data_directory"))
        self.sql("postgres", "ALTER SYSTEM SET fsync = off; SELECT pg_reload_conf()")
        self.sql("postgres", "CREATE DATABASE shop; CREATE DATABASE mart")

    def url(self, database: str) -> str:
        return f"postgresql://admin@127.0.0.1:{self.port}/{database}"

    def settings(self, database: str) -> dict[str, str]:
        return {"type": "postgres", "url": self.url(database), "password": "${PENSTOCK_TEST_PG_PASSWORD}"}

    def sql(self, database: str, script: str) -> str:
        command = [str(self.bin / "psql"), "-XqAt", "-vON_ERROR_STOP=1", self.url(database)]
        done = subprocess.run(command, env=self.env, input=script, capture_output=True, text=True)
        if done.returncode:
            raise Failure(done.stderr)
        return done.stdout.strip()

    def control(self, *arguments: str) -> None:
        owner = self.data.stat()
        command = [str(self.bin / "pg_ctl"), *arguments, "-s", "-t", str(PATIENCE), "-D", str(self.data)]
        command += ["-l", str(self.data.parent / "log"), "-o", f"-p {self.port}"]
        subprocess.run(command, cwd=self.data, check=True, user=owner.st_uid, group=owner.st_gid)

    def stop(self, mode: str) -> None:
        self.control("stop", "-m", mode)
        self.is_up = False

    def start(self) -> None:
        self.control("start")
        self.is_up = True

    def keep(self, folder: Path) -> None:
        if not self.is_up:
            self.start()
        shutil.copy(self.data.parent / "log", folder / "postgres.log")
        for database in "shop", "mart":
            command = [str(self.bin / "pg_dump"), self.url(database), f"--file={folder}/{database}.sql"]
            subprocess.run(command, env=self.env, check=False)


class Broker:
    def __init__(self, server: Any) -> None:
        self.server, self.is_up = server.start(), True

    def stop(self, kill: bool) -> None:
        self.server.stop(kill)
        self.is_up = False

    def start(self) -> None:
        self.server.start()
        self.is_up = True


class Disk:
    def __init__(self, path: Path) -> None:
        self.path, self.ballast = path, path / "ballast"
        path.mkdir()
        subprocess.run(["mount", "--no-mtab", "-t", "tmpfs", "-o", "size=256m", "tmpfs", path], check=True)

    def fill(self, spare: int) -> None:
        with open(self.ballast, "wb", buffering=0) as ballast:
            with contextlib.suppress(OSError):
                while ballast.write(bytes(1 << 20)):
                    pass
            ballast.truncate(max(0, ballast.tell() - spare))

    def free(self) -> None:
        self.ballast.unlink(missing_ok=True)

    def remove(self, keep: bool) -> None:
        self.free()
        copy = self.path.with_suffix(".kept")
        if keep:
            shutil.copytree(self.path, copy)
        subprocess.run(["umount", "--no-mtab", "--lazy", self.path], check=True)
        if keep:
            copy.replace(self.path)


class Agent:
    def __init__(self, folder: Path, disk: Disk) -> None:
        self.folder, self.disk = folder, disk
        self.home, self.temporary = disk.path / "workspace", disk.path / "tmp"
        self.temporary.mkdir()
        self.program = shutil.copy(os.environ["PENSTOCK"], folder)  # a build meanwhile changes nothing
        self.env = os.environ | {"PENSTOCK_HOME": str(self.home), "TMPDIR": str(self.temporary)}
        self.env |= {"PENSTOCK_KEYCHAIN": "off", "LC_ALL": "C.UTF-8", "SALT": SALT, "TOKEN": TOKEN}
        self.process: subprocess.Popen[bytes] | None = None
        self.began_without_room = False

    def call(self, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
        command = [self.program, *arguments]
        return subprocess.run(command, env=self.env, capture_output=True, text=True, timeout=PATIENCE)

    def query(self, sql: str) -> list[Any]:
        address = f"file:{self.home}/workspace.sqlite?mode=ro"
        with contextlib.closing(sqlite3.connect(address, uri=True, timeout=PATIENCE)) as workspace:
            return workspace.execute(sql).fetchall()

    def start(self, *files: Path) -> None:
        self.began_without_room = self.disk.ballast.exists()
        with open(self.folder / "agent.log", "ab") as log:
            command = [self.program, "agent", *files]
            self.process = subprocess.Popen(
                command, env=self.env, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )

    def stop(self, by: signal.Signals) -> None:
        process, self.process = self.process, None
        if not process:
            return
        process.send_signal(by)
        try:
            code = process.wait(PATIENCE)
        except subprocess.TimeoutExpired:
            process.kill()
            raise Failure(f"The agent did not end on {by.name}.") from None
        # The signal itself ends an agent that has only just been started.
        if code not in (0, -by) and not (code > 0 and self.began_without_room):
            raise Failure(f"The agent ended with {code} on {by.name}.")

    def watch(self) -> None:
        """An agent may refuse to begin on a full disk. Otherwise it never ends by itself."""
        if self.process and (code := self.process.poll()) is not None:
            if code <= 0 or not self.began_without_room:
                raise Failure(f"The agent ended by itself, with {code}.")
            self.start()


class World(contextlib.ExitStack):
    """Leaving it by an exception puts the disks and databases into the folder."""

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.folder, self.ports = folder, lasting_ports()
        for name in "pipelines", "sources", "mosquitto":
            (folder / name).mkdir()
        self.postgres = Postgres()
        self.workspace_disk, self.destination_disk = Disk(folder / "system"), Disk(folder / "destinations")
        self.agent = Agent(folder, self.workspace_disk)
        self.push(self.put_away)
        mosquitto = Mosquitto(folder / "mosquitto", next(self.ports))
        mosquitto.tls_port, mosquitto.certificate_port = next(self.ports), next(self.ports)
        self.mosquitto, self.kafka = Broker(mosquitto), Broker(Kafka())
        self.callback(mosquitto.stop)

    def put_away(self, error: object, *_: object) -> None:
        if self.agent.process:
            self.agent.process.kill()
            self.agent.process.wait()
        for disk in self.workspace_disk, self.destination_disk:
            disk.remove(keep=bool(error))
        if error:
            self.postgres.keep(self.folder)
