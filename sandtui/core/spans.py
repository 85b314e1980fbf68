"""A row of tiles as spans of columns, so that its cost does not depend on its width.

A span is `(first, last)`, both included. The spans of a row are sorted, and no two touch.

The tuple `(x,)` sorts just before any span that starts at x, so `bisect_left(row, (x,))` is the
number of spans that start to the left of x.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

Span = tuple[int, int]
Spans = Sequence[Span]


def merged(spans: list[Span]) -> list[Span]:
    """The row that these spans cover. They may overlap and come in any order."""
    row: list[Span] = []
    end = None
    for span in sorted(spans):
        if end is None or span[0] > end + 1:
            row.append(span)
            end = span[1]
        elif span[1] > end:
            end = span[1]
            row[-1] = row[-1][0], end
    return row


def covers(row: Spans, x: int) -> bool:
    index = bisect_left(row, (x + 1,)) - 1
    return index >= 0 and row[index][1] >= x


def remove(row: list[Span], x: int) -> None:
    """Take column `x` out of the row, if it is there."""
    index = bisect_left(row, (x + 1,)) - 1
    if index >= 0 and row[index][1] >= x:
        first, last = row[index]
        pieces = []
        if first < x:
            pieces.append((first, x - 1))
        if x < last:
            pieces.append((x + 1, last))
        row[index : index + 1] = pieces


def clipped(row: Spans, left: int, right: int) -> Iterator[Span]:
    """The parts of the row that lie between two columns."""
    start = max(bisect_left(row, (left,)) - 1, 0)
    stop = bisect_left(row, (right + 1,))
    for first, last in row[start:stop]:
        if last >= left:
            yield max(first, left), min(last, right)


def without(row: Spans, other: Spans) -> list[Span]:
    """The parts of a row that another does not cover."""
    left_over = []
    for first, last in row:
        start = first
        for covered_first, covered_last in clipped(other, first, last):
            left_over.append((start, covered_first - 1))
            start = covered_last + 1
        left_over.append((start, last))
    return [(first, last) for first, last in left_over if first <= last]


def length(row: Spans) -> int:
    """How many tiles the spans cover."""
    tiles = len(row)  # The 1 of each span's `last - first + 1`.
    for first, last in row:
        tiles += last - first
    return tiles
