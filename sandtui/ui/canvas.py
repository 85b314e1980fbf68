"""A window onto the cave at some zoom: what each character shows, and which tile that is."""

from textual.geometry import Offset, Size

from sandtui.core.geometry import Box, Point
from sandtui.core.timeline import Timeline
from sandtui.draw.lens import Axis, FitLens, Lens, Zoom
from sandtui.draw.scene import Scene, paint, visible_box
from sandtui.ui.rulers import label_width, x_ruler, y_label
from sandtui.ui.sheet import Line, cells


class Canvas:
    """The cave with its rulers, measured in characters. A small one is centred in its window."""

    def __init__(self, timeline: Timeline, zoom: Zoom, room: Size) -> None:
        box = visible_box(timeline)
        self.rulers = Size(label_width(Axis(box.top, box.height)) + 2, 1)
        self.depth = 1 if zoom is Zoom.TILES else 2
        """Pixels a character."""
        width, height = room - self.rulers
        fits = zoom is Zoom.FIT
        self.lens = FitLens(timeline, box, width - 1, height * 2) if fits else Lens(timeline, box)
        self.size = Size(self.lens.x.size, -(-self.lens.y.size // self.depth)) + self.rulers

    def lines(self, scene: Scene, scroll: Offset, room: Size) -> list[Line]:
        window, margin, lens = self._window(scroll, room), self._margin(room), self.lens
        indent = margin.x + self.rulers.width
        lines = [Line()] * margin.y + [Line(" " * indent + x_ruler(lens.x, window.columns))]
        rows = cells(paint(scene, lens, window), halves=self.depth == 2)
        for y, row in zip(window.rows[:: self.depth], rows, strict=True):
            label = y_label(lens.y, range(y, y + self.depth))
            lines.append(Line(f"{label} ".rjust(indent), row))
        return lines

    def view(self, scroll: Offset, room: Size) -> Box:
        """The tiles that are on screen."""
        window, x, y = self._window(scroll, room), self.lens.x, self.lens.y
        left, top = x.tiles_of(window.left)[0], y.tiles_of(window.top)[0]
        return Box(left, top, x.tiles_of(window.right)[-1], y.tiles_of(window.bottom)[-1])

    def tiles_at(self, point: Offset, scroll: Offset, room: Size) -> list[Point]:
        """The tile for each pixel of the character at a point in the window."""
        x, y = point - self._margin(room) - Offset(*self.rulers)
        window = self._window(scroll, room)
        pixels = (Point(scroll.x + x, (scroll.y + y) * self.depth + n) for n in range(self.depth))
        return [self.lens.tile_at(pixel) for pixel in pixels if window.holds(pixel)]

    def scroll_for(self, centre: Point, room: Size) -> Offset:
        """The scroll that puts a tile in the middle of the window."""
        pixel, (width, height) = self.lens.pixels_of(centre), room - self.rulers
        return Offset(pixel.left - width // 2, (pixel.top - height * self.depth // 2) // self.depth)

    def _margin(self, room: Size) -> Offset:
        spare = room - self.size  # Never negative.
        return Offset(spare.width // 2, spare.height // 2)

    def _window(self, scroll: Offset, room: Size) -> Box:
        """The pixels that are on screen: at least one, however small the window."""
        width, height = (max(length, 1) for length in room - self.rulers)
        first = Point(scroll.x, scroll.y * self.depth)
        last = Point(first.x + width - 1, first.y + height * self.depth - 1)
        return Box(*self.lens.frame.nearest(first), *self.lens.frame.nearest(last))
