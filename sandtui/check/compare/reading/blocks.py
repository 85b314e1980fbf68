"""Finding the blocks of lines that may be pictures.

No legend is known yet. What gives a picture away is that it repeats a few symbols, row after row.
"""

import re
from collections.abc import Iterator, Sequence
from string import digits

USUAL = frozenset("#█oO.+ ")

LABEL = re.compile(r"(?:y ?[=:]|row)? {0,6}-?\d{1,6}(?!\d)[:|)]?\t?")
"""A row's number, at the start of its line."""
_MOST_DIGITS = 4
_MOST_SYMBOLS = 11  # A row printed as a list has five of them for punctuation alone.
_SHORTEST_ROW = 5  # In symbols that are not the usual ones.


def unlabelled(line: str) -> str:
    label = LABEL.match(line)
    return line[label.end() :] if label else line


def blocks(lines: Sequence[str]) -> Iterator[range]:
    """The indexes of each run of lines that may be rows of pictures, with any blank ones."""
    for first, last, symbols in _runs(lines):
        if 0 < len(symbols) <= _MOST_SYMBOLS and len(symbols & set(digits)) <= _MOST_DIGITS:
            yield _with_air(lines, first, last)


def _runs(lines: Sequence[str]) -> Iterator[tuple[int, int, set[str]]]:
    first = last = -1
    known: set[str] = set()
    for index, line in enumerate(lines):
        if not (line and (tiles := _tiles(line, known))):
            continue
        symbols, is_as_long = set(tiles), abs(len(line) - len(lines[last])) <= 1
        is_new = not symbols <= known
        if is_new or (not is_as_long and _are_digits(symbols)):
            is_plain = _is_plain(tiles, symbols)
            if not (known and _is_akin(symbols, known, is_plain, is_as_long)):
                yield first, last, known
                first, known = index, set()
            if known or is_plain:
                known |= symbols
        last = index
    yield first, last, known


def _tiles(line: str, known: set[str]) -> str:
    """A line without its number, which may stand at either end. Empty if that leaves only air."""
    tiles = unlabelled(line)
    number = tiles.strip()
    if number.isdigit() and (len(number) >= _SHORTEST_ROW or set(tiles) <= known):
        return tiles
    tiles = tiles.rstrip(digits)
    return tiles if tiles.strip() else ""


def _is_plain(tiles: str, symbols: set[str]) -> bool:
    if symbols <= USUAL:
        return True
    if sum(map(str.isalpha, symbols)) >= 3 and sum(map(str.isalnum, symbols)) > 3:
        return False  # Words, as in `#### Part 1 ####`.
    drawn = len(symbols) - (" " in symbols)
    return len(symbols) <= _MOST_SYMBOLS and len(tiles) >= max(2 * drawn, _SHORTEST_ROW)


def _is_akin(symbols: set[str], known: set[str], is_plain: bool, is_as_long: bool) -> bool:
    """Whether a line with new symbols is the next row of the same picture.

    A row may be short, trimmed, or the first with sand, so two signs of the three are enough.
    """
    if _are_digits(symbols) or _are_digits(known):  # Numbers are often text, or a ruler.
        return is_as_long and _are_digits(symbols) == _are_digits(known)
    is_alike = bool(symbols & known) and len(symbols - known) <= 2
    is_usual = symbols <= USUAL and bool(known & USUAL - {" "})
    return is_usual or [is_plain, is_as_long, is_alike].count(True) >= 2


def _are_digits(symbols: set[str]) -> bool:
    return all(symbol.isdigit() or symbol == " " for symbol in symbols)


def _with_air(lines: Sequence[str], first: int, last: int) -> range:
    """Take in the lines of spaces on either side, which may be rows of air."""

    def is_air(index: int) -> bool:
        return 0 <= index < len(lines) and unlabelled(lines[index]).isspace()

    while is_air(first - 1):
        first -= 1
    while is_air(last + 1):
        last += 1
    return range(first, last + 1)
