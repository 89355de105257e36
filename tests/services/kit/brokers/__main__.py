"""The brokers from a shell, with PYTHONPATH=tests/services:

python -m kit.brokers serve kafka|amqp|mqtt [--topic NAME]... -- COMMAND...   # sets BROKER_URL, BROKER_PORT
python -m kit.brokers send URL TOPIC < lines
python -m kit.brokers watch URL TOPIC   # on MQTT, before what is to be taken is sent
python -m kit.brokers take URL TOPIC
"""

import argparse
import os
import pathlib
import subprocess
import sys
import tempfile
import urllib.parse

from kit.brokers import KINDS


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("action", choices=["serve", "send", "watch", "take"])
    parser.add_argument("broker", help="its type for serve, otherwise its URL")
    parser.add_argument("rest", nargs="+", help="the command for serve, otherwise the topic")
    parser.add_argument("--topic", action="append", default=[], help="to create, where topics are created")
    parser.add_argument("--partitions", type=int, default=8)
    given = parser.parse_intermixed_args()
    if given.action == "serve":
        options = {"kafka": {"partitions": given.partitions}, "mqtt": {"watch": False}}.get(given.broker, {})
        with tempfile.TemporaryDirectory() as folder, KINDS[given.broker](pathlib.Path(folder)) as broker:
            for topic in given.topic:
                broker.create(topic, **options)
            env = os.environ | {"BROKER_URL": broker.url, "BROKER_PORT": str(broker.port)}
            return subprocess.run(given.rest, env=env).returncode
    url = urllib.parse.urlsplit(given.broker)
    broker = KINDS[url.scheme](port=url.port)
    if given.action == "send":
        broker.send(given.rest[0], (line.rstrip(b"\n") for line in sys.stdin.buffer))
    elif given.action == "watch":
        broker.create(given.rest[0])
    else:
        sys.stdout.buffer.writelines((message.body or b"") + b"\n" for message in broker.take(given.rest[0]))
    return 0


if __name__ == "__main__":
    sys.exit(main())
