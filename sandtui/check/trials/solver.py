"""A solver on trial: running it on caves within a time limit, and judging each run."""

import re
from collections.abc import Callable, Mapping
from statistics import median
from time import monotonic
from typing import NamedTuple

from sandtui.check.outputs.answers import Answer, Numbers, numbers_in
from sandtui.check.trials import runner
from sandtui.check.trials.runner import Run
from sandtui.check.trials.scratch import Scratch
from sandtui.check.verdicts import Crash, Failure, Hang, NoAnswer, WrongCount
from sandtui.core.count import count
from sandtui.core.rules import PARTS
from sandtui.core.scan import Scan, parse

_NO_CAVE = b"no cave here"
_SLOWEST_GROWTH = 1.7  # With the moves to simulate, for a solver that keeps its tiles in a list.
_LEAST_PATIENCE, _SAFETY = 4, 4  # Seconds, and times what a run should take.
_FIRST_RUNS = 9
_ERROR_LINES = 6


class OutOfTimeError(Exception):
    pass


class Trial(NamedTuple):
    scan: Scan
    counts: Mapping[int, int]
    run: Run
    numbers: Numbers

    @property
    def moves(self) -> int:
        """About how many there are to simulate."""
        return _moves(self.scan, self.counts)


class Solver:
    def __init__(
        self,
        command: str,
        scratch: Scratch,
        like: str,
        seconds: float,
        tell: Callable[[Scan], None],
    ) -> None:
        """Caves are written with the line ends of the text `like`. `tell` hears of each run."""
        self._command, self._scratch, self._tell = command, scratch, tell
        self._deadline = monotonic() + seconds
        self._line_end = match[0] if (match := re.search(r"\r\n?|\n", like)) else "\n"
        self._text_end = like[len(like.rstrip("\r\n")) :]
        self.trials: list[Trial] = []
        self.answers: Mapping[int, Answer] = {}
        self.may_skip_part_two = False

    @property
    def seconds_left(self) -> float:
        return self._deadline - monotonic()

    def run(
        self,
        text: str,
        seconds: float | None = None,
        as_saved: bytes | None = None,
        haste: float = 1,
    ) -> Trial:
        """By default it gets several times as long as earlier runs suggest, over `haste`."""
        scan = Scan(parse(text), text)
        counts = {part: count(scan.cave, part) for part in PARTS}
        data = as_saved or (self._line_end.join(text.splitlines()) + self._text_end).encode()
        self._tell(scan)
        run = self._run(data, seconds or self._patience(_moves(scan, counts)) / haste)
        self.trials.append(Trial(scan, counts, run, numbers_in(run.err, run.out)))
        return self.trials[-1]

    def run_without_a_cave(self, seconds: float) -> Run:
        """A solver that does just the same then has not got as far as the cave."""
        return self._run(_NO_CAVE + self._text_end.encode(), seconds)

    def given(self, trial: Trial, part: int) -> int | None:
        right = trial.counts[part]
        is_grouped = right >= 1000 and f"{right:,}" in trial.run.out
        return right if is_grouped else self.answers[part].given(trial.numbers, right)

    def failure(self, trial: Trial) -> Failure | None:
        run, given = trial.run, {part: self.given(trial, part) for part in self.answers}
        wrong = [part for part in given if given[part] != trial.counts[part]]
        # What a solver does once it has given its last answer is its own affair.
        is_done = given and not wrong and (2 in given or self.may_skip_part_two)
        part = wrong[0] if wrong else 2 if given else 1
        if run.status is None:
            return None if is_done else Hang(part, error_of(run))
        if run.status and has_crashed(run) and not is_done:
            return Crash(part, run.status, error_of(run))
        if not wrong or run.is_cut:  # The answer may have been in what was thrown away.
            return None
        got = given[part]
        return NoAnswer(part) if got is None else WrongCount(part, trial.counts[part], got)

    def _patience(self, moves: int) -> float:
        """Each run that ended sets a bound, and the closest counts."""
        ended = (trial for trial in self.trials if trial.run.status is not None)
        bounds = (t.run.seconds * max(moves / t.moves, 1) ** _SLOWEST_GROWTH for t in ended)
        usual = median(trial.run.seconds for trial in self.trials[:_FIRST_RUNS])
        return _LEAST_PATIENCE + _SAFETY * max(min(bounds, default=0), usual)

    def _run(self, cave: bytes, seconds: float) -> Run:
        left = self.seconds_left
        if left <= 0:
            raise OutOfTimeError
        run = runner.run(self._command, self._scratch, cave, min(seconds, left))
        if run.status is None and left < seconds:
            raise OutOfTimeError
        return run


def has_crashed(run: Run) -> bool:
    """A status alone is no crash: a `main` without a `return` gives any."""
    return bool(run.status and (run.err.strip() or not 0 < run.status < 128))


def error_of(run: Run) -> tuple[str, ...]:
    """The end of what it printed."""
    text = run.err if run.err.strip() else run.out
    return tuple(line for line in text[-2000:].splitlines() if line.strip())[-_ERROR_LINES:]


def _moves(scan: Scan, counts: Mapping[int, int]) -> int:
    return max(counts[2], 1) * max(scan.cave.box.bottom, 1)
