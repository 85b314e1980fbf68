"""A pour as a GIF.

`Image.save` would keep every frame in memory. Here each is written as soon as it is drawn, and
only where it differs from the one before.
"""

from collections.abc import Iterable, Iterator
from typing import BinaryIO, NamedTuple

from PIL import GifImagePlugin, Image, ImageChops

from sandtui.core.geometry import Box
from sandtui.core.timeline import Timeline
from sandtui.draw.canvas import Canvas
from sandtui.draw.image_layout import SPARE_SHADE, Layout, add_colours, caption_of
from sandtui.draw.ink import inks_by_number
from sandtui.draw.lens import Lens
from sandtui.draw.scene import Scene, still
from sandtui.draw.stream import FRAME_MS, TimeLapse, way_into_the_abyss

HOLD_MS = 2000
"""The milliseconds for which the end of the pour is shown, before the GIF starts again."""

_TRANSPARENT = SPARE_SHADE
_LOOP_FOR_EVER = 0
_LEAVE_IN_PLACE = 1  # What becomes of a frame when the next is drawn: GIF's "disposal method".
_TRAILER = b";"

_ONE_PIXEL = (0, 0, 1, 1)
_MASK_OF_ZEROS = [255] + [0] * 255  # A table for `Image.point`: 0 turns 255, and the rest 0.


class _Patch(NamedTuple):
    """The part of a frame that is written, and the place of its top left."""

    image: Image.Image
    offset: tuple[int, int]


def write_gif(file: BinaryIO, timeline: Timeline, scenes: Iterable[Scene], layout: Layout) -> None:
    """Write a frame for each scene. Their moments must never go back."""
    pile = _Pile(timeline, layout.box)
    before = None
    for scene in _with_escape(timeline, scenes, layout.box):
        frame = layout.image(pile.inks_of(scene), caption_of(timeline, scene.moment))
        patch = _what_changed(frame, before)
        add_colours(patch.image)
        if before is None:
            _write_header(file, patch.image)
        _write_patch(file, patch, FRAME_MS if scene.stream else HOLD_MS)
        before = frame
    file.write(_TRAILER)


def _with_escape(timeline: Timeline, scenes: Iterable[Scene], box: Box) -> Iterator[Scene]:
    """The scenes, with `HOLD_MS` of sand running into the abyss in place of a still last one.

    A pour that blocks the source keeps its scenes as they are.
    """
    way = way_into_the_abyss(timeline, rows=box.bottom - timeline.puzzle.bottom)
    for scene in scenes:
        if way and scene.moment == timeline.total:
            for phase in range(HOLD_MS // FRAME_MS):
                yield Scene(scene.moment, TimeLapse([way], phase))
        else:
            yield scene


class _Pile:
    """Owns the inks of the rock and of the sand so far, to which each scene adds its new grains."""

    def __init__(self, timeline: Timeline, box: Box) -> None:
        self._timeline = timeline
        self._box = box
        self._rows = [bytearray(row) for row in still(timeline, 0, box)]
        self._poured = 0

    def inks_of(self, scene: Scene) -> bytes:
        """Pour on to a scene's moment, and give the ink of each of its tiles, row after row."""
        self._pour_to(scene.moment)
        rows = [row.copy() for row in self._rows]
        scene.draw_on(Canvas(rows, Lens(self._timeline), self._box))
        return b"".join(rows)

    def _pour_to(self, moment: int) -> None:
        box = self._box
        ink_of_number = inks_by_number(self._timeline.total)
        for grain in range(self._poured + 1, moment + 1):
            tile = self._timeline.rest(grain)
            if box.holds(tile):
                self._rows[tile.y - box.top][tile.x - box.left] = ink_of_number[grain]
        self._poured = moment


def _what_changed(frame: Image.Image, before: Image.Image | None) -> _Patch:
    """A copy of the least part of a frame that has all its changes, transparent between them."""
    if before is None:
        return _Patch(frame.copy(), offset=(0, 0))
    difference = ImageChops.difference(frame, before)
    area = difference.getbbox() or _ONE_PIXEL  # A frame cannot be empty.
    unchanged = difference.crop(area).point(_MASK_OF_ZEROS)
    image = frame.crop(area)
    image.paste(_TRANSPARENT, mask=unchanged)
    left, top, _, _ = area
    return _Patch(image, offset=(left, top))


def _write_header(file: BinaryIO, first_frame: Image.Image) -> None:
    # Optimising would drop the colours that the first frame lacks, and renumber the rest.
    options = {"loop": _LOOP_FOR_EVER, "optimize": False}
    header, _ = GifImagePlugin.getheader(first_frame, info=options)
    file.writelines(header)


def _write_patch(file: BinaryIO, patch: _Patch, milliseconds: int) -> None:
    blocks = GifImagePlugin.getdata(
        patch.image,
        offset=patch.offset,
        duration=milliseconds,
        transparency=_TRANSPARENT,
        disposal=_LEAVE_IN_PLACE,
    )
    file.writelines(blocks)
