"""What a tile can look like, apart from colour.

A picture is rows of small integers. Each is an `Ink`, or'ed with at most one `Mark`, one of
`ARROWS` and `CURSOR`.
"""

from enum import IntEnum
from functools import lru_cache

from sandtui.core.rules import Move

LAYERS = 20
"""How many shades of sand there are. Each is an equal share of the pour."""


class Ink(IntEnum):
    """Of two in one character, the later shows, but sand gives way to all except air."""

    AIR = 0
    THIN_ROCK = 1  # Scaled down: a little rock in a pixel of air,
    SANDY_ROCK = 2  # or in a pixel of sand.
    ROCK = 3
    PATH = 4
    SOURCE = 5
    FALLING = 6  # A grain of the stream.
    GRAIN = 7  # The one grain that is being followed.
    SAND = 8  # The oldest layer. The others follow it.


class Mark(IntEnum):
    """A highlight on a tile."""

    BLOCKED = 1 << 6
    TAKEN = 2 << 6
    UNTRIED = 3 << 6
    BREAKPOINT = 4 << 6
    EXTRA = 5 << 6  # In a solver's output, but not by the rules.
    MISSING = 6 << 6  # By the rules, but not in a solver's output.
    DRAWN = 7 << 6
    ERASED = 8 << 6
    SEEN = 9 << 6  # On the overview, what the viewport shows.


INK_BITS, MARK_BITS, ARROW_BITS, CURSOR = 0b111111, 0b1111 << 6, 0b11 << 10, 1 << 12
ARROWS = {Move.DOWN: 1 << 10, Move.LEFT: 2 << 10, Move.RIGHT: 3 << 10}
"""The move that leads to a tile."""

GLYPHS = ".#%#~+o@" + "o" * 2 * LAYERS
ARROW_GLYPHS = {Move.DOWN: "↓", Move.LEFT: "↙", Move.RIGHT: "↘"}
_ARROW_SIGNS = {ARROWS[move]: arrow for move, arrow in ARROW_GLYPHS.items()}
_SIGNS: dict[int, str] = {
    Mark.TAKEN: "*",
    Mark.BREAKPOINT: "!",
    Mark.EXTRA: "X",
    Mark.MISSING: "?",
    Mark.DRAWN: "#",
    Mark.ERASED: "x",
}


def sign(pixel: int) -> str:
    """The character for a pixel's mark, where there is room for that as well as its glyph."""
    return _ARROW_SIGNS.get(pixel & ARROW_BITS) or _SIGNS.get(pixel & MARK_BITS, " ")


@lru_cache
def glyph(pixel: int) -> str:
    """The one character for a tile. A mark's sign shows only where it hides nothing."""
    ink = pixel & INK_BITS
    return _SIGNS.get(pixel & MARK_BITS, GLYPHS[ink]) if ink in (Ink.AIR, Ink.PATH) else GLYPHS[ink]


@lru_cache(maxsize=2)
def inks_by_number(total: int, inherited: int = 0) -> bytes:
    """The ink for each number in a timeline: rock for 0, and then sand by age.

    Grains that are inherited from part 1 keep its layers, and the rest have a second set.
    """
    ends = [-(-inherited * n // LAYERS) for n in range(1, LAYERS + 1)] if inherited else []
    ends += [inherited - (inherited - total) * n // LAYERS for n in range(1, LAYERS + 1)]
    inks = bytearray([Ink.ROCK])
    for layer, last_grain in enumerate(ends):
        inks += bytes([Ink.SAND + layer]) * (last_grain + 1 - len(inks))
    return bytes(inks)
