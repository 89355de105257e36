"""Pairing, unpairing, and pairing again."""

import base64
import hashlib
import json
import os
import pty
import shutil
import sqlite3
import subprocess
from contextlib import closing

import pytest
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PublicKey
from cryptography.hazmat.primitives.asymmetric.x25519 import X25519PrivateKey, X25519PublicKey
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from shipping.sites import failure, report


def stages(side):
    return [link["stage"] for link in report(side, "pair")["pairings"]]


def keys_in(card):
    keys = json.loads(card.read_bytes().split(b"\n", 1)[1])
    return bytes.fromhex(keys["exchange"] + keys["signer"])


def test_nothing_is_shipped_until_both_sides_confirm(unpaired):
    reader, writer = unpaired.reader, unpaired.writer
    assert "not paired" in report(writer, "run", code=2)["error"]
    assert stages(reader) == []
    assert stages(writer) == ["invited"]
    [link] = report(reader, "pair")["pairings"]
    keys = keys_in(*unpaired.stored("invitation")) + keys_in(*unpaired.stored("answer"))
    digest = hashlib.sha256(b"penstock pairing 1\n" + keys + b"shop").hexdigest()
    assert link["fingerprint"].replace("-", "").lower() == digest[:20]

    assert "No pairing here" in report(writer, "pair", "--confirm", "0" * 20, code=2)["error"]
    report(writer, "pair", "--confirm", link["fingerprint"].replace("-", " ").lower())
    assert "Nothing is shipped" in reader.call("run", reader.file).stderr
    assert unpaired.stored("plog") == []
    assert "Nothing has come" in failure(writer)

    report(reader, "pair", "--confirm", link["fingerprint"])
    assert stages(reader) == stages(writer) == ["paired"]
    assert unpaired.sync()[0]["sync"] == "incremental"
    assert unpaired.stored("invitation") == unpaired.stored("answer") == []


def test_another_library_opens_a_heartbeat_as_the_format_says(unpaired):
    home = unpaired.writer.home
    report(unpaired.writer, "pair")
    [link] = report(unpaired.reader, "pair")["pairings"]
    report(unpaired.reader, "pair", "--confirm", link["fingerprint"])
    readers = keys_in(*unpaired.stored("answer"))
    keys = keys_in(*unpaired.stored("invitation")) + readers
    transcript = hashlib.sha256(b"penstock pairing 1\n" + keys + b"shop").digest()
    secret = base64.b64decode(next(home.glob("secrets/pairing-key.*")).read_text())
    with closing(sqlite3.connect(home / "workspace.sqlite")) as workspace:
        [(salt,)] = workspace.execute("SELECT json_extract(talk, '$.salt') FROM pairings")
    own = X25519PrivateKey.from_private_bytes(
        HKDF(SHA256(), 32, bytes.fromhex(salt), b"exchange").derive(secret)
    )
    shared = own.exchange(X25519PublicKey.from_public_bytes(readers[:32]))

    line, rest = unpaired.stored("heartbeat")[0].read_bytes().split(b"\n", 1)
    signature, block = rest[:64], rest[64:]
    signed = hashlib.sha256(line + b"\n" + transcript + block).digest()
    Ed25519PublicKey.from_public_bytes(readers[32:]).verify(signature, signed)
    cipher = AESGCM(HKDF(SHA256(), 32, transcript, b"heartbeat").derive(shared))
    assert json.loads(cipher.decrypt(block[8:20], block[36:] + block[20:36], b"@0"))["interval"] == 3600


def test_an_exchanged_answer_gives_another_fingerprint(unpaired):
    report(unpaired.writer, "pair")
    [link] = report(unpaired.reader, "pair")["pairings"]
    unpaired.reader.home.rename(unpaired.folder / "set aside")
    report(unpaired.reader, "pair")  # by now another workspace, whose answer replaces the first
    assert report(unpaired.writer, "pair")["pairings"][0]["fingerprint"] != link["fingerprint"]
    report(unpaired.writer, "pair", "--confirm", link["fingerprint"], code=2)


def test_a_damaged_invitation_is_passed_over_and_written_again(unpaired):
    report(unpaired.writer, "pair")
    [invitation] = unpaired.stored("invitation")
    for text in "", "penstock invitation 1\n{}", f'penstock invitation 1\n{{"exchange": "{"0" * 64}"}}':
        invitation.write_text(text)
        assert stages(unpaired.reader) == []
    invitation.write_text("penstock invitation 2\n")
    assert "newer Penstock" in report(unpaired.reader, "pair", code=1)["error"]
    unpaired.pair()


def test_a_terminal_is_guided(unpaired):
    sessions = []
    for side in unpaired.reader, unpaired.writer:
        ours, theirs = pty.openpty()
        command = [os.environ["PENSTOCK"], "pair", side.file]
        process = subprocess.Popen(command, env=side.env, stdin=theirs, stdout=theirs, stderr=theirs)
        os.close(theirs)
        sessions.append((ours, process))
    try:
        shown = []
        for terminal, _ in sessions:
            text = ""
            while "[y/N]" not in text:
                text += os.read(terminal, 1000).decode()
            shown.append(text.split("Fingerprint: ")[1].split()[0])
        assert shown[0] == shown[1]
        for terminal, process in sessions:
            os.write(terminal, b"y\n")
            assert process.wait(20) == 0
    finally:
        for terminal, process in sessions:
            process.kill()
            os.close(terminal)
    unpaired.sync()


@pytest.mark.parametrize("side", ["reader", "writer"])
def test_either_side_unpairs_and_a_new_pairing_goes_on_from_there(sites, side):
    sites.put(4)
    sites.reader.sync()
    assert report(getattr(sites, side), "unpair")["pairings"] == []
    assert report(sites.reader, "run")["pairings"] == []
    if side == "reader":
        assert "has ended the pairing" in failure(sites.writer)
    report(sites.writer, "run", code=2)
    assert list(sites.files.iterdir()) == []
    sites.pair()
    assert [run["sync"] for run in sites.sync()] == ["incremental"] * 2


def test_a_reader_whose_workspace_is_lost(sites):
    for key in 4, 5:
        sites.put(key)
        sites.sync()
    shutil.rmtree(sites.reader.home)
    sites.source("DELETE FROM orders WHERE id = 2")
    report(sites.writer, "unpair")
    sites.pair()
    sites.reader.sync()
    assert "asked for a snapshot" in failure(sites.writer)
    sites.sync()
    sites.put(6)
    assert [run["sync"] for run in sites.sync()] == ["incremental"] * 2


def test_a_writer_whose_workspace_is_lost(sites):
    [lost] = report(sites.reader, "pair")["pairings"]
    shutil.rmtree(sites.writer.home)
    sites.put(4)
    sites.pair()
    sites.sync()
    assert lost["fingerprint"] in report(sites.reader, "unpair", code=2)["error"]
    assert len(report(sites.reader, "unpair", lost["fingerprint"])["pairings"]) == 1
    sites.reader.sync()
    assert sites.stored("plog") == []


def test_writers_of_one_workspace_share_a_pairing_until_the_last_is_forgotten(sites):
    writer = sites.writer
    second = writer.folder / "second.yaml"
    second.write_text(writer.file.read_text().replace("mart", "second").replace("warehouse", "second"))
    assert writer.call("run", second).returncode == 0
    assert writer.call("forget", "second", "--yes").returncode == 0
    sites.sync()
    assert writer.call("forget", "mart", "--yes").returncode == 0
    assert sites.kept(writer) == []
    assert report(sites.reader, "run")["pairings"] == []


def test_a_job_of_the_same_name_in_another_store_is_another_job(sites):
    sites.store = {"path": str(sites.folder / "elsewhere")}
    sites.configure_writer(sites.writer)
    assert "not paired" in report(sites.writer, "run", code=2)["error"]


@pytest.mark.parametrize(
    ("store", "message"),
    [
        ({}, "Give the store"),
        ({"path": "a", "url": "s3://b"}, "Give the store"),
        ({"pth": "a"}, "path"),
        ({"url": "http://127.0.0.1/x"}, "URL cannot be read"),
        ({"connection": "absent"}, "absent"),
    ],
)
def test_a_wrong_store_is_refused(unpaired, store, message):
    unpaired.store = store
    unpaired.configure_reader()
    assert message in report(unpaired.reader, "run", code=2)["error"]
