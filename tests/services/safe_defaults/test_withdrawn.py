"""What was undone or discarded is published nowhere afterwards."""

import copy
import sqlite3
from contextlib import closing

import pytest

SHOP = {"type": "sqlite", "path": "shop.db"}
FIRST = ["Ada", "Edsger", "Grace"]


def names(job):
    with closing(sqlite3.connect(job.file.with_suffix(".db"))) as database:
        return sorted(row[0] for row in database.execute("SELECT name FROM customers"))


def job_of(penstock, name, source, objects=None):
    job = copy.copy(penstock)
    job.file = penstock.folder / f"{name}.yaml"
    job.pipeline(source, objects, name=name, destinations=[{"type": "sqlite", "path": f"{name}.db"}])
    return job


@pytest.fixture(params=["compare", "full"])
def jobs(request, penstock, shop):
    direct = job_of(penstock, "direct", SHOP, [{"name": "customers", "sync": request.param}])
    writer = job_of(penstock, "writer", {"type": "changelog", "job": "direct"})
    direct.sync()
    writer.sync()
    shop("UPDATE customers SET name = 'oops' WHERE id = 1")
    return direct, writer


def withdraw(job, how):
    if how == "undo":
        job.sync()
    else:
        job.sync("--review", code=1)
    assert job.call(how, job.file).returncode == 0


def mend(shop, direct, writer):
    shop("UPDATE customers SET name = 'Ada L.' WHERE id = 1")
    for job in direct, writer:
        job.sync()
        job.sync(command="replay")
        assert names(job) == ["Ada L.", "Edsger", "Grace"]


@pytest.mark.parametrize("how", ["undo", "discard"])
def test_by_the_source_job(shop, jobs, how):
    direct, writer = jobs
    withdraw(direct, how)
    direct.sync(command="replay")
    assert "left out" in str(writer.sync())
    writer.sync(command="replay")
    assert names(direct) == names(writer) == FIRST
    mend(shop, direct, writer)


@pytest.mark.parametrize("how", ["undo", "discard"])
def test_by_the_writer(shop, jobs, how):
    direct, writer = jobs
    direct.sync()
    withdraw(writer, how)
    for command in ["run"], ["replay"], ["resync", "customers"]:
        writer.sync(*command[1:], command=command[0])
        assert names(writer) == FIRST, command
    mend(shop, direct, writer)


def test_a_writers_hold_goes_with_the_logs(jobs):
    direct, writer = jobs
    direct.sync()
    writer.sync("--review", code=1)
    direct.sync(command="undo")
    writer.sync(command="approve")
    assert names(writer) == FIRST
    assert "Nothing is held" in writer.call("review", writer.file).stdout
