"""What a tile can look like, apart from colour.

The cave is drawn as rows of *pixels*. Each is a small integer, made of four fields of bits:

- an `Ink`, which says what is there;
- perhaps a `Mark`, which highlights it;
- perhaps one of `ARROWS`;
- perhaps the `CURSOR`.

They are put together with `|`, and taken apart with `INK_BITS`, `MARK_BITS` and `ARROW_BITS`.
"""

from enum import IntEnum
from functools import lru_cache

from sandtui.core.rules import Move
from sandtui.draw.rounding import divide_up

LAYERS = 20
"""How many shades of sand there are. Each is an equal share of the pour."""

_MARK_SHIFT = 6
_ARROW_SHIFT = 10
_CURSOR_SHIFT = 12

INK_BITS = 0b111111
MARK_BITS = 0b1111 << _MARK_SHIFT
ARROW_BITS = 0b11 << _ARROW_SHIFT
CURSOR = 1 << _CURSOR_SHIFT


class Ink(IntEnum):
    """What a pixel holds. The numbers after `SAND` are inks too: the younger layers of sand.

    The order matters. Where one glyph must stand for two pixels the higher ink shows, except that
    sand gives way to everything but air.
    """

    AIR = 0
    THIN_ROCK = 1  # In a shrunk cave, a pixel with just a little rock.
    ROCK = 2
    PATH = 3
    SOURCE = 4
    FALLING = 5  # A grain of the stream.
    GRAIN = 6  # The one grain that is being followed.
    SAND = 7  # The oldest layer.


INK_COUNT = Ink.SAND + LAYERS


class Mark(IntEnum):
    """A highlight on a tile."""

    BLOCKED = 1 << _MARK_SHIFT
    TAKEN = 2 << _MARK_SHIFT
    UNTRIED = 3 << _MARK_SHIFT
    BREAKPOINT = 4 << _MARK_SHIFT
    EXTRA = 5 << _MARK_SHIFT  # In a solver's output, but not by the rules.
    MISSING = 6 << _MARK_SHIFT  # By the rules, but not in a solver's output.
    DRAWN = 7 << _MARK_SHIFT
    ERASED = 8 << _MARK_SHIFT
    CAUSE = 9 << _MARK_SHIFT  # It is why the inspected tile stays empty.


ARROWS = {
    Move.DOWN: 1 << _ARROW_SHIFT,
    Move.LEFT: 2 << _ARROW_SHIFT,
    Move.RIGHT: 3 << _ARROW_SHIFT,
}
"""For each move, the bits that say that it leads to a tile."""

ARROW_GLYPHS = {Move.DOWN: "↓", Move.LEFT: "↙", Move.RIGHT: "↘"}

_INK_GLYPHS: dict[int, str] = {
    Ink.AIR: ".",
    Ink.THIN_ROCK: "#",
    Ink.ROCK: "#",
    Ink.PATH: "~",
    Ink.SOURCE: "+",
    Ink.FALLING: "o",
    Ink.GRAIN: "@",
    Ink.SAND: "o",
}
_ARROW_SIGNS = {ARROWS[move]: arrow for move, arrow in ARROW_GLYPHS.items()}
_MARK_SIGNS: dict[int, str] = {
    Mark.TAKEN: "*",
    Mark.BREAKPOINT: "!",
    Mark.EXTRA: "X",
    Mark.MISSING: "?",
    Mark.DRAWN: "#",
    Mark.ERASED: "x",
}


def sign(pixel: int) -> str:
    """The character for a pixel's arrow, or else for its mark. A space if neither has one."""
    arrow = pixel & ARROW_BITS
    if arrow:
        return _ARROW_SIGNS[arrow]
    return _MARK_SIGNS.get(pixel & MARK_BITS, " ")


@lru_cache
def glyph(pixel: int) -> str:
    """The one character for a pixel: its ink's, or its mark's sign if that would hide nothing."""
    ink = pixel & INK_BITS
    mark = pixel & MARK_BITS
    is_free = ink in (Ink.AIR, Ink.PATH)
    if is_free and mark in _MARK_SIGNS:
        return _MARK_SIGNS[mark]
    return _INK_GLYPHS[min(ink, Ink.SAND)]


@lru_cache(maxsize=2)
def inks_by_number(total: int) -> bytes:
    """A table from each number in a timeline to its ink: rock for 0, and then sand by age."""
    inks = bytearray([Ink.ROCK])
    for layer, ink in enumerate(range(Ink.SAND, INK_COUNT), start=1):
        last_grain = divide_up(total * layer, LAYERS)
        grains_in_layer = last_grain + 1 - len(inks)
        inks += bytes([ink]) * grains_in_layer
    return bytes(inks)
