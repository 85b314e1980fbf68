"""A row of tiles as runs of columns, so that its cost does not depend on its width.

A run is `(first, last)`, both included. The runs of a row are sorted, and no two touch.
"""

from bisect import bisect_left
from collections.abc import Iterator, Sequence

Run = tuple[int, int]
Runs = Sequence[Run]


def merged(runs: list[Run]) -> list[Run]:
    """The row that these runs cover. They may overlap and come in any order."""
    row: list[Run] = []
    end = None
    for run in sorted(runs):
        if end is None or run[0] > end + 1:
            row.append(run)
            end = run[1]
        elif run[1] > end:
            end = run[1]
            row[-1] = row[-1][0], end
    return row


def covers(row: Runs, x: int) -> bool:
    after = bisect_left(row, (x + 1,))
    return after > 0 and row[after - 1][1] >= x


def remove(row: list[Run], x: int) -> None:
    """Take column `x` out of the row, if it is there."""
    index = bisect_left(row, (x + 1,)) - 1
    if index >= 0 and row[index][1] >= x:
        first, last = row[index]
        row[index : index + 1] = [(a, b) for a, b in ((first, x - 1), (x + 1, last)) if a <= b]


def clipped(row: Runs, left: int, right: int) -> Iterator[Run]:
    """The parts of the row that lie between two columns."""
    start = max(bisect_left(row, (left,)) - 1, 0)
    for first, last in row[start : bisect_left(row, (right + 1,))]:
        if last >= left:
            yield max(first, left), min(last, right)


def length(row: Runs) -> int:
    tiles = len(row)
    for first, last in row:
        tiles += last - first
    return tiles
