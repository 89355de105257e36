"""slow_link.py PORT MEGABYTES: passes connections on to a loopback port, taking that much a second from each.

It prints its own port, and ends when its standard input does.
"""

import contextlib
import math
import socket
import sys
import threading
import time


def pump(source: socket.socket, target: socket.socket, bytes_a_second: float) -> None:
    due = 0.0
    with contextlib.suppress(OSError):
        while data := source.recv(1 << 18):
            target.sendall(data)
            # A late wake-up is made up for, but a pause earns no burst.
            due = max(due, time.monotonic() - 0.05) + len(data) / bytes_a_second
            time.sleep(max(0, due - time.monotonic()))
        target.shutdown(socket.SHUT_WR)


def serve(listener: socket.socket, port: int, bytes_a_second: float) -> None:
    while True:
        client, server = listener.accept()[0], socket.create_connection(("127.0.0.1", port))
        for source, target, rate in (client, server, bytes_a_second), (server, client, math.inf):
            target.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            threading.Thread(target=pump, args=(source, target, rate), daemon=True).start()


if __name__ == "__main__":
    link = socket.create_server(("127.0.0.1", 0))
    print(link.getsockname()[1], flush=True)
    threading.Thread(
        target=serve, args=(link, int(sys.argv[1]), float(sys.argv[2]) * 1e6), daemon=True
    ).start()
    sys.stdin.read()
