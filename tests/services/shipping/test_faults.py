"""A store that is not to be trusted, and workspaces that are lost or put back."""

import shutil

import pytest
from shipping.sites import Sites, failure


def flip(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 3] ^= 1
    path.write_bytes(data)


def cut(path):
    path.write_bytes(path.read_bytes()[:-40])


def make_newer(path):
    path.write_bytes(path.read_bytes().replace(b" 1\n", b" 2\n", 1))


def refused_then_mended(sites, message):
    """The Writer publishes nothing, and the two mend it without the source being read whole."""
    before = sites.landed()
    assert message in failure(sites.writer)
    assert sites.landed() == before != sites.expected()
    assert sites.sync()[0]["sync"] == "incremental"


def ship(sites, *ids):
    for key in ids:
        sites.put(key)
        sites.reader.sync()


def test_a_bad_log_is_refused_and_sent_again(sites):
    def swap(path):
        other = sites.stored("plog")[0]
        data = other.read_bytes()
        other.write_bytes(path.read_bytes())
        path.write_bytes(data)

    def replay(path):
        path.write_bytes(earlier)

    def take_readers_own(path):
        shutil.copy(sites.kept(sites.reader)[-1], path)

    ship(sites, 1)
    earlier = sites.stored("plog")[0].read_bytes()
    sites.sync()
    for harm, message in [
        (flip, "changed or exchanged"),
        (cut, "has not arrived whole"),
        (lambda path: path.unlink(), "is gone from the store"),
        (replay, "The change log number"),
        (take_readers_own, "The change log number"),
    ]:
        ship(sites, 1, 2)
        harm(sites.stored("plog")[-1])
        refused_then_mended(sites, message)

    ship(sites, 1, 2)
    swap(sites.stored("plog")[-1])
    refused_then_mended(sites, "The change log number")


@pytest.mark.parametrize("kind", ["heartbeat", "index"])
def test_a_bad_heartbeat_or_index_is_refused(sites, kind):
    [path] = sites.stored(kind)
    earlier = path.read_bytes()
    [receipt] = sites.stored("receipt")
    ship(sites, 4)
    sites.sync()
    for harm, message in [
        (flip, "was changed or cut short"),
        (cut, "was changed or cut short"),
        (lambda _: path.write_bytes(earlier), "out of date"),
        (lambda _: shutil.copy(receipt, path), "not from the other side"),
        (lambda _: path.unlink(), "gone from the store"),
        (make_newer, "newer Penstock"),
    ]:
        ship(sites, 1)
        harm(path)
        refused_then_mended(sites, message)


def test_files_of_another_pairing_are_refused(sites, tmp_path):
    (tmp_path / "others").mkdir()
    others = Sites(tmp_path / "others")
    others.pair()
    others.sync()
    for kind, message in (
        ("heartbeat", "not from the other"),
        ("index", "not from the other"),
        ("plog", "log number"),
    ):
        ship(sites, 1)
        shutil.copy(others.stored(kind)[0], sites.stored(kind)[-1])
        refused_then_mended(sites, message)
    shutil.copy(others.stored("receipt")[0], sites.stored("receipt")[0])
    assert "not from the other" in failure(sites.reader)


def test_a_bad_or_replayed_request_is_not_acted_on(sites):
    [receipt] = sites.stored("receipt")
    sites.writer.sync("orders", command="resync")
    request = receipt.read_bytes()
    flip(receipt)
    assert "was changed" in failure(sites.reader)
    assert len(sites.kept(sites.reader)) == 1

    receipt.write_bytes(request)
    assert sites.reader.sync()["orders"]["extracted"] == 3
    assert sites.sync()[0]["sync"] == "incremental"
    sites.reader.sync()
    receipt.write_bytes(request)
    assert "out of date" in failure(sites.reader)
    assert len(sites.kept(sites.reader)) == 2


def test_a_store_that_is_put_back_changes_nothing(sites):
    ship(sites, 1)
    restore = sites.backup(sites.files)
    ship(sites, 1)
    sites.sync()
    restore()
    assert "out of date" in failure(sites.writer)
    assert sites.landed() == sites.expected()
    ship(sites, 2)
    sites.sync()


def test_a_store_that_is_away_is_caught_up_later(sites):
    store = sites.files.parent
    store.rename(store.with_name("away"))
    for key in 4, 5:
        sites.put(key)
        assert "There is no folder" in failure(sites.reader)
    assert "There is no folder" in failure(sites.writer)
    assert not store.exists()
    store.with_name("away").rename(store)
    read, written = sites.sync()
    assert (read["loaded"], written["loaded"]) == (0, 2)


def test_an_emptied_store_is_filled_again(sites):
    ship(sites, 4)
    shutil.rmtree(sites.files)
    assert "gone from the store" in failure(sites.writer)
    assert sites.sync()[0]["sync"] == "incremental"


@pytest.mark.parametrize("harm", [flip, lambda path: path.unlink()])
def test_a_gap_at_the_reader_asks_for_a_snapshot(sites, harm):
    ship(sites, 4, 5)
    harm(sites.kept(sites.reader)[1])
    sites.stored("plog")[0].unlink()
    before = sites.landed()
    assert "gone from the store" in failure(sites.writer)
    assert sites.landed() == before
    if harm is flip:  # which shows only when the log is sent
        assert "damaged" in failure(sites.reader)
        assert "asked for a snapshot" in failure(sites.writer)
    assert sites.sync()[0]["extracted"] == 5
    ship(sites, 6)
    assert sites.sync()[0]["sync"] == "incremental"


def test_a_gap_at_the_writer_asks_for_a_snapshot(sites):
    ship(sites, 4)
    sites.sync()
    sites.kept(sites.writer)[0].unlink()
    (sites.writer.folder / "warehouse.duckdb").unlink()
    assert "asked for a snapshot" in failure(sites.writer)
    assert sites.sync()[0]["extracted"] == 4


def test_a_reader_from_a_backup_puts_back_no_old_rows(sites):
    restore = sites.backup(sites.reader.home)
    ship(sites, 1, 2, 3)
    sites.sync()
    restore()
    sites.put(4)
    assert sites.sync()[0]["extracted"] == 4
    ship(sites, 5, 6, 7)
    assert sites.sync()[0]["sync"] == "incremental"


def test_a_writer_from_a_backup_gets_the_logs_again(sites):
    restore = sites.backup(sites.writer.folder)
    ship(sites, 4)
    sites.sync()
    ship(sites, 5)
    restore()
    refused_then_mended(sites, "lacks the change logs after number 1")
