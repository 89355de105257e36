"""A real RabbitMQ."""

import contextlib
import itertools
import json
import subprocess

import pika

from kit.brokers.base import PASSWORD, SERVERS, USER, Process
from kit.brokers.messages import Message, as_bytes, as_message, headers_of, lifted
from kit.certificates import Certificates
from kit.ports import free_port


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
