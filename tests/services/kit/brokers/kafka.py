"""librdkafka's mock cluster."""

import contextlib
import ctypes
import sys

import confluent_kafka

from kit.brokers.base import Broker
from kit.brokers.messages import Message, as_bytes, as_message, headers_of, lifted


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
