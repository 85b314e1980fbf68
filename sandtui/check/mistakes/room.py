"""Solvers that leave the sand too little room: a grid that is too narrow, or a floor too short.

A grid's edge acts as a wall, and a short floor as a shelf over the abyss. Each is added to the
cave as rock for the pour, but is not among the rock that the solver would draw.
"""

from sandtui.check.mistakes.faulty_run import FaultyRun, Variants, solved, with_rock
from sandtui.core.rules import Puzzle

_ROUND = 10  # A bound that someone typed in is a multiple of this.


# Grids that are sized from the rock.


def grid_as_wide_as_the_rock(puzzle: Puzzle) -> Variants:
    yield grid_with_margin(puzzle, 0)


def grid_with_margin(puzzle: Puzzle, margin: int) -> FaultyRun:
    left, right = _around_the_rock(puzzle, margin)
    return _between_walls(puzzle, left, right)


def grid_with_right_margin(puzzle: Puzzle, margin: int) -> FaultyRun:
    _, right = _around_the_rock(puzzle, margin)
    return grid_ending_at(puzzle, right)


def centred_grid(puzzle: Puzzle, margin: int) -> FaultyRun:
    x = puzzle.source.x
    left, right = _around_the_rock(puzzle, margin)
    reach = max(x - left, right - x)
    return _between_walls(puzzle, x - reach, x + reach)


def margins(puzzle: Puzzle) -> range:
    """Every margin, up to one that is too wide for the sand to cross."""
    return range(_depth(puzzle) + 1)


# Grids with round bounds.


def grid_of_width(puzzle: Puzzle, width: int) -> FaultyRun:
    left = puzzle.source.x - width // 2
    right = left + width - 1
    return _between_walls(puzzle, left, right)._replace(variant=f"{left} to {right}")


def round_widths(puzzle: Puzzle) -> list[int]:
    """The widths of grids that reach a round distance to each side of the source.

    The right end may be left out: from x=350 to 650 is 301 columns, and to 649 is 300.
    """
    widths = []
    for reach in range(_ROUND, _depth(puzzle) + _ROUND, _ROUND):
        widths += [2 * reach, 2 * reach + 1]
    return widths


def grid_ending_at(puzzle: Puzzle, right: int) -> FaultyRun:
    return _between_walls(puzzle, _far_left(puzzle), right)


def round_right_ends(puzzle: Puzzle) -> list[int]:
    """The round last columns of grids that hold all of the rock.

    Each comes with the column before it, as a range that stops short gives.
    """
    _, last_rock = _around_the_rock(puzzle, 0)
    columns = range(last_rock, puzzle.source.x + _depth(puzzle) + _ROUND)
    return [x for x in columns if x % _ROUND in (0, _ROUND - 1)]


def grid_reaching_left(puzzle: Puzzle, reach: int) -> FaultyRun:
    left = puzzle.source.x - reach
    return _between_walls(puzzle, left, _far_right(puzzle))._replace(variant=str(left))


def round_left_reaches(puzzle: Puzzle) -> list[int]:
    """How far left of the source a grid starts, if at a round column and with all of the rock.

    The size is this distance and not the column, because a larger size must hold more sand.
    """
    first_rock, _ = _around_the_rock(puzzle, 0)
    nearest_start = first_rock - first_rock % _ROUND
    starts = range(nearest_start, _far_left(puzzle) - _ROUND, -_ROUND)
    return [puzzle.source.x - start for start in starts]


# Floors that end.


def floor_with_margin(puzzle: Puzzle, margin: int) -> FaultyRun:
    left, right = _around_the_rock(puzzle, margin)
    return _on_a_shelf(puzzle, puzzle.bottom, left, right)


def floor_ends_under_the_rock(puzzle: Puzzle) -> Variants:
    yield _on_a_shelf(puzzle, puzzle.bottom, _far_left(puzzle), puzzle.cave.box.right)


def bottom_row_holds(puzzle: Puzzle) -> Variants:
    """In part 1, sand rests on the grid's last row: that of the lowest rock, or the one below."""
    left, right = _around_the_rock(puzzle, 1)
    yield _on_a_shelf(puzzle, puzzle.bottom, left, right)
    yield _on_a_shelf(puzzle, puzzle.bottom + 1, left, right)


# Walls, shelves and where they go.


def _between_walls(puzzle: Puzzle, left: int, right: int) -> FaultyRun:
    """The run in which sand stays within these columns."""
    walls = [(x, puzzle.source.y, x, puzzle.bottom - 1) for x in (left - 1, right + 1)]
    walled = with_rock(puzzle, [*puzzle.cave.segments, *walls])
    return solved(walled)._replace(cave=puzzle.cave)


def _on_a_shelf(puzzle: Puzzle, y: int, left: int, right: int) -> FaultyRun:
    """The run in which row `y` holds sand within these columns, until a grain falls off."""
    shelf = (left, y, right, y)
    shelved = with_rock(puzzle, [*puzzle.cave.segments, shelf])
    over_the_abyss = shelved._replace(bottom=y + 1, has_floor=False)
    return solved(over_the_abyss)._replace(cave=puzzle.cave)


def _around_the_rock(puzzle: Puzzle, margin: int) -> tuple[int, int]:
    """The first and the last column of a grid that holds the rock, the source and a margin."""
    rock = puzzle.cave.box
    left = min(rock.left, puzzle.source.x)
    right = max(rock.right, puzzle.source.x)
    return left - margin, right + margin


def _depth(puzzle: Puzzle) -> int:
    """The rows from the source to the bottom. No grain gets further than this to either side."""
    return puzzle.bottom - puzzle.source.y


def _far_left(puzzle: Puzzle) -> int:
    """A column on the left that no grain reaches."""
    return puzzle.source.x - _depth(puzzle) - 1


def _far_right(puzzle: Puzzle) -> int:
    """A column on the right that no grain reaches."""
    return puzzle.source.x + _depth(puzzle) + 1
