"""A row of tiles as runs of columns, so that its cost does not depend on its width.

A run is `(first, last)`, both included. The runs of a row are sorted, and no two touch.

The tuple `(x,)` sorts just before any run that starts at x, so `bisect_left(row, (x,))` is the
number of runs that start to the left of x.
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
    index = bisect_left(row, (x + 1,)) - 1
    return index >= 0 and row[index][1] >= x


def remove(row: list[Run], x: int) -> None:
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


def clipped(row: Runs, left: int, right: int) -> Iterator[Run]:
    """The parts of the row that lie between two columns."""
    start = max(bisect_left(row, (left,)) - 1, 0)
    stop = bisect_left(row, (right + 1,))
    for first, last in row[start:stop]:
        if last >= left:
            yield max(first, left), min(last, right)


def length(row: Runs) -> int:
    """How many tiles the runs cover."""
    tiles = len(row)  # The 1 of each run's `last - first + 1`.
    for first, last in row:
        tiles += last - first
    return tiles
