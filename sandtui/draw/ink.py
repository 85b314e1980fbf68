"""What a tile can look like, apart from colour.

A picture is rows of small integers, each an `Ink`, or'ed with at most one `Mark` and `CURSOR`.
"""

from enum import IntEnum
from functools import lru_cache

LAYERS = 20
"""How many shades of sand there are. Each is an equal share of the pour."""


class Ink(IntEnum):
    VOID = 0  # Outside the picture.
    AIR = 1
    ROCK = 2
    SANDY_ROCK = 3  # Both in one pixel, when the cave is scaled down.
    SOURCE = 4
    STREAM = 5
    GRAIN = 6
    SAND = 7  # The oldest layer. The others follow it.


class Mark(IntEnum):
    """A highlight on a tile."""

    BLOCKED = 1 << 5
    TAKEN = 2 << 5
    UNTRIED = 3 << 5
    BREAKPOINT = 4 << 5
    EXTRA = 5 << 5  # In a solver's output, but not by the rules.
    MISSING = 6 << 5  # By the rules, but not in a solver's output.


INK_BITS, MARK_BITS, CURSOR = 0b11111, 0b111 << 5, 1 << 8

_GLYPHS = " .#%+~@" + "o" * LAYERS
_MARKS_ON_ANYTHING: dict[int, str] = {Mark.EXTRA: "X", Mark.MISSING: "?"}
_MARKS_ON_AIR = {**_MARKS_ON_ANYTHING, Mark.TAKEN: "*", Mark.BREAKPOINT: "!"}


@lru_cache
def glyph(pixel: int) -> str:
    ink = pixel & INK_BITS
    marks = _MARKS_ON_AIR if ink in (Ink.AIR, Ink.STREAM) else _MARKS_ON_ANYTHING
    return marks.get(pixel & MARK_BITS, _GLYPHS[ink])


@lru_cache(maxsize=2)
def inks_by_number(total: int) -> bytes:
    """The ink for each number in a timeline: rock for 0, and then sand by age."""
    inks = bytearray([Ink.ROCK])
    for layer in range(LAYERS):
        last_grain = -(-total * (layer + 1) // LAYERS)
        inks += bytes([Ink.SAND + layer]) * (last_grain + 1 - len(inks))
    return bytes(inks)
