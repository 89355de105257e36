"""TLS and signing in. Kafka's side of these is the stand-in of kit/kafka_gate.py."""

import http.server
import json
import ssl
import threading
import types

import pytest

from kit.brokers import PASSWORD, USER, free_port
from kit.kafka_gate import TOKEN

KINDS = ["kafka", "amqp", "mqtt"]


@pytest.fixture(params=KINDS)
def secure(request, reader, gate, certificates, topic):
    """A broker with TLS, and one message to read from it."""
    if request.param == "kafka":
        broker, url = gate.new_cluster(), gate.url
        gate.tls, gate.wants_sasl = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER), True
        gate.tls.load_cert_chain(certificates["server.pem"], certificates["server.key"])
    else:
        broker = request.getfixturevalue({"amqp": "rabbitmq", "mqtt": "mosquitto"}[request.param])
        url, certificates = f"{broker.type}s://127.0.0.1:{broker.tls_port}", broker.certificates
    broker.create(topic)
    broker.send(topic, ["hello"], **({"retain": True} if broker.type == "mqtt" else {}))
    if broker.type == "kafka":
        gate.admit(broker)

    def define(**changes):
        source = {"type": broker.type, "url": url, "user": USER, "password": "${PASSWORD}"}
        source |= {"ca_file": certificates["ca.pem"], **({"tls": "verify"} if broker.type == "kafka" else {})}
        return reader.define({key: value for key, value in (source | changes).items() if value}, topic)

    return types.SimpleNamespace(broker=broker, url=url, files=certificates, define=define)


def test_tls_and_a_password(secure, penstock):
    reader = secure.define()
    names = [check["name"] for check in reader.call("test", code=0)["checks"]]
    assert names[:3] == ["Reach the broker", "Verify certificates", "Sign in"]
    reader.sync()
    assert reader.rows() == ["hello"]
    files = [path for path in penstock.home.rglob("*") if path.is_file()]
    assert files and not [path for path in files if PASSWORD.encode() in path.read_bytes()]


def test_the_system_store_is_the_default(secure, penstock):
    reader = secure.define(ca_file=None)
    assert "certificate is not trusted" in reader.failure()
    penstock.env["SSL_CERT_FILE"] = secure.files["ca.pem"]
    assert reader.sync()["loaded"] == 1


def test_a_stranger_or_another_name_is_not_trusted(secure):
    for change in (
        {"ca_file": secure.files["stranger.pem"]},
        {"url": secure.url.replace("127.0.0.1", "localhost")},
    ):
        name, text = secure.define(**change).failed_check()
        assert (name, "certificate is not trusted" in text, "ca_file" in text) == (
            "Verify certificates",
            True,
            True,
        )
    assert "There is no file" in secure.define(ca_file="missing.pem").failed_check()[1]


def test_a_wrong_password(secure):
    reader = secure.define(password="${WRONG}")
    name, text = reader.failed_check()
    assert (name, "refused the sign-in" in text) == ("Sign in", True)
    assert "refused the sign-in" in reader.failure()
    url = secure.url.replace("://", f"://{USER}:wr0ng@s3cret/@")
    assert secure.define(url=url, user=None, password=None).failed_check()[0] == "Sign in"


def test_a_client_certificate(secure, gate):
    files, source = secure.files, {"user": None, "password": None}
    if secure.broker.type == "mqtt":
        source["url"] = f"mqtts://127.0.0.1:{secure.broker.certificate_port}"
    if secure.broker.type == "kafka":
        gate.wants_sasl, gate.tls.verify_mode = False, ssl.CERT_REQUIRED
        gate.tls.load_verify_locations(files["ca.pem"])
    stranger = {"certificate": files["stranger.pem"], "certificate_key": files["stranger.key"]}
    assert secure.define(**source, **stranger).failed_check()

    source |= {"certificate": files["client.pem"], "certificate_key": files["locked.key"]}
    for passphrase in None, "${WRONG}":
        name, text = secure.define(**source, passphrase=passphrase).failed_check()
        assert (name, "passphrase" in text) == ("Verify certificates", True)
    assert secure.define(**source, passphrase="${PHRASE}").sync()["loaded"] == 1


def test_a_port_for_tls_without_it(secure):
    changes = {"tls": "off"} if secure.broker.type == "kafka" else {"url": secure.url.replace("s://", "://")}
    name, text = secure.define(ca_file=None, **changes).failed_check()
    assert (name, "TLS" in text) == ("Reach the broker", True)


@pytest.mark.parametrize("mechanism", ["scram-sha-256", "scram-sha-512"])
@pytest.mark.parametrize("secure", ["kafka"], indirect=True)
def test_scram(secure, gate, mechanism):
    assert secure.define(sasl=mechanism, password="${WRONG}").failed_check()[0] == "Sign in"
    assert secure.define(sasl=mechanism).sync()["loaded"] == 1
    assert set(gate.mechanisms) == {mechanism.upper().encode()}


@pytest.mark.parametrize("secure", ["kafka"], indirect=True)
def test_oauth(secure):
    asked = []

    class Tokens(http.server.BaseHTTPRequestHandler):
        def do_POST(self):
            asked.append(self.rfile.read(int(self.headers["Content-Length"])))
            is_known = self.headers["Authorization"] == "Basic YXBwOmJyMGtlci1zM2NyZXQ="
            self.send_response(200 if is_known else 401)
            self.send_header("Content-Type", "application/json")
            self.end_headers()
            self.wfile.write(
                json.dumps({"access_token": TOKEN} if is_known else {"error": "invalid_client"}).encode()
            )

    with http.server.HTTPServer(("127.0.0.1", 0), Tokens) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        oauth = {
            "sasl": "oauth",
            "token_url": f"http://127.0.0.1:{server.server_port}/token",
            "scope": "read",
        }
        assert secure.define(**oauth, password="${WRONG}").failed_check()[0] == "Sign in"
        assert secure.define(**oauth).sync()["loaded"] == 1
        server.shutdown()
    assert set(asked) == {b"grant_type=client_credentials&scope=read"}


@pytest.mark.parametrize("kind", KINDS)
def test_no_broker(reader, kind):
    port = free_port()
    name, text = reader.define({"type": kind, "url": f"{kind}://127.0.0.1:{port}"}, "t").failed_check()
    assert (name, f"127.0.0.1:{port}" in text) == ("Reach the broker", True)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ({"type": "mqtt", "url": "localhost"}, "cannot be read"),
        ({"type": "mqtt", "url": "mqtt://localhost:70000"}, "host or port"),
        ({"type": "mqtt", "url": "mqtt://localhost:1/plant"}, "has a path"),
        ({"type": "mqtt", "url": "mqtt://localhost:1", "ca_file": "ca.pem"}, "mqtts://"),
        ({"type": "amqp", "url": "amqp://localhost:1,localhost:2"}, "more than one host"),
        ({"type": "amqp", "url": "amqp://localhost:1", "password": "${PASSWORD}"}, "no user"),
        ({"type": "kafka", "url": "kafka://app@localhost:1"}, "a user and a password"),
        ({"type": "kafka", "url": "SASL_SSL://localhost:1", "tls": "off"}, "asks for TLS"),
        ({"type": "kafka", "url": "kafka://localhost:1", "session_timeout": "soon"}, "length of time"),
    ],
)
def test_settings_that_cannot_work(reader, source, words):
    assert words in reader.define(source, "t").failure(code=2)
