"""Counts, as people type them and as messages spell them."""

import re


def whole_number(text: str) -> int | None:
    """The value of `31706` or `31,706`, and None for anything else or over 18 digits."""
    match = re.fullmatch(r"[0-9]{1,18}|[0-9]{1,3}([,_][0-9]{3}){1,5}", text.strip())
    return int(match[0].replace(",", "")) if match else None


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + "s" * (number != 1)
