"""distance.py PORT MILLISECONDS [MEGABYTES]: relays connections to that port of loopback, and prints its own port.

A round trip takes that long, and each connection sends at most that much a second.
"""

import asyncio
import contextlib
import math
import sys
import time

# What may be under way in each direction, as a TCP window limits it on a real line.
CHUNK, CHUNKS = 256 << 10, 16


async def relay(
    reader: asyncio.StreamReader, writer: asyncio.StreamWriter, delay: float, rate: float = math.inf
) -> None:
    line: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()
    room = CHUNK * CHUNKS
    freed = asyncio.Event()

    async def deliver() -> None:
        nonlocal room
        while True:
            due, data = await line.get()
            await asyncio.sleep(due - time.monotonic())
            if not data:
                return writer.close()
            writer.write(data)
            await writer.drain()
            room += len(data)
            freed.set()

    delivery = asyncio.create_task(deliver())
    sent = 0.0
    while data := await reader.read(CHUNK):
        sent = max(sent, time.monotonic()) + len(data) / rate
        line.put_nowait((sent + delay, data))
        room -= len(data)
        while room <= 0:
            freed.clear()
            await freed.wait()
    line.put_nowait((0, b""))
    await delivery


async def main(port: int, milliseconds: int, megabytes: float = math.inf) -> None:
    async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port, limit=CHUNK)
        delay = milliseconds / 2000
        with contextlib.suppress(ConnectionError):
            await asyncio.gather(
                relay(reader, far_writer, delay, megabytes * 1e6), relay(far_reader, writer, delay)
            )

    server = await asyncio.start_server(connect, "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
