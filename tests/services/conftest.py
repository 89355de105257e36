import sqlite3
import uuid
from contextlib import closing

import pytest

from kit import brokers
from kit.penstock import Penstock


@pytest.fixture
def penstock(tmp_path):
    return Penstock(tmp_path)


@pytest.fixture
def shop(tmp_path):
    """Runs statements on shop.db, which starts with three customers."""

    def execute(sql):
        with closing(sqlite3.connect(tmp_path / "shop.db")) as database:
            database.executescript(sql)

    execute("""
        CREATE TABLE customers (id INTEGER PRIMARY KEY, name TEXT, email TEXT, version INTEGER);
        INSERT INTO customers VALUES
            (1, 'Ada', 'ada@example.com', 1), (2, 'Grace', 'grace@example.com', 1), (3, 'Edsger', NULL, 1);
    """)
    return execute


@pytest.fixture
def serve():
    """Starts fakes, and fails the test if one of them has met a request that it should not."""
    started = []

    def start(fake):
        started.append(fake.start())
        return fake

    yield start
    for fake in started:
        fake.stop()
    assert [fault for fake in started for fault in fake.faults] == []


@pytest.fixture(scope="session")
def kafka(tmp_path_factory):
    with brokers.Kafka(tmp_path_factory.mktemp("kafka")) as broker:
        yield broker


@pytest.fixture(scope="session")
def rabbitmq(tmp_path_factory):
    with brokers.RabbitMq(tmp_path_factory.mktemp("rabbitmq")) as broker:
        yield broker


@pytest.fixture(scope="session")
def mosquitto(tmp_path_factory):
    with brokers.Mosquitto(tmp_path_factory.mktemp("mosquitto")) as broker:
        yield broker


@pytest.fixture(params=["kafka", "rabbitmq", "mosquitto"])
def broker(request):
    return request.getfixturevalue(request.param)


@pytest.fixture
def topic():
    """A name that no other test uses on the brokers, which they share."""
    return f"t{uuid.uuid4().hex[:12]}"
