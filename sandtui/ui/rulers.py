"""The x and y rulers around the cave."""

from itertools import count

from sandtui.draw.lens import Axis


def label_width(axis: Axis) -> int:
    return max(len(str(axis.start)), len(str(axis.start + axis.length - 1)))


def x_ruler(axis: Axis, columns: range) -> str:
    """A tick on each column that holds a round x, followed by that x."""
    room = label_width(axis) + 2
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if step * axis.pixels >= room * axis.tiles)
    first, last = axis.tiles_of(columns[0])[0], axis.tiles_of(columns[-1])[-1]
    ruler = ""
    for x in range(first + -first % step, last + 1, step):
        pixels = axis.pixels_of(x)
        labelled = ruler.ljust(pixels[len(pixels) // 2] - columns.start) + f"╷{x}"
        if len(labelled) <= len(columns):  # A label that was cut short would be a wrong one.
            ruler = labelled
    return ruler


def y_label(axis: Axis, pixels: range) -> str:
    """The first y that begins in these rows of pixels, if any does."""
    for pixel in pixels:
        y = axis.tiles_of(pixel)[0]
        if pixel < axis.size and axis.pixels_of(y)[0] == pixel:
            return str(y)
    return ""
