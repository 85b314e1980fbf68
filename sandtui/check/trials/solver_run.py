"""What one run of a solver printed and how it ended, before any of that is judged."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from sandtui.check.compare.reading.numbers import Number, Numbers, lines_of, numbers_in

_ERROR = re.compile(r"error|exception|traceback|panic|fatal|fail|invalid|cannot|\bout of\b", re.I)
_DETAIL = re.compile(r"\b[a-fx]*+\d\w*")  # A number, or an address that differs from run to run.
_DIGITS = re.compile(r"\d+")
_ORDINARY_STATUSES = range(1, 128)  # Any other tells of a signal, or of an exception on Windows.

# An excerpt has both ends of a long error, since languages differ in which end names the cause.
_FIRST_LINES = 3
_LAST_LINES = 5
_LONGEST_EXCERPT = _FIRST_LINES + 1 + _LAST_LINES  # With a line of dots between them.
_LINES_OF_A_GIST = 3
_ANY_COUNTS = [0]  # A gist must read `24,193` in the same way whatever the cave.

# To read all of a trace takes longer than to print it, so only its ends are read.
_LIKE_LINES = 2000  # At each end, shared among all the shapes of line.
_FEWEST_LIKE_LINES = 50  # At each end, for each shape.


class Exit(NamedTuple):
    """How a run ended, without the details that differ from run to run."""

    status: int | None
    error: list[str]
    """The last lines of any error, without their numbers."""


class Gist(NamedTuple):
    """What a run comes to. A solver that has the same gist for any input reads none."""

    exit: Exit
    numbers: list[list[int]]
    """Those that it printed on standard output, by kind."""


class SolverRun(NamedTuple):
    """One run of a solver's command. The defaults stand for a run that there was no time for."""

    out: str = ""
    err: str = ""
    status: int | None = None
    """None if it had to be stopped."""
    seconds: float = 0
    busy_seconds: float = 0
    """The processor time that it had used, if it had to be stopped."""
    is_cut: bool = False
    """Whether the middle of its output was thrown away."""

    @property
    def was_stopped(self) -> bool:
        """Whether its time ran out before it ended."""
        return self.status is None

    @property
    def has_crashed(self) -> bool:
        """Whether it failed. A status alone is no crash: a `main` without a `return` gives any."""
        if not self.status:
            return False
        last_line = self.out.rstrip().rpartition("\n")[2]
        has_complained = bool(self.err.strip() or _ERROR.search(last_line))
        return has_complained or self.status not in _ORDINARY_STATUSES

    @property
    def has_ended_well(self) -> bool:
        return not self.was_stopped and not self.has_crashed

    @property
    def excerpt(self) -> list[str]:
        """A few lines to quote: the start of any error, and the end of what it printed."""
        printed = self.err.strip() or self.out
        lines = [line for line in lines_of(printed) if line.strip()]
        error = _from_the_first_error(lines)
        if len(error) <= _LONGEST_EXCERPT:
            return lines[-_LONGEST_EXCERPT:]
        return [*error[:_FIRST_LINES], "...", *error[-_LAST_LINES:]]

    @property
    def gist(self) -> Gist:
        last_lines = self.excerpt[-_LINES_OF_A_GIST:] if self.status else []
        error = [without_details(line) for line in last_lines]
        numbers = numbers_in(_thinned(lines_of(self.out)), _ANY_COUNTS)
        values = [_values_of(alike) for alike in numbers.values()]
        return Gist(Exit(self.status, error), values)

    def numbers(self, counts: Collection[int]) -> Numbers:
        """The printed numbers that could be answers, which those in an error's text cannot.

        `counts` are the right answers. Standard error is read too, unless the run failed.
        """
        lines = lines_of("" if self.status else self.err) + lines_of(self.out)
        if self.has_crashed:
            lines = ["" if _ERROR.search(line) else line for line in lines]
        return numbers_in(_thinned(lines), counts)


def without_details(line: str) -> str:
    """A line of an error without its numbers and addresses, which differ from cave to cave."""
    return _DETAIL.sub("", line)


def _values_of(numbers: Iterable[Number]) -> list[int]:
    return [number.value for number in numbers]


def _from_the_first_error(lines: list[str]) -> list[str]:
    """The lines from the first that sounds like an error, or all of them if none does."""
    for index, line in enumerate(lines):
        if _ERROR.search(line):
            return lines[index:]
    return lines


def _thinned(lines: Sequence[str]) -> Iterator[str]:
    """The lines, but blank in the middle of many that differ only in their numbers.

    The line above is part of a line's shape, since it may be the heading of an answer.
    """
    wordings = [_DIGITS.sub("0", line) for line in lines]
    shapes = list(pairwise(["", *wordings]))
    total = Counter(shapes)
    share = _LIKE_LINES // max(len(total), 1)
    kept = max(share, _FEWEST_LIKE_LINES)
    seen = Counter[tuple[str, str]]()
    for line, shape in zip(lines, shapes, strict=True):
        seen[shape] += 1
        is_in_the_middle = kept < seen[shape] <= total[shape] - kept
        yield "" if is_in_the_middle else line
