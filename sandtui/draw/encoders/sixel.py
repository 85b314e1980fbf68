"""Sixel graphics, sent as patches on just those characters that need them.

A sixel image is painted onto the characters, and text that is written there wipes it. It is made of
*bands*, each six pixels tall. A band has one line for each of its colours, and in a line each
character is a *sixel*: a column of six pixels, with a bit set for those that have the colour.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from PIL import Image

from sandtui.core.geometry import Box
from sandtui.core.spans import Span, merged
from sandtui.draw.encoders.frame import Frame
from sandtui.draw.palette import RGB
from sandtui.draw.rounding import divide_up

_WIDEST_PATCH = 40  # Characters. By default xterm cuts off an image at 1,000 pixels.

_BAND_HEIGHT = 6
_NO_SHADE = b"\xff"  # Fills up the last band. No picture has this many colours.
_BLANK_SIXEL = b"?"  # The others follow it in ASCII, in the order of their bits.
_BITS_TO_SIXEL = bytes((ord(_BLANK_SIXEL) + bits) % 256 for bits in range(256))
_NEXT_COLOUR = b"$"
_NEXT_BAND = b"-"
_LONG_RUN = re.compile(rb"(.)\1{3,}")  # Up to three alike are no longer than their count would be.


def blanks(row: int, columns: int) -> str:
    """The text that lies under one row of a picture."""
    return " " * columns


def erase(number: int) -> str:
    """Nothing needs to be sent to erase a picture: the text that takes its place wipes it."""
    return ""


def draw(frame: Frame) -> str:
    """What to send to show a frame, in a terminal that keeps to an image's stated height."""
    return _patches(frame, _image)


def draw_in_whole_bands(frame: Frame) -> str:
    """What to send to show a frame in Konsole, which rounds an image's height up to whole bands."""
    return _patches(frame, _squeezed_image)


def _patches(frame: Frame, encoded: Callable[[Image.Image, Sequence[RGB]], str]) -> str:
    """Patches for the characters that have changed or been wiped, unless a panel hides them."""
    changed = frame.picture.changes_since(frame.before)
    stale = changed.union(frame.wiped).difference(frame.hidden)
    pieces = []
    for y, (first, last) in _spans(stale):
        for left in range(first, last + 1, _WIDEST_PATCH):
            right = min(left + _WIDEST_PATCH - 1, last)
            patch = frame.picture.enlarged(Box(left, y, right, y))
            pieces.append(_move_to(frame, left, y) + encoded(patch, frame.picture.colours))
        pieces.append(_mend_text(frame, last + 1, y))
    return "".join(pieces)


def _spans(characters: Iterable[tuple[int, int]]) -> Iterator[tuple[int, Span]]:
    """Each span of neighbours among these characters, with its row, in reading order."""
    rows: defaultdict[int, list[Span]] = defaultdict(list)
    for x, y in characters:
        rows[y].append((x, x))
    for y in sorted(rows):
        for span in merged(rows[y]):
            yield y, span


def _mend_text(frame: Frame, x: int, y: int) -> str:
    """Write the character after a patch again if it is text, since Konsole clears that one too."""
    is_text = x == frame.picture.size.columns or (x, y) in frame.hidden
    if not is_text:
        return ""
    return _move_to(frame, x, y) + frame.text_at(x, y)


def _move_to(frame: Frame, x: int, y: int) -> str:
    """Put the cursor on a character of the picture. A terminal counts from 1."""
    row = frame.place.y + y + 1
    column = frame.place.x + x + 1
    return f"\x1b[{row};{column}H"


def _squeezed_image(image: Image.Image, colours: Sequence[RGB]) -> str:
    """An image stretched to whole bands, with pixels so flat that it shows at its own height."""
    height = divide_up(image.height, _BAND_HEIGHT) * _BAND_HEIGHT
    stretched = image.resize((image.width, height), Image.Resampling.NEAREST)
    return _image(stretched, colours, pixel_shape=f"{image.height};{height}")


def _image(image: Image.Image, colours: Sequence[RGB], pixel_shape: str = "1;1") -> str:
    """The escape sequence for an image whose shades of grey are indexes into `colours`.

    `pixel_shape` is the ratio of a pixel's height to its width.
    """
    pixels = image.tobytes()
    shades = [shade for shade in range(len(colours)) if shade in pixels]
    registers = "".join(_register(shade, colours[shade]) for shade in shades)
    bands = _bands(pixels, image.width, shades)
    body = _LONG_RUN.sub(_counted, _NEXT_BAND.join(bands)).decode()
    start = "\x1bP0;1q"  # Pixels that are given no colour stay as they are.
    size = f'"{pixel_shape};{image.width};{image.height}'
    return f"{start}{size}{registers}{body}\x1b\\"


def _register(shade: int, colour: RGB) -> str:
    """Give a shade its colour, which sixel wants in percent."""
    red, green, blue = (round(channel / 2.55) for channel in colour)
    return f"#{shade};2;{red};{green};{blue}"


def _bands(pixels: bytes, width: int, shades: list[int]) -> list[bytes]:
    """Each band of an image, with a line for each of the shades that it has."""
    planes = _planes(pixels, width)
    sixels_by_shade = {shade: _sixels(planes, shade) for shade in shades}
    bands = []
    for start in range(0, len(planes[0]), width):
        lines = []
        for shade, sixels in sixels_by_shade.items():
            line = sixels[start : start + width].rstrip(_BLANK_SIXEL)
            if line:
                lines.append(b"#%d%s" % (shade, line))
        bands.append(_NEXT_COLOUR.join(lines))
    return bands


def _planes(pixels: bytes, width: int) -> list[bytes]:
    """An image dealt into six: the first row of every band, then every second row, and so on."""
    pixels_in_a_band = _BAND_HEIGHT * width
    bands = divide_up(len(pixels), pixels_in_a_band)
    padded = pixels.ljust(bands * pixels_in_a_band, _NO_SHADE)
    rows = [padded[start : start + width] for start in range(0, len(padded), width)]
    return [b"".join(rows[first::_BAND_HEIGHT]) for first in range(_BAND_HEIGHT)]


def _sixels(planes: list[bytes], shade: int) -> bytes:
    """One shade's sixels for every band, end to end.

    A plane is read as one huge integer with a byte for each pixel, so that a single shift moves
    all of its pixels to their bit, and no Python runs for any one of them.
    """
    shade_to_one = bytearray(256)
    shade_to_one[shade] = 1
    bits = 0
    for bit, plane in enumerate(planes):
        bits |= int.from_bytes(plane.translate(shade_to_one)) << bit
    return bits.to_bytes(len(planes[0])).translate(_BITS_TO_SIXEL)


def _counted(run: re.Match[bytes]) -> bytes:
    """A run of one sixel as its count: `!5~` for `~~~~~`."""
    return b"!%d%s" % (len(run[0]), run[1])
