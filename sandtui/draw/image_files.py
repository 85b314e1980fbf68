"""A moment as a PNG, and a pour as a GIF."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import BinaryIO, NamedTuple

from PIL import GifImagePlugin, Image, ImageChops, ImageDraw, ImageFont

from sandtui.core.geometry import Box
from sandtui.core.limits import InputError
from sandtui.core.saving import replacing
from sandtui.core.text import counted, printable
from sandtui.core.timeline import Timeline
from sandtui.draw.ink import LAYERS, Ink, inks_by_number
from sandtui.draw.lens import Lens
from sandtui.draw.palette import DARK
from sandtui.draw.scene import Canvas, Scene, still
from sandtui.draw.stream import FRAME_MS, TimeLapse

PIXEL_LIMITS = {".png": 50_000_000, ".gif": 10_000_000}
SIDE_LIMITS = {".png": 2**31 - 1, ".gif": 2**16 - 1}  # What the formats can store.

HOLD_MS = 2000
_DEFAULT_SIDE = 1100
_LARGEST_DEFAULT_SCALE = 32

_LETTERING = Ink.GRAIN
_UNCHANGED = 31  # The transparent colour, for pixels that are as in the frame before.
_COLOURS = b"".join(
    bytes.fromhex(DARK.of_block(ink).removeprefix("#")) for ink in range(Ink.SAND + LAYERS)
).ljust(3 * (_UNCHANGED + 1), b"\0")


class Layout(NamedTuple):
    """Where the cave lies in an image, and its caption if it has one."""

    box: Box
    scale: int
    has_caption: bool

    @classmethod
    def checked(cls, box: Box, suffix: str, scale: int | None, has_caption: bool) -> "Layout":
        """At the scale asked for, or one to suit the cave. Refuses an image that is too large."""
        usual = min(max(_DEFAULT_SIDE // max(box.width, box.height), 1), _LARGEST_DEFAULT_SCALE)
        layout = cls(box, scale or usual, has_caption)
        width, height = layout.size
        if width * height > PIXEL_LIMITS[suffix]:
            limit = f"{PIXEL_LIMITS[suffix]:,} pixels"
        elif max(width, height) > SIDE_LIMITS[suffix]:
            limit = f"{SIDE_LIMITS[suffix]:,} pixels a side"
        else:
            return layout
        size = f"{width:,} by {height:,} pixels"
        if layout.scale > 1:
            advice = " Try a smaller --scale."
        elif has_caption:
            advice = " Try it without --caption."
        else:
            advice = " Try a .png." if suffix != ".png" else ""
        raise InputError(f"{size} is past the limit of {limit} for a {suffix}.{advice}")

    @property
    def margin(self) -> int:
        """In pixels. The caption's letters are as tall as this."""
        return max(self.box.width * self.scale // 36, 18) if self.has_caption else 0

    @property
    def size(self) -> tuple[int, int]:
        (width, height), margin = self._cave_size, self.margin
        return max(width, 13 * margin) + 2 * margin, height + 4 * margin

    @property
    def _cave_size(self) -> tuple[int, int]:
        return self.box.width * self.scale, self.box.height * self.scale

    def image(self, inks: bytes, caption: str) -> Image.Image:
        """With inks as shades of grey, which Pillow can subtract."""
        cave = Image.frombytes("L", (self.box.width, self.box.height), inks)
        cave = cave.resize(self._cave_size, Image.Resampling.NEAREST)
        if not self.has_caption:
            return cave
        image, margin = Image.new("L", self.size, Ink.AIR), self.margin
        image.paste(cave, ((image.width - cave.width) // 2, margin))
        pen = ImageDraw.Draw(image)
        pen.fontmode = "1"  # A blend of two inks would be a third.
        place = margin, image.height - 2 * margin
        pen.text(place, caption, _LETTERING, ImageFont.load_default(margin))
        return image


def save(
    path: str | Path,
    timeline: Timeline,
    moment: int,
    film: Iterable[Scene],
    scale: int | None = None,
    has_caption: bool = False,
) -> None:
    """Write a PNG of the moment, or a GIF of the film that leads to it, as the path's name asks.

    The file appears whole or not at all. Raises `InputError`, with the cause.
    """
    suffix = Path(path).suffix.lower()
    if suffix not in PIXEL_LIMITS:
        raise InputError(f"{printable(str(path))}: the file's name must end in .png or .gif")
    layout = Layout.checked(timeline.box, suffix, scale, has_caption)
    with replacing(path) as file:
        if suffix == ".gif":
            write_gif(file, timeline, film, layout)
        else:
            write_png(file, timeline, moment, layout)


def write_png(file: BinaryIO, timeline: Timeline, moment: int, layout: Layout) -> None:
    inks = b"".join(map(bytes, still(timeline, moment)))
    _coloured(layout.image(inks, _caption(timeline, moment))).save(file, "PNG")


def write_gif(file: BinaryIO, timeline: Timeline, scenes: Iterable[Scene], layout: Layout) -> None:
    """Write each frame as it is drawn, and only what changed. `Image.save` would keep them all."""
    before = None
    for scene, inks in _frames(timeline, _with_escape(timeline, scenes)):
        frame = layout.image(inks, _caption(timeline, scene.moment))
        if before is None:
            area, patch = (0, 0, *frame.size), _coloured(frame.copy())
            header, _ = GifImagePlugin.getheader(patch, info={"loop": 0, "optimize": False})
            file.writelines(header)
        else:
            change = ImageChops.difference(frame, before)
            area = change.getbbox() or (0, 0, 1, 1)
            patch = frame.crop(area)
            patch.paste(_UNCHANGED, mask=change.crop(area).point([255] + [0] * 255))
        file.writelines(
            GifImagePlugin.getdata(
                _coloured(patch),
                offset=area[:2],
                duration=FRAME_MS if scene.stream else HOLD_MS,
                transparency=_UNCHANGED,
                disposal=1,  # Leave the frame in place, under the next one.
            )
        )
        before = frame
    file.write(b";")  # The trailer that ends a GIF.


def _with_escape(timeline: Timeline, scenes: Iterable[Scene]) -> Iterator[Scene]:
    """A pour that ends in the abyss is not held still: for that time, the stream runs on."""
    for scene in scenes:
        if timeline.lost and scene.moment == timeline.total:
            for phase in range(HOLD_MS // FRAME_MS):
                yield Scene(scene.moment, TimeLapse([timeline.lost], phase))
        else:
            yield scene


def _frames(timeline: Timeline, scenes: Iterable[Scene]) -> Iterator[tuple[Scene, bytes]]:
    """Sand only ever gathers, so each frame adds its new grains to the one before."""
    box, inks = timeline.box, inks_by_number(timeline.total)
    pile, poured = [bytearray(row) for row in still(timeline, 0)], 0
    for scene in scenes:
        for grain in range(poured + 1, scene.moment + 1):
            x, y = timeline.rest(grain)
            pile[y - box.top][x - box.left] = inks[grain]
        poured, rows = scene.moment, [row.copy() for row in pile]
        Canvas(rows, Lens(timeline), box).add(scene)
        yield scene, b"".join(rows)


def _caption(timeline: Timeline, moment: int) -> str:
    return f"Part {timeline.puzzle.part}: {counted(moment, 'grain')}"


def _coloured(inks: Image.Image) -> Image.Image:
    inks.putpalette(_COLOURS)
    return inks
