"""A small drawing of the cave around a fault, in plain text, for the report."""

from sandtui.check.compare.assigning import Diff
from sandtui.check.compare.trace_diff import TraceDiff
from sandtui.core.geometry import Box, Point

EXTRA = "X"
MISSING = "?"

# What is shown on each side of the fault.
_COLUMNS_AROUND = 12
_ROWS_AROUND = 4

_FURTHEST_APART = 16  # Tiles that need a larger box are not shown together, to fit on a screen.
_INDENT = 2


def sketch(diff: Diff) -> list[str]:
    """A few numbered rows around the fault, under a pointer to its column."""
    puzzle = diff.truth.puzzle
    box = _around_the_fault(diff)
    centre = diff.place.tile if box.holds(diff.place.tile) else box.centre
    # Rows above the source or below the bottom are left out, unless the fault lies there.
    top = max(box.top, min(puzzle.source.y, centre.y))
    bottom = min(box.bottom, max(puzzle.bottom, centre.y))

    gutter = _INDENT + max(len(str(top)), len(str(bottom)))
    before_the_pointer = " " * (gutter + 1 + centre.x - box.left)
    lines = [f"{before_the_pointer}v x={centre.x}"]
    for y in range(top, bottom + 1):
        row = "".join(_glyph(Point(x, y), diff) for x in box.columns)
        lines.append(f"{y:>{gutter}} {row}")
    return lines


def _around_the_fault(diff: Diff) -> Box:
    """The tiles to show.

    A wrong grain may lie far from where it should, and both far from where their ways part. If
    they do not all fit, the parting is what is kept.
    """
    tiles = [diff.place.tile]
    if isinstance(diff, TraceDiff) and diff.wrong_turn and diff.got:
        tiles += [diff.got, diff.wrong_turn.tile]
    while _is_too_large(Box.around(tiles)):
        del tiles[0]
    all_of_them = Box.around(tiles).grown(1, 1)
    around_the_first = Box.around([tiles[0]]).grown(_COLUMNS_AROUND, _ROWS_AROUND)
    return Box.around(all_of_them.corners + around_the_first.corners)


def _is_too_large(box: Box) -> bool:
    return max(box.width, box.height) > _FURTHEST_APART


def _glyph(tile: Point, diff: Diff) -> str:
    place = diff.place
    if tile in place.extra:
        return EXTRA
    if tile in place.missing:
        return MISSING
    if diff.truth.is_solid(tile):
        return "#"
    if tile in place.sand:
        return "o"
    if tile == diff.truth.puzzle.source:
        return "+"
    # A grain's way makes sense only among the sand that was at rest when it fell.
    fall = place.fall
    if fall and fall.passes(tile) and fall.grain == len(place.sand) + 1:
        return "~"
    return "."
