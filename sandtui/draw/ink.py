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

    BLOCKED = 1 << 5
    TAKEN = 2 << 5
    UNTRIED = 3 << 5
    BREAKPOINT = 4 << 5
    EXTRA = 5 << 5  # In a solver's output, but not by the rules.
    MISSING = 6 << 5  # By the rules, but not in a solver's output.
    DRAWN = 7 << 5
    ERASED = 8 << 5
    SEEN = 9 << 5  # On the overview, what the viewport shows.


INK_BITS, MARK_BITS, ARROW_BITS, CURSOR = 0b11111, 0b1111 << 5, 0b11 << 9, 1 << 11
ARROWS = {Move.DOWN: 1 << 9, Move.LEFT: 2 << 9, Move.RIGHT: 3 << 9}
"""The move that leads to a tile."""

GLYPHS = ".#%#~+o@" + "o" * LAYERS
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
    """Of its mark, for a tile that has room for that as well as its glyph."""
    return _ARROW_SIGNS.get(pixel & ARROW_BITS) or _SIGNS.get(pixel & MARK_BITS, " ")


@lru_cache
def glyph(pixel: int) -> str:
    """The one character for a tile. A mark's sign shows only where it hides nothing."""
    ink = pixel & INK_BITS
    return _SIGNS.get(pixel & MARK_BITS, GLYPHS[ink]) if ink in (Ink.AIR, Ink.PATH) else GLYPHS[ink]


@lru_cache(maxsize=2)
def inks_by_number(total: int) -> bytes:
    """The ink for each number in a timeline: rock for 0, and then sand by age."""
    inks = bytearray([Ink.ROCK])
    for layer in range(LAYERS):
        last_grain = -(-total * (layer + 1) // LAYERS)
        inks += bytes([Ink.SAND + layer]) * (last_grain + 1 - len(inks))
    return bytes(inks)
