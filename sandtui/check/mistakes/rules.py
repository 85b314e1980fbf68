"""Solvers that follow other rules: for the bottom, for the moves, or for another puzzle."""

from contextlib import suppress

from sandtui.check.mistakes.faulty_run import FaultyRun, Variants, solved, with_bottom_moved
from sandtui.check.parts import other_part
from sandtui.core.geometry import Point
from sandtui.core.limits import InputError
from sandtui.core.rules import Move, Puzzle
from sandtui.core.scan import EXAMPLE, parse

_DEEPER_THAN_REAL_CAVES = 250  # A depth that was typed in for a real input lies above this row.


# The bottom.


def lowest_rock_taken_at(puzzle: Puzzle, y: int) -> FaultyRun:
    return solved(with_bottom_moved(puzzle, y - puzzle.cave.box.bottom))


def depths(puzzle: Puzzle) -> range:
    """The rows at which a solver might take the lowest rock to be."""
    twice_as_deep = 2 * puzzle.bottom - puzzle.source.y
    return range(puzzle.source.y, max(twice_as_deep, _DEEPER_THAN_REAL_CAVES))


def depth_from_uprights(puzzle: Puzzle) -> Variants:
    lower_ends = (max(y1, y2) for x1, y1, x2, y2 in puzzle.cave.segments if x1 == x2)
    yield lowest_rock_taken_at(puzzle, max(lower_ends, default=puzzle.source.y))


def floor_a_row_off(puzzle: Puzzle) -> Variants:
    yield solved(with_bottom_moved(puzzle, -1), "high")
    yield solved(with_bottom_moved(puzzle, 1), "low")


def flood_fill(puzzle: Puzzle) -> Variants:
    """Sand fills all that it can reach, just as it would with a floor in place of the abyss."""
    yield solved(puzzle._replace(has_floor=True))


# The moves.


def sides_swapped(puzzle: Puzzle) -> Variants:
    mirrored = tuple(Move(-move.value) for move in puzzle.moves)
    first, second = (move.name.lower() for move in mirrored if move is not Move.DOWN)
    yield solved(puzzle._replace(moves=mirrored), f"{first} tried before {second}")


def source_moved(puzzle: Puzzle) -> Variants:
    x, y = puzzle.source
    for source in Point(x + 1, y), Point(x - 1, y), Point(x, y + 1), Point(x, y - 1):
        yield solved(puzzle._replace(source=source), str(source))


# Another puzzle.


def the_other_part(puzzle: Puzzle) -> Variants:
    with suppress(InputError):  # It may be past a limit.
        yield solved(puzzle.as_part(other_part(puzzle.part)))


def in_the_example(puzzle: Puzzle) -> Variants:
    example = parse(EXAMPLE)
    moved = with_bottom_moved(puzzle, example.box.bottom - puzzle.cave.box.bottom)
    yield solved(moved._replace(cave=example))
