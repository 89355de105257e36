"""No value of a protected field lands in clear by way of a step, or of a new field."""

import json

import pytest
import yaml

SHOP = {"type": "sqlite", "path": "shop.db"}


def plan(penstock, *steps, side="steps", **fields):
    penstock.pipeline(SHOP, [{"name": "customers", side: list(steps), "fields": {"email": "hash", **fields}}])


def error(penstock):
    return penstock.sync(code=1)["customers"]["error"]


def after(sql):
    return {"after": [{"sql": sql}]}


LEAKS = {
    "e": [
        [{"add": {"e": "email"}}],
        [{"add": {"t": "EMAIL.lower()", "e": "t || @guid"}}, {"drop": ["t"]}],
        [{"rename": {"email": "m"}}, {"add": {"x": "m"}}, {"rename": {"x": "e"}}],
        [{"add": {"e": "to_json(data)"}}],
        [{"add": {"e": "email"}}, {"drop": ["email"]}],
        [
            {"add": {"j": "to_json([email])"}},
            {"expand_json": {"column": "j", "into": {"e": "$[0]"}}},
            {"drop": ["j"]},
        ],
        [{"sql": "WITH c AS (SELECT *, lower(email) AS t FROM data) SELECT id, email, t AS e FROM c"}],
        [{"sql": "SELECT id, email, d::text AS e FROM data d"}],
        [after("SELECT id, email, lag(email) OVER (ORDER BY id) AS e FROM data")],
    ],
    "name": [
        [{"sql": "SELECT * REPLACE (email AS name) FROM data"}],
        [{"sql": "SELECT id, email, unnest({'name': email}) FROM data"}],
        [{"sql": "SELECT id, email, unnest(regexp_extract(email, '(.*)@', ['name'])) FROM data"}],
        [after("SELECT id, name, email FROM data UNION ALL SELECT -id, email, email FROM data")],
    ],
    "lower(email)": [[{"sql": "SELECT id, email, lower(email) FROM data"}]],
    "email_1": [[{"sql": "SELECT * FROM (SELECT id, email, email FROM data)"}]],
}


@pytest.mark.parametrize(("column", "steps"), [(name, each) for name, all in LEAKS.items() for each in all])
def test_a_copy_stops_the_run(penstock, shop, column, steps):
    plan(penstock, *steps)
    assert column in error(penstock).split("in clear: ")[1].split(". ")[0].split(", ")


def test_what_only_goes_by_the_field_is_no_copy(penstock, shop):
    plan(
        penstock,
        {"add": {"has": "email IS NOT NULL", "loud": "upper(name)", "t": "email"}},
        {"add": {"t": "1", "email": "lower(email)", "found": "EXISTS (SELECT * FROM range(2))"}},
        after(
            "SELECT d.*, label, row_number() OVER (PARTITION BY email) AS n, count(email) OVER () AS known "
            "FROM data d JOIN (VALUES (1, 'one')) v(number, label) ON id = number WHERE email LIKE '%.com'"
        ),
    )
    penstock.sync()
    assert penstock.live("customers", "has, loud, label, known, length(email)") == [
        (True, "ADA", "one", 1, 44)
    ]


@pytest.mark.parametrize("side", ["steps", "write_steps"])
def test_a_copy_is_hashed_or_named(penstock, shop, side):
    copies = {"add": {"e": "lower(email)", "domain": "split_part(email, '@', 2)"}}
    plan(penstock, copies, side=side)
    assert "in clear: domain, e." in error(penstock)
    plan(penstock, copies, {"hash": ["e"]}, side=side, domain="replicate")
    penstock.sync()
    assert penstock.live("customers", "length(e), domain")[0] == (44, "example.com")


def test_a_sink_gets_no_copy(penstock, shop):
    sink = {"sink": {"type": "sqlite", "path": "side.db", "table": "copy"}}
    plan(penstock, {"add": {"e": "email"}}, sink, {"drop": ["e"]})
    assert "in clear: e." in error(penstock)
    assert not any(b"ada@" in path.read_bytes() for path in penstock.folder.glob("side.db*"))


def test_a_writer_knows_the_copies_that_its_reader_makes(penstock, shop):
    penstock.pipeline(SHOP, [{"name": "customers", "steps": [{"add": {"e": "email"}}]}], destinations=[])
    penstock.sync()
    penstock.file = penstock.folder / "mart.yaml"
    source = {"type": "changelog", "job": "test"}
    penstock.pipeline(source, [{"name": "customers", "fields": {"email": "hash"}}], name="mart")
    assert "in clear: e." in error(penstock)
    penstock.pipeline(source, [{"name": "customers", "fields": {"email": "hash", "e": "hash"}}], name="mart")
    penstock.sync()
    assert penstock.live("customers", "length(e)") == [44] * 3


def test_rejected_rows_are_listed_without_what_is_dropped(penstock, shop):
    steps = [{"check": {"that": "id > 1", "else": "reject"}}, {"drop": ["email"]}, {"rename": {"name": "n"}}]
    penstock.pipeline(SHOP, [{"name": "customers", "steps": steps}])
    penstock.sync()
    (listed,) = penstock.home.glob("logs/*/rejected/*")
    assert json.loads(listed.read_text())["row"] == {"id": "1", "name": "Ada", "version": "1"}


def test_a_new_field_that_looks_personal_waits_for_a_rule(penstock, shop):
    plan(penstock)
    penstock.sync()
    shop("""ALTER TABLE customers ADD backup_email TEXT DEFAULT 'b@example.com';
            ALTER TABLE customers ADD tier TEXT DEFAULT 'gold'""")
    assert "looks personal" in yaml.dump(penstock.sync(), width=999)
    columns = [row[0] for row in penstock.query("DESCRIBE customers")]
    assert "tier" in columns and "backup_email" not in columns
    plan(penstock, backup_email="hash")
    penstock.sync()
    assert penstock.live("customers", "length(backup_email)") == [44] * 3
