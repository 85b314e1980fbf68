"""Readers for the values of options, which argparse calls."""

import re
from argparse import ArgumentTypeError

from sandtui.core import limits
from sandtui.core.files import STDIN, File
from sandtui.core.geometry import Point
from sandtui.core.text import quote, whole_number

_MOST_SECONDS = 1e6  # Windows cannot wait much longer.
_DECIMAL = r"([0-9]++\.?[0-9]*+|\.[0-9]++)(e-?[0-9]++)?"  # `float` alone would take "nan" too.
_TILE = r"\s*(-?[0-9]+)\s*,\s*(-?[0-9]+)\s*"


def _expected(what: str, text: str) -> ArgumentTypeError:
    return ArgumentTypeError(f"expected {what}, not '{quote(text)}'")


def file(text: str) -> File:
    return STDIN if text == "-" else text


def number(text: str) -> int:
    value = whole_number(text)
    if value is None:
        raise _expected("a whole number from 0 up, within the limit of 18 digits", text)
    return value


def positive(text: str) -> int:
    value = whole_number(text)
    if value is None or value == 0:
        raise _expected("a whole number from 1 up, within the limit of 18 digits", text)
    return value


def speed(text: str) -> float | None:
    """Grains a second, or None for `auto`."""
    if text == "auto":
        return None
    return _above_zero(text, "grains per second above 0, such as 0.5 or 200, or 'auto'")


def seconds(text: str) -> float:
    return min(_above_zero(text, "seconds above 0"), _MOST_SECONDS)


def _above_zero(text: str, what: str) -> float:
    if not re.fullmatch(_DECIMAL, text) or float(text) == 0:
        raise _expected(what, text)
    return float(text)


def tile(text: str) -> Point:
    match = re.fullmatch(_TILE, text)
    if not match:
        raise _expected("a tile such as 500,0", text)
    x, y = match.groups()
    farthest = max(abs(float(x)), abs(float(y)))  # `int` refuses thousands of digits.
    if farthest > limits.COORDINATE:
        raise ArgumentTypeError(limits.PAST_COORDINATE)
    return Point(int(x), int(y))


def order(text: str) -> tuple[str, ...]:
    """The names of the moves, which the core checks. `down-left` is taken for `left`."""
    return tuple(move.strip().lower().removeprefix("down-") for move in text.split(","))
