"""queue_delay.py BROKER_URL TOPIC PENSTOCK PIPELINE DATABASE_URL

Sends an agent 1,000 messages a second, and watches its table. Prints the longest time from a message's
sending to its row, in seconds, and the agent's peak memory in kB.
"""

import importlib
import pathlib
import re
import subprocess
import sys
import threading
import time
import urllib.parse

SECONDS, BURSTS_A_SECOND, BURST = 15, 20, 50


def main(url: str, topic: str, penstock: str, pipeline: str, database: str) -> None:
    address = urllib.parse.urlsplit(url)
    broker = importlib.import_module("kit.brokers").KINDS[address.scheme](port=address.port)
    subprocess.run([penstock, "run", pipeline, "--quiet"], check=True)
    broker.send(topic, [{"burst": -1}])
    subprocess.run([penstock, "run", pipeline, "--quiet"], check=True)
    sent: list[float] = []
    # Each burst has a new producer, and an idempotent one takes half a second to start.
    options = {"enable.idempotence": False} if address.scheme == "kafka" else {}

    def send() -> None:
        start = time.monotonic()
        for burst in range(SECONDS * BURSTS_A_SECOND):
            time.sleep(max(0, start + burst / BURSTS_A_SECOND - time.monotonic()))
            sent.append(time.monotonic())
            broker.send(topic, [{"burst": burst, "n": n} for n in range(BURST)], **options)

    pipe = subprocess.PIPE
    with (
        subprocess.Popen([penstock, "agent", pipeline, "--quiet"]) as agent,
        subprocess.Popen(["psql", "-qAt", database], stdin=pipe, stdout=pipe, text=True) as psql,
    ):
        assert psql.stdin and psql.stdout
        time.sleep(2)
        threading.Thread(target=send, daemon=True).start()
        seen, longest, deadline = 0, 0.0, time.monotonic() + 20 * SECONDS
        while seen < SECONDS * BURSTS_A_SECOND and time.monotonic() < deadline:
            time.sleep(0.02)
            print("SELECT count(*) - 1 FROM events;", file=psql.stdin, flush=True)
            whole = int(psql.stdout.readline()) // BURST
            if whole > seen:
                longest, seen = max(longest, time.monotonic() - sent[seen]), whole
        peak = re.findall(r"VmHWM:\s*(\d+)", pathlib.Path(f"/proc/{agent.pid}/status").read_text())[0]
        agent.terminate()
    if sent[-1] - sent[0] > 1.1 * SECONDS:
        sys.exit("The sender could not keep up the rate.")
    if seen != SECONDS * BURSTS_A_SECOND:
        sys.exit(f"{seen} of {SECONDS * BURSTS_A_SECOND} bursts arrived")
    print(longest, peak)


if __name__ == "__main__":
    main(*sys.argv[1:])
