"""A stand-in for the TLS and SASL of a Kafka broker, which the mock cluster lacks.

SaslHandshake 1 and SaslAuthenticate 0 are answered here, by the protocol guide and RFCs 4616, 5802 and 7628.
Every other request goes to the mock.
"""

import base64
import contextlib
import hashlib
import hmac
import socket
import struct
import threading

from kit.brokers import PASSWORD, USER, Kafka

HANDSHAKE, VERSIONS, AUTHENTICATE = 17, 18, 36
TOKEN = "e30." + base64.urlsafe_b64encode(b'{"sub":"app","exp":4102444800}').decode().rstrip("=") + ".c2ln"


def frames(stream):
    while len(size := stream.read(4)) == 4:
        yield stream.read(int.from_bytes(size))


def sized(data, width):
    return len(data).to_bytes(width) + data


def plain(first):
    return (
        b""
        if first == f"\0{USER}\0{PASSWORD}".encode() or first == f"{USER}\0{USER}\0{PASSWORD}".encode()
        else None
    )
    yield


def bearer(first):
    return b"" if f"\x01auth=Bearer {TOKEN}\x01".encode() in first else None
    yield


def scram(first, digest):
    bare, salt = first.removeprefix(b"n,,"), b"pepper"
    name, nonce = bare.split(b",")
    challenge = nonce + b"gate,s=" + base64.b64encode(salt) + b",i=4096"
    unproved, proof = (yield challenge).split(b",p=")
    salted = hashlib.pbkdf2_hmac(digest, PASSWORD.encode(), salt, 4096)
    key, said = hmac.digest(salted, b"Client Key", digest), b",".join([bare, challenge, unproved])
    signature = hmac.digest(hashlib.new(digest, key).digest(), said, digest)
    if name != b"n=" + USER.encode() or base64.b64decode(proof) != bytes(map(int.__xor__, key, signature)):
        return None
    return b"v=" + base64.b64encode(hmac.digest(hmac.digest(salted, b"Server Key", digest), said, digest))


# Each yields its challenges, and returns its last word, or None to refuse.
MECHANISMS = {
    b"PLAIN": plain,
    b"OAUTHBEARER": bearer,
    b"SCRAM-SHA-256": lambda first: scram(first, "sha256"),
    b"SCRAM-SHA-512": lambda first: scram(first, "sha512"),
}


class Gate:
    """Has mock clusters of its own. Fill one before admit(), since it then advertises the gate's address."""

    def __init__(self, tls=None, wants_sasl=False):
        self.tls, self.wants_sasl, self.mechanisms, self.clients = tls, wants_sasl, [], []
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.port = self.listener.getsockname()[1]
        self.url = f"kafka://127.0.0.1:{self.port}"
        self.clusters, self.cluster, self.rewrite = [], None, lambda answer: answer
        threading.Thread(target=self.accept, daemon=True).start()

    def new_cluster(self):
        self.clusters.append(Kafka().start())
        return self.clusters[-1]

    def admit(self, cluster):
        cluster.mock("broker_set_host_port", 1, "127.0.0.1", self.port)
        self.cluster = cluster
        self.hang_up()

    def hang_up(self):
        while self.clients:
            with contextlib.suppress(OSError):
                self.clients.pop().shutdown(socket.SHUT_RDWR)

    def close(self):
        self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()
        self.hang_up()
        for cluster in self.clusters:
            cluster.close()

    def accept(self):
        with contextlib.suppress(OSError):
            while True:
                threading.Thread(target=self.serve, args=[self.listener.accept()[0]], daemon=True).start()

    def serve(self, client):
        with contextlib.suppress(OSError, StopIteration), contextlib.ExitStack() as stack:
            client = stack.enter_context(
                self.tls.wrap_socket(client, server_side=True) if self.tls else client
            )
            self.clients.append(client)
            mock = stack.enter_context(socket.create_connection(("127.0.0.1", self.cluster.port)))
            answers, talk, is_in = frames(stack.enter_context(mock.makefile("rb"))), None, not self.wants_sasl
            for request in frames(stack.enter_context(client.makefile("rb"))):
                kind, _, number, name_size = struct.unpack_from(">hh4sh", request)
                body = request[10 + name_size :]
                if kind == HANDSHAKE:
                    self.mechanisms.append(body[2:])
                    answer = number + bytes(2) + (1).to_bytes(4) + sized(body[2:], 2)
                elif kind == AUTHENTICATE:
                    try:
                        word = (
                            talk.send(body[4:])
                            if talk
                            else next(talk := MECHANISMS[self.mechanisms[-1]](body[4:]))
                        )
                    except StopIteration as end:
                        word, is_in = end.value, end.value is not None
                    error = (58, b"Authentication failed") if word is None else (0, b"")
                    answer = number + error[0].to_bytes(2) + sized(error[1], 2) + sized(word or b"", 4)
                elif kind == VERSIONS or is_in:
                    mock.sendall(sized(request, 4))
                    answer = self.rewrite(next(answers))
                    if kind == VERSIONS and answer[4:6] == bytes(2):
                        more = struct.pack(
                            ">i6h", int.from_bytes(answer[6:10]) + 2, HANDSHAKE, 0, 1, AUTHENTICATE, 0, 0
                        )
                        answer = answer[:6] + more + answer[10:]
                else:
                    return
                client.sendall(sized(answer, 4))
