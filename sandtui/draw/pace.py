"""The `auto` speed: a grain a second at first, doubling steadily up to a cruising speed."""

from bisect import bisect_left
from functools import lru_cache
from math import log

SECONDS = 30
"""How long a part should take. A pour of fewer grains than this is over sooner."""

_START = 1.0  # Grains a second.
_GROWTH = log(2) / 1.25  # The speed doubles every 1.25 seconds.


def auto_speed(total: int, poured: float) -> float:
    """Grains a second, once so many of the total have been poured."""
    return min(_START + _GROWTH * poured, _cruising_speed(total))


@lru_cache
def _cruising_speed(total: int) -> float:
    def is_fast_enough(ramp_grains: int) -> bool:
        speed = _START + _GROWTH * ramp_grains
        return log(speed / _START) / _GROWTH + (total - ramp_grains) / speed <= SECONDS

    return _START + _GROWTH * bisect_left(range(total), True, key=is_fast_enough)
