"""Agents that run side by side, and are killed, frozen and added while messages flow."""

import contextlib
import signal
import sqlite3
import threading

import pytest

from kit.brokers import wait_until


@contextlib.contextmanager
def flowing(group, deletes):
    stop = threading.Event()

    def send():
        while not stop.wait(0.1):
            group.churn(100, deletes=deletes)

    sender = threading.Thread(target=send)
    sender.start()
    try:
        yield
    finally:
        stop.set()
        sender.join()


def members(group):
    """Each one's log sequence."""
    try:
        return {name: own["sequence"] for name, own in group.state()["group"]["members"].items()}
    except Exception:  # there is no table yet
        return {}


def has_partitions(member):
    """The mock does not tell who is in a group, but a member knows its lag only once it is."""
    with contextlib.suppress(sqlite3.Error):
        path = f"file:{member.home}/workspace.sqlite?mode=ro"
        with contextlib.closing(sqlite3.connect(path, uri=True)) as workspace:
            return workspace.execute("SELECT 1 FROM flows WHERE lag IS NOT NULL").fetchall()


def await_all_sent(group):
    sent = len(group.sent)
    wait_until(lambda: group.committed() >= sent)


@pytest.mark.parametrize(
    ("group", "settings"),
    [("postgres", {}), ("postgres", {"key": ["_key"], "deletes": "remove"}), ("mariadb", {"key": ["_key"]})],
    indirect=["group"],
    ids=["events", "keyed", "mariadb"],
)
def test_the_group_outlives_its_members(group, settings):
    keyed = "key" in settings
    with flowing(group, 0.1 if keyed else 0):
        lost, frozen = (group.start(group.member(name, **settings)) for name in "ab")
        wait_until(lambda: len(members(group)) == 2)
        group.start(group.member("c", **settings))
        wait_until(lambda: len(members(group)) == 3)

        lost.kill()
        frozen.send_signal(signal.SIGSTOP)
        await_all_sent(group)  # the third has all partitions
        before = members(group)
        frozen.send_signal(signal.SIGCONT)
        wait_until(lambda: sum(now > before[name] + 2 for name, now in members(group).items()) == 2)
    group.settle()
    assert group.rows() == group.model(keyed)


@pytest.mark.parametrize("group", ["postgres", "mariadb", "sqlite"], indirect=True)
def test_members_create_and_change_the_table_at_once(group):
    three = [group.member(name) for name in "abc"]
    for member in three:
        group.start(member)
    wait_until(lambda: all(map(has_partitions, three)))
    for step, values in enumerate([(1, 2, 3, 4), (5, 6.5, 7, 8), (9, 10, 11.25, 12)]):
        bodies = [{"n": 4 * step + key, "v": v, f"f{step}_{key}": 1} for key, v in enumerate(values)]
        group.put(*enumerate(bodies))
        group.settle()
    assert len(members(group)) > 1
    assert group.rows() == group.model(keyed=False)
    own = [f"f{step}_{key}" for step in range(3) for key in range(4)]
    assert group.rows(" + ".join(f"COALESCE({name}, 0)" for name in own)) == ["1"] * 12
    assert sorted(map(float, group.rows("v"))) == [1, 2, 3, 4, 5, 6.5, 7, 8, 9, 10, 11.25, 12]


def test_a_member_that_cannot_load_leaves_its_partitions_to_the_others(group):
    def member(name, salt):
        destination = group.database.destination | {"salt": "${SALT}", "schema": group.name}
        made = group.member(name, destination=destination, fields={"card": "hash", "n": "replicate"})
        made.env["SALT"] = salt
        return made

    first, second = member("a", "the right salt, long enough"), member("b", "another salt, as long as that")
    group.churn(10)
    group.run(first)
    with flowing(group, 0):
        group.start(first), group.start(second)
        wait_until(lambda: "Out of the group" in (second.folder / "agent.log").read_text())
    group.settle()
    assert "different salt" in (second.folder / "agent.log").read_text()
    assert group.database.live(f"{group.name}.{group.name}", "_key", "n") == group.model(keyed=False)
