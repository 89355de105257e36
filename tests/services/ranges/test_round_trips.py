"""What a sync costs when its source is far away."""

SIGN_IN = 3  # the start, and two steps of SCRAM
UNAWAITED = 2  # the commit, and goodbye


def trips(shop):
    shop.relay.reset()
    shop.penstock.sync()
    return shop.relay.trips - SIGN_IN - UNAWAITED


def test_a_small_table(shop):
    shop.table(rows=100)
    shop.pipeline("auto", sync="full")
    assert trips(shop) <= 3  # the catalog, the lock, the rows


def test_nothing_to_do(shop):
    shop.table(rows=100)
    shop.pipeline("auto", sync="incremental", cursor="version")
    shop.sync()
    assert trips(shop) <= 4  # and the open transactions
