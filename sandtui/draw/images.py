"""A moment as a PNG, and a pour as a GIF. Only this module imports Pillow."""

from collections.abc import Iterable, Iterator
from typing import BinaryIO

from PIL import GifImagePlugin, Image, ImageChops

from sandtui.core.geometry import Box
from sandtui.core.limits import InputError
from sandtui.core.timeline import Timeline
from sandtui.draw import pace
from sandtui.draw.ink import INK_BITS, LAYERS, Ink, inks_by_number
from sandtui.draw.palette import DARK
from sandtui.draw.scene import Scene, still

PIXEL_LIMITS = {".png": 50_000_000, ".gif": 10_000_000}
SIDE_LIMITS = {".png": 2**31 - 1, ".gif": 2**16 - 1}  # What the formats can store.

FRAME_MS = 40
HOLD_MS = 2000
_GIF_SECONDS = 10
_DEFAULT_SIDE = 1100
_LARGEST_DEFAULT_SCALE = 32

_UNCHANGED = INK_BITS  # The transparent colour, for pixels that are as in the frame before.
_COLOURS = b"".join(
    bytes.fromhex(DARK.of_pixel(ink).removeprefix("#")) for ink in range(Ink.SAND + LAYERS)
).ljust(3 * (_UNCHANGED + 1), b"\0")


def checked_scale(box: Box, suffix: str, scale: int | None) -> int:
    """The pixels a tile: as asked, or to suit the cave. Refuses an image that is too large."""
    side = max(box.width, box.height)
    scale = scale or min(max(_DEFAULT_SIDE // side, 1), _LARGEST_DEFAULT_SCALE)
    if box.width * box.height * scale**2 > PIXEL_LIMITS[suffix]:
        limit = f"{PIXEL_LIMITS[suffix]:,} pixels"
    elif side * scale > SIDE_LIMITS[suffix]:
        limit = f"{SIDE_LIMITS[suffix]:,} pixels a side"
    else:
        return scale
    size = f"{box.width * scale:,} by {box.height * scale:,} pixels"
    advice = "Try a smaller --scale." if scale > 1 else "Try a .png."
    raise InputError(f"{size} is past the limit of {limit} for a {suffix}. {advice}")


def write_png(file: BinaryIO, timeline: Timeline, moment: int, scale: int) -> None:
    _enlarged(_image(timeline.box, _pixels(timeline, moment)), scale).save(file, "PNG")


def gif_moments(last: int) -> list[int]:
    """The moment for each frame: the `auto` pace, sped up, and ending on `last`."""
    seconds_a_frame = FRAME_MS / 1000 * pace.SECONDS / _GIF_SECONDS
    moments, poured = [], 0.0
    while poured < last:
        moments.append(int(poured))
        poured += pace.auto_speed(last, poured) * seconds_a_frame
    return [*moments, last]


def write_gif(
    file: BinaryIO, timeline: Timeline, moments: Iterable[int], last: int, scale: int
) -> None:
    """Write each frame as it is drawn, and only what changed. `Image.save` would keep them all."""
    before = None
    for moment, frame in _frames(timeline, moments, last):
        if before is None:
            area, patch = (0, 0, *frame.size), _enlarged(frame, scale)
            header, _ = GifImagePlugin.getheader(patch, info={"loop": 0, "optimize": False})
            file.writelines(header)
        else:
            change = ImageChops.difference(frame, before)
            area = change.getbbox() or (0, 0, 1, 1)
            patch = frame.crop(area)
            patch.paste(_UNCHANGED, mask=change.crop(area).point([255] + [0] * 255))
            patch = _enlarged(patch, scale)
        file.writelines(
            GifImagePlugin.getdata(
                patch,
                offset=(area[0] * scale, area[1] * scale),
                duration=HOLD_MS if moment == last else FRAME_MS,
                transparency=_UNCHANGED,
                disposal=1,  # Leave the frame in place, under the next one.
            )
        )
        before = frame
    file.write(b";")  # The trailer that ends a GIF.


def _frames(
    timeline: Timeline, moments: Iterable[int], last: int
) -> Iterator[tuple[int, Image.Image]]:
    """Sand only ever gathers, so each frame adds its new grains to the one before."""
    box, inks = timeline.box, inks_by_number(timeline.total)
    pile, poured = bytearray(_pixels(timeline, 0)), 0
    for moment in moments:
        for grain in range(poured + 1, moment + 1):
            pile[box.offset(*timeline.rest(grain))] = inks[grain]
        poured, pixels = moment, pile.copy()
        if moment < last and (fall := timeline.fall(moment + 1)):
            for tile in filter(box.holds, map(fall.tile, range(1, fall.moves + 1))):
                pixels[box.offset(*tile)] = Ink.STREAM
        yield moment, _image(box, bytes(pixels))


def _pixels(timeline: Timeline, moment: int) -> bytes:
    return b"".join(map(bytes, still(timeline, Scene(moment), timeline.box)))


def _image(box: Box, pixels: bytes) -> Image.Image:
    """Inks as shades of grey, which Pillow can subtract."""
    return Image.frombytes("L", (box.width, box.height), pixels)


def _enlarged(inks: Image.Image, scale: int) -> Image.Image:
    image = inks.resize((inks.width * scale, inks.height * scale), Image.Resampling.NEAREST)
    image.putpalette(_COLOURS)
    return image
