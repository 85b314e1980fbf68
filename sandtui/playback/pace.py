"""The `auto` speed, which makes a part take about half a minute.

It starts gently and doubles up to a cruising speed, which is all that part 1 needs. Past the first
thousand grains it grows with the pile, so that a pyramid widens steadily and not all at once.
"""

from bisect import bisect_left
from functools import lru_cache
from itertools import pairwise
from math import log

SECONDS = 29
"""Until the last grain is released. A small pour is over sooner."""
START = 2.0
"""Grains a second."""

FASTEST_EXACT = 60
"""Grains a second. Any faster, and a stream would move over three rows a frame."""

_GROWTH = log(2) / 1.25  # The speed doubles every 1.25 seconds.
_STEADY_GRAINS, _SWELL = 1200, 0.8
_SLICES = 200


def auto_speed(total: int, poured: float, ramp_start: int = 0) -> float:
    """Grains a second, once so many of the total have been poured."""
    return _speed(_cruising_speed(total), poured, max(poured - ramp_start, 0))


def is_exact(total: int) -> bool:
    """Whether every grain can be shown, or it takes a time lapse."""
    return auto_speed(total, total) <= FASTEST_EXACT


def _speed(cruising: float, poured: float, on_ramp: float) -> float:
    swell: float = max(poured / _STEADY_GRAINS, 1) ** _SWELL
    return min(START + _GROWTH * on_ramp, cruising * swell)


@lru_cache
def _cruising_speed(total: int) -> float:
    marks = [(total + 1) ** (n / _SLICES) - 1 for n in range(_SLICES + 1)]
    slices = [((first + last) / 2, last - first) for first, last in pairwise(marks)]
    speeds = [START * 1.02**n for n in range(700)]

    def is_fast_enough(cruising: float) -> bool:
        return sum(grains / _speed(cruising, at, at) for at, grains in slices) <= SECONDS

    return speeds[bisect_left(speeds, True, hi=len(speeds) - 1, key=is_fast_enough)]
