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
from sandtui.draw.axis import Axis

GAPS = (3, 3, 4, 2, 2, 2, 3, 5)
"""Rows from each grain to the next. Were they equal, a fast stream would seem to run backwards.

Of all such patterns, this one looks least like itself when it is shifted.
"""
MEAN_GAP = sum(GAPS) / len(GAPS)

FRAME_MS = 40
"""The milliseconds for which a GIF shows each frame of a stream."""

_PERIOD = sum(GAPS)
_ROWS_WITH_A_GRAIN = frozenset(row % _PERIOD for row in accumulate(GAPS))
"""Where the grains lie in one round of `GAPS`, which takes `_PERIOD` rows."""

_RECENT_SECONDS = 0.4
# A coat of sand on both slopes of a pyramid is two grains a row. Two coats take in both its feet.
_MOST_RECENT_GRAINS_A_ROW = 4


def gaps() -> Iterator[float]:
    """Each of `GAPS` as a share of their mean, round and round for ever."""
    return (gap / MEAN_GAP for gap in cycle(GAPS))


class ExactStream(NamedTuple):
    """Every grain in the air, each just where it is."""

    fall: Fall
    """The fall of the foremost grain."""
    airborne: Sequence[int]
    """The moves made by each grain in the air, foremost first."""
    gap: float
    """The mean number of rows from one grain to the next."""

    def grains(self, axis: Axis, rows: range) -> Iterator[tuple[Fall, int]]:
        """The grains to draw, each as a fall and its moves along it. Some may lie outside `rows`.

        Where the axis is so coarse that they would merge, only every so many are drawn. They are
        picked by their numbers, so that the same ones show from frame to frame.
        """
        gap_wanted = MEAN_GAP * axis.tiles / axis.pixels  # In tiles, to make `MEAN_GAP` pixels.
        every = ceil(gap_wanted / self.gap)
        has_too_few_to_thin = len(self.airborne) <= every + 1
        if has_too_few_to_thin:
            every = 1
        first = (1 - self.fall.grain) % every  # Grain 1 shows, and every so many after it.
        return ((self.fall, moves) for moves in self.airborne[first::every])


class TimeLapse(NamedTuple):
    """A stream for a pour too fast to show each grain: some run down at an easy pace."""

    falls: Sequence[Fall]
    """The ways that they run down."""
    phase: int
    """How many pixels they have moved."""

    def grains(self, axis: Axis, rows: range) -> Iterator[tuple[Fall, int]]:
        """The grains to draw in these rows of pixels, each as a fall and its moves along it."""
        occupied = [row for row in rows if (self.phase - row) % _PERIOD in _ROWS_WITH_A_GRAIN]
        ys = [axis.tiles_of(row).start for row in occupied]
        for fall in self.falls:
            bottom = fall.top + fall.moves
            for y in ys:
                if fall.top <= y <= bottom:
                    yield fall, y - fall.top


Stream = ExactStream | TimeLapse


def widest_falls(timeline: Timeline, moment: int, speed: float) -> list[Fall]:
    """The next grain's fall, and those of the recent grains that went furthest left and right.

    On a pyramid the next fall changes sides many times a second. The other two hold steady.
    `speed`, in grains a second, sets how many count as recent.
    """
    most = _MOST_RECENT_GRAINS_A_ROW * timeline.box.height
    count = min(int(speed * _RECENT_SECONDS), most, moment)
    next_grain = moment + 1
    recent = range(next_grain - count, next_grain)
    grains = {next_grain, *timeline.outermost(recent)}
    falls = [timeline.fall(grain) for grain in sorted(grains)]
    return [fall for fall in falls if fall is not None]


def way_into_the_abyss(timeline: Timeline, rows: int) -> Fall | None:
    """The lost grain's fall, carried on for so many rows. None if the source is blocked."""
    lost = timeline.lost
    if lost is None:
        return None
    drift = timeline.puzzle.moves[0].value
    below = (lost.end.x + drift * row for row in range(1, rows + 1))
    return Fall(lost.grain, lost.top, [*lost.columns, *below])
