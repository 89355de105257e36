"""Pages may count from 0 or from 1, and few APIs say which."""

import itertools

import pytest
from rest.api import Api, define, numbered

from kit.fake import Reply

RECORDS = numbered(*range(7))


def part(index, records=RECORDS):
    return {"data": records[index * 3 : index * 3 + 3], "total": len(records)}


def number(request):
    return int(request.query["page"])


@pytest.mark.parametrize("key", [["id"], None])
@pytest.mark.parametrize("more", [{}, {"total": "total"}])
@pytest.mark.parametrize("count", [2, 7])
def test_page_zero_is_not_lost(penstock, serve, key, more, count):
    api = serve(Api(items=lambda request: part(number(request), RECORDS[:count])))
    define(penstock, api, key=key, paging={"type": "page", **more})
    assert penstock.sync()["items"]["extracted"] == count
    assert penstock.live("items", "id") == list(range(count))


@pytest.mark.parametrize("key", [["id"], None])
@pytest.mark.parametrize(
    "zero",
    [part(0), {"data": []}, {"data": RECORDS}, {"error": "No such page"}, Reply({}, 400), Reply({}, 500)],
)
def test_pages_that_count_from_one_come_once(penstock, serve, key, zero):
    api = serve(Api(items=lambda request: part(number(request) - 1) if number(request) else zero))
    define(penstock, api, source={"retries": 0}, key=key, paging={"type": "page", "total": "total"})
    assert penstock.sync()["items"]["extracted"] == 7
    assert penstock.live("items", "id") == list(range(7))


def test_a_passing_fault_is_no_sign_that_page_zero_is_missing(penstock, serve):
    api = serve(Api(items=lambda request: part(number(request))))
    api.intercept = lambda _: Reply({}, 503) if len(api.requests) == 1 else None
    define(penstock, api, source={"retries": 0}, paging={"type": "page"})
    assert penstock.sync()["items"]["loaded"] == 7


def test_records_that_differ_in_each_reply_need_a_key_or_a_start(penstock, serve):
    stamps = itertools.count()

    def items(request):
        return {
            "data": [{**each, "stamp": next(stamps)} for each in part(max(number(request) - 1, 0))["data"]]
        }

    api = serve(Api(items=items))
    define(penstock, api, key=None, paging={"type": "page"})
    assert "start: 1" in penstock.sync(code=1)["items"]["error"]
    define(penstock, api, paging={"type": "page"})
    assert penstock.sync()["items"]["extracted"] == 7


def test_a_start_that_is_given_is_not_questioned(penstock, serve):
    api = serve(Api(items=lambda request: part(number(request) - 1)))
    define(penstock, api, paging={"type": "page", "start": 1})
    penstock.sync()
    assert api.queries("page") == ["1", "2", "3", "4"]


def test_one_parent_with_records_settles_it_for_the_others(penstock, serve):
    lists = {"a": [], "b": RECORDS[:4], "c": RECORDS[4:]}
    api = serve(Api(items=lambda request: part(number(request), lists[request.query["of"]])))
    each = {"each": {"values": "a, b, c"}, "params": {"of": "{{ $parent }}"}}
    define(penstock, api, paging={"type": "page"}, **each)
    penstock.sync()
    assert penstock.live("items", "id") == list(range(7))
    assert [number(request) for request in api.requests if request.query["of"] == "c"] == [0, 1]
