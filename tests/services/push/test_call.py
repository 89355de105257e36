"""The step that calls an API for each row."""

import json

import pytest
from push.crm import SHOP

from kit.fake import Fake, Reply, route


class Directory(Fake):
    @route("GET", "/people/(.+)")
    def person(self, _, name):
        if name == "Edsger":
            return Reply({"message": "Nobody of that name"}, 404)
        return '{"home": {"city": "' + name + ' town"}, "score": 12345678901234567890.5}'

    @route("POST", "/notes")
    def note(self, _):
        return Reply({"id": len(self.requests)}, 201)


@pytest.fixture
def api(serve, shop):
    return serve(Directory())


def plan(penstock, api, call, *later, side="steps", **more):
    steps = [{"call": {"type": "http", "url": api.url, **call}}, *later]
    penstock.pipeline(SHOP, [{"name": "customers", side: steps, **more}])


def output(penstock, *arguments):
    done = penstock.call(*arguments)
    return done.stdout + done.stderr


LOOK_UP = {"path": "/people/{{ name }}", "into": {"city": "home.city", "score": "$.score"}}


@pytest.mark.parametrize("side", ["steps", "write_steps"])
def test_adds_columns_and_asks_once_for_equal_rows(penstock, api, shop, side):
    shop("UPDATE customers SET name = 'Ada' WHERE id = 3")
    plan(penstock, api, LOOK_UP, side=side)
    penstock.sync()
    assert penstock.live("customers", "id, city") == [(1, "Ada town"), (2, "Grace town"), (3, "Ada town")]
    assert penstock.live("customers", "DISTINCT score") == ["12345678901234567890.5"]
    assert len(api.requests) == 2


@pytest.mark.parametrize("reply", [None, {"ok": False, "message": "Nobody of that name"}])
def test_a_refusal_fails_the_run_or_warns(penstock, api, reply):
    api.intercept = lambda request: reply if request.path.endswith("Edsger") else None
    plan(penstock, api, LOOK_UP)
    error = penstock.sync(code=1)["customers"]["error"]
    assert "id = 3" in error
    assert "Nobody of that name" in error
    plan(penstock, api, {**LOOK_UP, "else": "warn"})
    assert "Calls that were refused: 1" in json.dumps(penstock.sync())
    assert penstock.live("customers", "id, city")[2] == (3, None)


@pytest.mark.parametrize(
    ("later", "more"),
    [
        ([], {"fields": {"email": "hash"}}),
        ([{"rename": {"email": "mail"}}, {"mask": ["mail"]}], {}),
        ([], {"write_steps": [{"hash": ["email"]}]}),
    ],
)
def test_protected_fields_are_withheld_unless_revealed(penstock, api, later, more):
    plan(penstock, api, {"method": "POST", "path": "/notes"}, *later, **more)
    penstock.sync()
    assert api.requests[0].json == {"id": 1, "name": "Ada", "version": 1}

    naming = {"path": "/notes", "body": '{"to": {{ email }}}'}
    plan(penstock, api, naming, *later, **more)
    assert "would be sent in clear" in output(penstock, "run", penstock.file)
    assert len(api.requests) == 3

    plan(penstock, api, {**naming, "reveal": ["email"]}, *later, **more)
    penstock.sync()
    assert api.requests[3].json == {"to": "ada@example.com"}


def test_a_call_that_may_change_something_is_not_repeated(penstock, api):
    plan(penstock, api, {"method": "POST", "path": "/notes", "into": {"note": "id"}})
    api.intercept = lambda _: Reply("", 0)
    penstock.sync(code=1)
    assert len(api.requests) == 1
    api.intercept = lambda _: None
    penstock.sync()
    assert "safe: true" in output(penstock, "verify", penstock.file)
    assert len(api.requests) == 4


def test_a_script_and_its_preview(penstock, api):
    plan(
        penstock,
        api,
        {**LOOK_UP, "else": "warn"},
        {
            "call": {
                "type": "http",
                "url": api.url,
                "method": "POST",
                "path": "/notes",
                "into": {"note": "id"},
            }
        },
    )
    script = penstock.call("export", penstock.file).stdout
    penstock.file = penstock.folder / "test.sql"
    penstock.file.write_text(script)
    line = max(number for number, text in enumerate(script.splitlines(), 1) if text.startswith("CALL HTTP"))
    shown = output(penstock, "preview", penstock.file, "--line", line)
    for words in ["Grace town", "The preview calls the API", "The preview makes no call"]:
        assert words in shown
    assert {request.method for request in api.requests} == {"GET"}
    penstock.sync()
    assert penstock.live("customers", "count(note), count(city)") == [(3, 2)]


def test_a_copy_of_a_hashed_field_is_not_sent(penstock, api):
    call = {"call": {"type": "http", "url": api.url, "method": "POST", "path": "/notes"}}
    steps = [{"add": {"login": "lower(email)"}}, call, {"drop": ["login"]}]
    penstock.pipeline(SHOP, [{"name": "customers", "steps": steps, "fields": {"email": "hash"}}])
    penstock.sync()
    assert api.requests[0].json == {"id": 1, "name": "Ada", "version": 1}


def test_a_body_may_be_a_mapping(penstock, api):
    plan(penstock, api, {"path": "/notes", "body": {"about": {"name": "{{ name }}"}, "tries": 2}})
    penstock.sync()
    assert api.requests[0].json == {"about": {"name": "Ada"}, "tries": 2}
