"""A real Mosquitto."""

import contextlib
import getpass
import itertools
import signal
import socket
import subprocess

import paho.mqtt.client as paho
from paho.mqtt.packettypes import PacketTypes
from paho.mqtt.properties import Properties

from kit.brokers.base import PASSWORD, SERVERS, USER, Process, wait_until
from kit.brokers.messages import Message, as_bytes, as_message, headers_of, lifted
from kit.certificates import Certificates
from kit.ports import free_port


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
