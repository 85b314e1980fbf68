"""Telling apart pictures that were printed with nothing between them."""

from collections.abc import Sequence

from sandtui.check.compare.reading.placing import Placer
from sandtui.core.bitmap import first_column


def frame_starts(drawn: Sequence[int], real: Placer) -> list[int]:
    """The row at which each picture starts, given each row's rock as bits.

    A new picture is where the same rock begins again, under a row that has none. Its first rows
    are its *sky*: those above the rock.
    """
    shapes = [_flush_left(row) for row in drawn]  # A later frame may be wider.
    if not any(shapes):
        return [0]
    height = real.bottom - real.top + 1
    first_sky = next(index for index, shape in enumerate(shapes) if shape)
    first_rock = shapes[first_sky : first_sky + height]
    # The first picture's rows of air may have passed for blank lines, so the cave's own count too.
    full_sky = max(first_sky, real.sky)

    starts = [0]
    end_of_last_rock = first_sky + height
    for top in range(end_of_last_rock, len(shapes) - height + 1):
        gap = top - end_of_last_rock
        is_clear = gap >= 0 and not shapes[top - 1]
        may_begin_again = is_clear and shapes[top] == first_rock[0]  # Quicker than the slice.
        if may_begin_again and shapes[top : top + height] == first_rock:
            sky = full_sky if full_sky <= gap else min(first_sky, gap)
            starts.append(top - sky)
            end_of_last_rock = top + height
    return starts


def _flush_left(row: int) -> int:
    """A row of bits, moved so that its first tile is in column 0."""
    return (row >> first_column(row)) if row else 0
