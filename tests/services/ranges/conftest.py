import pytest
from ranges.shop import Shop

from kit import postgres


@pytest.fixture(scope="package")
def server():
    started = postgres.Server("--logical")
    started.sql(
        "ALTER SYSTEM SET autovacuum = off",
        "ALTER SYSTEM SET shared_preload_libraries = pg_stat_statements",
    )
    started.control("restart")
    started.sql("CREATE SCHEMA stats; CREATE EXTENSION pg_stat_statements SCHEMA stats")
    yield started
    started.close()


@pytest.fixture
def shop(server, penstock):
    made = Shop(server, penstock)
    yield made
    made.close()
