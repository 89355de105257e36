"""Settings that are left out, mistyped or written as other tools have them."""

import itertools

import pytest
from rest.api import TOKEN_PAGING, Api, by_token, define, numbered

from kit.fake import Reply

TWO = numbered(1, 2)


@pytest.mark.parametrize(
    ("reply", "settings", "sign"),
    [
        ({"data": TWO, "meta": {"next": "a"}}, {}, "meta.next"),
        ({"data": TWO, "has_more": True}, {}, "has_more"),
        ({"data": TWO, "totalCount": 3}, {}, "totalCount"),
        (Reply(TWO, headers={"Link": '</items?page=2>; rel="next"'}), {"records": None}, "Link"),
        ({"data": TWO, "meta": {"next_cursor": "a"}}, {"paging": TOKEN_PAGING}, "meta.next_cursor"),
        ({"data": TWO, "next": "/items?page=2"}, {"paging": {"type": "link"}}, "next"),
        ({"data": TWO, "hasMore": True}, {"paging": {"type": "page", "more": "has_more"}}, "hasMore"),
    ],
)
def test_pages_that_would_go_unread_fail_the_run(penstock, serve, reply, settings, sign):
    api = serve(Api(items=reply))
    define(penstock, api, **settings)
    assert f'"{sign}" tells of more pages' in penstock.sync(code=1)["items"]["error"]
    define(penstock, api, **settings | {"paging": {"type": "first"}})
    assert penstock.sync()["items"]["loaded"] == 2


@pytest.mark.parametrize(
    "rest", [{"next": None, "total": 2}, {"next_cursor": "a", "has_more": False}, {"next": {"href": None}}]
)
def test_an_only_page_needs_no_paging(penstock, serve, rest):
    define(penstock, serve(Api(items={"data": [{"id": 1, "next": 2}, {"id": 2}], **rest})))
    assert penstock.sync()["items"]["loaded"] == 2


def test_pages_that_count_from_zero_are_noticed(penstock, serve):
    def items(request):
        page = int(request.query["page"])
        return {"data": numbered(0, 1, 2)[page : page + 1], "first": page == 0}

    api = serve(Api(items=items))
    define(penstock, api, paging={"type": "page", "start": 1})
    assert "start: 0" in penstock.sync(code=1)["items"]["error"]
    define(penstock, api, paging={"type": "page"})
    assert penstock.sync()["items"]["loaded"] == 3


def test_a_token_that_is_ignored_ends_the_read_though_each_is_new(penstock, serve):
    tokens = itertools.count(1)
    api = serve(Api(items=lambda _: {"data": TWO, "meta": {"next": next(tokens)}}))
    define(penstock, api, paging=TOKEN_PAGING)
    assert "same page twice" in penstock.sync(code=1)["items"]["error"]


@pytest.mark.parametrize(
    ("records", "following"),
    [("$.data", "$.meta.next"), ("$.data[*]", "meta.next"), ("data[]", "links[0].to")],
)
def test_paths_as_other_tools_write_them(penstock, serve, records, following):
    def items(request):
        page = by_token(numbered(1, 2, 3), 2)(request)
        return page | {"links": [{"to": page["meta"]["next"]}]}

    define(penstock, serve(Api(items=items)), records=records, paging=TOKEN_PAGING | {"next": following})
    penstock.sync()
    assert penstock.live("items", "id") == [1, 2, 3]


@pytest.mark.parametrize(
    ("reply", "settings", "words"),
    [
        ({"error": True, "message": "Slow\x1b[2J down", "data": []}, {}, "Slow [2J down"),
        ({"error": "Slow down"}, {"records": None, "key": None}, "Slow down"),
        ({"notice": "Back soon"}, {"records": None, "key": None, "paging": {"type": "link"}}, "not a list"),
    ],
)
def test_an_error_is_not_taken_for_records(penstock, serve, reply, settings, words):
    define(penstock, serve(Api(items=reply)), **settings)
    assert words in penstock.sync(code=1)["items"]["error"]


def test_a_single_record_may_have_a_field_named_error(penstock, serve):
    define(penstock, serve(Api(items={"id": 1, "error": "disk full"})), records=None)
    penstock.sync()
    assert penstock.live("items", "error") == ["disk full"]


def family(penstock, api, parent=None, **child):
    projects = {"name": "projects", "path": "/projects", "key": ["code"], **(parent or {})}
    tasks = {"name": "tasks", "path": "/tasks/{{ $parent.code }}", "key": ["_parent", "id"], **child}
    penstock.pipeline({"type": "http", "url": api.url}, [projects, {"each": {"parent": "projects"}, **tasks}])


PROJECTS = [{"kind": "project", "code": code, "at": "2024-01-01T00:00:00Z"} for code in "ab"]


def test_parents_are_told_apart_by_their_key(penstock, serve):
    family(penstock, serve(Api(projects=PROJECTS, tasks=numbered(1))))
    penstock.sync()
    assert penstock.live("tasks", "_parent, id") == [("a", 1), ("b", 1)]


@pytest.mark.parametrize(
    ("child", "words"),
    [
        ({"path": "/tasks/{{ $parent.id }}"}, '"code"'),
        ({"path": "/tasks", "params": {"project": "{{ $parent.id }}"}}, "$parent.id has no value"),
        ({"path": "/tasks/{{ code }}"}, "is empty"),
    ],
)
def test_a_parents_field_that_is_not_there_is_named(penstock, serve, child, words):
    family(penstock, serve(Api(projects=PROJECTS, tasks=numbered(1))), **child)
    assert words in penstock.sync(code=1)["tasks"]["error"]


def test_a_parents_hashed_key_does_not_reach_its_children_in_clear(penstock, serve):
    api = serve(Api(projects=PROJECTS, tasks=numbered(1)))
    family(penstock, api, {"fields": {"code": "hash"}})
    assert "protected" in penstock.sync(code=1)["tasks"]["error"]
    family(penstock, api, {"fields": {"code": "hash"}}, fields={"_parent": "hash"})
    penstock.sync()
    assert penstock.live("tasks", "_parent") == penstock.live("projects", "code")


def test_each_parent_may_count_for_itself(penstock, serve):
    tasks = {"a": numbered(100), "b": numbered(1)}

    def newer(request):
        return [task for task in tasks[request.path[-1]] if task["id"] >= int(request.query.get("since", 0))]

    family(penstock, serve(Api(projects=PROJECTS, tasks=newer)), cursor="id", since_param="since")
    penstock.sync()
    tasks["b"] += numbered(2)
    penstock.sync()
    assert penstock.live("tasks", "id") == [1, 2, 100]


def test_the_children_of_an_unchanged_parent_are_read(penstock, serve):
    tasks = [{"id": 1, "at": "2024-06-01T00:00:00Z"}]

    def since(records):
        return lambda request: [each for each in records if each["at"] >= request.query.get("since", "")]

    changes = {"cursor": "at", "params": {"since": "{{ $cursor }}"}}
    family(penstock, serve(Api(projects=since(PROJECTS), tasks=since(tasks))), changes, **changes)
    penstock.sync()
    tasks.append({"id": 2, "at": "2024-07-01T00:00:00Z"})
    assert penstock.sync()["tasks"]["loaded"] == 2


def test_a_value_stays_text_in_a_form(penstock, serve):
    api = serve(Api(items={"data": TWO}))
    define(penstock, api, each={"values": ["a&all=1"]}, body="shop={{ $parent }}&n=2")
    penstock.sync()
    assert api.requests[0].form == {"shop": "a&all=1", "n": "2"}
    assert api.requests[0].headers["Content-Type"] == "application/x-www-form-urlencoded"


def test_another_filter_in_the_connection_reads_it_whole(penstock, serve):
    api = serve(Api(items={"data": [{"id": 1, "at": 5}]}))
    for source in [
        {},
        {},
        {"url": f"{api.url}?team=2"},
        {"url": f"{api.url}?team=2", "headers": {"X-Org": "b"}},
    ]:
        define(penstock, api, source=source, cursor="at", since_param="since")
        penstock.sync()
    assert api.queries("since") == [None, "5", None, None]


def test_a_raw_reply_is_never_mangled(penstock, serve):
    api = serve(Api(items=Reply(b"gr\xfc\xdf", headers={"Content-Type": "text/plain; charset=ISO-8859-1"})))
    define(penstock, api, raw=True, records=None, key=None)
    penstock.sync()
    api.paths["items"].headers = {"Content-Type": "text/plain"}
    assert "not UTF-8" in penstock.sync(code=1)["items"]["error"]
    assert penstock.live("items", "payload") == ["grüß"]


@pytest.mark.parametrize("key", [None, ["id"]])
def test_a_wrapped_list_is_not_loaded_as_one_row(penstock, serve, key):
    api = serve(Api(items={"data": [{"id": 1}, {"id": 2}], "error": None}))
    define(penstock, api, records=None, key=key)
    error = penstock.sync(code=1)["items"]["error"]
    assert ": data." in error and '"records"' in error
    define(penstock, api, records=".", key=None)
    assert penstock.sync()["items"]["loaded"] == 1


def test_a_body_may_be_a_mapping(penstock, serve):
    api = serve(Api(items={"data": [{"id": 1}]}))
    body = {"filter": {"state": "open", "ids": [1, 12345678901234567890], "zip": "01"}, "all": "{{ $whole }}"}
    define(penstock, api, body=body)
    penstock.sync()
    assert api.requests[0].json == {**body, "all": "true"}
