"""Members that run one after another, so that each order of events is certain.

A sync that is held for review leaves a member with logs that are sealed, but neither loaded nor committed.
"""

import json

import pytest

KEYED = {"key": ["_key"]}


def hold(group, member):
    assert group.run(member, "--review", code=1)["status"] == "held"


def refusal(member, *arguments):
    done = member.call(arguments[0], member.file, *arguments[1:])
    assert done.returncode in (1, 2), done.stderr
    return done.stderr


@pytest.mark.parametrize("group", ["postgres", "mariadb", "sqlite", "duckdb"], indirect=True)
def test_old_logs_undo_nothing(group):
    settings = KEYED | {"deletes": "remove"}
    a, b = group.member("a", **settings), group.member("b", **settings)
    group.put((1, {"n": 1}), (2, {"n": 2}), (3, {"n": 3}), (7, {"n": 7}))
    hold(group, a)
    assert group.committed() == 0

    group.put((1, {"n": 10}), (2, None))
    group.run(b)
    assert group.committed() == 6

    run = group.run(a, command="approve")
    assert (run["loaded"], run["unchanged"]) == (0, 4)
    assert group.rows() == ["1|10", "3|3", "7|7"]
    assert (group.state()["version"], len(group.state()["group"]["members"])) == (2, 2)


def test_a_log_that_is_partly_old_brings_the_rest(group):
    a, b = group.member("a", **KEYED), group.member("b", **KEYED)
    group.put((1, {"n": 1}), (2, [{"n": 2}, {"n": 3}]))
    hold(group, b)
    group.put((1, {"n": 4}), (6, [{"n": 5}, {"n": 6}]))
    hold(group, a)
    assert group.run(b, command="approve")["extracted"] == 3
    group.database.sql(f"UPDATE {group.name} SET n = 0 WHERE _key = '2'")  # would be put right by a repeat
    group.run(a, command="approve")
    assert group.rows() == ["1|4", "2|0", "6|6"]


@pytest.mark.parametrize("group", ["postgres", "mariadb"], indirect=True)
def test_members_meet_other_fields_and_types(group):
    a, b = group.member("a", **KEYED), group.member("b", **KEYED)
    group.put((1, {"n": 1, "note": "first"}), (2, {"n": 2, "note": "stays"}))
    group.run(a)
    group.put((1, {"n": "many", "extra": 5}))
    assert not any("dropped" in note for note in group.run(b)["notes"])
    group.put((3, {"n": 3}))
    group.run(a)
    assert group.rows("_key", "n", "note", "extra") == ["1|many||5", "2|2|stays|", "3|3||"]


def test_a_dropped_table_is_filled_again_by_all_in_any_order(group):
    a, b = group.member("a", **KEYED), group.member("b", **KEYED)
    group.put((1, {"n": 1}), (2, {"n": 2}), (5, {"n": 5}))
    group.run(a)
    group.put((1, {"n": 10}), (2, None))
    group.run(b)
    group.database.sql(f"DROP TABLE {group.name}")
    group.run(b), group.run(a)
    assert group.rows() == group.model()

    group.database.sql(f"DELETE FROM {group.name} WHERE _key = '5'")
    group.run(a, group.name, command="resync")
    assert group.rows() == group.model()
    group.run(a, command="replay")
    assert group.rows() == group.model()
    assert "cannot be undone" in refusal(a, "undo")
    assert "cannot be verified" in refusal(a, "verify")

    group.member("a", deletes="remove", **KEYED)
    assert "may have loaded newer versions" in refusal(a, "resync", group.name)
    assert group.rows() == group.model()


def test_dead_letters_are_read_again_behind_newer_rows(group):
    a, b = group.member("a", types={"n": "integer"}, **KEYED), group.member("b", **KEYED)
    group.put((1, {"n": "one"}), (5, {"n": "five"}), (9, {"n": 9}))
    assert group.run(a)["rejected"] == 2
    group.put((1, {"n": 10}))
    group.run(b)
    group.member("a", types={"n": "text"}, **KEYED)
    done = a.call("dead-letters", "retry", a.file)
    assert done.returncode == 0, done.stderr
    assert group.rows() == ["1|10", "5|five", "9|9"]


def test_a_pipeline_gains_and_loses_its_group(group):
    a, b = group.member("a", group=False, **KEYED), group.member("b", **KEYED)
    group.churn(50, keys=10)
    group.run(a)
    assert group.state()["version"] == 1
    group.churn(5)
    assert group.run(b)["unchanged"] >= 50
    group.churn(5)
    assert group.run(a)["unchanged"] >= 5
    assert group.rows() == group.model()


def test_members_that_are_long_gone_are_forgotten_and_may_come_back(group):
    settings = KEYED | {"deletes": "remove"}
    a, b = group.member("a", **settings), group.member("b", **settings)
    group.put((1, {"n": 1}), (2, {"n": 2}), (3, {"n": 3}))
    group.run(a)
    state = group.state()
    [(first, own)] = state["group"]["members"].items()
    state["group"]["members"] |= {f"m{i}": own | {"seen": own["seen"] + 1} for i in range(99)}
    group.database.sql(
        f"UPDATE _penstock_state SET state = '{json.dumps(state)}' WHERE table_name = '{group.name}'"
    )
    group.put((1, None))
    group.run(b)
    members = group.state()["group"]["members"]
    assert (len(members), first in members) == (100, False)
    group.put((4, {"n": 4}))
    assert group.run(a)["extracted"] == 1
    assert group.rows() == group.model()


def test_files_take_one_member_only(group):
    files = {"type": "files", "path": str(group.folder / "lake"), "format": "jsonl"}
    a, b = group.member("a", destination=files), group.member("b", destination=files)
    group.churn(5)
    group.run(a)
    group.churn(5)
    assert "members of a group cannot share it" in refusal(b, "run")
    assert group.committed() == 5
    assert group.run(a)["loaded"] == 5
    assert group.committed() == 10


@pytest.mark.parametrize(
    ("settings", "text"),
    [
        ({"fields": {"_offset": "skip"}}, 'must have "_offset"'),
        ({"steps": [{"drop": ["_partition"]}]}, 'must have "_partition"'),
        (KEYED | {"steps": [{"filter": "n > 1"}]}, "read steps cannot drop rows"),
    ],
)
def test_logs_must_say_where_their_rows_are_from(group, settings, text):
    assert text in refusal(group.member("a", **settings), "run")
