"""A picture as escape sequences, in kitty's protocol or as sixel. All of this is pure."""

import re
from base64 import b64encode
from collections.abc import Callable, Sequence, Set
from functools import cache
from io import BytesIO
from typing import NamedTuple

from PIL import Image

from sandtui.core.geometry import Box, Point
from sandtui.core.runs import merged
from sandtui.draw.palette import RGB
from sandtui.draw.picture import Picture


class Frame(NamedTuple):
    """A picture to show. Characters are counted from its top left."""

    number: int
    """Which of the app's pictures it is, from 1 to 255."""
    place: Point
    picture: Picture
    before: Picture | None = None
    wiped: Set[tuple[int, int]] = frozenset()
    """The characters over which text has been written since then."""
    hidden: Set[tuple[int, int]] = frozenset()
    """Those under a panel."""
    text_at: Callable[[int, int], str] = lambda x, y: ""
    """Of a character beside the picture, or in a panel."""


class Encoder(NamedTuple):
    text: Callable[[int, int], str]
    """For a row and a width: what to print where the picture goes, with its number as colour."""
    draw: Callable[[Frame], str]
    erase: Callable[[int], str]


# kitty shows the picture wherever its placeholders are printed, so panels simply cover it.

_CHUNK = 4096
_PLACEHOLDER = "\U0010eeee"
_DIACRITICS = """
    305 30d-30e 310 312 33d-33f 346 34a-34c 350-352 357 35b 363-36f 483-487 592-595 597-599 59c-5a1
    5a8-5a9 5ab-5ac 5af 5c4 610-617 657-65b 65d-65e 6d6-6dc 6df-6e2 6e4 6e7-6e8 6eb-6ec 730 732-733
    735-736 73a 73d 73f-741 743 745 747 749-74a 7eb-7f1 7f3 816-819 81b-823 825-827 829-82d 951
    953-954 f82-f83 f86-f87 135d-135f 17dd 193a 1a17 1a75-1a7c 1b6b 1b6d-1b73 1cd0-1cd2 1cda-1cdb
    1ce0 1dc0-1dc1 1dc3-1dc9 1dcb-1dcc 1dd1-1de6 1dfe 20d0-20d1 20d4-20d7 20db-20dc 20e1 20e7 20e9
    20f0 2cef-2cf1 2de0-2dff a66f a67c-a67d a6f0-a6f1 a8e0-a8f1 aab0 aab2-aab3 aab7-aab8 aabe-aabf
    aac1 fe20-fe26
"""
_NUMERALS = [
    chr(code)
    for first, _, last in (span.partition("-") for span in _DIACRITICS.split())
    for code in range(int(first, 16), int(last or first, 16) + 1)
]
"""The protocol's marks for a row or a column. Past the last, a column follows its neighbour."""


@cache
def _placeholders(row: int, columns: int) -> str:
    start = _PLACEHOLDER + _NUMERALS[min(row, len(_NUMERALS) - 1)]
    return "".join(start + "".join(_NUMERALS[x : x + 1]) for x in range(columns))


def _kitty(frame: Frame) -> str:
    if frame.picture == frame.before:
        return ""
    (columns, rows), png = frame.picture.size, BytesIO()
    image = frame.picture.enlarged(Box(0, 0, columns - 1, rows - 1))
    image.putpalette([channel for colour in frame.picture.colours for channel in colour])
    image.save(png, "PNG", compress_level=1)
    data = b64encode(png.getvalue()).decode()
    first, *rest = (data[start : start + _CHUNK] for start in range(0, len(data), _CHUNK))
    head = f"\x1b_Ga=T,U=1,f=100,q=2,i={frame.number},p=1,c={columns},r={rows},m=1;{first}\x1b\\"
    return "".join(
        [head, *(f"\x1b_Gq=2,m=1;{chunk}\x1b\\" for chunk in rest), "\x1b_Gq=2,m=0;\x1b\\"]
    )


KITTY = Encoder(_placeholders, _kitty, lambda number: f"\x1b_Ga=d,d=I,q=2,i={number}\x1b\\")


# Sixel is painted onto the characters, and text wipes it. Only those that need it are sent.

_WIDEST_PATCH = 40  # Characters. By default xterm cuts off an image at 1,000 pixels.
_REPEAT = re.compile(rb"(.)\1{3,}")
_AS_SIXELS = bytes((63 + bits) % 256 for bits in range(256))


def _sixel(frame: Frame) -> str:
    picture, patches = frame.picture, []
    stale = {*picture.changes_since(frame.before), *frame.wiped} - frame.hidden

    def at(x: int, y: int) -> str:
        return f"\x1b[{frame.place.y + y + 1};{frame.place.x + x + 1}H"

    for y in sorted({y for _, y in stale}):
        for first, last in merged([(x, x) for x, row in stale if row == y]):
            for left in range(first, last + 1, _WIDEST_PATCH):
                right = min(left + _WIDEST_PATCH, last + 1)
                patch = picture.enlarged(Box(left, y, right - 1, y))
                patches.append(at(left, y) + _patch(patch, picture.colours))
            if right == picture.size.columns or (right, y) in frame.hidden:
                # Konsole clears the character after a patch too.
                patches.append(at(right, y) + frame.text_at(right, y))
    return "".join(patches)


def _patch(image: Image.Image, colours: Sequence[RGB]) -> str:
    """A band is six rows. Each ink has a line of it, in which a character is a column of bits."""
    width, height = image.size
    pixels = image.tobytes().ljust(-(-height // 6) * 6 * width, b"\xff")
    rows = [pixels[start : start + width] for start in range(0, len(pixels), width)]
    planes = [b"".join(rows[bit::6]) for bit in range(6)]  # The nth row of every band.
    registers, bands = "", [list[bytes]() for _ in rows[::6]]
    for ink in (ink for ink in range(len(colours)) if ink in pixels):
        registers += "#{};2;{};{};{}".format(ink, *(round(n / 2.55) for n in colours[ink]))
        only = bytes(ink) + b"\1" + bytes(255 - ink)
        bits = sum(int.from_bytes(plane.translate(only)) << bit for bit, plane in enumerate(planes))
        sixels = bits.to_bytes(len(planes[0])).translate(_AS_SIXELS)
        for band, start in zip(bands, range(0, len(sixels), width), strict=True):
            if line := sixels[start : start + width].rstrip(b"?"):
                band.append(b"#%d%s" % (ink, line))
    body = _REPEAT.sub(
        lambda run: b"!%d%s" % (len(run[0]), run[1]), b"-".join(map(b"$".join, bands))
    )
    return f'\x1bP0;1q"1;1;{width};{height}{registers}{body.decode()}\x1b\\'


SIXEL = Encoder(lambda row, columns: " " * columns, _sixel, lambda number: "")
