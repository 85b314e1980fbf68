"""The `auto` speed, which makes a part take about half a minute.

It starts gently and doubles up to a cruising speed, which is all that part 1 needs. Past the first
thousand grains it grows with the pile, so that a pyramid widens steadily and not all at once.
"""

from math import log, pow

SECONDS = 29
"""How long it takes until the last grain is released. A small pour is over sooner."""
START = 2.0
"""The first speed, in grains a second."""

FASTEST_EXACT = 60
"""The most grains a second that are shown one by one. Any faster, and a stream would move over
three rows a frame."""

_GROWTH = log(2) / 1.25  # The speed doubles every 1.25 seconds.
_STEADY_GRAINS = 1200  # More than a real part 1 has.
_SWELL = 0.8  # Past that, the speed grows as this power of the pile.


def auto_speed(total: int, poured: float, ramp_start: int = 0) -> float:
    """Grains a second, once so many of the total have been poured."""
    on_ramp = max(poured - ramp_start, 0)
    return min(START + _GROWTH * on_ramp, _cruising_speed(total) * _swell(poured))


def is_exact(total: int) -> bool:
    """Whether every grain can be shown, or it takes a time lapse."""
    return auto_speed(total, total) <= FASTEST_EXACT


def _swell(poured: float) -> float:
    """How many times the cruising speed a pile of so many grains calls for."""
    return pow(max(poured / _STEADY_GRAINS, 1), _SWELL)


def _cruising_speed(total: int) -> float:
    """The speed before any swelling at which so many grains take `SECONDS`."""
    # A grain counts for less by as much as the speed has swollen: this is the sum of 1 / swell.
    steady = min(total, _STEADY_GRAINS)
    work = steady + (total / _swell(total) - steady) / (1 - _SWELL)
    speed_up = max(work / SECONDS / START, 1)
    seconds_lost_on_the_ramp = max(log(speed_up) - 1, 0) / _GROWTH
    return max(work / (SECONDS - seconds_lost_on_the_ramp), START)
