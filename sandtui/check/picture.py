"""Reading the picture of a cave that a solver printed, from among whatever else it printed."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise

from sandtui.core import limits
from sandtui.core.limits import InputError
from sandtui.core.text import point_at, quote

ROCK, SAND, AIR, SOURCE = "#", "o", ".", "+"

Picture = list[str]
"""Rows of `ROCK`, `SAND`, `AIR` and `SOURCE`."""

_ROW = re.compile(r"(?P<number>\s*+-?\d++(?:\s?[:|])?\t?)?(?P<tiles>[#█oO.+~ ]*+)\d*+\s*+")
_SOLID = re.compile("[#█oO]")
_PLAIN = str.maketrans("█O~ ", ROCK + SAND + AIR + AIR)
_MOST_LINES = 2 * limits.DEPTH

_Rows = dict[int, re.Match[str]]
"""Rows of a picture, by their line number."""


def is_picture_row(line: str) -> bool:
    return _SOLID.search(line) is not None and _ROW.fullmatch(line) is not None


def readings(lines: Sequence[str], name: str) -> list[Picture]:
    """The ways to read the one picture in these lines. Its rock will tell which is meant."""
    if len(lines) > _MOST_LINES:
        raise InputError(f"{name}: longer than the limit of {_MOST_LINES:,} lines for a picture")
    rows = {n: row for n, line in enumerate(lines, start=1) if (row := _ROW.fullmatch(line))}
    _refuse_damaged_rows(rows, lines, name)
    has_dots = any(AIR in row["tiles"] and _SOLID.search(row["tiles"]) for row in rows.values())
    found = _only_picture(rows, has_dots, lines, name)
    if has_dots:
        pictures = [[row["tiles"].replace(" ", "").translate(_PLAIN) for row in found]]
    else:
        # Where spaces are air, row numbers may be padded to one width or push their rows along.
        kept = [" " * row.start("tiles") + row["tiles"] for row in found]
        cut = [row["tiles"] for row in found]
        pictures = [_padded(reading, name) for reading in ([cut] if kept == cut else [kept, cut])]
    if sum(row.count(SOURCE) for row in pictures[0]) > 1:
        raise several_pictures(name, "it marks the source more than once")
    if sum(row.count(ROCK) for row in pictures[0]) > limits.ROCK_TILES:
        raise InputError(f"{name}: more rock than the limit of {limits.ROCK_TILES:,} tiles")
    return pictures


def several_pictures(name: str, evidence: str) -> InputError:
    return InputError(f"{name}: holds several pictures, as {evidence}. Keep just one.")


def _refuse_damaged_rows(rows: _Rows, lines: Sequence[str], name: str) -> None:
    """Taken for text, a row with a stray character would silently cut the picture short."""
    solid = {number for number, row in rows.items() if _SOLID.search(row["tiles"])}
    for number in sorted({n + by for n in solid for by in (-1, 1)} - rows.keys()):
        line = lines[number - 1] if 1 <= number <= len(lines) else ""
        if 2 * sum(map(line.count, "#█oO.")) > len(line.strip()) and (row := _ROW.match(line)):
            cause = "unknown character: rock is # or █, sand is o or O, air is . or a space"
            raise InputError(point_at(name, number, line, row.end("tiles"), cause))


def _only_picture(
    rows: _Rows, has_dots: bool, lines: Sequence[str], name: str
) -> list[re.Match[str]]:
    drawn = [number for number, row in rows.items() if row["tiles"].strip()]
    if has_dots and all(after - before == 2 for before, after in pairwise(drawn)):
        return [rows[number] for number in drawn]  # Each row was printed with two line ends.

    # Text divides pictures. So does a blank line, unless spaces are air.
    numbers = enumerate(drawn if has_dots else rows)
    blocks = [
        [n for _, n in block] for _, block in groupby(numbers, lambda pair: pair[1] - pair[0])
    ]
    blocks = [block for block in blocks if any(_SOLID.search(rows[n]["tiles"]) for n in block)]
    # A single line, such as a row of hashes under a heading, is no rival to a real picture.
    first, *others = [block for block in blocks if len(block) > 1] or blocks
    if others:
        between = first[-1] + 1
        text = quote(lines[between - 1]) or "blank"
        raise several_pictures(name, f"line {between} ({text}) divides its rows")
    # A line of spaces is a row of air. An empty line above or below the picture is nothing.
    printed = [number for number in first if rows[number]["tiles"]]
    return [rows[number] for number in range(printed[0], printed[-1] + 1)]


def _padded(rows: list[str], name: str) -> Picture:
    """Rows whose air is spaces. They may have been trimmed, and a margin is no part of them."""
    margin = min(len(row) - len(row.lstrip()) for row in rows if row.strip())
    width = max(len(row.rstrip()) for row in rows) - margin
    if width * len(rows) > limits.BOX_TILES:
        raise InputError(f"{name}: larger than the limit of {limits.BOX_TILES:,} tiles")
    return [row[margin:].rstrip().ljust(width).translate(_PLAIN) for row in rows]
