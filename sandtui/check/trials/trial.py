"""One run of a solver on one cave, and what it did wrong there."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from sandtui.check.answers import Answer, Sample
from sandtui.check.numbers import lines_of, numbers_in
from sandtui.core.count import count
from sandtui.core.rules import PARTS
from sandtui.core.scan import Scan

_ERROR = re.compile(r"error|exception|traceback|panic|fatal|fail|invalid|cannot|\bout of\b", re.I)
_DETAIL = re.compile(r"\b[a-fx]*+\d\w*")  # A number, or an address that differs from run to run.
_FIRST_LINES, _LAST_LINES = 3, 5
_DIGITS = re.compile(r"\d+")
# To read all of a trace takes longer than to print it. Its kinds of line share so many at each end.
_LIKE_LINES = 2000
_FEWEST_LIKE_LINES = 50


class Gist(NamedTuple):
    """What a run comes to. The same gist for any input means that none is read."""

    error: tuple[int | None, list[str]]
    """The exit status, and the last lines of any error, without their numbers."""
    numbers: list[list[int]]
    """All that it printed on standard output, by kind."""


class SolverRun(NamedTuple):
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
    def has_crashed(self) -> bool:
        """A status alone is no crash: a `main` without a `return` gives any."""
        if not self.status:
            return False
        last_line = self.out.rstrip().rpartition("\n")[2]
        return bool(self.err.strip() or _ERROR.search(last_line) or not 0 < self.status < 128)

    @property
    def has_ended_well(self) -> bool:
        return self.status is not None and not self.has_crashed

    @property
    def excerpt(self) -> list[str]:
        """The start of any error, and the end of what it printed."""
        lines = [line for line in lines_of(self.err.strip() or self.out) if line.strip()]
        start = next((n for n, line in enumerate(lines) if _ERROR.search(line)), 0)
        if len(lines) - start <= _FIRST_LINES + _LAST_LINES + 1:
            return lines[-_FIRST_LINES - _LAST_LINES - 1 :]
        return [*lines[start : start + _FIRST_LINES], "...", *lines[-_LAST_LINES:]]

    @property
    def gist(self) -> Gist:
        lines = [_DETAIL.sub("", line) for line in self.excerpt[-3:]] if self.status else []
        numbers = numbers_in(_thinned(lines_of(self.out)), [0]).values()
        values = [[number.value for number in alike] for alike in numbers]
        return Gist((self.status, lines), values)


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
    printed: Sequence[str]


Failure = WrongCount | Crash | Hang


def kind_of(failure: Failure | None) -> object:
    """What stays the same from cave to cave, if the fault is the same."""
    match failure:
        case Crash(_, status, error):
            return Crash, status, _DETAIL.sub("", error[-1]) if error else ""
        case WrongCount(part, _, got):
            return WrongCount, part, got is None
    return type(failure)


def counts_of(scan: Scan) -> dict[int, int]:
    return {part: count(scan.cave, part) for part in PARTS}


def _thinned(lines: Sequence[str]) -> Iterator[str]:
    """Blank the middle of many like lines. The line above counts too, as it may be a label."""
    shapes = list(pairwise(_DIGITS.sub("0", line) for line in ["", *lines]))
    total = Counter(shapes)
    kept = max(_LIKE_LINES // max(len(total), 1), _FEWEST_LIKE_LINES)
    seen = Counter[tuple[str, str]]()
    for line, shape in zip(lines, shapes, strict=True):
        seen[shape] += 1
        is_in_the_middle = kept < seen[shape] <= total[shape] - kept
        yield "" if is_in_the_middle else line


def _sample_of(run: SolverRun, scan: Scan, counts: Mapping[int, int]) -> Sample:
    """The numbers that a run printed, but for those in the text of an error."""
    lines = lines_of("" if run.status else run.err) + lines_of(run.out)
    if run.has_crashed:
        lines = ["" if _ERROR.search(line) else line for line in lines]
    coordinates = {number for segment in scan.cave.segments for number in segment}
    return Sample(numbers_in(_thinned(lines), counts.values()), counts, coordinates)


class Trial:
    def __init__(self, scan: Scan, run: SolverRun, is_overdue: bool = False) -> None:
        """`is_overdue` tells a hang from a run that was merely not given time to finish."""
        self.scan, self.run, self.is_overdue = scan, run, is_overdue
        self.counts, self.depth = counts_of(scan), scan.cave.box.bottom
        self.sample = _sample_of(run, scan, self.counts)

    @property
    def has_a_right_count(self) -> bool:
        printed = {number.value for alike in self.sample.numbers.values() for number in alike}
        return not printed.isdisjoint(self.counts.values())

    def given(self, answers: Mapping[int, Answer]) -> dict[int, int | None]:
        numbers = self.sample.numbers
        return {part: answer.given(numbers, self.counts[part]) for part, answer in answers.items()}

    def is_right(self, answers: Mapping[int, Answer]) -> bool:
        given = self.given(answers)
        return bool(given) and all(given[part] == self.counts[part] for part in given)

    def failure(self, answers: Mapping[int, Answer], last_part: int) -> Failure | None:
        """None if it is right, but also if there is no telling."""
        run, given = self.run, self.given(answers)
        if self.is_right(answers) and last_part in given:
            return None  # What it does after its last answer is its own affair.
        wrong = [part for part in given if given[part] != self.counts[part]]
        unanswered = min(wrong, default=last_part if given else 1)
        if self.is_overdue:
            return Hang(unanswered, run.excerpt)
        if run.status and run.has_crashed:
            return Crash(unanswered, run.status, run.excerpt)
        if run.status is None:  # A running count would have gone on.
            wrong = [part for part in wrong if answers[part].alike]
        if run.status is None or run.is_cut:
            wrong = [part for part in wrong if answers[part].is_whole_in(self.sample.numbers)]
        return WrongCount(wrong[0], self.counts[wrong[0]], given[wrong[0]]) if wrong else None
