"""The known mistakes. Each has a name, advice, and the pours that a solver with it would make.

Most are a changed cave or changed rules, handed to the same core. In a name, `{}` stands for what
sets one variant apart. In advice, the names in braces follow the rules and the real pile.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from itertools import chain, islice, product
from typing import NamedTuple

from sandtui.core.cave import Cave, Segment
from sandtui.core.count import ending_of
from sandtui.core.geometry import Point
from sandtui.core.limits import InputError
from sandtui.core.pour import rests
from sandtui.core.rules import PARTS, Move, Puzzle
from sandtui.core.runs import clipped, length
from sandtui.core.scan import EXAMPLE, parse


class FaultyRun(NamedTuple):
    """What a solver with some mistake would give."""

    grains: int
    rests: Callable[[], Iterable[Point]]
    cave: Cave
    """The rock that it would draw."""
    variant: str = ""
    uncounted: int = 0
    """How many more grains lie in its cave than it counts."""


Variants = Iterator[FaultyRun]


class Mistake(NamedTuple):
    name: str
    advice: str
    variants: Callable[[Puzzle], Iterable[FaultyRun]]
    parts: Sequence[int] = PARTS


class SizedMistake(NamedTuple):
    """One with a size to choose. A larger size never holds less sand, so it can be bisected."""

    name: str
    advice: str
    run: Callable[[Puzzle, int], FaultyRun]
    sizes: Callable[[Puzzle], Sequence[int]]
    parts: Sequence[int] = PARTS


def _solved(puzzle: Puzzle, variant: str = "") -> FaultyRun:
    return FaultyRun(ending_of(puzzle).grains, partial(rests, puzzle), puzzle.cave, variant)


def _with_rock(puzzle: Puzzle, segments: Iterable[Segment]) -> Puzzle:
    return puzzle._replace(cave=Cave(dict.fromkeys(segments, 0)))


def _with_depth(puzzle: Puzzle, lowest: int) -> FaultyRun:
    return _solved(puzzle._replace(bottom=puzzle.bottom + lowest - puzzle.cave.box.bottom))


# Drawing the rock.


def _redrawn(draw: Callable[[Point, Point], list[Segment]]) -> Callable[[Puzzle], Variants]:
    """A solver that turns the two ends of each segment into the wrong rock."""

    def variants(puzzle: Puzzle) -> Variants:
        ends = ((Point(x1, y1), Point(x2, y2)) for x1, y1, x2, y2 in puzzle.cave.segments)
        wrong = _with_rock(puzzle, (segment for a, b in ends for segment in draw(a, b)))
        yield _solved(wrong)
        # It may take the depth from the rock that it drew, and not from the scan's numbers.
        lost_rows = puzzle.cave.box.bottom - wrong.cave.box.bottom if wrong.cave.segments else 0
        yield _solved(wrong._replace(bottom=puzzle.bottom - lost_rows))

    return variants


def _short_of(start: Point, end: Point) -> list[Segment]:
    dx, dy = (max(-1, min(b - a, 1)) for a, b in zip(start, end, strict=True))
    return [(*start, end.x - dx, end.y - dy)] if start != end else []


def _corners(start: Point, end: Point) -> list[Segment]:
    return [(*start, *start), (*end, *end)]


def _ends_kept(puzzle: Puzzle) -> Variants:
    """Every point is rock, but the tiles between are drawn only in two of the four directions."""

    def draw(across: int, down: int, a: Point, b: Point) -> list[Segment]:
        is_drawn = (b.x - a.x) * across + (b.y - a.y) * down > 0
        return [(*a, *b)] if is_drawn else _corners(a, b)

    for across, down in product((1, -1), repeat=2):
        yield from _redrawn(partial(draw, across, down))(puzzle)


# Too little room.

_ROUND = 10  # A bound that someone typed in is a multiple of this.


def _columns(puzzle: Puzzle, margin: int) -> tuple[int, int]:
    """The first and the last of a grid that is sized from the rock."""
    rock, x = puzzle.cave.box, puzzle.source.x
    return min(rock.left, x) - margin, max(rock.right, x) + margin


def _far_left(puzzle: Puzzle) -> int:
    """A column that no grain reaches."""
    return puzzle.source.x - (puzzle.bottom - puzzle.source.y) - 1


def _margins(puzzle: Puzzle) -> range:
    return range(puzzle.bottom - puzzle.source.y + 1)


def _between_walls(puzzle: Puzzle, left: int, right: int) -> FaultyRun:
    walls = [(x, puzzle.source.y, x, puzzle.bottom - 1) for x in (left - 1, right + 1)]
    return _solved(_with_rock(puzzle, [*puzzle.cave.segments, *walls]))._replace(cave=puzzle.cave)


def _centred_grid(puzzle: Puzzle, margin: int) -> FaultyRun:
    x, (left, right) = puzzle.source.x, _columns(puzzle, margin)
    reach = max(x - left, right - x)
    return _between_walls(puzzle, x - reach, x + reach)


def _round_numbers(start: int, stop: int) -> list[int]:
    """The multiples of ten, each with the number before it, as a range that stops short gives."""
    return [n for n in range(start, stop) if n % _ROUND in (0, _ROUND - 1)]


def _round_widths(puzzle: Puzzle) -> list[int]:
    """Of grids that reach as far on each side: from x=350 to 650 is 301, and to 649 is 300."""
    reaches = range(_ROUND, puzzle.bottom - puzzle.source.y + _ROUND, _ROUND)
    return [2 * reach + last for reach in reaches for last in (0, 1)]


def _grid_of_width(puzzle: Puzzle, width: int) -> FaultyRun:
    left = puzzle.source.x - width // 2
    right = left + width - 1
    return _between_walls(puzzle, left, right)._replace(variant=f"{left} to {right}")


def _round_right_ends(puzzle: Puzzle) -> list[int]:
    """The last columns of grids that hold all of the rock."""
    _, last_rock = _columns(puzzle, 0)
    return _round_numbers(last_rock, puzzle.source.x + puzzle.bottom - puzzle.source.y + _ROUND)


def _round_left_reaches(puzzle: Puzzle) -> list[int]:
    """How far to the left of the source they start, if they hold all of the rock."""
    first_rock, _ = _columns(puzzle, 0)
    starts = range(first_rock - first_rock % _ROUND, _far_left(puzzle) - _ROUND, -_ROUND)
    return [puzzle.source.x - start for start in starts]


def _grid_reaching_left(puzzle: Puzzle, reach: int) -> FaultyRun:
    left = puzzle.source.x - reach
    far_right = 2 * puzzle.source.x - _far_left(puzzle)
    return _between_walls(puzzle, left, far_right)._replace(variant=str(left))


def _on_a_shelf(puzzle: Puzzle, y: int, left: int, right: int) -> FaultyRun:
    """The bottom row holds sand, until a grain falls off its end."""
    shelved = _with_rock(puzzle, [*puzzle.cave.segments, (left, y, right, y)])
    return _solved(shelved._replace(bottom=y + 1, has_floor=False))._replace(cave=puzzle.cave)


def _bottom_row_holds(puzzle: Puzzle) -> Variants:
    for y in puzzle.bottom, puzzle.bottom + 1:
        yield _on_a_shelf(puzzle, y, *_columns(puzzle, 1))


# Changed rules.


def _depth_from_uprights(puzzle: Puzzle) -> Variants:
    depths = (max(y1, y2) for x1, y1, x2, y2 in puzzle.cave.segments if x1 == x2)
    yield _with_depth(puzzle, max(depths, default=puzzle.source.y))


def _the_other_part(puzzle: Puzzle) -> Variants:
    with suppress(InputError):  # It may be past a limit.
        yield _solved(puzzle.as_part(3 - puzzle.part))


def _in_the_example(puzzle: Puzzle) -> Variants:
    example = parse(EXAMPLE)
    lift = puzzle.cave.box.bottom - example.box.bottom
    yield _solved(puzzle._replace(cave=example, bottom=puzzle.bottom - lift))


def _sides_swapped(puzzle: Puzzle) -> Variants:
    moves = tuple(Move(-move.value) for move in puzzle.moves)
    first, second = (move.name.lower() for move in moves if move is not Move.DOWN)
    yield _solved(puzzle._replace(moves=moves), f"{first} tried before {second}")


def _source_moved(puzzle: Puzzle) -> Variants:
    x, y = puzzle.source
    for source in Point(x + 1, y), Point(x - 1, y), Point(x, y + 1), Point(x, y - 1):
        yield _solved(puzzle._replace(source=source), str(source))


def _stops_after_a_slide(puzzle: Puzzle) -> Variants:
    """The one mistake that no rules describe. Its sand stays within three columns."""
    pile: dict[Point, None] = {}  # An ordered set.

    def is_free(tile: Point) -> bool:
        return not (puzzle.is_floor(tile.y) or tile in pile or puzzle.cave.has_rock(tile))

    x, y = puzzle.source
    while y < puzzle.bottom and is_free(Point(x, y)):
        y += 1
    if not is_free(Point(x, y)):  # Otherwise the first grain is lost.
        for tile in (Point(x, row) for row in reversed(range(puzzle.source.y, y))):
            slides = [move.after(tile) for move in puzzle.moves[1:]]
            pile |= dict.fromkeys([*filter(is_free, slides), tile])
    if puzzle.moves[0] is Move.DOWN:
        yield FaultyRun(len(pile), pile.keys, puzzle.cave)


# A changed count.


def _stopped_at(puzzle: Puzzle, cap: int) -> FaultyRun:
    grains = min(ending_of(puzzle).grains, cap)
    return FaultyRun(grains, lambda: islice(rests(puzzle), grains), puzzle.cave)


def _round_caps(_puzzle: Puzzle) -> list[int]:
    caps = {*range(100, 1000, 100), *(n * 10**k for n in range(1, 100) for k in range(3, 8))}
    return [cap + off_by for cap in sorted(caps) for off_by in (-1, 0, 1)]


def _last_grain_left_out(puzzle: Puzzle) -> Variants:
    grains, _, escape = ending_of(puzzle)
    yield _stopped_at(puzzle, grains if escape else max(grains - 1, 0))


def _one_grain_more(puzzle: Puzzle) -> Variants:
    """The lost grain, on the lowest rock's row or the one below; or a second on the source."""
    grains, _, escape = ending_of(puzzle)
    way = [Point(x, y) for y, x in enumerate(escape, puzzle.source.y)] or [puzzle.source]
    for last in way[-2:]:
        yield FaultyRun(grains + 1, partial(_rests_and, puzzle, last), puzzle.cave)


def _rests_and(puzzle: Puzzle, last: Point) -> Iterator[Point]:
    return chain(rests(puzzle), [last])


def _count_restarted(puzzle: Puzzle) -> Variants:
    kept, total = ending_of(puzzle.as_part(1)).grains, ending_of(puzzle).grains

    def later_rests() -> Iterator[Point]:
        return islice(rests(puzzle), kept, None)

    yield FaultyRun(total - kept, later_rests, puzzle.cave, uncounted=kept)


def _triangle_less_rock(puzzle: Puzzle) -> Variants:
    cave, (x, top) = puzzle.cave, puzzle.source
    spans = {y: (x - (y - top), x + (y - top)) for y in range(top, puzzle.bottom)}

    def pile() -> Iterator[Point]:
        tiles = (Point(x, y) for y, (a, b) in spans.items() for x in range(a, b + 1))
        return (tile for tile in tiles if not cave.has_rock(tile))

    rock_inside = sum(length([*clipped(cave.rows.get(y, ()), *spans[y])]) for y in spans)
    for rock in rock_inside, cave.tiles:
        yield FaultyRun(len(spans) ** 2 - rock, pile, cave)


_EMPTY_RANGE = "A range from a larger number to a smaller one is empty. Sort each segment's ends."
_BOTH_ENDS = "Both ends of a segment are rock, but most ranges stop one short. Is a +1 missing?"
_FLOOR = "The floor lies {gap} below the lowest rock, and sand rests on the row above it."
_TOO_NARROW = (
    "The grid is too narrow, and its edge acts as a wall. "
    "The pile needs columns {left} to {right}: widen the grid, or keep tiles in a set."
)
_TOO_SHORT = (
    "The floor is too short, so a grain falls off its end and stops the run. The pile needs "
    "columns {left} to {right}, and the floor one more each side: test for it by y alone."
)

MISTAKES = (
    Mistake(
        "grid exactly as wide as the rock",
        "The grid's edge holds sand that should slide off. A tile outside the grid is air.",
        lambda puzzle: [_between_walls(puzzle, *_columns(puzzle, 0))],
        parts=[1],
    ),
    Mistake(
        "bottom row taken for a floor, within the rock's columns",
        "Part 1 has no floor. A grain is lost as soon as it falls past y={lowest}, in any column.",
        _bottom_row_holds,
        parts=[1],
    ),
    Mistake(
        "segments that run left or up dropped",
        _EMPTY_RANGE,
        _redrawn(lambda a, b: [(*a, *b)] if a <= b else []),
    ),
    Mistake(
        "segments that run left dropped",
        _EMPTY_RANGE,
        _redrawn(lambda a, b: [(*a, *b)] if a.x <= b.x else []),
    ),
    Mistake(
        "segments that run up dropped",
        _EMPTY_RANGE,
        _redrawn(lambda a, b: [(*a, *b)] if a.y <= b.y else []),
    ),
    Mistake("only the ends of some segments drawn", _EMPTY_RANGE, _ends_kept),
    Mistake(
        "larger end of each segment left out",
        _BOTH_ENDS,
        _redrawn(lambda a, b: _short_of(min(a, b), max(a, b))),
    ),
    Mistake(
        "smaller end of each segment left out",
        _BOTH_ENDS,
        _redrawn(lambda a, b: _short_of(max(a, b), min(a, b))),
    ),
    Mistake(
        "last tile of each segment left out",
        "A loop that walks until it reaches the next point never draws a path's last tile.",
        _redrawn(_short_of),
    ),
    Mistake(
        "first tile of each segment left out",
        "A loop that steps before it draws never draws a path's first tile.",
        _redrawn(lambda a, b: _short_of(b, a)),
    ),
    Mistake(
        "only the corners drawn",
        "Every tile between two neighbouring points is rock too.",
        _redrawn(_corners),
    ),
    Mistake(
        "depth taken from vertical segments alone",
        "The lowest rock can be a level shelf. Take the largest y over all the points.",
        _depth_from_uprights,
    ),
    Mistake(
        "sides swapped, {}",
        "A grain tries {0}, then {1}, and only then {2}. Left is x - 1, and right is x + 1.",
        _sides_swapped,
    ),
    Mistake(
        "grain stops after its first slide",
        "After a slide a grain tries all three moves again. Look for a misplaced else or break.",
        _stops_after_a_slide,
    ),
    Mistake(
        "source at {}",
        "The source is at {source}. Check where a grain starts, and any offset taken from x.",
        _source_moved,
    ),
    Mistake(
        "floor one row too high",
        _FLOOR,
        lambda puzzle: [_solved(puzzle._replace(bottom=puzzle.bottom - 1))],
        parts=[2],
    ),
    Mistake(
        "floor one row too low",
        _FLOOR,
        lambda puzzle: [_solved(puzzle._replace(bottom=puzzle.bottom + 1))],
        parts=[2],
    ),
    Mistake(
        "floor ends under the rightmost rock",
        _TOO_SHORT,
        lambda p: [_on_a_shelf(p, p.bottom, _far_left(p), p.cave.box.right)],
        parts=[2],
    ),
    Mistake(
        "grain on the source not counted",
        "The grain that blocks the source comes to rest too. Count it before you stop.",
        _last_grain_left_out,
    ),
    Mistake(
        "first lost grain counted",
        "Count a grain when it comes to rest, not when it enters.",
        _one_grain_more,
        parts=[1],
    ),
    Mistake(
        "one grain too many counted",
        "The pour ends with the grain that rests on the source. Count that one once, and no other.",
        _one_grain_more,
        parts=[2],
    ),
    Mistake(
        "part 1 pile kept, count restarted",
        "Part 1's sand is still in the cave. Start from bare rock, or keep counting.",
        _count_restarted,
        parts=[2],
    ),
    Mistake(
        "flood fill used for part 1",
        "Sand fills all that it can reach only when there is a floor. Pour part 1 grain by grain.",
        lambda puzzle: [_solved(puzzle._replace(has_floor=True))],
        parts=[1],
    ),
    Mistake(
        "triangle less rock, sheltered air forgotten",
        "A tile stays empty if the three tiles above it are all rock or empty. Subtract those too.",
        _triangle_less_rock,
        parts=[2],
    ),
    Mistake(
        "part 1's answer",
        "Part 2 has a floor, and goes on until a grain rests on the source.",
        _the_other_part,
        parts=[2],
    ),
    Mistake(
        "part 2's answer",
        "Part 1 has no floor, and ends when the first grain falls past the lowest rock.",
        _the_other_part,
        parts=[1],
    ),
    Mistake(
        "the example's answer",
        "The solver may still be reading the example and not this scan.",
        _in_the_example,
    ),
)

SIZED_MISTAKES = (
    SizedMistake(
        "pour stopped after {} grains",
        "A loop with a fixed number of rounds ran out. Pour until the sand itself says to stop.",
        _stopped_at,
        _round_caps,
    ),
    SizedMistake(
        "as if the lowest rock were at y={}",
        "It is at y={lowest}. Take the largest y over all the points, as numbers and not as text.",
        _with_depth,
        lambda puzzle: range(puzzle.source.y, max(2 * puzzle.bottom - puzzle.source.y, 250)),
    ),
    SizedMistake(
        "grid with a margin of {} on each side",
        _TOO_NARROW,
        lambda puzzle, margin: _between_walls(puzzle, *_columns(puzzle, margin)),
        _margins,
        parts=[2],
    ),
    SizedMistake(
        "grid with a margin of {} on the right only",
        _TOO_NARROW,
        lambda p, margin: _between_walls(p, _far_left(p), _columns(p, margin)[1]),
        _margins,
        parts=[2],
    ),
    SizedMistake(
        "grid centred on the source, with a margin of {}",
        _TOO_NARROW,
        _centred_grid,
        _margins,
        parts=[2],
    ),
    SizedMistake("grid from x={}", _TOO_NARROW, _grid_of_width, _round_widths, parts=[2]),
    SizedMistake(
        "grid that starts at x={}", _TOO_NARROW, _grid_reaching_left, _round_left_reaches, parts=[2]
    ),
    SizedMistake(
        "grid that ends at x={}",
        _TOO_NARROW,
        lambda puzzle, right: _between_walls(puzzle, _far_left(puzzle), right),
        _round_right_ends,
        parts=[2],
    ),
    SizedMistake(
        "floor with a margin of {} on each side",
        _TOO_SHORT,
        lambda puzzle, margin: _on_a_shelf(puzzle, puzzle.bottom, *_columns(puzzle, margin)),
        _margins,
        parts=[2],
    ),
)
