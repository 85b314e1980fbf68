"""One moment of a pour, with what is moving and what is marked, painted through a lens."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from itertools import product
from types import MappingProxyType
from typing import NamedTuple

from sandtui.core.geometry import Box, Point
from sandtui.core.timeline import Fall, Timeline
from sandtui.draw.ink import CURSOR, INK_BITS, Ink, Mark
from sandtui.draw.lens import Lens

Pixels = list[list[int]]

_ROCKY = Ink.ROCK, Ink.SANDY_ROCK


class Scene(NamedTuple):
    moment: int
    stream: Fall | None = None
    """The way that falling sand has taken."""
    grain: Point | None = None
    marks: Mapping[Point, Mark] = MappingProxyType({})
    cursor: Point | None = None


def differences(extra: Iterable[Point], missing: Iterable[Point]) -> dict[Point, Mark]:
    """Marks for the tiles that a solver got wrong."""
    return dict.fromkeys(extra, Mark.EXTRA) | dict.fromkeys(missing, Mark.MISSING)


def visible_box(timeline: Timeline) -> Box:
    """What the app shows: the cave, some air beside it, and the lost grain's way down."""
    box = timeline.box.grown(2, 0)
    if lost := timeline.lost:
        way = Box(min(lost.columns), lost.top, max(lost.columns), lost.end.y)
        box = Box.around([*box.corners, *way.corners])
    return box


def paint(scene: Scene, lens: Lens, window: Box) -> Pixels:
    """The pixels in a window, which must lie within the lens's frame."""
    lens.timeline.record(scene.moment)
    picture = [lens.inks(row, window.left, window.right, scene.moment) for row in window.rows]
    spots = partial(_spots, picture, lens, window)
    if scene.stream:
        _paint_stream(picture, scene.stream, lens, window)
    for row, x in spots(lens.timeline.puzzle.source):
        if row[x] in (Ink.AIR, Ink.STREAM):
            row[x] = Ink.SOURCE
    for row, x in spots(scene.grain):
        row[x] = Ink.GRAIN
    for tile, mark in scene.marks.items():
        for row, x in spots(tile):
            if row[x] != Ink.GRAIN or tile == scene.grain:  # Zoomed out, they share a pixel.
                row[x] = row[x] & INK_BITS | mark
    for row, x in spots(scene.cursor):
        row[x] |= CURSOR
    return picture


def _spots(
    picture: Pixels, lens: Lens, window: Box, tile: Point | None
) -> Iterator[tuple[list[int], int]]:
    """Where a tile is in the picture, as rows and indexes into them."""
    if tile:
        for y, x in product(lens.y.pixels_of(tile.y), lens.x.pixels_of(tile.x)):
            if window.holds(Point(x, y)):
                yield picture[y - window.top], x - window.left


def _paint_stream(picture: Pixels, stream: Fall, lens: Lens, window: Box) -> None:
    for y, row in zip(window.rows, picture, strict=True):
        moves = lens.y.tiles_of(y)[0] - stream.top
        if 0 <= moves <= stream.moves:
            for x in lens.x.pixels_of(stream.columns[moves]):
                if window.left <= x <= window.right and row[x - window.left] not in _ROCKY:
                    row[x - window.left] = Ink.STREAM


def still(timeline: Timeline, scene: Scene, box: Box) -> Iterator[list[int]]:
    """A box of the cave at one pixel a tile, a row at a time, since it may be vast."""
    lens = Lens(timeline, box)
    for y in range(box.height):
        yield from paint(scene, lens, Box(0, y, box.width - 1, y))
