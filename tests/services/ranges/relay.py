"""Stands between Penstock and the test's server, as a network or a pooler does."""

import contextlib
import socket
import threading
import time


class Relay:
    def __init__(self, port):
        self.target = ("127.0.0.1", int(port))
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.delay = 0  # seconds before each request
        self.sockets = []
        self.lock = threading.Lock()
        self.stalled = threading.Event()
        self.reset()
        threading.Thread(target=self.accept, daemon=True).start()

    def reset(self, stall_after=None, most=None, queues=False):
        """Passes on only `stall_after` bytes. Connections past the `most` are closed, or with `queues` ignored."""
        self.stall_after, self.most, self.queues = stall_after, most, queues
        self.bytes = self.open = self.peak = self.copying = self.turned_away = self.trips = 0
        self.stalled.clear()

    def accept(self):
        with contextlib.suppress(OSError):
            while True:
                client, _ = self.listener.accept()
                self.sockets.append(client)
                if self.most is not None and self.open >= self.most:
                    self.turned_away += 1
                    if not self.queues:
                        client.close()
                    continue
                with self.lock:
                    self.open += 1
                    self.peak = max(self.peak, self.open)
                server = socket.create_connection(self.target)
                self.sockets.append(server)
                for end in client, server:
                    end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                for way in self.ask, self.answer:
                    threading.Thread(target=way, args=(client, server), daemon=True).start()

    def ask(self, client, server):
        copies = False
        with contextlib.suppress(OSError):
            while data := client.recv(65536):
                if b"COPY (" in data and not copies:
                    copies = True
                    with self.lock:
                        self.copying += 1
                time.sleep(self.delay)
                with self.lock:
                    self.trips += 1
                server.sendall(data)
        with self.lock:
            self.open -= 1
        shut(server)

    def answer(self, client, server):
        with contextlib.suppress(OSError):
            while data := server.recv(65536):
                with self.lock:
                    self.bytes += len(data)
                if self.stall_after is not None and self.bytes > self.stall_after:
                    return self.stalled.set()
                client.sendall(data)
        shut(client)

    def cut(self):
        ends, self.sockets = self.sockets, []
        for end in ends:
            shut(end)

    def close(self):
        shut(self.listener)
        self.cut()


def shut(end):
    with contextlib.suppress(OSError):
        end.shutdown(socket.SHUT_RDWR)
