"""When the ticker ticks, on a clock that only its sleep and its work move."""

from itertools import pairwise

import pytest

from sandtui.ui.ticker import Ticker


class EnoughError(Exception):
    pass


async def times_of_ticks(monkeypatch, seconds_of_work):
    """When each tick begins, if the ticks take so long."""
    now = 100.0
    times = []

    async def sleep(seconds):
        nonlocal now
        now += seconds

    def work(_):
        nonlocal now
        times.append(now)
        if len(times) > len(seconds_of_work):
            raise EnoughError
        now += seconds_of_work[len(times) - 1]

    monkeypatch.setattr("sandtui.ui.ticker.sleep", sleep)
    monkeypatch.setattr("sandtui.ui.ticker.monotonic", lambda: now)
    ticker = Ticker(lambda: now, work)
    ticker.start()
    with pytest.raises(EnoughError):
        await ticker.run()
    return times


async def test_a_late_frame_is_followed_after_a_short_rest_and_the_pace_then_goes_on(monkeypatch):
    times = await times_of_ticks(monkeypatch, [0.002, 0.010, 0.020, 0.002])
    first, second, late, last = (later - earlier for earlier, later in pairwise(times))
    assert [first, second, last] == pytest.approx([1 / 60] * 3)
    rest = late - 0.020
    assert 0.001 < rest < 0.01


def test_after_a_stall_the_pour_goes_on_where_it_was():
    ticks = []
    ticker = Ticker(clock=iter([0, 0.1, 3600]).__next__, on_tick=ticks.append)
    ticker.start()
    ticker.tick()
    ticker.tick()
    usual, stalled = ticks
    assert usual == 0.1
    assert 0 < stalled < 0.5
