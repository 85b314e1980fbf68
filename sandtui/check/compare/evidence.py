"""Whether the pictures and traces that a solver printed rule a known mistake out.

1. A mistake must draw just the rock that each picture shows.
2. It must leave the sand that is shown for its part, give or take the last grain.
"""

from collections.abc import Iterable, Sequence
from itertools import islice

from sandtui.check.compare.picture_diff import PictureDiff
from sandtui.check.compare.trace_diff import TraceDiff
from sandtui.check.mistakes.faulty_run import FaultyRun
from sandtui.core.geometry import Point

_LAST_GRAIN = 1  # A solver may count it and not print it, or the other way round.


def rules_out(printed: Sequence[PictureDiff | TraceDiff], part: int, run: FaultyRun) -> bool:
    """Whether a solver that makes this run of a part could not have printed these."""
    for diff in printed:
        if isinstance(diff, PictureDiff) and not diff.shows_the_rock_of(run):
            return True
        shows_sand_of_that_part = diff.truth.part == part and diff.grains > 0
        if shows_sand_of_that_part and not _shows_the_sand_of(diff, run):
            return True
    return False


def _shows_the_sand_of(diff: PictureDiff | TraceDiff, run: FaultyRun) -> bool:
    poured: Iterable[Point]
    if isinstance(diff, PictureDiff):
        shown = set(diff.picture.sand)
        poured = (tile for tile in run.rests() if tile in diff.picture.window)
    else:
        shown = set(diff.trace.tiles())
        poured = run.rests()
    too_many = len(shown) + _LAST_GRAIN + 1  # There is no need to pour any further.
    expected = set(islice(poured, too_many))
    missing = len(expected - shown)
    extra = len(shown - expected)
    return missing <= _LAST_GRAIN and extra <= _LAST_GRAIN + run.uncounted
