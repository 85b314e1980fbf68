"""From a block of lines to rows with one character for each tile.

Row numbers, separators and borders are told by how they repeat, not by what they are made of.
Where that leaves a choice, each way is tried, and the cave's rock decides.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise, takewhile, zip_longest
from math import gcd
from typing import NamedTuple
from unicodedata import east_asian_width

from sandtui.check.compare.reading.blocks import LABEL, USUAL, unlabelled

_LAST_LABEL = re.compile(r"(?<!\d) ?\d{1,6}$")
_SIDES = set(" \t:|│┃║")
_MOST_DIGITS_AS_TILES = 3  # In one column: rock, sand and air.


class TextGrid(NamedTuple):
    rows: Sequence[str]
    """They may differ in length. What lies past the end of one is not shown."""
    lines: Sequence[int]
    """The number of the line that each row stood on."""

    def cut(self, start: int, stop: int | None = None) -> "TextGrid":
        return TextGrid(self.rows[start:stop], self.lines[start:stop])

    @property
    def symbols(self) -> set[str]:
        return symbols_in(self.rows)


def symbols_in(rows: Iterable[str]) -> set[str]:
    return set("".join(rows))


def readings(lines: Sequence[str], first_line: int) -> Iterator[list[TextGrid]]:
    """The ways to read a block, likeliest first. Each is one grid, or those between blank lines."""
    numbers = range(first_line, first_line + len(lines))
    for rows in _without_numbers(lines):
        rows = [_without_brackets(row) for row in _without_dashes(rows)]
        grid = _without_rules(TextGrid(rows, numbers))
        for tiles in _one_character_a_tile(grid.rows):
            yield _apart(TextGrid(tiles, grid.lines))


def _without_brackets(row: str) -> str:
    """A printed array has more of them on its first and last rows."""
    if "]" not in row:
        return row
    inner = row.rstrip(" ,").rstrip("]")
    return inner.lstrip(" [").rjust(len(inner))


def _last_label(line: str) -> re.Match[str] | None:
    return _LAST_LABEL.search(line, max(len(line) - 7, 0)) if line[-1:].isdigit() else None


def _without_last_label(line: str) -> str:
    return line[: label.start()] if (label := _last_label(line)) else line


def _without_numbers(lines: Sequence[str]) -> Iterator[Sequence[str]]:
    """A row's number may be padded to one width, or push its row along."""
    inner = [_without_last_label(unlabelled(line)) for line in lines]
    digits_are_tiles = any(map(str.isdigit, symbols_in(inner)))

    def are_labels(found: Iterator[re.Match[str] | None]) -> bool:
        values = {match[0].strip(" \t:|)").lstrip("0") for match in found if match}
        return len(values) > (_MOST_DIGITS_AS_TILES if digits_are_tiles else 0)

    if are_labels(map(_last_label, lines)):
        lines = [_without_last_label(line) if unlabelled(line) else line for line in lines]
    if not are_labels(map(LABEL.match, lines)):
        yield lines
        return
    pushed = [unlabelled(line) for line in lines]
    padded = [row.rjust(len(line)) for row, line in zip(pushed, lines, strict=True)]
    yield from sorted([padded, pushed], key=lambda rows: len(set(map(len, filter(None, rows)))))


def _without_dashes(rows: Sequence[str]) -> Iterator[str]:
    """A line of one symbol and of a length of its own divides pictures, as a blank one does."""
    for _, group in groupby(rows, len):
        run = [*group]
        symbols = symbols_in(run) if len(run) <= 2 else USUAL
        yield from [""] * len(run) if len(symbols) == 1 and not symbols & set("#█oO ") else run


def _without_rules(grid: TextGrid) -> TextGrid:
    """Drop a top or bottom row that is mostly of symbols found nowhere else, such as +----+."""
    inner = grid.cut(1, -1).symbols | USUAL

    def is_rule(row: str) -> bool:
        return 2 * sum(symbol not in inner for symbol in row) > max(len(row), 2)

    return grid.cut(1 if is_rule(grid.rows[0]) else 0, -1 if is_rule(grid.rows[-1]) else None)


def _one_character_a_tile(rows: Sequence[str]) -> Iterator[Sequence[str]]:
    # With separators between the tiles, only every so many columns differ from row to row.
    columns = enumerate(zip_longest(*filter(str.strip, set(rows)), fillvalue=" "))
    varied = (x for x, column in columns if len(set(column)) > 1)
    first, stride = next(varied, 0), 0
    while stride != 1 and (x := next(varied, None)) is not None:
        stride = gcd(stride, x - first)
    if stride > 1:
        yield _without_sides([row[first % stride :: stride] for row in rows])
    rows = _without_sides(rows)
    wide = {ord(c): c + c for c in symbols_in(rows) if east_asian_width(c) in "WF"}
    if all(row[::2] == row[1::2] for row in (row.translate(wide) for row in rows)):
        yield [row.translate(wide)[::2] for row in rows]  # Each tile is two columns wide.
    yield rows


def _without_sides(rows: Sequence[str]) -> list[str]:
    """Take off an indent, a border and trailing spaces. None of them is surely air."""
    rows = [row.rstrip() for row in rows]
    width = max(map(len, rows), default=0)
    left, right = _margin(rows), _margin([row and row.ljust(width)[::-1] for row in rows])
    return [row[left : width - right].rstrip() for row in rows]


def _margin(rows: Sequence[str]) -> int:
    columns = map(set, zip(*filter(None, set(rows)), strict=False))
    return len([*takewhile(lambda column: len(column) == 1 and column <= _SIDES, columns)])


def _apart(grid: TextGrid) -> list[TextGrid]:
    """Blank lines divide pictures, unless spaces are air, or every row is followed by one."""
    rows, lines = grid
    if any(" " in row for row in rows) and not any("." in row for row in rows):
        return [grid]
    drawn = [index for index, row in enumerate(rows) if row]
    step = min((after - before for before, after in pairwise(drawn)), default=1)
    runs = groupby(enumerate(drawn), lambda pair: pair[1] - pair[0] * step)
    pictures = ([index for _, index in run] for _, run in runs)
    return [TextGrid([rows[n] for n in run], [lines[n] for n in run]) for run in pictures]
