"""Real RabbitMQ and Mosquitto, and librdkafka's mock cluster, on loopback and behind one interface.

conftest.py has the fixtures `kafka`, `rabbitmq` and `mosquitto`, which last for the session, `broker`, which is
each of them in turn, and `topic`, a name of the test's own. __main__.py offers them to a shell.
"""

from kit.brokers.base import PASSWORD, USER, wait_until
from kit.brokers.kafka import Kafka
from kit.brokers.messages import Message
from kit.brokers.mosquitto import Mosquitto
from kit.brokers.rabbitmq import RabbitMq
from kit.ports import free_port

__all__ = [
    "KINDS",
    "PASSWORD",
    "USER",
    "Kafka",
    "Message",
    "Mosquitto",
    "RabbitMq",
    "free_port",
    "wait_until",
]

KINDS = {kind.type: kind for kind in (Kafka, RabbitMq, Mosquitto)}
