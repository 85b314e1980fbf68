"""Counting the pile without pouring it. docs/architecture.md shows why this is right.

Two sweeps cross the cave, a row at a time, and they are mirror images of each other:

- going up, a tile is *trapped* if it is rock or all three tiles under it are trapped;
- going down, a tile is *sheltered* if it is rock or all three tiles above it are sheltered.

Sand fills every trapped tile that a grain enters, and from there all that is not sheltered.
"""

from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from sandtui.core.cave import Cave
from sandtui.core.geometry import Box
from sandtui.core.rules import Puzzle, Rules
from sandtui.core.spans import Span, Spans, covers, length, merged, remove

_FAR = 100_000_000  # Beyond any column that rock or sand can reach.

_Inlets = dict[int, list[int]]
"""For each row, the columns in which sand enters a trapped tile from one that is not."""


class End(StrEnum):
    """Why a pour ends."""

    ABYSS = "abyss"
    BLOCKED = "blocked"


class Ending(NamedTuple):
    """How a pour will end."""

    grains: int
    pile: Box
    """The smallest box around the source and the sand."""
    escape: Sequence[int]
    """The lost grain's column in each row from the source's down. Empty if none is lost."""

    @property
    def end(self) -> End:
        return End.ABYSS if self.escape else End.BLOCKED


def count(cave: Cave, part: int = 1, rules: Rules = Rules()) -> int:
    """How many grains come to rest. Raises `ValueError` for a bad part, bad rules or a limit."""
    return ending_of(Puzzle.of(cave, part, rules)).grains


def ending_of(puzzle: Puzzle) -> Ending:
    """How the pour ends, without pouring it."""
    x, y = puzzle.source
    trapped = {} if puzzle.has_floor else _trapped(puzzle)
    is_source_trapped = puzzle.has_floor or covers(trapped.get(y, ()), x)
    if is_source_trapped:
        grains, pile = _fill(puzzle, inlets={y: [x]})
        return Ending(grains, pile, escape=())
    escape, inlets = _escape(puzzle, trapped)
    grains, pile = _fill(puzzle, inlets)
    return Ending(grains, pile, escape)


def shadow(row: Spans) -> list[Span]:
    """The tiles of the next row whose three neighbours all lie in this one."""
    shaded = []
    for first, last in row:  # Rows are short, and a comprehension costs a call before Python 3.12.
        if last - first > 1:
            shaded.append((first + 1, last - 1))
    return shaded


def _trapped(puzzle: Puzzle) -> dict[int, Spans]:
    """The tiles from which no way leads down to the abyss."""
    rock = puzzle.cave.rows
    rows: dict[int, Spans] = {}
    row: list[Span] = []
    for y in range(puzzle.bottom - 1, puzzle.source.y - 1, -1):
        row = shadow(row)
        if y in rock:
            row = merged([*row, *rock[y]])
        rows[y] = row
    return rows


def _escape(puzzle: Puzzle, trapped: dict[int, Spans]) -> tuple[list[int], _Inlets]:
    """The lost grain's way, and the tiles beside it that earlier grains preferred."""
    x = puzzle.source.x
    steps = [move.value for move in puzzle.moves]
    escape = [x]
    inlets: _Inlets = {}
    for y in range(puzzle.source.y + 1, puzzle.bottom + 1):
        row = trapped.get(y)
        for step in steps:
            is_trapped = row and covers(row, x + step)
            if not is_trapped:
                x += step
                break
            inlets.setdefault(y, []).append(x + step)
        escape.append(x)
    return escape, inlets


def _fill(puzzle: Puzzle, inlets: _Inlets) -> tuple[int, Box]:
    """The number of tiles that sand can reach from the inlets, and the box around them."""
    rock = puzzle.cave.rows
    left, top = puzzle.source
    right, bottom = puzzle.source
    grains = 0
    sheltered = [(-_FAR, _FAR)]  # No sand lies above the first inlet.
    has_sand = False
    for y in range(top, puzzle.bottom):
        if not has_sand and y not in inlets:
            continue  # None comes from the row above, and none enters here.
        sheltered = shadow(sheltered)
        for x in inlets.get(y, ()):
            remove(sheltered, x)
        if y in rock:
            sheltered = merged([*sheltered, *rock[y]])
        has_sand = len(sheltered) > 1  # The sand lies in the gaps between the spans.
        if has_sand:
            start, before_sand = sheltered[0]
            after_sand, end = sheltered[-1]
            whole_row = end - start + 1
            grains += whole_row - length(sheltered)
            bottom = y
            if before_sand < left:
                left = before_sand + 1
            if after_sand > right:
                right = after_sand - 1
    return grains, Box(left, top, right, bottom)
