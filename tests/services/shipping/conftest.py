import pathlib
import subprocess

import pytest
from shipping.sites import Sites

ROOT = pathlib.Path(__file__).parents[3]


@pytest.fixture
def unpaired(tmp_path):
    return Sites(tmp_path)


@pytest.fixture
def sites(unpaired):
    """Paired and synced, with the store cleared."""
    unpaired.pair()
    unpaired.sync()
    unpaired.reader.sync()
    return unpaired


@pytest.fixture(scope="session")
def servers():
    """The settings of stores on MinIO and OpenSSH, and their password."""
    tell = "echo $PENSTOCK_TEST_PORT_S3 $PENSTOCK_TEST_PORT_SFTP $PENSTOCK_TEST_FILES_PASSWORD "
    tell += '$(ssh-keygen -lf "$PENSTOCK_TEST_FILES_FOLDER/host_ed25519.pub" | cut -d" " -f2); cat'
    command = [ROOT / "scripts/with-file-servers.sh", "sh", "-c", tell]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        s3, sftp, password, host_key = process.stdout.readline().split()
        yield {
            "password": password,
            "s3": {
                "url": "s3://files/exchange",
                "endpoint": f"http://127.0.0.1:{s3}",
                "access_key": "tester",
                "secret_key": "${STORE_PASSWORD}",
            },
            "sftp": {
                "url": f"sftp://tester@127.0.0.1:{sftp}/~/exchange",
                "password": "${STORE_PASSWORD}",
                "host_key": host_key,
            },
        }
