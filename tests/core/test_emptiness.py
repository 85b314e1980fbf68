"""Each reason for an empty tile, held to the plain simulation."""

import pytest
from hypothesis import given

from sandtui import Point
from sandtui.core.emptiness import Reason, why_empty
from tests import plain
from tests.caves import EXAMPLE, puzzles, timeline_of


@pytest.mark.parametrize(
    ("part", "tile", "reason", "tiles"),
    [
        (2, (497, 7), Reason.SHELTERED, ((496, 6), (497, 6), (498, 6))),
        (2, (490, 9), Reason.OUTSIDE_THE_PYRAMID, ()),
        (2, (500, 12), Reason.UNDER_THE_CAVE, ()),
        (1, (500, 10), Reason.UNDER_THE_CAVE, ()),
        (1, (500, 1), Reason.PASSED_THROUGH, ((499, 2),)),
        (1, (501, 1), Reason.POUR_ENDS_FIRST, ()),
    ],
)
def test_the_example_has_every_reason(part, tile, reason, tiles):
    assert why_empty(timeline_of(EXAMPLE, part), Point(*tile)) == (reason, tiles)


@given(puzzles())
def test_every_reason_is_true(puzzle):
    scan, part, rules = puzzle
    timeline = timeline_of(scan, part, **rules._asdict())
    rock = plain.rock_of(scan)
    paths, lost = plain.falls(scan, part, rules)
    filled = {path[-1] for path in paths}
    entered = {tile for path in [*paths, lost or []] for tile in path}
    lowest = max(y for _, y in rock)
    bottom = lowest + (rules.floor if part == 2 else 1)
    source_x, source_y = rules.source
    far_floor = rules._replace(floor=max(bottom, source_y) - lowest + 1)
    reachable = {path[-1] for path in plain.falls(scan, 2, far_floor)[0]}

    box = timeline.box.grown(2, 2)
    air = {Point(x, y) for x in box.columns for y in box.rows if part == 1 or y != bottom}
    for tile in air - rock - filled:
        x, y = tile
        reason, tiles = why_empty(timeline, tile)
        assert (reason is Reason.UNDER_THE_CAVE) == (y >= bottom)
        match reason:
            case Reason.OUTSIDE_THE_PYRAMID:
                assert abs(x - source_x) > y - source_y
            case Reason.SHELTERED:
                assert abs(x - source_x) <= y - source_y
                assert tiles == ((x - 1, y - 1), (x, y - 1), (x + 1, y - 1))
                assert not reachable & {tile, *tiles}
            case Reason.PASSED_THROUGH:
                assert tiles == (lost[lost.index(tile) + 1],)
            case Reason.POUR_ENDS_FIRST:
                assert tile in reachable - entered
