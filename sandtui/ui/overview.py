"""A small live map of the whole cave, with the viewport outlined."""

from dataclasses import dataclass

from textual import events
from textual.geometry import Offset, Size
from textual.message import Message

from sandtui.core.geometry import Box, Point
from sandtui.draw.lens import FitLens, Lens
from sandtui.draw.scene import Pixels, Scene, paint
from sandtui.ui.painter import Cell, Rim
from sandtui.ui.sheet import Line, Sheet, cells


class Overview(Sheet):
    @dataclass
    class Clicked(Message):
        tile: Point

    class Resized(Message):
        """The map has to be shown again."""

    _lens: FitLens | None = None
    _margin = Offset()

    def show(self, scene: Scene, main: Lens, view: Box) -> None:
        """Map all that the viewport's lens covers, of which `view` is on screen."""
        width, height = self.size
        lens = self._lens
        if lens is None or lens.timeline is not main.timeline:
            lens = self._lens = FitLens(main.timeline, main.box, width, height * 2)
        picture = paint(Scene(scene.moment, scene.stream), lens, lens.frame)
        rows = cells(picture, halves=True)
        if view != lens.box:
            _outline(rows, picture, lens, view)
        spare = self.size - Size(lens.x.size, len(rows))
        self._margin = Offset(spare.width // 2, spare.height // 2)
        self.draw([Line()] * self._margin.y + [Line(" " * self._margin.x, row) for row in rows])

    def on_resize(self) -> None:
        self._lens = None
        self.post_message(self.Resized())

    def on_click(self, event: events.Click) -> None:
        if self._lens:
            x, y = event.offset - self.content_offset - self._margin
            self.post_message(self.Clicked(self._lens.tile_at(Point(x, y * 2))))


def _outline(rows: list[list[Cell]], picture: Pixels, lens: Lens, view: Box) -> None:
    first, last = (lens.pixels_of(tile) for tile in view.corners)
    box = Box(first.left, first.top // 2, last.right, last.bottom // 2)
    top, middle, bottom = ("┌─┐", "│ │", "└─┘") if box.height > 1 else ("[-]",) * 3
    for y in box.rows:
        ends = top if y == box.top else bottom if y == box.bottom else middle
        edge = ends[0] + ends[1] * (box.width - 2) + ends[2]
        for x, line in zip(box.columns, edge, strict=False):
            if line != " ":
                rows[y][x] = Rim(line, picture[y * 2][x])
