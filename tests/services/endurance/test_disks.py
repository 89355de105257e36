"""Faults that the soak found: what a full disk or a kill leaves on the disk."""

import fcntl
import os
import pathlib
import subprocess
import time

import duckdb
import pytest

ROOT = pathlib.Path(__file__).parents[3]
INBOX = {"type": "files", "path": "inbox"}
ORDERS = {"name": "orders", "match": "*.csv", "key": "id"}
LAKE = [{"type": "files", "path": "lake", "format": "parquet"}]


def write_orders(path, ids):
    path.parent.mkdir(exist_ok=True)
    path.write_text("id,note\n" + "".join(f"{i},note {i * 7919}\n" for i in ids))
    os.utime(path, (1e9, 1e9))


@pytest.mark.parametrize("spare", [0, 4, 8, 12, 16])
def test_a_full_disk_publishes_no_short_file(penstock, spare):
    write_orders(penstock.folder / "inbox/1.csv", range(10))
    write_orders(penstock.folder / "2.csv", range(10, 200))
    penstock.pipeline(INBOX, [ORDERS], destinations=LAKE)
    script = f"""
        disk=$PENSTOCK_TEST_SMALL_DISK; [ -n "$disk" ] || exit 77
        ln -s "$disk" lake && "$PENSTOCK" run pipeline.yaml && mv 2.csv inbox || exit 1
        cat /dev/zero >lake/ballast; truncate -s -{spare}K lake/ballast
        "$PENSTOCK" run pipeline.yaml 2>errors; echo $? >code
        rm lake/ballast && "$PENSTOCK" run pipeline.yaml && cp -r lake/orders orders"""
    command = [ROOT / "scripts/with-small-disk.sh", "sh", "-c", script]
    done = subprocess.run(command, env=penstock.env, cwd=penstock.folder, capture_output=True, text=True)
    if done.returncode == 77:
        pytest.skip("This system allows no mount namespaces.")
    assert done.returncode == 0, done.stderr
    if spare == 0 or int((penstock.folder / "code").read_text()):
        assert "No space left on device" in (penstock.folder / "errors").read_text()
    ids = duckdb.sql(f"SELECT id FROM '{penstock.folder}/orders/*.parquet' ORDER BY id").fetchall()
    assert ids == [(i,) for i in range(200)]


def test_the_spill_folder_of_a_killed_sync_is_removed(penstock):
    def use(query):
        penstock.pipeline(INBOX, [ORDERS | {"steps": [{"after": [{"sql": query}]}]}])

    def spills():
        return list(penstock.home.glob("logs/test/penstock-temporary-*"))

    write_orders(penstock.folder / "inbox/1.csv", range(10))
    use("SELECT * FROM data WHERE id < (SELECT sum(hash(range)) FROM range(1000000000000))")
    with penstock.start("run", penstock.file) as sync:
        deadline = time.monotonic() + 60
        while not spills() and sync.poll() is None and time.monotonic() < deadline:
            time.sleep(0.02)
        time.sleep(0.3)
        sync.kill()
    assert spills()
    use("SELECT * FROM data")
    penstock.sync()
    assert not spills()


def test_only_abandoned_temporary_folders_are_removed(penstock):
    folder = penstock.folder / "tmp"
    for name in "penstock-temporary-killed", "penstock-temporary-in_use", "other":
        (folder / name / "rows").mkdir(parents=True)
    (folder / "penstock-temporary-linked").symlink_to("other")
    held = os.open(folder / "penstock-temporary-in_use", os.O_RDONLY)
    fcntl.flock(held, fcntl.LOCK_EX)
    penstock.env["TMPDIR"] = str(folder)
    write_orders(penstock.folder / "inbox/1.csv", range(10))
    penstock.pipeline(INBOX, [ORDERS], destinations=LAKE)
    penstock.sync()
    os.close(held)
    kept = ["other", "penstock-temporary-in_use", "penstock-temporary-linked"]
    assert sorted(os.listdir(folder)) == kept
    assert all((folder / name / "rows").exists() for name in kept)


def test_the_downloads_of_a_killed_preview_are_removed_by_the_next(penstock):
    write_orders(penstock.folder / "inbox/1.csv", range(10))
    penstock.pipeline(INBOX, [ORDERS])
    penstock.sync()
    (penstock.home / "penstock-temporary-killed/scan").mkdir(parents=True)
    penstock.call("connection", "add", "inbox", "files", "path=inbox")
    (penstock.folder / "look.sql").write_text("SELECT * FROM DRIVE [inbox] ('*.csv');")
    done = penstock.call("preview", "look.sql")
    assert done.returncode == 0, done.stderr
    assert list(penstock.home.glob("penstock-temporary-*")) == []
