"""The rock and the resting sand of any moment, as rows of inks.

Sand is laid in layers, so most of a frame needs no look at the number of any grain:

1. A row is inked once, with all the sand that has been recorded, and kept for later frames.
2. For one moment, the layers that are still to come are turned back into air, all at a stroke.
3. Only in the layer that is being laid is each grain's number compared with the moment.
"""

from collections.abc import Sequence

from sandtui.core.geometry import Box, Point
from sandtui.core.timeline import EMPTY, Timeline
from sandtui.draw.axis import Axis
from sandtui.draw.ink import Ink, inks_by_number

_AIR = Ink.AIR.value  # A plain integer is faster to fetch and compare.

_RecordedRow = tuple[Sequence[int], bytes]
"""The timeline's number for each pixel of a row, and the ink of that number."""


class Lens:
    """Shows a timeline at a pixel for each tile, with the same coordinates.

    It owns the two axes that map tiles to pixels, and the rows of the window that it showed last.
    """

    x = Axis()
    y = Axis()

    def __init__(self, timeline: Timeline) -> None:
        self.timeline = timeline
        self._kept = _KeptRows(columns=range(0), recorded=0)

    def pixel_of(self, tile: Point) -> Point:
        return Point(self.x.pixel_of(tile.x), self.y.pixel_of(tile.y))

    def pixels_of(self, tiles: Box) -> Box:
        return Box.around(map(self.pixel_of, tiles.corners))

    def tile_at(self, pixel: Point) -> Point:
        """The tile in the middle of a pixel."""
        xs = self.x.tiles_of(pixel.x)
        ys = self.y.tiles_of(pixel.y)
        return Point(xs[len(xs) // 2], ys[len(ys) // 2])

    def tiles_of(self, pixels: Box) -> Box:
        return Box(
            left=self.x.tiles_of(pixels.left)[0],
            top=self.y.tiles_of(pixels.top)[0],
            right=self.x.tiles_of(pixels.right)[-1],
            bottom=self.y.tiles_of(pixels.bottom)[-1],
        )

    def inks(self, window: Box, moment: int) -> list[bytearray]:
        """The rock, sand and air in a window of pixels, which may lie anywhere."""
        self.timeline.record(moment)
        ink_of_number = inks_by_number(self.timeline.total)
        if not self._kept.can_show(window.columns, moment):
            self._kept = _KeptRows(window.columns, self.timeline.recorded)
        kept = self._kept.rows
        rows = {}
        for y in window.rows:
            rows[y] = kept[y] if y in kept else self._recorded_row(y, window, ink_of_number)
        self._kept.rows = rows  # Those that have left the window are dropped.

        layer = max(ink_of_number[moment], Ink.SAND)  # Moment 0 has the number of rock.
        return _wound_back(list(rows.values()), moment, layer)

    def _recorded_row(self, y: int, window: Box, ink_of_number: bytes) -> _RecordedRow:
        numbers = self._numbers(y, window.left, window.right)
        inks = [_AIR if number == EMPTY else ink_of_number[number] for number in numbers]
        return numbers, bytes(inks)

    def _numbers(self, y: int, left: int, right: int) -> Sequence[int]:
        """The timeline's number for each pixel in a stretch of a row."""
        return self.timeline.row(y, left, right)


class _KeptRows:
    """Owns the rows of the last frame, by their y, and knows when they are out of date."""

    def __init__(self, columns: range, recorded: int) -> None:
        self.rows: dict[int, _RecordedRow] = {}
        self._columns = columns
        self._recorded = recorded

    def can_show(self, columns: range, moment: int) -> bool:
        has_every_grain = moment <= self._recorded
        return has_every_grain and columns == self._columns


def _wound_back(rows: list[_RecordedRow], moment: int, layer: int) -> list[bytearray]:
    """The rows' inks without the grains that come after a moment.

    `layer` is the ink of the layer of sand that is being laid at that moment.
    """
    inks_that_stay = bytes(range(layer + 1))
    later_layers_to_air = inks_that_stay.ljust(256, bytes([Ink.AIR]))
    picture = []
    for numbers, recorded_inks in rows:
        inks = bytearray(recorded_inks.translate(later_layers_to_air))
        x = recorded_inks.find(layer)
        while x >= 0:
            if numbers[x] > moment:
                inks[x] = _AIR
            x = recorded_inks.find(layer, x + 1)
        picture.append(inks)
    return picture
