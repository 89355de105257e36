"""A message of any platform."""

import dataclasses
import json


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
