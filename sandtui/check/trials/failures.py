"""The ways in which a solver can fail on a cave."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from sandtui.check.answers.judging import Miscount

_DETAIL = re.compile(r"\b[a-fx]*+\d\w*")  # A number, or an address that differs from run to run.


class Crash(NamedTuple):
    part: int
    """The first that it had not answered."""
    status: int
    printed: Sequence[str]


class Hang(NamedTuple):
    part: int
    """The first that it had not answered."""
    printed: Sequence[str]


Failure = Miscount | Crash | Hang


def are_alike(one: Failure | None, other: Failure | None) -> bool:
    """Whether two failures could come from the same bug, though their numbers may differ."""
    if isinstance(one, Crash) and isinstance(other, Crash):
        return one.status == other.status and _last_words(one) == _last_words(other)
    if isinstance(one, Miscount) and isinstance(other, Miscount):
        return one.part == other.part and is_silence(one) == is_silence(other)
    return type(one) is type(other)


def is_silence(failure: Failure | None) -> bool:
    """Whether the failure is that no answer was printed."""
    return isinstance(failure, Miscount) and failure.number is None


def _last_words(crash: Crash) -> str:
    return _DETAIL.sub("", crash.printed[-1]) if crash.printed else ""


def is_repeated(before: Failure | None, again: Failure | None) -> bool:
    """Whether two runs on one cave failed in the same way, and with the same number if any."""
    return type(again) is type(before) and _value_in(again) == _value_in(before)


def _value_in(failure: Failure | None) -> int | None:
    return failure.number.value if isinstance(failure, Miscount) and failure.number else None
