import json
import random
import signal
import sqlite3
from contextlib import closing
from xml.etree import ElementTree

import pytest
from push.crm import BY_ID, push

from kit.fake import Reply

AWKWARD = 'a/b?c=d&e "q" \\ <é> 100%\n'
BULK = {**BY_ID, "upsert": {"path": "/bulk", "body": '{"records": {{ . }} }'}, "batch_size": 4}
MODES = {
    "full": {},
    "compare": {"sync": "compare"},
    "incremental": {"cursor": "version", "sweep": "always"},
}


def sync(penstock, *arguments, **options):
    return penstock.sync(*arguments, **options)["customers"]


def letters(penstock):
    return json.loads(penstock.call("dead-letters", "list", penstock.file, "--json").stdout)["letters"]


def add_many(shop, last):
    shop(f"""WITH RECURSIVE n(i) AS (SELECT 4 UNION ALL SELECT i + 1 FROM n WHERE i < {last})
             INSERT INTO customers SELECT i, 'n' || i, NULL, 1 FROM n""")


def test_a_url_is_enough(penstock, crm, shop):
    shop("UPDATE customers SET version = 9007199254740993")
    push(penstock, crm, {"url": crm.url + "/any?code=1"})
    assert sync(penstock)["loaded"] == 3
    assert crm.requests[2].json == {"id": 3, "name": "Edsger", "email": None, "version": 9007199254740993}
    assert crm.requests[2].headers["Content-Type"] == "application/json"
    assert crm.news() == ["POST /any?code=1"] * 3
    shop("DELETE FROM customers")
    assert 'no \\"delete\\" request: 3' in json.dumps(sync(penstock))
    assert crm.news() == []


@pytest.mark.parametrize("mode", MODES)
def test_only_changes_are_sent(penstock, crm, shop, mode):
    push(penstock, crm, objects=[{"name": "customers", **MODES[mode]}])
    sync(penstock)
    assert len(crm.news()) == 3
    sync(penstock)
    assert crm.news() == []
    shop("UPDATE customers SET name = 'Ada L', version = 2 WHERE id = 1; DELETE FROM customers WHERE id = 2")
    run = sync(penstock)
    assert (run["loaded"], run["deleted"]) == (1, 1)
    assert crm.news() == ["DELETE /customers/2", "PUT /customers/1"]
    assert crm.names() == {1: "Ada L", 3: "Edsger"}


@pytest.mark.parametrize(("seed", "mode", "settings"), [(1, "full", BY_ID), (2, "incremental", BULK)])
def test_the_api_ends_up_with_the_sources_rows_whatever_fails(penstock, crm, shop, seed, mode, settings):
    chance = random.Random(seed)
    push(penstock, crm, {**settings, "retries": 0}, [{"name": "customers", "may_empty": True, **MODES[mode]}])
    expected = {1: "Ada", 2: "Grace", 3: "Edsger"}

    def flaky(request):
        if chance.random() > 0.2:
            return None
        if chance.random() > 0.5:
            crm._dispatch(request)  # carried out, but the reply is lost
        return Reply("", 500)

    for version in range(2, 14):
        for key in chance.sample(range(1, 7), 3):
            expected[key] = chance.choice(["a", "b", None])
            shop(f"REPLACE INTO customers VALUES ({key}, '{expected[key]}', NULL, {version})")
            if expected[key] is None:
                del expected[key]
                shop(f"DELETE FROM customers WHERE id = {key}")
        crm.intercept = flaky if version % 3 else lambda _: None
        if penstock.call("run", penstock.file).returncode == 0:
            assert crm.names() == expected
        else:
            assert version % 3


def test_after_a_kill_only_the_open_request_is_repeated_with_its_key(penstock, crm, shop):
    push(penstock, crm)
    crm.intercept = lambda request: run.kill() if len(crm.requests) == 2 else None
    with penstock.start("run", penstock.file) as run:
        assert run.wait(30) == -signal.SIGKILL
    sync(penstock)
    keys = [request.headers["Idempotency-Key"] for request in crm.requests]
    assert crm.news() == [f"PUT /customers/{key}" for key in (1, 2, 2, 3)]
    assert keys[1] == keys[2]
    assert len(set(keys)) == 3


def test_values_stay_values(penstock, crm, shop):
    shop(f"DELETE FROM customers WHERE id > 1; UPDATE customers SET name = '{AWKWARD}'")
    for body, value in [
        ('{"a": {{ name }}, "b": "x {{ name }}"}', lambda request: request.json["a"]),
        ('<a b="{{ name }}"/>', lambda request: ElementTree.fromstring(request.body).get("b")),
        ("a={{ name }}&b=2", lambda request: request.form["a"]),
    ]:
        push(penstock, crm, {"upsert": {"path": "/any/{{ name }}?n={{ name }}", "body": body}})
        sync(penstock)
        [request] = crm.requests
        assert (value(request), request.query, request.path.count("/")) == (AWKWARD, {"n": AWKWARD}, 2)
        crm.news()


def test_a_column_that_is_not_sent_sends_nothing_and_a_resync_sends_all(penstock, crm, shop):
    push(penstock, crm, {"upsert": {**BY_ID["upsert"], "body": '{"name": {{ name }}}'}})
    sync(penstock)
    shop("UPDATE customers SET email = 'new'")
    assert sync(penstock)["unchanged"] == 3
    assert sync(penstock, "customers", command="resync")["loaded"] == 3
    assert len(crm.answered) == 6


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"upsert": {"path": "/customers/{{ ID }}"}}, 'no column "ID"'),
        ({**BY_ID, "delete": {"path": "/customers/{{ name }}"}}, "has only its key"),
        ({**BY_ID, "delete": {"path": "/{{ $object }}"}}, "which row to delete"),
        ({"upsert": {"body": '{"name" {{ name }}}'}}, "does not come out as JSON"),
        ({"upsert": {"body": "{{ name "}}, "never closed"),
        ({**BY_ID, "batch_size": 2}, "gets a list of rows"),
        ({"upsert": {"path": "/any/{{ .id | tostring | .[:0] }}"}}, "is empty"),
        ({"upsert": {"headers": {"X": '{{ .name + "\\n" }}'}}}, "line break"),
        ({"per_object": {"customers": {"path": "/any"}}}, "cannot have the key"),
    ],
)
def test_a_mistake_sends_nothing(penstock, crm, shop, settings, words):
    push(penstock, crm, settings)
    done = penstock.call("run", penstock.file)
    assert done.returncode in (1, 2)
    assert words in done.stdout + done.stderr
    assert crm.requests == []


def test_a_refused_row_fails_the_run_until_it_is_mended(penstock, crm, shop):
    shop("UPDATE customers SET name = 'bad' WHERE id = 2")
    push(penstock, crm)
    assert "422 to PUT /customers/2: That name is not allowed" in sync(penstock, code=1)["error"]
    crm.news()
    shop("UPDATE customers SET name = 'good' WHERE id = 2")
    sync(penstock)
    assert crm.news() == ["PUT /customers/2"]


@pytest.mark.parametrize("settings", [BY_ID, BULK, {**BY_ID, "concurrency": 4}])
def test_dead_letters(penstock, crm, shop, settings):
    add_many(shop, 9)
    push(penstock, crm, settings, on_error="dead_letter")
    sync(penstock)
    shop("UPDATE customers SET name = iif(id IN (2, 7), 'bad', 'new')")
    run = sync(penstock)
    assert (run["loaded"], run["rejected"], run["deleted"]) == (7, 2, 0)
    assert (crm.names()[2], crm.names()[8]) == ("Grace", "new")
    assert len(crm.answered) == len(crm.requests)

    assert "penstock dead-letters list test" in penstock.call("runs", penstock.file).stdout

    first, _ = letters(penstock)
    assert "That name is not allowed" in first["reason"]
    done = penstock.call("dead-letters", "retry", penstock.file, first["id"], "--set", "name=mended")
    assert done.returncode == 0, done.stderr
    assert crm.names()[2] == "mended"
    assert len(letters(penstock)) == 1


def test_o3_a_dead_letter_holds_no_key_that_the_api_echoes(penstock, crm, shop):
    penstock.env |= {"IN_URL": "k9%2FZq%2Bx7", "IN_BODY": "open-sesame"}
    crm.intercept = lambda request: Reply(f"No: {request.target} {request.query} {request.body}", 400)
    settings = {"url": crm.url + "?api_key=${IN_URL}", "upsert": {"body": '{"token": "${IN_BODY}"}'}}
    push(penstock, crm, settings, on_error="dead_letter")
    sync(penstock)
    assert letters(penstock)[0]["reason"].count("***") == 3


def test_an_error_that_comes_as_a_success(penstock, crm, shop):
    crm.intercept = lambda request: {"ok": request.json["id"] != 2, "error": "taken"}
    push(penstock, crm, {"refused_when": ".ok == false"}, on_error="dead_letter")
    assert sync(penstock)["rejected"] == 1
    assert "taken" in letters(penstock)[0]["reason"]


@pytest.mark.parametrize(
    "refusal",
    [
        {"ok": False},
        {"success": False},
        {"errors": [{"message": "taken"}]},
        {"errors": {"email": ["taken"]}},
        {"error": "taken"},
        {"status": "error"},
    ],
)
def test_the_usual_signs_of_an_error_need_no_setting(penstock, crm, shop, refusal):
    crm.intercept = lambda request: refusal if request.json["id"] == 2 else {"errors": [], "error": None}
    push(penstock, crm, {}, on_error="dead_letter")
    assert sync(penstock)["rejected"] == 1


def test_a_status_of_the_row_does_not_hide_that_of_the_reply(penstock, crm, shop):
    shop(
        "ALTER TABLE customers ADD status TEXT DEFAULT 'new'; UPDATE customers SET status = 'error' WHERE id = 1"
    )
    crm.intercept = lambda request: {"status": "error"} if request.json["id"] == 2 else request.json
    push(penstock, crm, {}, on_error="dead_letter")
    assert sync(penstock)["rejected"] == 1


def test_a_reply_may_repeat_a_column_that_looks_like_an_error(penstock, crm, shop):
    crm.intercept = lambda request: request.json
    push(penstock, crm, {"upsert": {"body": '{"id": {{ id }}, "success": false}'}})
    assert sync(penstock)["loaded"] == 3


@pytest.mark.parametrize(("status", "requests"), [(403, 1), (404, 100), (302, 1)])
def test_a_fault_of_all_rows_stops_early(penstock, crm, shop, status, requests):
    add_many(shop, 300)
    crm.intercept = lambda _: Reply("", status, {"Location": "/sign-in"})
    push(penstock, crm, on_error="dead_letter")
    sync(penstock, code=1)
    assert (len(crm.requests), letters(penstock)) == (requests, [])


def test_a_refused_delete_is_tried_again(penstock, crm, shop):
    push(penstock, crm)
    sync(penstock)
    shop("DELETE FROM customers WHERE id = 2; UPDATE customers SET name = 'new'")
    crm.intercept = lambda request: Reply("has orders", 409) if request.method == "DELETE" else None
    assert "has orders" in sync(penstock, code=1)["error"]
    crm.intercept = lambda _: None
    sync(penstock)
    assert crm.names() == {1: "new", 3: "new"}


def test_a_mass_delete_is_held(penstock, crm, shop):
    push(penstock, crm)
    sync(penstock)
    crm.news()
    shop("DELETE FROM customers")
    assert sync(penstock, code=1)["status"] == "held"
    assert crm.news() == []
    assert sync(penstock, command="approve")["deleted"] == 3
    assert crm.rows == {}


def test_a_review_sends_nothing_and_an_undo_sends_the_way_back(penstock, crm, shop):
    push(penstock, crm)
    sync(penstock)
    before = crm.names()
    crm.news()
    shop("UPDATE customers SET name = 'new' WHERE id = 1; UPDATE customers SET id = 4 WHERE id = 2")
    assert "Inserts: 1. Updates: 1. Deletes: 1." in sync(penstock, "--review", code=1)["error"]
    assert "new" in penstock.call("review", penstock.file).stdout
    assert crm.news() == []
    sync(penstock, command="approve")
    assert crm.names() == {1: "new", 3: "Edsger", 4: "Grace"}
    sync(penstock, command="undo")
    assert crm.names() == before


def test_the_undo_of_a_first_sync_deletes_what_it_sent(penstock, crm, shop):
    push(penstock, crm)
    sync(penstock)
    sync(penstock, command="undo")
    assert crm.names() == {}


def test_flags_delete_and_hashed_fields_go_hashed(penstock, crm, shop):
    shop("ALTER TABLE customers ADD gone INTEGER; UPDATE customers SET gone = (id = 3)")
    push(penstock, crm, objects=[{"name": "customers", "deleted_flag": "gone", "fields": {"email": "hash"}}])
    sync(penstock)
    assert len(crm.rows[1]["email"]) == 44
    shop("UPDATE customers SET gone = 1 WHERE id = 2")
    sync(penstock)
    assert crm.news() == ["PUT /customers/1", "PUT /customers/2", "DELETE /customers/2"]


def test_a_hashed_key_is_not_kept_in_clear(penstock, crm, shop):
    push(penstock, crm, {}, [{"name": "customers", "key": ["name"], "fields": {"name": "hash"}}])
    crm.intercept = lambda _: {}
    assert sync(penstock)["loaded"] == 3
    assert not any(b"Edsger" in file.read_bytes() for file in penstock.home.rglob("*") if file.is_file())


def test_objects_have_their_own_requests_and_need_no_key(penstock, crm, shop):
    shop("CREATE TABLE visits (page TEXT); INSERT INTO visits VALUES ('a'), ('a'), ('b')")
    own = {"visits": {"upsert": {"method": "POST", "path": "/any/{{ $object }}/{{ page }}"}}}
    push(penstock, crm, {**BY_ID, "per_object": own}, ["customers", "visits"])
    penstock.sync()
    assert crm.news().count("POST /any/visits/a") == 2
    shop("DELETE FROM visits WHERE page = 'b'; INSERT INTO visits VALUES ('a')")
    penstock.sync()
    assert crm.news() == ["POST /any/visits/a"]


def test_the_connection_test_sends_no_row(penstock, crm):
    penstock.call("connection", "add", "crm", "http", f"url={crm.url}")
    for status, code in [(405, 0), (401, 1)]:
        crm.intercept = lambda _, status=status: Reply("", status)
        assert penstock.call("connection", "test", "crm", "--as", "destination").returncode == code
    assert crm.news() == ["HEAD /"] * 2


def test_push_into_http(penstock, crm, shop):
    penstock.file = penstock.folder / "push.sql"
    penstock.file.write_text(f"""
        CONNECTION [shop] TYPE sqlite (path = 'shop.db');
        CONNECTION [crm] TYPE http (url = '{crm.url}');
        SELECT * FROM DB [shop] TABLE 'customers';
        CAPTURE 'customers';
        LOAD FROM 'customers';
        PUSH INTO HTTP [crm] UPSERT (path = '/bulk', body = '{{"records": {{{{ . }}}} }}')
            DELETE (path = '/customers/{{{{ id }}}}') BATCH SIZE 2 DLQ_ON_ERROR;
    """)
    sync(penstock)
    shop("DELETE FROM customers WHERE id = 2")
    sync(penstock)
    assert crm.news() == ["POST /bulk", "POST /bulk", "DELETE /customers/2"]


def test_an_exported_script_goes_on_where_the_file_left_off(penstock, crm, shop):
    push(
        penstock, crm, {**BY_ID, "per_object": {"customers": {"upsert": {"body": '{"name":\n {{ name }}}'}}}}
    )
    sync(penstock)
    crm.news()
    script = penstock.call("export", penstock.file).stdout
    assert "PUSH INTO HTTP" in script
    penstock.file = penstock.folder / "test.sql"
    penstock.file.write_text(script)
    shop("UPDATE customers SET name = 'new' WHERE id = 2")
    sync(penstock)
    assert crm.news() == ["PUT /customers/2"]


def test_the_record_of_what_was_sent_keeps_its_format(penstock, crm, shop):
    shop("CREATE TABLE plain (n INTEGER); INSERT INTO plain VALUES (5), (5)")
    push(penstock, crm, {"url": crm.url + "/any"}, ["customers", "plain"])
    penstock.sync()
    rows = []
    for path in penstock.home.glob("**/sent/*.sqlite"):
        with closing(sqlite3.connect(path)) as ledger:
            rows += ledger.execute("SELECT lower(hex(id)), key, lower(hex(digest)) FROM sent").fetchall()
    assert sorted(rows)[:3] == [  # as the first release wrote them
        ("2331234313bca9dcee87b51a4e92eef5f99fb9", b"{}", "27d9c93deaed4ed77b24f7b4a4be89a2"),
        ("2332234313bca9dcee87b51a4e92eef5f99fb9", b"{}", "27d9c93deaed4ed77b24f7b4a4be89a2"),
        ("313a31", b'{"id":1}', "a70de35afcb8887147ca77f3588e118e"),
    ]


@pytest.mark.parametrize("at_first", [True, False])
@pytest.mark.parametrize("how", ["logs", "hash"])
def test_the_record_of_what_was_sent_is_encrypted_with_the_logs(penstock, crm, shop, how, at_first):
    def define(protects):
        fields = {"email": "hash"} if protects and how == "hash" else {}
        objects = [
            {"name": "customers", "key": ["name"], "cursor": "version", "sweep": "always", "fields": fields}
        ]
        settings = {
            "upsert": {"path": "/any/{{ name }}", "body": "{{ version }}"},
            "delete": {"method": "POST", "path": "/any/gone/{{ name }}"},
        }
        push(penstock, crm, settings, [*objects, "plain"], logs={"encrypt": protects and how == "logs"})

    shop(
        "CREATE TABLE plain (name TEXT, version INTEGER); INSERT INTO plain VALUES ('Grace', 5), ('Grace', 5)"
    )
    define(at_first)
    penstock.sync()
    assert len(crm.news()) == 5
    define(True)
    penstock.sync()
    assert crm.news() == []
    assert not any(b"Grace" in path.read_bytes() for path in penstock.home.glob("**/sent/*"))
    shop("DELETE FROM customers WHERE id = 2; UPDATE customers SET version = 2 WHERE id = 1")
    define(False)
    penstock.sync()
    assert crm.news() == ["POST /any/gone/Grace", "POST /any/Ada"]


def test_dead_letters_have_a_limit_and_nothing_is_lost_at_it(penstock, crm, shop):
    push(penstock, crm, on_error="dead_letter", logs={"encrypt": True})
    shop("UPDATE customers SET name = 'bad' WHERE id = 1")
    sync(penstock)

    def in_workspace(sql):
        with closing(sqlite3.connect(penstock.home / "workspace.sqlite")) as workspace:
            workspace.executescript(sql)

    in_workspace("""DROP INDEX dead_letters_by_destination;
        WITH RECURSIVE n(i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM n WHERE i < 1000000)
        INSERT INTO dead_letters SELECT NULL, 'test', 'x', '', 1, 1, 1, 0, x'' FROM n""")
    shop("UPDATE customers SET name = 'bad' WHERE id = 2")
    assert "no room for more dead letters" in sync(penstock, code=1)["error"]
    in_workspace("DELETE FROM dead_letters WHERE id = (SELECT max(id) FROM dead_letters)")
    assert sync(penstock)["rejected"] == 2
