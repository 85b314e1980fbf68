"""The coordinates along the top of the cave and down its left side."""

from functools import lru_cache

from sandtui.core.geometry import Box
from sandtui.draw.lens import Lens
from sandtui.draw.rounding import divide_up
from sandtui.draw.scale import Scale

_TICK = "╷"
_LEAST_GAP = 2  # Spaces from one label to the next tick, so that they read as separate.


@lru_cache(maxsize=4)
def top_ruler(lens: Lens, scale: Scale, window: Box, columns: int) -> str:
    """A tick on each column of a window that holds a round x, followed by that x."""
    tiles = lens.tiles_of(window)
    step = _round_step(tiles, scale)
    first_round_x = divide_up(tiles.left, step) * step
    ruler = ""
    for x in range(first_round_x, tiles.right + 1, step):
        pixel = lens.x.pixel_of(x) - window.left
        column = pixel * scale.width + scale.glyph_offset.x
        labelled = ruler.ljust(column) + f"{_TICK}{x}"
        if len(labelled) <= columns:  # A label cut short would be a wrong one.
            ruler = labelled
    return ruler


@lru_cache(maxsize=4)
def side_labels(lens: Lens, scale: Scale, top: int, rows: int) -> list[str]:
    """The y for each row of characters from pixel `top` down, or nothing where it has none.

    A tall tile is labelled beside its glyph, and the air above the cave is not labelled.
    """
    glyph_band = scale.glyph_offset.y
    top_of_the_cave = lens.timeline.box.top
    labels = []
    for row in range(rows):
        pixel, band = scale.pixel_on_row(row)
        y = lens.y.tiles_of(top + pixel).start
        is_labelled = band == glyph_band and y >= top_of_the_cave
        labels.append(str(y) if is_labelled else "")
    return labels


def _round_step(tiles: Box, scale: Scale) -> int:
    """The least of 1, 2, 5, 10, 20 and so on tiles that leaves room for a label between ticks."""
    digits = max(len(str(tiles.left)), len(str(tiles.right)))
    columns = len(_TICK) + digits + _LEAST_GAP
    least = columns * scale.across / scale.width
    power = 1
    while True:
        for step in power, 2 * power, 5 * power:
            if step >= least:
                return step
        power *= 10
