"""What a new user gets wrong shows before the first sync, or in the sync that it affects."""

import json

import pytest

SHOP = {"type": "sqlite", "path": "shop.db"}


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ("postgres url=mysql://app@127.0.0.1/shop password=${UNSET}", "URL cannot be read"),
        ("http url=nonsense auth.bearer=${UNSET}", "must start with"),
        ("http url=http://127.0.0.1 rate=fast", "rate"),
        ("kafka url=amqp://127.0.0.1", "kafka://"),
    ],
)
def test_a_connection_that_cannot_work_replaces_nothing(penstock, settings, words):
    assert penstock.call("connection", "add", "c", "sqlite", "path=shop.db").returncode == 0
    done = penstock.call("connection", "add", "c", *settings.split())
    assert done.returncode == 2 and words in done.stderr
    assert "sqlite" in penstock.call("connection", "list").stdout


@pytest.mark.parametrize(
    "settings",
    [
        "postgres url=${UNSET}",
        "mysql url=mysql://app@127.0.0.1/shop password=${UNSET}",
        "http url=http://127.0.0.1 auth.token_url=http://127.0.0.1/t auth.client_id=a auth.private_key=${UNSET}",
        "stripe api_key=${UNSET}",
    ],
)
def test_a_connection_may_have_variables_that_are_not_set_yet(penstock, settings):
    done = penstock.call("connection", "add", "c", *settings.split())
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize(
    ("item", "meant"),
    [
        ("customer", "customers"),
        ({"name": "customers", "fields": {"emial": "hash"}}, "email"),
        ({"name": "customers", "cursor": "verison"}, "version"),
    ],
)
def test_a_test_finds_mistyped_names(penstock, shop, item, meant):
    penstock.pipeline(SHOP, [item])
    done = penstock.call("test", penstock.file)
    assert done.returncode == 1 and f'Did you mean "{meant}"' in done.stdout


def test_a_test_allows_a_field_that_was_dropped(penstock, shop):
    penstock.pipeline(SHOP, [{"name": "Customers", "fields": {"email": "hash"}}])
    penstock.sync()
    shop("ALTER TABLE customers DROP email")
    assert penstock.call("test", penstock.file).returncode == 0


def test_a_preview_shows_an_object_as_it_will_land(penstock, shop):
    penstock.pipeline(SHOP, [{"name": "customers", "fields": {"email": "hash", "name": "skip"}}])
    shown = json.loads(penstock.call("preview", penstock.file, "--rows", 1, "--json").stdout)
    assert not (penstock.folder / "warehouse.duckdb").exists()
    penstock.sync()
    assert shown["columns"] == ["id", "email", "version"]
    assert shown["rows"] == [["1", penstock.live("customers", "id, email")[0][1], "1"]]
    other = penstock.call("preview", penstock.file, "Customers")  # which would have no rules
    assert other.returncode == 2 and "ada@" not in other.stdout


@pytest.fixture
def inbox(penstock):
    (penstock.folder / "inbox").mkdir()
    penstock.pipeline({"type": "files", "path": "inbox"}, [{"name": "sales", "match": "*.csv"}])
    return penstock.folder / "inbox"


def test_a_test_finds_a_pattern_that_has_never_matched(penstock, inbox):
    done = penstock.call("test", penstock.file)
    assert done.returncode == 1 and "No file matches" in done.stdout
    (inbox / "1.csv").write_text("store,units\nNorth,3\n")
    penstock.sync()
    (inbox / "1.csv").unlink()
    assert penstock.call("test", penstock.file).returncode == 0


def test_a_run_names_a_copied_file_and_words_that_it_reads_as_null(penstock, inbox):
    (inbox / "1.csv").write_text("store,units\nNorth,3\n")
    assert penstock.sync()["sales"]["notes"] == []
    (inbox / "1 (copy).csv").write_text("store,units\nNorth,3\n")
    (inbox / "2.csv").write_text("store,units\nNorth,n/a\nSouth,4\n")
    notes = "\n".join(penstock.sync()["sales"]["notes"])
    assert '"1 (copy).csv" is a copy of "1.csv"' in notes
    assert "NULL. The first is at 2.csv, line 2" in notes
    assert penstock.live("sales", "units") == [3, 4, None]
