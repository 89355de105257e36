"""Ports for servers that must be told theirs."""

import random
import socket

_claims = []


def free_port():
    """One below those of outgoing connections, which could take it while its server restarts.

    A name in the abstract namespace keeps other test processes from choosing it too.
    """
    while True:
        port, claim = random.SystemRandom().randrange(7000, 10000), socket.socket(socket.AF_UNIX)
        try:
            claim.bind(f"\0penstock-test-port-{port}")
            socket.create_server(("127.0.0.1", port)).close()
        except OSError:
            claim.close()
        else:
            _claims.append(claim)
            return port
