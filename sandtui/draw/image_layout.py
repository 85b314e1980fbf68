"""How the cave is set out in a PNG or a GIF: its scale, its caption and its colours."""

from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFont

from sandtui.core.geometry import Box
from sandtui.core.text import counted
from sandtui.core.timeline import Timeline
from sandtui.draw.ink import INK_COUNT, Ink
from sandtui.draw.palette import DARK

SPARE_SHADE = 31
"""A shade that no ink in a file has. It is the last of the 32 colours in the file's table."""

_USUAL_SIDE = 1100  # Pixels. An image of about this size can be seen whole on most screens.
_LARGEST_USUAL_SCALE = 32

_LETTERING = Ink.GRAIN
_LEAST_MARGIN = 18  # Pixels, so that the caption can be read.
_CAVE_WIDTH_TO_MARGIN = 36
_MARGINS_IN_A_CAPTION = 13  # The width that is kept for its words, however narrow the cave.


class Layout(NamedTuple):
    """Where the cave lies in an image, and its caption if it has one.

    With a caption, there is a margin all round the cave, and under that a line of letters as tall
    as the margin, and then one more margin.
    """

    box: Box
    """The tiles that are shown."""
    scale: int
    """The pixels along each side of a tile."""
    has_caption: bool

    @property
    def margin(self) -> int:
        """The width of the margin in pixels, which is 0 without a caption."""
        if not self.has_caption:
            return 0
        cave_width, _ = self._cave_size
        return max(cave_width // _CAVE_WIDTH_TO_MARGIN, _LEAST_MARGIN)

    @property
    def size(self) -> tuple[int, int]:
        """The width and height of the whole image, in pixels."""
        cave_width, cave_height = self._cave_size
        width = max(cave_width, _MARGINS_IN_A_CAPTION * self.margin) + 2 * self.margin
        height = cave_height + 4 * self.margin
        return width, height

    @property
    def _cave_size(self) -> tuple[int, int]:
        return self.box.width * self.scale, self.box.height * self.scale

    def image(self, inks: bytes, caption: str) -> Image.Image:
        """The image of a cave, given the ink of each tile, row after row.

        It has the inks as shades of grey, so that Pillow can subtract one image from another.
        """
        cave = Image.frombytes("L", (self.box.width, self.box.height), inks)
        cave = cave.resize(self._cave_size, Image.Resampling.NEAREST)
        return self._with_caption(cave, caption) if self.has_caption else cave

    def _with_caption(self, cave: Image.Image, caption: str) -> Image.Image:
        margin = self.margin
        image = Image.new("L", self.size, Ink.AIR)
        centred = (image.width - cave.width) // 2
        image.paste(cave, (centred, margin))
        pen = ImageDraw.Draw(image)
        pen.fontmode = "1"  # No smooth edges: a blend of two inks would be a third.
        place = (margin, image.height - 2 * margin)
        pen.text(place, caption, _LETTERING, ImageFont.load_default(margin))
        return image


def usual_scale(box: Box) -> int:
    """The pixels a tile that suit a cave of this size, for when the user has not said."""
    fitting = _USUAL_SIDE // max(box.width, box.height)
    return min(max(fitting, 1), _LARGEST_USUAL_SCALE)


def caption_of(timeline: Timeline, moment: int) -> str:
    return f"Part {timeline.puzzle.part}: {counted(moment, 'grain')}"


def add_colours(image: Image.Image) -> None:
    """Turn an image's shades of grey into the colours of those inks, in place."""
    image.putpalette(_COLOUR_TABLE)


def _colour_table() -> bytes:
    """The red, green and blue of each shade."""
    colours = [DARK.of_block(ink) for ink in range(INK_COUNT)]
    table = b"".join(bytes.fromhex(colour.removeprefix("#")) for colour in colours)
    return table.ljust(3 * (SPARE_SHADE + 1), b"\0")


_COLOUR_TABLE = _colour_table()
