"""Lists that are paged by offset or number, and change while they are read."""

import pytest
from rest.api import Api, define, numbered


@pytest.fixture(params=["offset", "page"])
def moving(request, penstock, serve):
    """Syncs nine records, three to a page. `change` is made once, just before the second page."""
    records = numbered(*range(9))
    changes = []

    def items(asked):
        start = int(asked.query[request.param]) * (3 if request.param == "page" else 1)
        if start == 3 and changes:
            changes.pop()(records)
        return {"data": records[start : start + 3]}

    api = serve(Api(items=items))
    define(penstock, api, paging={"type": request.param, "start": 0})

    def sync(change=None):
        changes[:] = [change] if change else []
        api.requests.clear()
        return penstock.sync()["items"]

    sync.records, sync.api = records, api
    return sync


def test_an_edit_that_moves_a_record_loses_none(penstock, moving):
    moving(lambda records: records.append(records.pop(0)))
    assert penstock.live("items", "id") == list(range(9))
    assert moving(lambda records: records.insert(0, records.pop(5)))["deleted"] == 0


def test_a_delete_on_an_earlier_page_flags_no_other(penstock, moving):
    moving()
    assert moving(lambda records: records.pop(0))["deleted"] == 0
    assert moving()["deleted"] == 1
    assert penstock.live("items", "id") == list(range(1, 9))


def test_a_list_that_only_grows_is_read_once(moving):
    moving.records.pop()
    for place in 8, 0, None:
        moving()
        assert len(moving.api.requests) == len({request.target for request in moving.api.requests})
        moving.records.insert(place or 0, {"id": 100 + len(moving.records)})
