"""A view of the cave in true pixels, for terminals that can show them."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import compress, count
from math import ceil
from operator import ne
from typing import NamedTuple

from PIL import Image, ImageChops, ImageColor, ImageDraw

from sandtui.core.geometry import Box, Point
from sandtui.draw.ink import CURSOR, LAYERS, Ink, Mark
from sandtui.draw.lens import Lens, ShrinkingLens
from sandtui.draw.palette import RGB, Palette
from sandtui.draw.scale import Size
from sandtui.draw.scene import Canvas, Scene
from sandtui.draw.view import View, shown_box

_MOST_TILES = 300_000  # With more in view, a frame would take too long, and they are sampled.
_NOT_ZERO = re.compile(rb"[^\0]+")
_INKS = Ink.SAND + 2 * LAYERS
_DOT, _LARGE_DOT = 1 / 3, 2 / 3  # In columns: the least size of a grain or mark, and of the rest.


class Dot(NamedTuple):
    """A square that is drawn over the tiles, so that it can be larger than one."""

    pixels: Box
    shade: int
    is_filled: bool = True


class Picture(NamedTuple):
    """It is enlarged only when it is sent, so that two can be compared at little cost."""

    tiles: Image.Image
    """A pixel for each. Its shades of grey are indexes into `colours`."""
    dots: Sequence[Dot]
    colours: tuple[RGB, ...]
    size: Size
    cell: Point
    """A character's width and height in pixels."""

    def enlarged(self, characters: Box) -> Image.Image:
        (width, height), (columns, rows) = self.cell, self.size
        (across, down), (left, top, right, bottom) = self.tiles.size, characters
        part = (
            left * across / columns,
            top * down / rows,
            (right + 1) * across / columns,
            (bottom + 1) * down / rows,
        )
        size = characters.width * width, characters.height * height
        image = self.tiles.resize(size, Image.Resampling.NEAREST, part)
        x, y, pen = left * width, top * height, ImageDraw.Draw(image)
        for box, shade, is_filled in self.dots:
            if box.bottom >= y and box.top < y + size[1]:
                place = box.left - x, box.top - y, box.right - x, box.bottom - y
                pen.rectangle(place, shade if is_filled else None, shade)
        return image

    def changes_since(self, before: "Picture | None") -> set[tuple[int, int]]:
        """The characters that look different."""
        (columns, rows), (across, down), (width, height) = self.size, self.tiles.size, self.cell
        if not before or before[2:] != self[2:] or before.tiles.size != self.tiles.size:
            return {(x, y) for x in range(columns) for y in range(rows)}
        boxes = [dot.pixels for dot in {*self.dots} ^ {*before.dots}]
        change = ImageChops.difference(self.tiles, before.tiles).tobytes()
        tile_width, tile_height = columns * width / across, rows * height / down
        for y in range(down):
            top, bottom = int(y * tile_height), int((y + 1) * tile_height)
            runs = (run.span() for run in _NOT_ZERO.finditer(change[y * across : (y + 1) * across]))
            boxes += (Box(int(a * tile_width), top, int(b * tile_width), bottom) for a, b in runs)
        return {
            (x, y)
            for left, top, right, bottom in boxes
            for x in range(max(left // width, 0), min(right // width + 1, columns))
            for y in range(max(top // height, 0), min(bottom // height + 1, rows))
        }


def picture(view: View, scene: Scene, palette: Palette, cell: Point) -> Picture:
    lens = _lens(view._replace(origin=Point(0, 0)), cell)
    window = lens.pixels_of(view.tiles)
    rows = lens.inks(window, scene.moment, scene.inherited)
    across, down = (
        view.size.columns * cell.x / window.width,
        view.size.rows * cell.y / window.height,
    )
    # The colours are the same for every picture, so that two can be compared by their indexes.
    names = [palette.of_block(ink) for ink in range(_INKS)]
    names += [palette.cursor, *(palette.of_pixel(mark) for mark in Mark)]

    def dot(x: int, y: int, pixel: int) -> Dot:
        is_large = pixel in (Ink.SOURCE, Ink.GRAIN) or pixel & CURSOR
        side = ceil(max(across, down, cell.x * (_LARGE_DOT if is_large else _DOT)))
        left, top = round((x + 0.5) * across - side / 2), round((y + 0.5) * down - side / 2)
        return Dot(
            Box(left, top, left + side - 1, top + side - 1), names.index(palette.of_pixel(pixel))
        )

    added = _Touched(rows)
    Canvas(added, lens, window).add(scene._replace(outline=None), spacing=view.lens.y)
    dots = [dot(*change) for change in added.changes()]
    if scene.outline:
        corners = map(window.nearest, lens.pixels_of(scene.outline).corners)
        box = Box.around(
            (int((x - window.left) * across), int((y - window.top) * down)) for x, y in corners
        )
        dots.append(Dot(box, names.index(palette.cursor), is_filled=False))
    tiles = Image.frombytes("L", (window.width, window.height), b"".join(rows))
    return Picture(tiles, dots, tuple(map(_rgb, names)), view.size, cell)


class _Touched(dict[int, list[int]]):
    """Copies of just those rows that are asked for."""

    def __init__(self, rows: list[bytearray]) -> None:
        self._rows = rows

    def __missing__(self, y: int) -> list[int]:
        return self.setdefault(y, [*self._rows[y]])

    def changes(self) -> Iterator[tuple[int, int, int]]:
        for y, row in self.items():
            yield from ((x, y, row[x]) for x in compress(count(), map(ne, row, self._rows[y])))


@lru_cache(maxsize=2)
def _lens(view: View, cell: Point) -> Lens:
    across, down = view.scale.tiles_in(view.size)
    if across * down <= _MOST_TILES and view.scale.across <= cell.x:
        return Lens(view.timeline)
    tiles = max(view.scale.down / 2, Fraction(1))
    return ShrinkingLens(view.timeline, shown_box(view.timeline), tiles, tiles)


@lru_cache
def _rgb(name: str) -> RGB:
    red, green, blue, *_ = ImageColor.getrgb(name)
    return red, green, blue
