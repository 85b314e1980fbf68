"""Tricks with one row of tiles held as an integer. Bit 0 is the leftmost column."""

from sandtui.core.bitmap import columns


def all_bits(width: int) -> int:
    """A row that is full for so many columns."""
    return (1 << width) - 1


def spread(row: int) -> int:
    """The columns that are one move from these: each of them, and its neighbours."""
    return row | (row << 1) | (row >> 1)


def flush_left(row: int) -> int:
    """The row, moved so that its first tile is in column 0."""
    return row >> next(columns(row), 0)
