"""Several schedulers on one workspace, in processes that share a clock which the test moves."""

import time
from itertools import pairwise

from kit.brokers import wait_until

NAMES = [f"{kind}{number}" for kind in ("cron", "every") for number in range(6)]


class Minutes:
    def __init__(self, site, faketime):
        self.site = site
        self.file = site.penstock.folder / "clock"
        self.first = (int(time.time()) // 60 + 1) * 60
        self.count = 1
        self.deadline = time.monotonic() + 180
        self.set(self.first)
        site.penstock.env |= {
            "LD_PRELOAD": faketime,
            "FAKETIME_TIMESTAMP_FILE": str(self.file),
            "FAKETIME_NO_CACHE": "1",
            "FAKETIME_DONT_FAKE_MONOTONIC": "1",
            "FAKETIME_FORCE_MONOTONIC_FIX": "0",
        }

    def set(self, now):
        draft = self.file.with_name("next")
        draft.write_text(f"{now - time.time():+.3f}")
        draft.replace(self.file)

    def starts(self):
        """In seconds from the first minute. What a stop canceled is to be fired again."""
        with self.site.workspace() as workspace:
            rows = workspace.execute(
                "SELECT pipeline, started FROM syncs WHERE status != 'canceled'"
            ).fetchall()
        return {name: sorted(at / 1000 - self.first for each, at in rows if each == name) for name in NAMES}

    def finish(self):
        wait_until(lambda: min(map(len, self.starts().values())) >= self.count, 40)

    def next(self, amid=None):
        """Goes to just over a poll before the next minute, so that all schedulers wake at the same instant."""
        self.set(self.first + 60 * self.count - 2.1)
        self.count += 1
        while amid and max(map(len, self.starts().values())) < self.count:
            assert time.monotonic() < self.deadline
            time.sleep(0.002)
        if amid:
            amid()
        self.finish()


def window(site, name):
    """A second window would hand over to the first, if it found its socket."""
    (site.penstock.folder / name).mkdir()
    return site.start("-platform", "offscreen", TMPDIR=str(site.penstock.folder / name))


def test_no_schedule_fires_twice_and_none_is_missed(site, faketime):
    for name in NAMES:
        site.ask("resume", site.write(name, schedule={"cron": "* * * * *"} if "cron" in name else "1m"))
    minutes = Minutes(site, faketime)

    # Neither window leaves anything to the other, so they race for every sync.
    one, _ = window(site, "a"), window(site, "b")
    minutes.finish()
    minutes.next()
    minutes.next(amid=one.kill)

    # The agent does it all, until it leaves.
    agent = site.agent()
    agent.wait_for("in_charge")
    minutes.next()
    wait_until(lambda: {event["pipeline"] for event in agent.events("sync")} == set(NAMES), 20)
    minutes.next(amid=agent.stop)
    agent = site.agent()
    agent.wait_for("in_charge")
    minutes.next(amid=agent.kill)

    for name, starts in minutes.starts().items():
        assert [int(at // 60) for at in starts] == list(range(minutes.count)), name
        assert "cron" in name or all(later - earlier >= 59.999 for earlier, later in pairwise(starts)), name
