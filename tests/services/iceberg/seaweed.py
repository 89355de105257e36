"""SeaweedFS on loopback, as an Iceberg REST catalog with its S3 store. Run by itself, it wraps a command."""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

from kit.ports import free_port

WEED = Path(__file__).parents[3] / "build/servers/seaweedfs/bin/weed"
PREFIX = "PENSTOCK_TEST_ICEBERG_"
KEYS = {"accessKey": "penstock", "secretKey": "penstock-secret"}
# Its catalog takes no bearer tokens, so callers without keys are let in.
IDENTITIES = [
    {"name": "admin", "actions": ["Admin"], "credentials": [KEYS]},
    {"name": "anonymous", "actions": ["Admin"]},
]


def send(method, url, body=None):
    build_opener(ProxyHandler({})).open(Request(url, body, method=method), timeout=30).close()


@contextmanager
def seaweed():
    """Yields the settings of a connection. The bucket "plain" is an ordinary one."""
    names = [f"{part}.port{kind}" for part in ("master", "volume", "filer", "s3") for kind in ("", ".grpc")]
    ports = {name: free_port() for name in [*names, "s3.port.iceberg"]}
    with tempfile.TemporaryDirectory(prefix="penstock-weed-") as folder, open(f"{folder}/log", "w") as log:
        Path(folder, "s3.json").write_text(json.dumps({"identities": IDENTITIES}))
        options = {
            **ports,
            "dir": folder,
            "ip": "127.0.0.1",
            "ip.bind": "127.0.0.1",
            "master.telemetry": "false",
            "master.peers": "none",
            "master.volumeSizeLimitMB": 1024,
            "volume.max": 64,
            "volume.minFreeSpace": "64MiB",
            "s3": "true",
            "s3.iam": "false",
            "s3.config": f"{folder}/s3.json",
            "filer.localSocket": f"{folder}/filer.sock",
            "s3.localSocket": f"{folder}/s3.sock",
        }
        command = [WEED, "server", *(f"-{name}={value}" for name, value in options.items())]
        command[:0] = ["setpriv", "--pdeathsig", "KILL"]  # should this process be killed
        server = subprocess.Popen(command, cwd=folder, env={"HOME": folder}, stdout=log, stderr=log)
        try:
            endpoint = f"http://127.0.0.1:{ports['s3.port']}"
            deadline = time.monotonic() + 120

            def send_when_ready(*request):
                while server.poll() is None and time.monotonic() < deadline:
                    with suppress(OSError):
                        return send(*request)
                    time.sleep(0.1)
                raise RuntimeError(Path(log.name).read_text()[-3000:])

            send_when_ready("PUT", f"{endpoint}/plain")
            send_when_ready("PUT", f"{endpoint}/buckets", json.dumps({"name": "warehouse"}).encode())
            master = f"http://127.0.0.1:{ports['master.port']}"
            for bucket in "plain", "warehouse":  # this waits out the 15 seconds in which it takes no writes
                send_when_ready("GET", f"{master}/vol/grow?collection={bucket}&count=4")
            yield {
                "url": f"http://127.0.0.1:{ports['s3.port.iceberg']}",
                "endpoint": endpoint,
                "access_key": KEYS["accessKey"],
                "secret_key": KEYS["secretKey"],
            }
        finally:
            server.kill()
            server.wait()


if __name__ == "__main__":
    with seaweed() as settings:
        variables = {PREFIX + key.upper(): value for key, value in settings.items()}
        code = subprocess.call(sys.argv[1:], env={**os.environ, **variables})
    sys.exit(code)
