"""distance.py PORT MILLISECONDS: relays connections to that port of loopback, with that round trip. Prints its port."""

import asyncio
import contextlib
import sys
import time

# What may be under way in each direction, as a TCP window limits it on a real line.
CHUNK, CHUNKS = 256 << 10, 16


async def relay(reader: asyncio.StreamReader, writer: asyncio.StreamWriter, delay: float) -> None:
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
    while data := await reader.read(CHUNK):
        line.put_nowait((time.monotonic() + delay, data))
        room -= len(data)
        while room <= 0:
            freed.clear()
            await freed.wait()
    line.put_nowait((0, b""))
    await delivery


async def main(port: int, milliseconds: int) -> None:
    async def connect(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port, limit=CHUNK)
        delay = milliseconds / 2000
        with contextlib.suppress(ConnectionError):
            await asyncio.gather(relay(reader, far_writer, delay), relay(far_reader, writer, delay))

    server = await asyncio.start_server(connect, "127.0.0.1", 0)
    print(server.sockets[0].getsockname()[1], flush=True)
    await server.serve_forever()


if __name__ == "__main__":
    asyncio.run(main(*map(int, sys.argv[1:])))
