"""The `auto` speed, which makes a part take about half a minute.

It starts gently and doubles up to a cruising speed, which is all that part 1 needs. Past the first
thousand grains it grows with the pile, so that a pyramid widens steadily and not all at once.
"""

from math import log, pow

SECONDS = 29
"""Until the last grain is released. A small pour is over sooner."""
START = 2.0
"""Grains a second."""

FASTEST_EXACT = 60
"""Grains a second. Any faster, and a stream would move over three rows a frame."""

_GROWTH = log(2) / 1.25  # The speed doubles every 1.25 seconds.
_STEADY_GRAINS, _SWELL = 1200, 0.8


def auto_speed(total: int, poured: float, ramp_start: int = 0) -> float:
    """Grains a second, once so many of the total have been poured."""
    on_ramp = max(poured - ramp_start, 0)
    return min(START + _GROWTH * on_ramp, _cruising_speed(total) * _swell(poured))


def is_exact(total: int) -> bool:
    """Whether every grain can be shown, or it takes a time lapse."""
    return auto_speed(total, total) <= FASTEST_EXACT


def _swell(poured: float) -> float:
    return pow(max(poured / _STEADY_GRAINS, 1), _SWELL)


def _cruising_speed(total: int) -> float:
    # A grain counts for less by as much as the speed has swollen: this is the sum of 1 / swell.
    steady = min(total, _STEADY_GRAINS)
    work = steady + (total / _swell(total) - steady) / (1 - _SWELL)
    lost_on_the_ramp = max(log(max(work / SECONDS / START, 1)) - 1, 0) / _GROWTH
    return max(work / (SECONDS - lost_on_the_ramp), START)
