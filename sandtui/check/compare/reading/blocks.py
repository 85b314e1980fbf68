"""Finding the blocks of lines that may be pictures.

No legend is known yet. What gives a picture away is that it repeats a few symbols, row after row.
"""

import re
from collections.abc import Iterator, Sequence
from string import digits

USUAL_SYMBOLS = frozenset("#█oO.+ ")

ROW_NUMBER = re.compile(
    r"""
    (?: y[ ]?[=:] | row )?
    [ ]{0,6}
    -?\d{1,6} (?!\d)
    [:|)]? \t?
    """,
    re.VERBOSE,
)
"""A row's number at the start of its line, as in `  7`, `y=7:` or `row 7|`."""

_USUAL_INK = USUAL_SYMBOLS - {" "}
_MOST_DIGITS = 4  # For rock, sand, air and the source. A block with more is a table of numbers.
_MOST_SYMBOLS = 11  # A row printed as a list has five of them for punctuation alone.
_MOST_NEW_SYMBOLS = 2  # One row may bring both the first rock and the first sand.
_SHORTEST_ROW = 5  # If it has unusual symbols. Anything shorter is more likely a word or a count.


def without_row_number(line: str) -> str:
    number = ROW_NUMBER.match(line)
    return line[number.end() :] if number else line


def blocks(lines: Sequence[str]) -> Iterator[range]:
    """The indexes of each run of lines that may be rows of pictures, with any blank ones."""
    for first, last, symbols in _runs(lines):
        has_few_symbols = 0 < len(symbols) <= _MOST_SYMBOLS
        if has_few_symbols and len(symbols.intersection(digits)) <= _MOST_DIGITS:
            yield _with_air(lines, first, last)


def _runs(lines: Sequence[str]) -> Iterator[tuple[int, int, set[str]]]:
    """The first index, the last index and the symbols of each run of like lines.

    Blank lines do not end a run. A line of ordinary text is a run with no symbols, and so is the
    first, which stands before any line and has the index -1.
    """
    first = last = -1
    known: set[str] = set()
    for index, line in enumerate(lines):
        tiles = _tiles(line, known) if line else ""
        if known and not tiles and _is_a_count_under(lines[last], line):
            tiles = line.strip()
        if not tiles:
            continue
        symbols = set(tiles)
        is_as_long = abs(len(line) - len(lines[last])) <= 1  # A row's number may gain a digit.
        may_be_a_count = not is_as_long and _are_digits(symbols)
        if may_be_a_count or not symbols <= known:
            is_like_a_row = _is_like_a_row(tiles, symbols)
            if known and _is_next_row(symbols, known, is_like_a_row, is_as_long):
                known |= symbols
            else:
                yield first, last, known
                first = index
                known = symbols if is_like_a_row else set()
        last = index
    yield first, last, known


def _is_a_count_under(row: str, line: str) -> bool:
    """Whether a line is a bare number, under a row that has none. So it numbers no row of air."""
    return line.strip().isdigit() and not ROW_NUMBER.match(row) and not row[-1:].isdigit()


def _tiles(line: str, known: set[str]) -> str:
    """A line without its number, which may stand at either end. Empty if that leaves only air."""
    tiles = without_row_number(line)
    unpadded = tiles.strip()
    digits_are_tiles = unpadded.isdigit() and (
        len(unpadded) >= _SHORTEST_ROW or set(tiles) <= known
    )
    if digits_are_tiles:
        return tiles
    tiles = tiles.rstrip(digits)
    return tiles if tiles.strip() else ""


def _is_like_a_row(tiles: str, symbols: set[str]) -> bool:
    """Whether a line, taken alone, has the usual symbols or else repeats a few."""
    if symbols <= USUAL_SYMBOLS:
        return True
    if _has_words(symbols) or len(symbols) > _MOST_SYMBOLS:
        return False
    inks = len(symbols - {" "})
    repeats_itself = len(tiles) >= 2 * inks
    return repeats_itself and len(tiles) >= _SHORTEST_ROW


def _has_words(symbols: set[str]) -> bool:
    """Whether there are more letters and digits than a row needs, as in `#### Part 1 ####`."""
    tiles_in_a_row = 3  # Rock, sand and air.
    has_enough_letters = sum(map(str.isalpha, symbols)) >= tiles_in_a_row
    return has_enough_letters and sum(map(str.isalnum, symbols)) > tiles_in_a_row


def _is_next_row(symbols: set[str], known: set[str], is_like_a_row: bool, is_as_long: bool) -> bool:
    """Whether a line with new symbols belongs to the picture whose symbols are `known`."""
    if _are_digits(symbols) or _are_digits(known):  # Numbers are often text, or a ruler.
        return is_as_long and _are_digits(symbols) and _are_digits(known)
    if symbols <= USUAL_SYMBOLS and known & _USUAL_INK:
        return True
    has_like_symbols = bool(symbols & known) and len(symbols - known) <= _MOST_NEW_SYMBOLS
    # A row may be short, trimmed, or the first with sand, so two signs of the three are enough.
    signs = [is_like_a_row, is_as_long, has_like_symbols]
    return signs.count(True) >= 2


def _are_digits(symbols: set[str]) -> bool:
    return all(symbol.isdigit() or symbol == " " for symbol in symbols)


def _with_air(lines: Sequence[str], first: int, last: int) -> range:
    """Widen a run by the lines of spaces on either side, which may be rows of air."""

    def is_air(index: int) -> bool:
        return 0 <= index < len(lines) and without_row_number(lines[index]).isspace()

    while is_air(first - 1):
        first -= 1
    while is_air(last + 1):
        last += 1
    return range(first, last + 1)
