import os
import random
import signal
import subprocess

import pytest
from rest.api import TOKEN_PAGING, Api, ago, by_token, define, numbered

from kit.fake import Reply


def test_H1_short_and_empty_pages_do_not_end_the_read(penstock, serve):
    pages = {None: (numbered(1, 2), "a"), "a": ([], "b"), "b": (numbered(3), "c"), "c": (None, None)}

    def items(request):
        assert request.query["limit"] == "100"
        data, following = pages[request.query.get("after")]
        return {"data": data, "meta": {"next": following}}

    api = serve(Api(items=items))
    define(penstock, api, paging={**TOKEN_PAGING, "size": 100, "size_param": "limit"})
    penstock.sync()
    assert penstock.live("items", "id") == [1, 2, 3]
    assert api.queries("after") == [None, "a", "b", "c"]


def test_D3_a_page_that_fails_flags_nothing(penstock, serve):
    api = serve(Api(items=by_token(numbered(*range(30)), 10)))
    define(penstock, api, source={"retries": 1}, paging=TOKEN_PAGING)
    penstock.sync()
    api.intercept = lambda request: Reply({}, 500) if request.query.get("after") == "20" else None
    assert "500" in penstock.sync(code=1)["items"]["error"]
    assert penstock.live("items", "id") == list(range(30))


@pytest.mark.parametrize("seed", range(8))
def test_every_kind_of_paging_gets_each_record_once(penstock, serve, seed):
    chance = random.Random(seed)
    records = numbered(*range(chance.choice([0, 1, 12, 37])))
    size = chance.randint(1, 6)  # less than is asked for

    def part(start):
        return records[start : start + size], start + size < len(records)

    def offset(request):
        return {"data": part(int(request.query["offset"]))[0], "total": len(records)}

    def page(request):
        data, more = part((int(request.query["page"]) - 1) * size)
        return {"data": data, "more": more}

    def link(request):
        start = int(request.query.get("from", 0))
        data, more = part(start)
        target = f"link?from={start + size}&x=a%2Bb"
        assert request.query.get("x", "a+b") == "a+b"
        header = f'</link>; rel="first", <{target}>; rel="next"' if more else '</link>; rel="first"'
        return Reply(
            {"data": data, "@odata.nextLink": more and f"{api.url}/{target}"}, headers={"Link": header}
        )

    def posted(request):
        data, more = part(int(request.json["after"] or 0))
        return {"data": data, "more": more}

    api = serve(Api(offset=offset, page=page, link=link, posted=posted))
    kinds = [
        ("offset", {"paging": {"type": "offset", "size": 10}}),
        ("offset", {"paging": {"type": "offset", "total": "total"}}),
        ("page", {"paging": {"type": "page"}}),
        ("page", {"paging": {"type": "page", "more": "more"}}),
        ("link", {"paging": {"type": "link"}}),
        ("link", {"paging": {"type": "link", "next": "@odata.nextLink"}}),
        (
            "posted",
            {
                "body": '{"after": {{ $page }}}',
                "paging": {"type": "token", "next": "$last.id + 1", "more": "more"},
            },
        ),
    ]
    objects = [
        {"name": f"t{number}", "path": path, "records": "data", "key": ["id"], **more}
        for number, (path, more) in enumerate(kinds if records else kinds[:-1])
    ]
    penstock.pipeline({"type": "http", "url": api.url}, objects)
    for name, run in penstock.sync().items():
        assert run["extracted"] == len(records), name
        assert penstock.live(name, "id") == list(range(len(records))), name


@pytest.mark.parametrize(
    "paging", [TOKEN_PAGING, {"type": "page", "start": 1}, {"type": "offset", "total": "total"}]
)
def test_paging_that_goes_round_fails(penstock, serve, paging):
    api = serve(Api(items={"data": numbered(1, 2), "meta": {"next": "same"}, "total": 4}))
    define(penstock, api, paging=paging)
    assert "same page twice" in penstock.sync(code=1)["items"]["error"]
    assert len(api.requests) == 2


def test_a_link_to_another_host_gets_no_credentials(penstock, serve):
    other = serve(Api(items={"data": numbered(2)}))
    api = serve(Api(items={"data": numbered(1), "next": f"{other.url}/items?page=2"}))
    source = {"url": f"{api.url}?key=k1", "auth": {"bearer": "t0ken"}, "headers": {"X-One": "h1"}}
    define(penstock, api, source=source, headers={"X-Two": "h2"}, paging={"type": "link", "next": "next"})
    penstock.sync()
    assert penstock.live("items", "id") == [1, 2]
    sent = [
        [request.headers[name] for name in ("Authorization", "X-One", "X-Two")]
        for request in api.requests + other.requests
    ]
    assert sent == [["Bearer t0ken", "h1", "h2"], [None, None, None]]
    assert (api.queries("key"), other.queries("key")) == (["k1"], [None])


@pytest.mark.parametrize(
    ("reply", "words"),
    [
        ({"ok": False, "error": "token_revoked", "data": []}, "token_revoked"),
        ({"errors": [{"message": "Too costly"}], "data": None}, "Too costly"),
        ({"notice": "down for repairs"}, 'no "data"'),
        (Reply("<html>Sign in</html>", headers={"Content-Type": "text/html"}), "web page"),
        (Reply('{"data": [{"id": 9}, {"id"'), "not valid JSON"),
        (Reply(""), "not valid JSON"),
    ],
)
def test_an_error_that_comes_as_200_is_not_the_last_page(penstock, serve, reply, words):
    api = serve(Api(items=by_token(numbered(*range(10)), 8)))
    define(penstock, api, source={"retries": 0}, paging=TOKEN_PAGING)
    penstock.sync()
    api.intercept = lambda request: reply if "after" in request.query else None
    assert words in penstock.sync(code=1)["items"]["error"]
    assert len(penstock.live("items", "id")) == 10


def test_a_capped_read_says_so_and_infers_no_deletes(penstock, serve):
    records = numbered(*range(5))
    api = serve(Api(items=lambda request: {"data": records[:6]}))
    define(penstock, api, cap=6)
    penstock.sync()
    records[:0] = numbered(10, 11, 12)
    done = penstock.call("run", penstock.file)
    assert done.returncode == 0 and "incomplete" in done.stderr
    assert penstock.live("items", "id") == [0, 1, 2, 3, 4, 10, 11, 12]


def test_a_list_that_shrinks_under_its_pages_infers_no_deletes(penstock, serve):
    records = numbered(*range(9))

    def items(request):
        start = int(request.query["offset"])
        return {"data": records[start : start + 3], "total": len(records)}

    api = serve(Api(items=items))
    define(penstock, api, paging={"type": "offset", "total": "total"})
    penstock.sync()
    api.intercept = lambda request: records.remove({"id": 0}) if request.query["offset"] == "3" else None
    assert penstock.sync()["items"]["deleted"] == 0  # id 3 was passed over
    api.intercept = lambda request: None
    penstock.sync()
    assert penstock.live("items", "id") == list(range(1, 9))


@pytest.mark.parametrize("on_cap", ["split", "restart"])
def test_windows_get_past_a_cap(penstock, serve, on_cap):
    records = [{"id": number, "at": ago(days=50 - number)} for number in range(50)]

    def items(request):
        since, until = request.query["since"], request.query["until"]
        return {"data": [each for each in records if since <= each["at"] < until][:7]}

    api = serve(Api(items=items))
    window = {"window": "30d", "earliest": ago(days=60)[:10], "since_param": "since", "until_param": "until"}
    define(penstock, api, cursor="at", cap=7, on_cap=on_cap, **window)
    penstock.sync()
    assert penstock.live("items", "id") == list(range(50))


@pytest.mark.parametrize("how", ["fails", "killed", "expires"])
def test_a_first_sync_resumes(penstock, serve, how):
    api = serve(
        Api(items=by_token([{"id": number, "mail": "hidden@example.com"} for number in range(100)], 10))
    )
    define(penstock, api, source={"retries": 0}, paging=TOKEN_PAGING, fields={"mail": "hash"})
    process = subprocess.Popen(
        [os.environ["PENSTOCK"], "run", penstock.file], env=penstock.env, stderr=subprocess.DEVNULL
    )

    def stumble(request):
        if request.query.get("after") == "70":
            if how == "killed":
                process.send_signal(signal.SIGKILL)
            return Reply({}, 503)

    api.intercept = stumble
    assert process.wait(30) != 0
    assert not any(b"hidden@" in file.read_bytes() for file in penstock.home.rglob("*") if file.is_file())
    api.requests.clear()
    api.intercept = lambda request: Reply({}, 400) if how == "expires" and len(api.requests) == 1 else None
    assert penstock.sync()["items"]["loaded"] == 100
    again = [None, *map(str, range(10, 100, 10))]
    assert api.queries("after") == (["70", *again] if how == "expires" else ["70", "80", "90"])
    assert list(penstock.home.rglob("pages")) == []
