"""Solvers that have the right cave and the right rules, but count the wrong grains."""

from collections.abc import Iterator
from functools import partial
from itertools import chain, islice, product

from sandtui.check.mistakes.faulty_run import FaultyRun, Variants
from sandtui.core.count import ending_of
from sandtui.core.geometry import Point
from sandtui.core.pour import rests
from sandtui.core.rules import Puzzle
from sandtui.core.spans import clipped, length


def stopped_at(puzzle: Puzzle, cap: int) -> FaultyRun:
    grains = min(ending_of(puzzle).grains, cap)
    return FaultyRun(grains, lambda: islice(rests(puzzle), grains), puzzle.cave)


def round_caps(_puzzle: Puzzle) -> list[int]:
    """The loop bounds that someone might type, such as 500 or 25,000, each give or take one."""
    caps = set(range(100, 1000, 100))
    for leading_digits, zeros in product(range(1, 100), range(3, 8)):
        caps.add(leading_digits * 10**zeros)
    return [cap + off_by for cap, off_by in product(sorted(caps), (-1, 0, 1))]


def grain_on_the_source_left_out(puzzle: Puzzle) -> Variants:
    ending = ending_of(puzzle)
    on_the_source = 0 if ending.escape else 1
    yield stopped_at(puzzle, max(ending.grains - on_the_source, 0))


def one_grain_more(puzzle: Puzzle) -> Variants:
    """One more grain is counted: the lost one, or else a second on the source.

    Solvers give the lost grain up on the lowest rock's row, or on the row below.
    """
    ending = ending_of(puzzle)
    if ending.escape:
        way = [Point(x, y) for y, x in enumerate(ending.escape, start=puzzle.source.y)]
        last_tiles = way[-2:]
    else:
        last_tiles = [puzzle.source]
    for last in last_tiles:
        yield FaultyRun(ending.grains + 1, partial(_rests_and, puzzle, last), puzzle.cave)


def _rests_and(puzzle: Puzzle, last: Point) -> Iterator[Point]:
    return chain(rests(puzzle), [last])


def count_restarted(puzzle: Puzzle) -> Variants:
    """Part 2 is poured on top of part 1's pile, but counted from zero."""
    kept = ending_of(puzzle.as_part(1)).grains
    total = ending_of(puzzle).grains

    def later_rests() -> Iterator[Point]:
        return islice(rests(puzzle), kept, None)

    yield FaultyRun(total - kept, later_rests, puzzle.cave)


def triangle_less_rock(puzzle: Puzzle) -> Variants:
    """The pile is taken for the triangle under the source, less the rock in it or less all rock."""
    cave = puzzle.cave
    rows = range(puzzle.source.y, puzzle.bottom)

    def edges(y: int) -> tuple[int, int]:
        reach = y - puzzle.source.y
        return puzzle.source.x - reach, puzzle.source.x + reach

    def pile() -> Iterator[Point]:
        for y in rows:
            left, right = edges(y)
            tiles = (Point(x, y) for x in range(left, right + 1))
            yield from (tile for tile in tiles if not cave.has_rock(tile))

    rock_inside = 0
    for y in rows:
        left, right = edges(y)
        runs_inside = list(clipped(cave.rows.get(y, ()), left, right))
        rock_inside += length(runs_inside)
    triangle = len(rows) ** 2
    yield FaultyRun(triangle - rock_inside, pile, cave)
    yield FaultyRun(triangle - cave.tiles, pile, cave)
