"""From a block of lines to rows with one character for each tile.

Row numbers, separators and borders are told by how they repeat, not by what they are made of.
Where that leaves a choice, each way is tried, and the cave's rock decides.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise, zip_longest
from math import gcd
from typing import NamedTuple

from sandtui.check.compare.reading.blocks import ROW_NUMBER, USUAL_SYMBOLS, without_row_number

_NUMBER_AT_THE_END = re.compile(r"(?<!\d) ?\d{1,6}$")
_LONGEST_NUMBER_AT_THE_END = len(" 123456")
_SIDES = frozenset(" \t:|│┃║")
_MOST_DIGITS_AS_TILES = 3  # In one column: rock, sand and air.


class TextGrid(NamedTuple):
    """Rows of a picture, with the lines of the output that they came from."""

    rows: Sequence[str]
    """They may differ in length. What lies past the end of one is not shown."""
    lines: Sequence[int]
    """The number of the line that each row stood on."""

    def cut(self, start: int, stop: int | None = None) -> "TextGrid":
        """The rows from `start` up to `stop`, as in a slice."""
        return TextGrid(self.rows[start:stop], self.lines[start:stop])

    @property
    def symbols(self) -> set[str]:
        return _symbols_in(self.rows)

    @property
    def spaces_are_air(self) -> bool:
        """Whether it has spaces and no dots, or spaces in most rows, so that dots may be sand."""
        with_spaces = sum(" " in row for row in self.rows)
        if "." not in self.symbols:
            return with_spaces > 0
        return with_spaces > sum(map(bool, self.rows)) / 2


def readings(lines: Sequence[str], first_line: int) -> Iterator[list[TextGrid]]:
    """The ways to read a block, likeliest first. Each is one grid, or those between blank lines."""
    line_numbers = range(first_line, first_line + len(lines))
    for unnumbered in _ways_without_row_numbers(lines):
        grid = _without_top_and_bottom_borders(TextGrid(unnumbered, line_numbers))
        for tiles in _ways_with_one_character_a_tile(grid.rows):
            yield _split_at_blank_lines(TextGrid(tiles, grid.lines))


def _symbols_in(rows: Iterable[str]) -> set[str]:
    return set("".join(rows))


# Row numbers.


def _ways_without_row_numbers(lines: Sequence[str]) -> list[Sequence[str]]:
    """The lines without the numbers at either end, in one way or two.

    A number on the left may be padded to one width, or push its row along as it grows. The way
    that leaves the rows more alike in length comes first.
    """
    middles = (_without_number_at_the_end(without_row_number(line)) for line in lines)
    digits_are_tiles = any(symbol.isdigit() for symbol in _symbols_in(middles))
    if _are_row_numbers(map(_number_at_the_end, lines), digits_are_tiles):
        # A line that is only a number keeps it, to be taken for the one at its start.
        lines = [
            _without_number_at_the_end(line) if without_row_number(line) else line for line in lines
        ]
    if not _are_row_numbers(map(ROW_NUMBER.match, lines), digits_are_tiles):
        return [lines]
    pushed = [without_row_number(line) for line in lines]
    padded = [row.rjust(len(line)) for row, line in zip(pushed, lines, strict=True)]
    return sorted([padded, pushed], key=_different_lengths)


def _are_row_numbers(found: Iterable[re.Match[str] | None], digits_are_tiles: bool) -> bool:
    """Whether the numbers found at one end of the lines number the rows.

    Any do, unless digits are tiles too. Then they must take more values than tiles could.
    """
    values = {number[0].strip(" \t:|)").lstrip("0") for number in found if number}
    values_of_tiles = _MOST_DIGITS_AS_TILES if digits_are_tiles else 0
    return len(values) > values_of_tiles


def _number_at_the_end(line: str) -> re.Match[str] | None:
    if not line[-1:].isdigit():
        return None
    return _NUMBER_AT_THE_END.search(line, max(len(line) - _LONGEST_NUMBER_AT_THE_END, 0))


def _without_number_at_the_end(line: str) -> str:
    number = _number_at_the_end(line)
    return line[: number.start()] if number else line


def _different_lengths(rows: Sequence[str]) -> int:
    return len({len(row) for row in rows if row})


# Borders.


def _without_top_and_bottom_borders(grid: TextGrid) -> TextGrid:
    """Drop a top or bottom row that is mostly of symbols found nowhere else, such as +----+."""
    tile_symbols = grid.cut(1, -1).symbols | USUAL_SYMBOLS

    def is_a_border(row: str) -> bool:
        strangers = sum(symbol not in tile_symbols for symbol in row)
        return strangers > len(row) / 2 and strangers > 1  # A lone one may mark the source.

    start = 1 if is_a_border(grid.rows[0]) else 0
    stop = -1 if is_a_border(grid.rows[-1]) else None
    return grid.cut(start, stop)


def _without_sides(rows: Sequence[str]) -> list[str]:
    """Take off an indent, a border and trailing spaces. None of them is surely air."""
    rows = [row.rstrip() for row in rows]
    width = max(map(len, rows), default=0)
    different = set(rows) - {""}
    mirrored = [row.ljust(width)[::-1] for row in different]
    start = _width_of_the_left_side(different)
    stop = width - _width_of_the_left_side(mirrored)
    return [row[start:stop].rstrip() for row in rows]


def _width_of_the_left_side(rows: Iterable[str]) -> int:
    """How many of the first columns hold nothing but a space, or one symbol for a border."""
    width = 0
    for column in zip(*rows, strict=False):
        symbols = set(column)
        is_a_side = len(symbols) == 1 and symbols <= _SIDES
        if not is_a_side:
            break
        width += 1
    return width


# Tiles that take more than one character.


def _ways_with_one_character_a_tile(rows: Sequence[str]) -> Iterator[Sequence[str]]:
    """The rows without separators, then as they stand, and last without walls of rock."""
    first, stride = _columns_that_vary(rows)
    if stride > 1:
        yield _without_sides([row[first % stride :: stride] for row in rows])
    rows = _without_sides(rows)
    yield rows
    if rows and all(row[0] == row[-1] == "#" for row in rows if row):
        top, *others = [row[1:-1] for row in rows]
        is_a_lid = not top.strip("#")
        yield ["" if is_a_lid else top, *others]


def _columns_that_vary(rows: Sequence[str]) -> tuple[int, int]:
    """The first column that differs from row to row, and the stride at which the others follow.

    The stride is above 1 if there are separators between the tiles, since those never differ.
    """
    different = [row for row in set(rows) if row.strip()]
    columns = zip_longest(*different, fillvalue=" ")
    varying = (x for x, column in enumerate(columns) if len(set(column)) > 1)
    first = next(varying, 0)
    stride = 0
    for x in varying:
        stride = gcd(stride, x - first)
        if stride == 1:
            break
    return first, stride


# Several pictures in one block.


def _split_at_blank_lines(grid: TextGrid) -> list[TextGrid]:
    """The pictures between blank lines. Where spaces are air, a blank line is a row like any other.

    If every row is followed by a blank line, only a longer gap divides pictures.
    """
    if grid.spaces_are_air:
        return [grid]
    drawn = [index for index, row in enumerate(grid.rows) if row]
    if not drawn:
        return []
    spacing = min((below - above for above, below in pairwise(drawn)), default=1)

    def piece(first: int, last: int) -> TextGrid:
        kept = slice(first, last + 1, spacing)
        return TextGrid(grid.rows[kept], grid.lines[kept])

    pieces = []
    first = drawn[0]
    for above, below in pairwise(drawn):
        if below - above > spacing:
            pieces.append(piece(first, above))
            first = below
    pieces.append(piece(first, drawn[-1]))
    return pieces
