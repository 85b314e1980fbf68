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
    emptiness = why_empty(timeline_of(EXAMPLE, part), Point(*tile))
    assert emptiness.reason is reason
    assert tuple(emptiness.cause) == tiles


def has_a_way_down(tile, source, rock):
    """Whether any moves lead from the source to the tile, past this rock."""
    row = {source} - rock
    for _ in range(source[1], tile[1]):
        row = {(x + step, y + 1) for x, y in row for step in (-1, 0, 1)} - rock
    return tile in row


def test_a_shelter_is_only_the_rock_that_is_in_the_way():
    shelf_under_a_shelf = timeline_of("490,20 -> 510,20\n480,10 -> 520,10", part=2)
    shelter = why_empty(shelf_under_a_shelf, Point(500, 21)).cause
    assert [*shelter] == [(499, 20), (500, 20), (501, 20)]
    shelter = why_empty(shelf_under_a_shelf, Point(500, 12)).cause
    assert [*shelter] == [(x, 10) for x in range(498, 503)]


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
                assert tile not in reachable
                assert {*tiles} <= rock
                assert not has_a_way_down(tile, rules.source, rock={*tiles})
            case Reason.PASSED_THROUGH:
                assert [*tiles] == [lost[lost.index(tile) + 1]]
            case Reason.POUR_ENDS_FIRST:
                assert tile in reachable - entered
