"""The grains in the air.

Release grains at least two ticks apart, and move each one row a tick. They then rest just where
they would if poured one at a time, and all of them lie on the path of the foremost. So a stream
needs no simulation of its own: it is one fall, and how far along it each grain is.
"""

from collections.abc import Iterator, Sequence
from itertools import accumulate, cycle
from math import ceil
from typing import NamedTuple

from sandtui.core.timeline import Fall, Timeline
from sandtui.draw.lens import Axis

GAPS = (3, 3, 4, 2, 2, 2, 3, 5)
"""Rows from each grain to the next. Were they equal, a fast stream would seem to run backwards.

Of all such patterns, this one looks least like itself when it is shifted.
"""
MEAN_GAP = sum(GAPS) / len(GAPS)

FRAME_MS = 40
"""Of a GIF."""

_RECENT_SECONDS = 0.4
_PERIOD = sum(GAPS)
_PATTERN = frozenset(row % _PERIOD for row in accumulate(GAPS))


def gaps() -> Iterator[float]:
    """Each gap in turn, as a share of the mean."""
    return (gap / MEAN_GAP for gap in cycle(GAPS))


class ExactStream(NamedTuple):
    """Every grain in the air, each just where it is."""

    fall: Fall
    airborne: Sequence[int]
    """The moves made by each grain in the air, foremost first."""
    gap: float
    """The mean number of rows between them."""

    def grains(self, axis: Axis, rows: range) -> Iterator[tuple[Fall, int]]:
        """Where pixels are coarse only every so many are shown, to keep them apart."""
        step = ceil(MEAN_GAP * axis.tiles / axis.pixels / self.gap)
        if len(self.airborne) <= step + 1:
            step = 1
        return ((self.fall, moves) for moves in self.airborne[(1 - self.fall.grain) % step :: step])


class TimeLapse(NamedTuple):
    """Too fast to show each grain: some run down at an easy pace, while the pile races ahead."""

    falls: Sequence[Fall]
    phase: int
    """How many pixels they have moved."""

    def grains(self, axis: Axis, rows: range) -> Iterator[tuple[Fall, int]]:
        ys = [axis.tiles_of(row)[0] for row in rows if (self.phase - row) % _PERIOD in _PATTERN]
        return ((f, y - f.top) for f in self.falls for y in ys if 0 <= y - f.top <= f.moves)


def widest_falls(timeline: Timeline, moment: int, speed: float) -> list[Fall]:
    """The next grain's fall, and those of the recent grains that went furthest left and right.

    On a pyramid the next fall changes sides many times a second. The other two hold steady.
    """
    recent = min(int(speed * _RECENT_SECONDS), 4 * timeline.box.height)
    grains = {moment + 1, *timeline.outermost(range(max(moment - recent, 0) + 1, moment + 1))}
    return [fall for grain in sorted(grains) if (fall := timeline.fall(grain))]
