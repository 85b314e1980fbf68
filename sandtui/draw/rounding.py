"""Rounding to whole tiles and pixels."""

from math import ceil, floor


def divide_up(dividend: int, divisor: int) -> int:
    """The quotient, rounded up. Unlike `ceil(a / b)`, it is exact for integers of any size."""
    return -(-dividend // divisor)


def away_from_zero(number: float) -> int:
    return ceil(number) if number > 0 else floor(number)
