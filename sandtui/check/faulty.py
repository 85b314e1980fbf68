"""Ways to get the puzzle wrong, as changes handed to the same core. `mistakes` lists their uses."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from sandtui.check.verdicts import FaultyRun
from sandtui.core.cave import Cave, Segment
from sandtui.core.count import ending_of
from sandtui.core.geometry import Point
from sandtui.core.pour import rests
from sandtui.core.rules import Move, Puzzle
from sandtui.core.runs import clipped, length
from sandtui.core.scan import EXAMPLE, parse


class Fault(NamedTuple):
    """A way of going wrong, which may come in several forms: one for each setting."""

    run: Callable[[Puzzle, int], FaultyRun]
    settings: Callable[[Puzzle], Sequence[int]] = lambda _: range(1)
    is_a_size: bool = False
    """Whether the settings are sizes, of which a larger never holds less sand."""


def _solved(puzzle: Puzzle, detail: str = "") -> FaultyRun:
    return FaultyRun(ending_of(puzzle).grains, partial(rests, puzzle), puzzle.cave, detail)


def _cave(segments: Iterable[Segment]) -> Cave:
    return Cave(dict.fromkeys(segments, 0))


def _with_depth(puzzle: Puzzle, lowest: int) -> Puzzle:
    return puzzle._replace(bottom=puzzle.bottom + lowest - puzzle.cave.box.bottom)


def _forms(count: int) -> Callable[[Puzzle], range]:
    return lambda _: range(count)


# A changed cave.


def redrawn(draw: Callable[[int, int, int, int], Iterable[Segment]]) -> Fault:
    """A solver that turns each segment into other segments, or into none."""

    def run(puzzle: Puzzle, form: int) -> FaultyRun:
        cave = _cave(drawn for segment in puzzle.cave.segments for drawn in draw(*segment))
        # Some solvers take the depth from the scan's numbers, and some from the rock they drew.
        if form and cave.segments:
            puzzle = _with_depth(puzzle, cave.box.bottom)
        return _solved(puzzle._replace(cave=cave))

    return Fault(run, _forms(2))


def without_last_tile(x1: int, y1: int, x2: int, y2: int) -> list[Segment]:
    dx, dy = _sign(x2 - x1), _sign(y2 - y1)
    return [(x1, y1, x2 - dx, y2 - dy)] if dx or dy else []


def corners_only(x1: int, y1: int, x2: int, y2: int) -> list[Segment]:
    return [(x1, y1, x1, y1), (x2, y2, x2, y2)]


def _ends_kept(puzzle: Puzzle, form: int) -> FaultyRun:
    """Every point is rock, but the tiles between are drawn only in two of the four directions."""
    across, down = ((1, 1), (-1, 1), (1, -1), (-1, -1))[form]

    def draw(x1: int, y1: int, x2: int, y2: int) -> list[Segment]:
        is_drawn = (x2 - x1) * across + (y2 - y1) * down > 0
        return [(x1, y1, x2, y2)] if is_drawn else corners_only(x1, y1, x2, y2)

    return redrawn(draw).run(puzzle, 0)


ends_kept = Fault(_ends_kept, _forms(4))


def _sign(number: int) -> int:
    return max(-1, min(number, 1))


def resized(change: Callable[[Puzzle, int], Puzzle]) -> Fault:
    """A solver whose grid has too few spare columns."""
    return Fault(
        lambda puzzle, spare: _solved(change(puzzle, spare))._replace(cave=puzzle.cave),
        lambda puzzle: range(puzzle.bottom - puzzle.source.y + 1),
        is_a_size=True,
    )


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
    """The bottom row holds sand, until a grain falls off its end."""
    left, right = _grid(puzzle, spare)
    cave = _cave([*puzzle.cave.segments, (left, puzzle.bottom, right, puzzle.bottom)])
    return puzzle._replace(cave=cave, bottom=puzzle.bottom + 1, has_floor=False)


def _bottom_row_holds(puzzle: Puzzle, rows_lower: int) -> FaultyRun:
    lower = puzzle._replace(bottom=puzzle.bottom + rows_lower)
    return _solved(short_floor(lower, spare=1))._replace(cave=puzzle.cave)


bottom_row_holds = Fault(_bottom_row_holds, _forms(2))

wrong_depth = Fault(
    lambda puzzle, lowest: _solved(_with_depth(puzzle, lowest)),
    lambda puzzle: range(puzzle.source.y, max(2 * puzzle.bottom - puzzle.source.y, 250)),
    is_a_size=True,
)


# Changed rules.


def changed(change: Callable[[Puzzle], Puzzle]) -> Fault:
    return Fault(lambda puzzle, _: _solved(change(puzzle)))


def depth_from_uprights(puzzle: Puzzle) -> Puzzle:
    depths = (max(y1, y2) for x1, y1, x2, y2 in puzzle.cave.segments if x1 == x2)
    return _with_depth(puzzle, max(depths, default=puzzle.source.y))


def in_the_example(puzzle: Puzzle) -> Puzzle:
    example = parse(EXAMPLE)
    return _with_depth(puzzle, example.box.bottom)._replace(cave=example)


def _sides_swapped(puzzle: Puzzle, _: int) -> FaultyRun:
    moves = tuple(Move(-move.value) for move in puzzle.moves)
    first, second = (move.name.lower() for move in moves if move is not Move.DOWN)
    return _solved(puzzle._replace(moves=moves), f"{first} tried before {second}")


def _source_moved(puzzle: Puzzle, form: int) -> FaultyRun:
    x, y = puzzle.source
    source = (Point(x + 1, y), Point(x - 1, y), Point(x, y + 1), Point(x, y - 1))[form]
    return _solved(puzzle._replace(source=source), str(source))


def _stops_after_a_slide(puzzle: Puzzle, _: int) -> FaultyRun:
    """The one mistake that no rules describe. Its sand stays within three columns."""
    pile: dict[Point, None] = {}  # An ordered set.

    def is_free(tile: Point) -> bool:
        return not (puzzle.is_floor(tile.y) or tile in pile or puzzle.cave.has_rock(tile))

    if puzzle.moves[0] is not Move.DOWN:
        return _solved(puzzle)
    x, y = puzzle.source
    while y < puzzle.bottom and is_free(Point(x, y)):
        y += 1
    if not is_free(Point(x, y)):  # Otherwise the first grain is lost.
        for tile in (Point(x, row) for row in reversed(range(puzzle.source.y, y))):
            slides = [move.after(tile) for move in puzzle.moves[1:]]
            pile |= dict.fromkeys([*filter(is_free, slides), tile])
    return FaultyRun(len(pile), pile.keys, puzzle.cave)


sides_swapped = Fault(_sides_swapped)
source_moved = Fault(_source_moved, _forms(4))
stops_after_a_slide = Fault(_stops_after_a_slide)


# A changed count.


def _stopped_at(puzzle: Puzzle, cap: int) -> FaultyRun:
    grains = min(ending_of(puzzle).grains, cap)
    return FaultyRun(grains, lambda: islice(rests(puzzle), grains), puzzle.cave)


def _last_grain_left_out(puzzle: Puzzle, _: int) -> FaultyRun:
    ending = ending_of(puzzle)
    return _stopped_at(puzzle, ending.grains if ending.escape else max(ending.grains - 1, 0))


def _one_grain_more(puzzle: Puzzle, form: int) -> FaultyRun:
    """The lost grain, on the lowest rock's row or the one below; or a second on the source."""
    grains, _, escape = ending_of(puzzle)
    moves = max(len(escape) - 1 - form, 0)
    last = Point(escape[moves], puzzle.source.y + moves) if escape else puzzle.source
    return FaultyRun(grains + 1, lambda: chain(rests(puzzle), [last]), puzzle.cave)


def _count_restarted(puzzle: Puzzle, _: int) -> FaultyRun:
    kept, total = ending_of(puzzle.as_part(1)).grains, ending_of(puzzle).grains
    return FaultyRun(total - kept, lambda: islice(rests(puzzle), kept, None), puzzle.cave)


def _triangle_less_rock(puzzle: Puzzle, form: int) -> FaultyRun:
    cave, (x, top) = puzzle.cave, puzzle.source
    spans = {y: (x - (y - top), x + (y - top)) for y in range(top, puzzle.bottom)}

    def pile() -> Iterator[Point]:
        tiles = (Point(x, y) for y, (a, b) in spans.items() for x in range(a, b + 1))
        return (tile for tile in tiles if not cave.has_rock(tile))

    rock_inside = sum(length([*clipped(cave.rows.get(y, ()), *spans[y])]) for y in spans)
    return FaultyRun(len(spans) ** 2 - (cave.tiles if form else rock_inside), pile, cave)


_ROUND = sorted({*range(100, 1000, 100), *(n * 10**k for n in range(1, 100) for k in range(3, 8))})

capped = Fault(_stopped_at, lambda _: [n + off for n in _ROUND for off in (-1, 0, 1)], True)
last_grain_left_out = Fault(_last_grain_left_out)
one_grain_more = Fault(_one_grain_more, _forms(2))
count_restarted = Fault(_count_restarted)
triangle_less_rock = Fault(_triangle_less_rock, _forms(2))
