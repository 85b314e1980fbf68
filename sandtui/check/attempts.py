"""Ways to get the puzzle wrong, as changes handed to the same core. `mistakes` lists their uses."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from functools import cache, partial
from itertools import chain, islice

from sandtui.check.case import Attempt, Attempts, Case
from sandtui.core.cave import Cave, Segment
from sandtui.core.count import count, ending_of
from sandtui.core.geometry import Point
from sandtui.core.pour import pour, rests
from sandtui.core.rules import Move, Puzzle
from sandtui.core.runs import clipped, length
from sandtui.core.scan import EXAMPLE, parse
from sandtui.core.text import counted


def _solved(puzzle: Puzzle, detail: str = "") -> Attempt:
    return Attempt(ending_of(puzzle).grains, partial(rests, puzzle), puzzle.cave, detail)


def _cave(segments: Iterable[Segment]) -> Cave:
    return Cave(dict.fromkeys(segments, 0))


def _with_depth(puzzle: Puzzle, lowest: int) -> Puzzle:
    return puzzle._replace(bottom=puzzle.bottom + lowest - puzzle.cave.box.bottom)


def _as_part_one(puzzle: Puzzle) -> Puzzle:
    return puzzle._replace(bottom=puzzle.cave.box.bottom + 1, has_floor=False)


# A changed cave.


def redrawn(draw: Callable[[int, int, int, int], Iterable[Segment]]) -> Attempts:
    """A solver that turns each segment into other segments, or into none."""

    def attempts(case: Case) -> Iterator[Attempt]:
        puzzle = case.puzzle
        cave = _cave(drawn for segment in puzzle.cave.segments for drawn in draw(*segment))
        yield _solved(puzzle._replace(cave=cave))
        # Some solvers take the depth from the scan's numbers, and some from the rock they drew.
        if cave.segments and cave.box.bottom != puzzle.cave.box.bottom:
            yield _solved(_with_depth(puzzle, cave.box.bottom)._replace(cave=cave))

    return attempts


def without_last_tile(x1: int, y1: int, x2: int, y2: int) -> list[Segment]:
    dx, dy = (x2 > x1) - (x2 < x1), (y2 > y1) - (y2 < y1)
    return [(x1, y1, x2 - dx, y2 - dy)] if dx or dy else []


def resized(change: Callable[[Puzzle, int], Puzzle]) -> Attempts:
    """A solver whose grid has too few spare columns. Finds how many give the claimed count."""

    def attempts(case: Case) -> Iterator[Attempt]:
        puzzle, right, claimed = case

        @cache
        def grains(spare: int) -> int:  # More room never holds less sand, so this can be bisected.
            return ending_of(change(puzzle, spare)).grains

        spares = range(puzzle.bottom - puzzle.source.y + 1)
        if claimed < right.grains:
            least = bisect_left(spares, claimed, key=grains)
            if grains(least) == claimed:
                most = bisect_right(spares, claimed, lo=least, key=grains) - 1
                detail = f"{least} to " * (most > least) + counted(most, "spare column")
                yield _solved(change(puzzle, least), detail)._replace(cave=puzzle.cave)

    return attempts


def _grid(puzzle: Puzzle, spare: int) -> tuple[int, int]:
    """The first and last columns of a grid that is sized from the rock."""
    rock, x = puzzle.cave.box, puzzle.source.x
    return min(rock.left, x) - spare, max(rock.right, x) + spare


def _walled(puzzle: Puzzle, *columns: int) -> Puzzle:
    walls = [(x, puzzle.source.y, x, puzzle.bottom - 1) for x in columns]
    return puzzle._replace(cave=_cave([*puzzle.cave.segments, *walls]))


def walled_on_both_sides(puzzle: Puzzle, spare: int) -> Puzzle:
    left, right = _grid(puzzle, spare)
    return _walled(puzzle, left - 1, right + 1)


def walled_on_the_right(puzzle: Puzzle, spare: int) -> Puzzle:
    return _walled(puzzle, _grid(puzzle, spare)[1] + 1)


def walled_around_the_source(puzzle: Puzzle, spare: int) -> Puzzle:
    x, (left, right) = puzzle.source.x, _grid(puzzle, spare)
    reach = max(x - left, right - x)
    return _walled(puzzle, x - reach - 1, x + reach + 1)


def short_floor(puzzle: Puzzle, spare: int) -> Puzzle:
    left, right = _grid(puzzle, spare)
    cave = _cave([*puzzle.cave.segments, (left, puzzle.bottom, right, puzzle.bottom)])
    return puzzle._replace(cave=cave, bottom=puzzle.bottom + 1, has_floor=False)


def depth_from_uprights(case: Case) -> Iterator[Attempt]:
    if depths := [max(y1, y2) for x1, y1, x2, y2 in case.puzzle.cave.segments if x1 == x2]:
        yield _solved(_with_depth(case.puzzle, max(depths)))


# Changed rules.


def changed(change: Callable[[Puzzle], Puzzle]) -> Attempts:
    return lambda case: [_solved(change(case.puzzle))]


def source_one_tile_off(case: Case) -> Iterator[Attempt]:
    x, y = case.puzzle.source
    for source in Point(x + 1, y), Point(x - 1, y), Point(x, y + 1), Point(x, y - 1):
        yield _solved(case.puzzle._replace(source=source), str(source))


def stops_after_a_slide(case: Case) -> Iterator[Attempt]:
    """The one mistake that no rules describe. Its sand stays within three columns."""
    puzzle = case.puzzle
    pile: dict[Point, None] = {}  # An ordered set.

    def is_free(tile: Point) -> bool:
        on_floor = puzzle.has_floor and tile.y == puzzle.bottom
        return not (on_floor or tile in pile or puzzle.cave.has_rock(tile))

    x, y = puzzle.source
    while y < puzzle.bottom and is_free(Point(x, y)):
        y += 1
    if not is_free(Point(x, y)):  # Otherwise the first grain is lost.
        for tile in (Point(x, row) for row in reversed(range(puzzle.source.y, y))):
            slides = [move.after(tile) for move in puzzle.moves if move is not Move.DOWN]
            pile |= dict.fromkeys([*filter(is_free, slides), tile])
    yield Attempt(len(pile), pile.keys, puzzle.cave)


# A changed count.


def last_grain_left_out(case: Case) -> Iterator[Attempt]:
    puzzle, right, _ = case
    if right.grains and not right.escape:
        grains = right.grains - 1
        yield Attempt(grains, lambda: islice(rests(puzzle), grains), puzzle.cave)


def lost_grain_counted(case: Case) -> Iterator[Attempt]:
    puzzle, right, _ = case
    # Solvers give a grain up on the lowest rock's row, or on the row below it.
    for x, y in zip(right.escape[::-1][:2], (puzzle.bottom, puzzle.bottom - 1), strict=False):
        lost = Point(x, y)
        yield Attempt(right.grains + 1, partial(_rests_and, puzzle, lost), puzzle.cave)


def _rests_and(puzzle: Puzzle, lost: Point) -> Iterator[Point]:
    return chain(rests(puzzle), [lost])


def count_restarted(case: Case) -> Iterator[Attempt]:
    puzzle, right, _ = case
    kept = ending_of(_as_part_one(puzzle)).grains
    yield Attempt(right.grains - kept, lambda: islice(rests(puzzle), kept, None), puzzle.cave)


def triangle_less_rock(case: Case) -> Iterator[Attempt]:
    cave, (x, top), bottom = case.puzzle.cave, case.puzzle.source, case.puzzle.bottom
    spans = {y: (x - (y - top), x + (y - top)) for y in range(top, bottom)}

    def pile() -> Iterator[Point]:
        tiles = (Point(x, y) for y, (a, b) in spans.items() for x in range(a, b + 1))
        return (tile for tile in tiles if not cave.has_rock(tile))

    rock_inside = sum(length([*clipped(cave.rows.get(y, ()), *spans[y])]) for y in spans)
    for rock in {rock_inside, cave.tiles}:
        yield Attempt(len(spans) ** 2 - rock, pile, cave)


def coordinates_swapped(case: Case) -> Iterator[Attempt]:
    puzzle, right, _ = case
    yield Attempt(right.grains, lambda: (Point(y, x) for x, y in rests(puzzle)), puzzle.cave)


# Another question's answer.


def part_one_answer(case: Case) -> Iterator[Attempt]:
    yield _solved(_as_part_one(case.puzzle))


def part_two_answer(case: Case) -> Iterator[Attempt]:
    yield _solved(case.puzzle._replace(bottom=case.puzzle.bottom + 1, has_floor=True))


def example_answer(case: Case) -> Iterator[Attempt]:
    example, part = parse(EXAMPLE), case.puzzle.part
    if example != case.puzzle.cave:
        yield Attempt(count(example, part), partial(pour, example, part), example)
