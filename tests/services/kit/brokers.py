"""Real RabbitMQ and Mosquitto, and librdkafka's mock cluster, on loopback and behind one interface.

conftest.py has the fixtures `kafka`, `rabbitmq` and `mosquitto`, which last for the session, `broker`, which is
each of them in turn, and `topic`, a name of the test's own. From a shell, with PYTHONPATH=tests/services:

    python -m kit.brokers serve kafka|amqp|mqtt [--topic NAME]... -- COMMAND...   # sets BROKER_URL, BROKER_PORT
    python -m kit.brokers send URL TOPIC < lines
    python -m kit.brokers take URL TOPIC
"""

import argparse
import contextlib
import ctypes
import dataclasses
import getpass
import itertools
import json
import os
import pathlib
import signal
import socket
import subprocess
import sys
import tempfile
import time
import urllib.parse

import confluent_kafka
import paho.mqtt.client as paho
import pika
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties

from kit.certificates import Certificates

SERVERS = (pathlib.Path(__file__).parents[3] / "build/servers/brokers").resolve()
USER, PASSWORD = "app", "br0ker-s3cret"


@dataclasses.dataclass
class Message:
    """Where a platform has no field for a part, it travels in the header that Penstock uses for it."""

    body: bytes | None
    key: bytes | None = None
    headers: list = dataclasses.field(default_factory=list)  # (name, value); take() gives values as bytes
    id: str | None = None
    content_type: str | None = None
    correlation_id: str | None = None
    time: int | None = None  # milliseconds since 1970; MQTT has none
    topic: str | None = None  # in send(), overrides the argument
    partition: int | None = None
    offset: int | None = None

    def json(self):
        return json.loads(self.body)


def as_bytes(value):
    return value.encode() if isinstance(value, str) else value


def as_message(item):
    """A Message, or only its body: bytes, text, or a dict or list for JSON."""
    message = item if isinstance(item, Message) else Message(item)
    if isinstance(message.body, dict | list):
        message.body = json.dumps(message.body)
    message.body, message.key = as_bytes(message.body), as_bytes(message.key)
    return message


def headers_of(message, **parts):
    own = message.headers.items() if isinstance(message.headers, dict) else message.headers
    return [*own, *((name, getattr(message, part)) for part, name in parts.items() if getattr(message, part))]


def lifted(message, **parts):
    """The reverse of headers_of()."""
    for part, name in parts.items():
        if (value := dict(message.headers).get(name)) is not None:
            setattr(message, part, value if part == "key" else value.decode())
            message.headers.remove((name, value))
    return message


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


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


class Kafka(Broker):
    """The mock keeps the last 5 MiB of each partition. To stop it is to take its brokers down."""

    type = "kafka"
    PARTS = {"id": "message-id", "content_type": "content-type", "correlation_id": "correlation-id"}
    REQUESTS = {
        "Produce": 0,
        "Fetch": 1,
        "ListOffsets": 2,
        "OffsetCommit": 8,
        "OffsetFetch": 9,
        "Heartbeat": 12,
    }
    cluster = None

    def __init__(self, folder=None, port=None, brokers=1):
        super().__init__(folder, port)
        self.brokers, self.taken = brokers, {}

    def mock(self, function, *arguments):
        """Calls rd_kafka_mock_FUNCTION of rdkafka_mock.h."""
        return getattr(self.library, f"rd_kafka_mock_{function}")(self.cluster, *map(as_bytes, arguments))

    def start(self):
        if self.cluster:
            self.up()
            return self
        self.library = library = ctypes.CDLL(f"{sys.prefix}/lib/librdkafka.so.1")
        for function in library.rd_kafka_conf_new, library.rd_kafka_new, library.rd_kafka_mock_cluster_new:
            function.restype = ctypes.c_void_p
        library.rd_kafka_mock_cluster_bootstraps.restype = ctypes.c_char_p
        conf = ctypes.c_void_p(library.rd_kafka_conf_new())
        library.rd_kafka_conf_set(conf, b"log_level", b"0", None, 0)
        self.handle = ctypes.c_void_p(library.rd_kafka_new(0, conf, None, 0))
        self.cluster = ctypes.c_void_p(library.rd_kafka_mock_cluster_new(self.handle, self.brokers))
        self.mock("group_initial_rebalance_delay_ms", 100)
        self.port = int(self.mock("cluster_bootstraps").split(b",")[0].split(b":")[1])
        return self

    def stop(self, kill=False):
        self.down()

    def close(self):
        self.mock("cluster_destroy")
        self.library.rd_kafka_destroy(self.handle)

    def down(self, broker=-1):
        """Brokers count from 1; -1 is all."""
        assert self.mock("broker_set_down", broker) == 0

    def up(self, broker=-1):
        assert self.mock("broker_set_up", broker) == 0

    def fail(self, request, *errors):
        """Answers the next requests of that kind with these errors, such as "REBALANCE_IN_PROGRESS"."""
        codes = (ctypes.c_int * len(errors))(*(getattr(confluent_kafka.KafkaError, name) for name in errors))
        self.mock("push_request_errors_array", self.REQUESTS[request], ctypes.c_size_t(len(errors)), codes)

    def create(self, topic, partitions=4):
        assert self.mock("topic_create", topic, partitions, self.brokers) == 0

    def settings(self, more):
        return {"bootstrap.servers": f"127.0.0.1:{self.port}", "log_level": 0, **more}

    def send(self, topic, messages, **settings):
        errors = []
        own = {"enable.idempotence": True, "partitioner": "murmur2_random", "batch.size": 100_000}
        own |= {"delivery.report.only.error": True, "on_delivery": lambda error, _: errors.append(error)}
        producer = confluent_kafka.Producer(
            self.settings(own | {"queue.buffering.max.messages": 0} | settings)
        )
        producer.list_topics(topic, timeout=30)
        for message in map(as_message, messages):
            producer.produce(
                message.topic or topic,
                message.body,
                message.key,
                partition=-1 if message.partition is None else message.partition,
                timestamp=message.time or 0,
                headers=headers_of(message, **self.PARTS),
            )
        assert producer.flush(60) == 0 and not errors, errors

    @contextlib.contextmanager
    def consumer(self, topic, group="kit"):
        """With the topic's partitions."""
        own = {"group.id": group, "enable.auto.commit": False, "fetch.wait.max.ms": 10}
        consumer = confluent_kafka.Consumer(self.settings(own | {"enable.partition.eof": True}))
        with contextlib.closing(consumer):
            topics = consumer.list_topics(timeout=30).topics
            names = [topic] if topic else topics
            yield (
                consumer,
                [confluent_kafka.TopicPartition(t, p) for t in names for p in topics[t].partitions],
            )

    def take(self, topic):
        """In order within each partition."""
        messages = []
        with self.consumer(topic) as (consumer, partitions):
            for each in partitions:
                each.offset = self.taken.get((topic, each.partition), confluent_kafka.OFFSET_BEGINNING)
            consumer.assign(partitions)
            unfinished = {each.partition for each in partitions}
            while unfinished:
                for got in consumer.consume(10_000, 0.02):
                    if got.error():
                        assert got.error().code() == confluent_kafka.KafkaError._PARTITION_EOF, got.error()
                        unfinished.discard(got.partition())
                        continue
                    place = {"topic": topic, "partition": got.partition(), "offset": got.offset()}
                    message = Message(
                        got.value(), got.key(), got.headers() or [], time=got.timestamp()[1], **place
                    )
                    messages.append(lifted(message, **self.PARTS))
                    self.taken[topic, got.partition()] = got.offset() + 1
        return messages

    def committed(self, group, topic=None):
        """The group's next offset by partition, where it has one."""
        with self.consumer(topic, group) as (consumer, partitions):
            return {
                each.partition: each.offset for each in consumer.committed(partitions, 30) if each.offset >= 0
            }


class RabbitMq(Process):
    """A topic is a durable queue. Has the user guest, which clients assume, and the virtual host "shop"."""

    type = "amqp"
    PARTS = {"key": "message-key"}
    epmd = None

    def start(self):
        if not self.epmd:
            self.prepare()
        return self.launch([SERVERS / "lib/rabbitmq/sbin/rabbitmq-server"], self.env)

    def prepare(self):
        folder, self.tls_port, epmd_port = self.folder, free_port(), str(free_port())
        self.certificates = certificates = Certificates(folder / "tls")
        users, hosts, everything = {"guest": "guest", USER: PASSWORD}, ["/", "shop"], ".*"
        rights = {"configure": everything, "read": everything, "write": everything}
        definitions = {
            "users": [{"name": name, "password": password, "tags": []} for name, password in users.items()],
            "vhosts": [{"name": host} for host in hosts],
            "permissions": [{"user": user, "vhost": host, **rights} for user in users for host in hosts],
        }
        (folder / "definitions.json").write_text(json.dumps(definitions))
        (folder / "plugins").write_text("[rabbitmq_auth_mechanism_ssl].")
        (folder / "rabbitmq.conf").write_text(f"""
listeners.tcp.1 = 127.0.0.1:{self.port}
listeners.ssl.1 = 127.0.0.1:{self.tls_port}
ssl_options.cacertfile = {certificates["ca.pem"]}
ssl_options.certfile = {certificates["server.pem"]}
ssl_options.keyfile = {certificates["server.key"]}
ssl_options.verify = verify_peer
ssl_options.fail_if_no_peer_cert = false
ssl_cert_login_from = common_name
auth_mechanisms.1 = PLAIN
auth_mechanisms.2 = EXTERNAL
load_definitions = {folder}/definitions.json
""")
        self.env = {
            "PATH": f"{SERVERS}/bin:/usr/bin:/bin",
            "HOME": str(folder),
            "LANG": "C.UTF-8",
            "ERL_EPMD_ADDRESS": "127.0.0.1",
            "ERL_EPMD_PORT": epmd_port,
            "ERL_AFLAGS": "-kernel inet_dist_use_interface {127,0,0,1} +sbwt none +sbwtdcpu none +sbwtdio none",
            "RABBITMQ_NODENAME": "rabbit@localhost",
            "RABBITMQ_DIST_PORT": str(free_port()),
            "RABBITMQ_CONFIG_FILE": f"{folder}/rabbitmq.conf",
            "RABBITMQ_ENABLED_PLUGINS_FILE": f"{folder}/plugins",
            "RABBITMQ_MNESIA_BASE": f"{folder}/data",
            "RABBITMQ_LOG_BASE": str(folder),
            "RABBITMQ_LOGS": "-",
            "RUNNING_UNDER_SYSTEMD": "true",  # the script then becomes the server
        }
        # Erlang would start a daemon that outlives the tests.
        self.epmd = subprocess.Popen(
            [SERVERS / "lib/erlang/bin/epmd"], env=self.env, stderr=subprocess.DEVNULL
        )

    def close(self):
        super().close()
        self.epmd.kill()
        self.epmd.wait()

    def control(self, *arguments):
        """Runs rabbitmqctl, which takes seconds."""
        command = [SERVERS / "lib/rabbitmq/sbin/rabbitmqctl", "--quiet", *arguments]
        return subprocess.run(command, env=self.env, check=True, capture_output=True, text=True).stdout

    @contextlib.contextmanager
    def channel(self):
        with pika.BlockingConnection(pika.ConnectionParameters("127.0.0.1", self.port)) as connection:
            yield connection.channel()

    def create(self, topic, **arguments):
        with self.channel() as channel:
            channel.queue_declare(topic, durable=True, arguments=arguments)

    def waiting(self, topic):
        """Those that are with a consumer do not count."""
        with self.channel() as channel:
            return channel.queue_declare(topic, passive=True).method.message_count

    def send(self, topic, messages, exchange=""):
        with self.channel() as channel:
            channel.tx_select()  # pika would wait for each confirm by itself
            for some in itertools.batched(map(as_message, messages), 5000):
                for message in some:
                    properties = pika.BasicProperties(
                        delivery_mode=2,
                        headers=dict(headers_of(message, **self.PARTS)) or None,
                        message_id=message.id,
                        content_type=message.content_type,
                        correlation_id=message.correlation_id,
                        timestamp=message.time and message.time // 1000,
                    )
                    channel.basic_publish(exchange, message.topic or topic, message.body or b"", properties)
                channel.tx_commit()

    def take(self, topic):
        messages = []
        with self.channel() as channel:
            count = channel.queue_declare(topic, passive=True).method.message_count
            for got, its, body in itertools.islice(channel.consume(topic, auto_ack=True), count):
                headers = [(name, as_bytes(value)) for name, value in (its.headers or {}).items()]
                parts = (
                    its.message_id,
                    its.content_type,
                    its.correlation_id,
                    its.timestamp and its.timestamp * 1000,
                )
                messages.append(lifted(Message(body, None, headers, *parts, got.routing_key), **self.PARTS))
        return messages


class Mosquitto(Process):
    """Keeps a message only for sessions that had subscribed: run a pipeline once before sending to it.

    Strangers are let in, but for a wrong password. `certificate_port` wants a certificate.
    """

    type = "mqtt"
    PARTS = {"key": "message-key", "id": "message-id"}

    def __init__(self, folder=None, port=None, settings="max_queued_messages 0"):
        super().__init__(folder, port)
        self.settings, self.tls_port, self.certificate_port = settings, free_port(), free_port()

    def start(self):
        folder = self.folder
        if not (folder / "users").exists():
            self.certificates = Certificates(folder / "tls")
            command = [SERVERS / "bin/mosquitto_passwd", "-b", "-c", folder / "users", USER, PASSWORD]
            subprocess.run(command, check=True, capture_output=True)
        tls = f"cafile {folder}/tls/ca.pem\ncertfile {folder}/tls/server.pem\nkeyfile {folder}/tls/server.key"
        (folder / "mosquitto.conf").write_text(f"""
user {getpass.getuser()}
persistence true
persistence_location {folder}/
set_tcp_nodelay true
listener {self.port} 127.0.0.1
allow_anonymous true
{self.settings}
listener {self.certificate_port} 127.0.0.1
{tls}
require_certificate true
use_identity_as_username true
listener {self.tls_port} 127.0.0.1
{tls}
password_file {folder}/users
""")
        return self.launch([SERVERS / "sbin/mosquitto", "-c", folder / "mosquitto.conf"])

    def stop(self, kill=False):
        """Mosquitto holds messages in memory and saves them now and then, so it is told to before a kill."""
        if kill and self.process:
            store = self.folder / "mosquitto.db"
            store.unlink(missing_ok=True)
            self.process.send_signal(signal.SIGUSR1)
            wait_until(store.exists)
        super().stop(kill)

    @contextlib.contextmanager
    def client(self, session="", on_message=None):
        client = paho.Client(paho.CallbackAPIVersion.VERSION2, session, protocol=paho.MQTTv5)
        client.on_message = on_message
        client.max_inflight_messages_set(0)
        properties = Properties(PacketTypes.CONNECT)
        properties.SessionExpiryInterval, properties.ReceiveMaximum = (3600 if session else 0), 100
        client.connect("127.0.0.1", self.port, clean_start=not session, properties=properties)
        client.socket().setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.serve(client, client.is_connected)
        yield client
        client.disconnect()

    @staticmethod
    def serve(client, is_done):
        while not is_done():
            assert client.loop(1) == paho.MQTT_ERR_SUCCESS

    def create(self, topic, watch=True):
        """Subscribes, for take(), to the topic or filter. Without `watch` it does nothing."""
        if watch:
            with self.client(f"kit {topic}") as client:
                answers = []
                client.on_subscribe = lambda *answer: answers.append(answer)
                client.subscribe([(topic, 1), (f"kit-end/{topic.encode().hex()}", 1)])
                self.serve(client, lambda: answers)

    def send(self, topic, messages, qos=1, retain=False):
        with self.client() as client:
            for some in itertools.batched(map(as_message, messages), 500):
                for message in some:
                    sent = client.publish(
                        message.topic or topic, message.body, qos, retain, self.properties(message)
                    )
                self.serve(client, sent.is_published)

    def properties(self, message):
        values = {
            "UserProperty": [
                (name, as_bytes(value).decode()) for name, value in headers_of(message, **self.PARTS)
            ],
            "ContentType": message.content_type,
            "CorrelationData": as_bytes(message.correlation_id),
        }
        if not any(values.values()):
            return None
        properties = Properties(PacketTypes.PUBLISH)
        for name, value in values.items():
            if value:
                setattr(properties, name, value)
        return properties

    def take(self, topic):
        """Needs create(topic) before the messages are sent."""
        messages, end = [], f"kit-end/{topic.encode().hex()}"

        def keep(_client, _data, got):
            its = vars(got.properties)
            headers = [(name, value.encode()) for name, value in its.get("UserProperty", [])]
            message = Message(
                got.payload, None, headers, content_type=its.get("ContentType"), topic=got.topic
            )
            message.correlation_id = its.get("CorrelationData", b"").decode() or None
            messages.append(lifted(message, **self.PARTS))

        self.send(end, [b""])
        with self.client(f"kit {topic}", keep) as client:
            self.serve(client, lambda: messages and messages[-1].topic == end)
        return messages[:-1]


KINDS = {kind.type: kind for kind in (Kafka, RabbitMq, Mosquitto)}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("action", choices=["serve", "send", "take"])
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
    else:
        sys.stdout.buffer.writelines((message.body or b"") + b"\n" for message in broker.take(given.rest[0]))
    return 0


if __name__ == "__main__":
    sys.exit(main())
