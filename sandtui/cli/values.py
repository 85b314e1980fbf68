"""Readers for the values of options, which argparse calls."""

import re
from argparse import ArgumentTypeError

from sandtui.core import limits
from sandtui.core.files import STDIN, File
from sandtui.core.geometry import Point
from sandtui.core.text import quote, whole_number

_MOST_SECONDS = 1e6  # Windows cannot wait much longer.


def _expected(what: str, text: str) -> ArgumentTypeError:
    return ArgumentTypeError(f"expected {what}, not '{quote(text)}'")


def file(text: str) -> File:
    return STDIN if text == "-" else text


def number(text: str) -> int:
    if (value := whole_number(text)) is None:
        raise _expected("a whole number from 0 up, within the limit of 18 digits", text)
    return value


def positive(text: str) -> int:
    if not (value := whole_number(text)):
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
    if not re.fullmatch(r"([0-9]++\.?[0-9]*+|\.[0-9]++)(e-?[0-9]++)?", text) or not float(text):
        raise _expected(what, text)
    return float(text)


def tile(text: str) -> Point:
    if not (match := re.fullmatch(r"\s*(-?[0-9]+)\s*,\s*(-?[0-9]+)\s*", text)):
        raise _expected("a tile such as 500,0", text)
    if any(abs(float(digits)) > limits.COORDINATE for digits in match.groups()):
        raise ArgumentTypeError(limits.PAST_COORDINATE)
    return Point(int(match[1]), int(match[2]))


def order(text: str) -> tuple[str, ...]:
    """The core checks the moves. They may be spelled as the rule panel does: `down-left`."""
    return tuple(move.strip().lower().removeprefix("down-") for move in text.split(","))
