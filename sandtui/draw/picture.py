"""A view of the cave in true pixels, for terminals that can show them.

A picture has two layers: a small image of the rock and the resting sand, which is stretched over
the view's characters, and dots for everything else.
"""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from PIL import Image, ImageChops, ImageColor, ImageDraw

from sandtui.core.geometry import Box, Point
from sandtui.draw.canvas import Canvas
from sandtui.draw.dots import Dot, DotPlacer, Overlay
from sandtui.draw.ink import INK_COUNT, Mark
from sandtui.draw.lens import Lens
from sandtui.draw.palette import RGB, Palette
from sandtui.draw.scale import Size
from sandtui.draw.scene import Scene
from sandtui.draw.shrinking_lens import ShrinkingLens
from sandtui.draw.view import View, shown_box

_MOST_TILES = 300_000  # With more in view, a frame would take too long, and they are sampled.
_NOT_ZERO = re.compile(rb"[^\0]+")


class Picture(NamedTuple):
    """A scene as an image. It is kept small until it is sent, so two are cheap to compare."""

    tiles: Image.Image
    """The rock and sand, at a pixel a tile. Its shades of grey are indexes into `colours`."""
    dots: Sequence[Dot]
    colours: tuple[RGB, ...]
    size: Size
    """The characters that it covers."""
    cell: Point
    """A character's width and height in pixels."""

    @property
    def characters(self) -> Box:
        """All the characters that it covers, counted from its top left."""
        return Box(0, 0, self.size.columns - 1, self.size.rows - 1)

    def enlarged(self, characters: Box) -> Image.Image:
        """The part on these characters at the screen's size, with its dots. Still in greys."""
        width = characters.width * self.cell.x
        height = characters.height * self.cell.y
        part = self._tiles_under(characters)
        image = self.tiles.resize((width, height), Image.Resampling.NEAREST, part)
        self._draw_dots(image, characters.left * self.cell.x, characters.top * self.cell.y)
        return image

    def changes_since(self, before: "Picture | None") -> set[tuple[int, int]]:
        """The characters that may look different than they did in an earlier picture."""
        columns, rows = self.size
        if before is None or not self._is_comparable_with(before):
            return {(x, y) for x in range(columns) for y in range(rows)}
        dots_in_just_one = set(self.dots) ^ set(before.dots)
        changed = [dot.pixels for dot in dots_in_just_one]
        changed += self._changed_tiles(before)

        width, height = self.cell
        characters: set[tuple[int, int]] = set()
        for left, top, right, bottom in changed:
            xs = range(max(left // width, 0), min(right // width + 1, columns))
            ys = range(max(top // height, 0), min(bottom // height + 1, rows))
            characters.update(product(xs, ys))
        return characters

    def _tiles_under(self, characters: Box) -> tuple[float, float, float, float]:
        """The left, top, right and bottom edges of some characters, measured in tiles."""
        across, down = self.tiles.size
        columns, rows = self.size
        return (
            characters.left * across / columns,
            characters.top * down / rows,
            (characters.right + 1) * across / columns,
            (characters.bottom + 1) * down / rows,
        )

    def _draw_dots(self, image: Image.Image, left: int, top: int) -> None:
        """Draw the dots on an enlarged part of the picture, which starts at `left` and `top`."""
        pen = ImageDraw.Draw(image)
        end = top + image.height
        for box, shade, is_filled in self.dots:
            is_level_with_it = box.bottom >= top and box.top < end  # For speed: Pillow clips too.
            if is_level_with_it:
                place = (box.left - left, box.top - top, box.right - left, box.bottom - top)
                pen.rectangle(place, fill=shade if is_filled else None, outline=shade)

    def _is_comparable_with(self, other: "Picture") -> bool:
        """Whether a shade on a tile means the same colour at the same place in both."""
        return (
            self.colours == other.colours
            and self.size == other.size
            and self.cell == other.cell
            and self.tiles.size == other.tiles.size
        )

    def _changed_tiles(self, before: "Picture") -> Iterator[Box]:
        """The screen's pixels for each run of tiles that differ. Rounding may add one or two."""
        across, down = self.tiles.size
        tile_width = self.size.columns * self.cell.x / across
        tile_height = self.size.rows * self.cell.y / down
        difference = ImageChops.difference(self.tiles, before.tiles).tobytes()
        for y in range(down):
            row = difference[y * across : (y + 1) * across]
            for run in _NOT_ZERO.finditer(row):
                yield Box(
                    int(run.start() * tile_width),
                    int(y * tile_height),
                    int(run.end() * tile_width),
                    int((y + 1) * tile_height),
                )


def picture(view: View, scene: Scene, palette: Palette, cell: Point) -> Picture:
    """What a view shows of a scene, in a terminal whose characters are `cell` pixels in size."""
    unscrolled = view._replace(origin=Point(0, 0))  # So that scrolling finds the lens in the cache.
    lens = _finer_lens(unscrolled, cell)
    window = lens.pixels_of(view.tiles)
    rows = lens.inks(window, scene.moment)
    tiles = Image.frombytes("L", (window.width, window.height), b"".join(rows))

    overlay = Overlay(rows)
    without_outline = scene._replace(outline=None)  # Here that is a hairline, drawn below.
    without_outline.draw_on(Canvas(overlay, lens, window), spacing=view.lens.y)

    names = _colour_names(palette)
    placer = DotPlacer(
        tile_width=view.size.columns * cell.x / window.width,
        tile_height=view.size.rows * cell.y / window.height,
        character_width=cell.x,
    )
    dots = [
        Dot(placer.square(x, y, pixel), names.index(palette.of_pixel(pixel)))
        for x, y, pixel in overlay.changes()
    ]
    if scene.outline:
        frame = placer.frame(lens.pixels_of(scene.outline), window)
        dots.append(Dot(frame, names.index(palette.cursor), is_filled=False))
    return Picture(tiles, dots, tuple(map(_rgb, names)), view.size, cell)


@lru_cache(maxsize=2)
def _finer_lens(view: View, cell: Point) -> Lens:
    """A lens with a pixel for each tile if it can be, or else twice as fine as the view's own."""
    across, down = view.scale.tiles_in(view.size)
    is_quick_enough = across * down <= _MOST_TILES
    screen_has_a_pixel_for_each = view.scale.across <= cell.x
    if is_quick_enough and screen_has_a_pixel_for_each:
        return Lens(view.timeline)
    tiles_a_pixel = max(view.scale.down / 2, Fraction(1))
    box = shown_box(view.timeline)
    return ShrinkingLens(view.timeline, box, across=tiles_a_pixel, down=tiles_a_pixel)


@lru_cache(maxsize=2)
def _colour_names(palette: Palette) -> tuple[str, ...]:
    """Every colour that a picture may need, with each ink's at the index of that ink.

    They do not depend on the scene, so two pictures can be compared by their indexes.
    """
    inks = [palette.of_block(ink) for ink in range(INK_COUNT)]
    marks = [palette.of_pixel(mark) for mark in Mark]
    return (*inks, palette.cursor, *marks)


@lru_cache
def _rgb(name: str) -> RGB:
    red, green, blue, *_alpha = ImageColor.getrgb(name)
    return red, green, blue
