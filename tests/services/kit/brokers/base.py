"""What the brokers have in common."""

import pathlib
import signal
import socket
import subprocess
import time

from kit.ports import free_port

SERVERS = (pathlib.Path(__file__).parents[4] / "build/servers/brokers").resolve()
USER, PASSWORD = "app", "br0ker-s3cret"


def wait_until(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, "waited in vain"
        time.sleep(0.02)
    return result


class Broker:
    """start(), stop(kill), create(topic), send(topic, messages) and take(topic) are each platform's own.

    send() returns once the broker has confirmed. take() gives what has arrived since the last take().
    """

    def __init__(self, folder=None, port=None):
        self.folder, self.port = folder, port or free_port()

    @property
    def url(self):
        return f"{self.type}://127.0.0.1:{self.port}"

    @property
    def source(self):
        """For a pipeline file, as the source or a destination."""
        return {"type": self.type, "url": self.url}

    def restart(self, kill=False):
        self.stop(kill)
        self.start()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.stop(kill=True)


class Process(Broker):
    """Also listens on `tls_port`, with `certificates`, and knows USER by PASSWORD and by certificate."""

    process = None

    def launch(self, command, env=None):
        with open(self.folder / "log", "ab") as log:
            self.process = subprocess.Popen(
                command, env=env, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        wait_until(self.listens, 180)
        return self

    def listens(self):
        assert self.process.poll() is None, (self.folder / "log").read_text()[-3000:]
        with socket.socket() as plain, socket.socket() as tls:
            return not plain.connect_ex(("127.0.0.1", self.port)) and not tls.connect_ex(
                ("127.0.0.1", self.tls_port)
            )

    def stop(self, kill=False):
        if self.process:
            self.process.send_signal(signal.SIGKILL if kill else signal.SIGTERM)
            self.process.wait()
            self.process = None
