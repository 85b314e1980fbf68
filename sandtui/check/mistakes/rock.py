"""Solvers that draw the wrong rock for a segment of the scan."""

from collections.abc import Callable
from functools import partial
from itertools import product

from sandtui.check.mistakes.faulty_run import Variants, solved, with_bottom_moved, with_rock
from sandtui.core.cave import Segment
from sandtui.core.geometry import Point
from sandtui.core.rules import Puzzle

Draw = Callable[[Point, Point], list[Segment]]
"""Gives the rock that a solver draws between a segment's start and its end."""


def drawn_by(draw: Draw) -> Callable[[Puzzle], Variants]:
    """The variants of a solver that draws each segment in this way, for the table of mistakes."""
    return partial(_redrawn, draw)


def _redrawn(draw: Draw, puzzle: Puzzle, variant: str = "") -> Variants:
    segments = []
    for x1, y1, x2, y2 in puzzle.cave.segments:
        segments += draw(Point(x1, y1), Point(x2, y2))
    wrong = with_rock(puzzle, segments)
    run = solved(wrong, variant)
    yield run
    # It may take the depth from the rock that it drew, and not from the scan's numbers.
    lowest = puzzle.cave.box.bottom
    lowest_drawn = wrong.cave.box.bottom if segments else lowest
    if lowest_drawn != lowest:
        run = solved(with_bottom_moved(wrong, lowest_drawn - lowest), variant)
    yield run


def dropped(puzzle: Puzzle) -> Variants:
    """Segments are drawn only if they run right or down, on one axis or on both."""
    for ways in ["left", "up"], ["left"], ["up"]:
        yield from _redrawn(partial(_unless_heading, ways), puzzle, " or ".join(ways))


def _unless_heading(ways: list[str], start: Point, end: Point) -> list[Segment]:
    is_dropped = ("left" in ways and end.x < start.x) or ("up" in ways and end.y < start.y)
    return [] if is_dropped else _whole(start, end)


def an_end_left_out(puzzle: Puzzle) -> Variants:
    yield from _redrawn(without_larger_end, puzzle, "larger")
    yield from _redrawn(without_smaller_end, puzzle, "smaller")


def only_the_ends_of_some(puzzle: Puzzle) -> Variants:
    """Every point is rock, but the tiles between are drawn only in two of the four directions."""
    for across, down in product((1, -1), repeat=2):
        yield from _redrawn(partial(_whole_if_heading, across, down), puzzle)


def _whole_if_heading(across: int, down: int, start: Point, end: Point) -> list[Segment]:
    is_heading_that_way = _sign(end.x - start.x) == across or _sign(end.y - start.y) == down
    return _whole(start, end) if is_heading_that_way else only_the_ends(start, end)


def an_end_left_out_along_one_axis(puzzle: Puzzle) -> Variants:
    """Level and upright segments are drawn by two loops, and only one of them stops short."""
    ends = {"last tile": without_last_tile, "larger end": without_larger_end}
    for (end, draw), axis in product(ends.items(), ["level", "upright"]):
        yield from _redrawn(partial(_only_if, axis, draw), puzzle, f"{end} of each {axis} segment")


def _only_if(axis: str, draw: Draw, start: Point, end: Point) -> list[Segment]:
    its_axis = "level" if start.y == end.y else "upright"
    return draw(start, end) if its_axis == axis else _whole(start, end)


# The ways to draw one segment.


def without_last_tile(start: Point, end: Point) -> list[Segment]:
    if start == end:
        return []
    before_the_end = Point(end.x - _sign(end.x - start.x), end.y - _sign(end.y - start.y))
    return _whole(start, before_the_end)


def without_first_tile(start: Point, end: Point) -> list[Segment]:
    return without_last_tile(end, start)


def without_larger_end(start: Point, end: Point) -> list[Segment]:
    return without_last_tile(min(start, end), max(start, end))


def without_smaller_end(start: Point, end: Point) -> list[Segment]:
    return without_last_tile(max(start, end), min(start, end))


def only_the_ends(start: Point, end: Point) -> list[Segment]:
    return _whole(start, start) + _whole(end, end)


def _whole(start: Point, end: Point) -> list[Segment]:
    return [(start.x, start.y, end.x, end.y)]


def _sign(number: int) -> int:
    return max(-1, min(number, 1))
