"""Finding the blocks of lines that may be pictures, before any legend is known.

1. A *row* is a line that has only the usual symbols, or else repeats a few.
2. The rows of a block follow each other, are equally long, and have symbols in common.
3. Where spaces are air, rows may be trimmed to any length, or to nothing.
"""

import re
from collections.abc import Sequence
from string import digits

_ROW_NUMBER = re.compile(r"(?: y[ ]?[=:] | row )? [ ]{0,6} -?\d{1,6} (?!\d) [:|)]?", re.VERBOSE)
_BORDER = re.compile(r" *[+┌└╔╚][-─═]+[+┐┘╗╝]")
_USUAL_SYMBOLS = frozenset("#█oO.+ ")
_SHORTEST_ROW = 5  # If it has unusual symbols. Anything shorter is more likely a word or a count.
_MOST_LETTERS = 3  # Or digits, in one row: for rock, sand and air.
_MOST_SYMBOLS = 10  # A row printed as a list has five for punctuation. All digits are too many.


def without_first_number(line: str) -> str:
    """A line without a row's number at its start, such as `  7`, `y=7:` or `row 7|`."""
    number = _ROW_NUMBER.match(line)
    return line[number.end() :] if number else line


def blocks(lines: Sequence[str]) -> list[range]:
    """The indexes of each run of lines that may be a picture, or frames with nothing between."""
    found: list[_Block] = []
    is_open = False
    for index, line in enumerate(lines):
        if not line:
            is_open = is_open and found[-1].may_be_trimmed
            continue
        tiles = without_first_number(line).rstrip(digits) or line
        if not _is_a_row(tiles):
            is_open = False
            continue
        if not (is_open and found[-1].goes_on_with(line, tiles)):
            found.append(_Block(index, tiles))
        found[-1].add(index, line, tiles)
        is_open = True
    return [block.indexes for block in found if len(block.symbols) <= _MOST_SYMBOLS]


class _Block:
    """Owns what is known of a run of rows. A row's `tiles` are its line without a row number."""

    def __init__(self, first: int, tiles: str) -> None:
        self.indexes = range(first, first)
        self.symbols: set[str] = set()
        self.may_be_trimmed = len(tiles.strip()) < len(tiles) / 2  # It starts with air, as spaces.
        self._is_numeric = _is_numeric(tiles)
        self._length = 0

    def add(self, index: int, line: str, tiles: str) -> None:
        self.indexes = range(self.indexes.start, index + 1)
        self.symbols.update(tiles)
        self._length = len(line)

    def goes_on_with(self, line: str, tiles: str) -> bool:
        if _is_numeric(tiles) != self._is_numeric:  # One of them is a ruler, or a table.
            return False
        is_as_long = abs(len(line) - self._length) <= 1  # A row's number may gain a digit.
        are_usual = _USUAL_SYMBOLS.issuperset(self.symbols.union(tiles))
        have_like_symbols = are_usual or not self.symbols.isdisjoint(tiles)
        return have_like_symbols and (is_as_long or self.may_be_trimmed)


def _is_a_row(tiles: str) -> bool:
    symbols = set(tiles)
    if tiles.strip() and symbols <= _USUAL_SYMBOLS:
        return True
    has_words = sum(map(str.isalnum, symbols)) > _MOST_LETTERS
    repeats_itself = len(tiles) >= max(2 * len(symbols - {" "}), _SHORTEST_ROW)
    return repeats_itself and not has_words and not _BORDER.match(tiles)


def _is_numeric(tiles: str) -> bool:
    return tiles.replace(" ", "").isdigit()
