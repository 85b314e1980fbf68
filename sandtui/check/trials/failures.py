"""The ways in which a solver can fail on a cave."""

import re
from collections.abc import Sequence
from typing import NamedTuple

_DETAIL = re.compile(r"\b[a-fx]*+\d\w*")  # A number, or an address that differs from run to run.


class WrongCount(NamedTuple):
    part: int
    expected: int
    got: int | None
    """None if it printed no answer."""


class Crash(NamedTuple):
    part: int
    """The first that it had not answered."""
    status: int
    error: Sequence[str]


class Hang(NamedTuple):
    part: int
    """The first that it had not answered."""
    printed: Sequence[str]


Failure = WrongCount | Crash | Hang


def are_alike(one: Failure | None, other: Failure | None) -> bool:
    """Whether two failures could come from the same bug, though their numbers may differ."""
    if isinstance(one, Crash) and isinstance(other, Crash):
        return one.status == other.status and _last_words(one) == _last_words(other)
    if isinstance(one, WrongCount) and isinstance(other, WrongCount):
        return one.part == other.part and is_silence(one) == is_silence(other)
    return type(one) is type(other)


def is_silence(failure: Failure | None) -> bool:
    """Whether the failure is that no answer was printed."""
    return isinstance(failure, WrongCount) and failure.got is None


def _last_words(crash: Crash) -> str:
    return _DETAIL.sub("", crash.error[-1]) if crash.error else ""
