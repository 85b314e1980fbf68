"""Which tiles share a pixel, in one direction."""

from typing import NamedTuple

from sandtui.draw.rounding import divide_up

_MOST_SAMPLES = 3  # This bounds a frame's cost by the size of the window, not that of the cave.


class Axis(NamedTuple):
    """A map between the tiles and the pixels of a row, or of a column.

    Every `tiles` tiles make `pixels` pixels. The ratio need not be whole, so one pixel may have a
    tile more than the next. The default is a pixel for each tile, with the same number.
    """

    start: int = 0
    """The first tile of pixel 0."""
    tiles: int = 1
    pixels: int = 1

    def pixel_of(self, tile: int) -> int:
        return (tile - self.start) * self.pixels // self.tiles

    def tiles_of(self, pixel: int) -> range:
        first = divide_up(pixel * self.tiles, self.pixels)
        stop = divide_up((pixel + 1) * self.tiles, self.pixels)
        return range(self.start + first, self.start + stop)

    def samples(self, pixel: int) -> list[int]:
        """A few tiles to stand for a pixel: the middles of equal shares of it.

        Every pixel has the same number of samples, so a narrow one may repeat a tile.
        """
        tiles = self.tiles_of(pixel)
        shares = min(divide_up(self.tiles, self.pixels), _MOST_SAMPLES)
        halves = 2 * shares
        return [tiles[middle * len(tiles) // halves] for middle in range(1, halves, 2)]
