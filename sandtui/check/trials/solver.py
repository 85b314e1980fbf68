"""A solver on trial: running it on caves within a time limit, and judging each run."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from statistics import median
from time import monotonic

from sandtui.check.outputs.answers import Answer, Numbers, numbers_in
from sandtui.check.outputs.labels import THOUSANDS_MARKS
from sandtui.check.trials import runner
from sandtui.check.trials.runner import SolverRun
from sandtui.check.trials.scratch import Scratch
from sandtui.check.trials.verdicts import Crash, Failure, Hang, NoAnswer, WrongCount
from sandtui.core.count import count
from sandtui.core.rules import PARTS
from sandtui.core.scan import Scan, parse
from sandtui.core.text import line_end_of

_NO_CAVE = b"no cave here"
_SLOWEST_GROWTH = 1.7  # With the moves to simulate, for a solver that keeps its tiles in a list.
_LEAST_PATIENCE, _SAFETY = 4, 4  # Seconds, and times what a run should take.
_FIRST_RUNS = 9
_ERROR_LINES = 6
_THOUSANDS_MARK = re.compile(rf"(?<=\d)[{THOUSANDS_MARKS}](?=\d{{3}}\b)")


class OutOfTimeError(Exception):
    pass


@dataclass(frozen=True)
class Trial:
    scan: Scan
    counts: Mapping[int, int]
    run: SolverRun

    @cached_property
    def numbers(self) -> Numbers:
        return numbers_in(self.run.err, self.run.out)

    @cached_property
    def grouped_numbers(self) -> list[Numbers]:
        """Other readings, in which `31,706` or `31 706` is one number and not two."""
        texts = self.run.err, self.run.out
        marks = sorted({*_THOUSANDS_MARK.findall("\n".join(texts))})

        def without(mark: str, text: str) -> str:
            return _THOUSANDS_MARK.sub(lambda found: found[0].replace(mark, ""), text)

        return [numbers_in(*(without(mark, text) for text in texts)) for mark in marks]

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
        self._line_end = line_end_of(like)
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
        """Without `seconds`, the time limit comes from earlier runs, divided by `haste`."""
        if not as_saved:
            text = self._line_end.join(text.splitlines()) + self._text_end
        scan = Scan(parse(text), text)
        counts = {part: count(scan.cave, part) for part in PARTS}
        self._tell(scan)
        seconds = seconds or self._patience(_moves(scan, counts)) / haste
        self.trials.append(Trial(scan, counts, self._run(as_saved or text.encode(), seconds)))
        return self.trials[-1]

    def run_without_a_cave(self, seconds: float) -> SolverRun:
        """Run on junk. The same result as for a cave means that the cave is never read."""
        return self._run(_NO_CAVE + self._text_end.encode(), seconds)

    def given(self, trial: Trial, part: int) -> int | None:
        answer, right = self.answers[part], trial.counts[part]
        if answer.given(trial.numbers, right) == right:
            return right
        if any(answer.given(numbers, right) == right for numbers in trial.grouped_numbers):
            return right
        whole = filter(answer.is_whole_in, [trial.numbers, *trial.grouped_numbers])
        return answer.given(next(whole, trial.numbers), right)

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
        if run.is_cut:  # An answer may have been in what was thrown away.
            wrong = [part for part in wrong if self.answers[part].is_whole_in(trial.numbers)]
        if not wrong:
            return None
        part, got = wrong[0], given[wrong[0]]
        return NoAnswer(part) if got is None else WrongCount(part, trial.counts[part], got)

    def _patience(self, moves: int) -> float:
        """Each run that ended sets a bound, and the closest counts."""
        ended = (trial for trial in self.trials if trial.run.status is not None)
        bounds = (t.run.seconds * max(moves / t.moves, 1) ** _SLOWEST_GROWTH for t in ended)
        usual = median(trial.run.seconds for trial in self.trials[:_FIRST_RUNS])
        return _LEAST_PATIENCE + _SAFETY * max(min(bounds, default=0), usual)

    def _run(self, cave: bytes, seconds: float) -> SolverRun:
        left = self.seconds_left
        if left <= 0:
            raise OutOfTimeError
        run = runner.run(self._command, self._scratch, cave, min(seconds, left))
        if run.status is None and left < seconds:
            raise OutOfTimeError
        return run


def has_crashed(run: SolverRun) -> bool:
    """A status alone is no crash: a `main` without a `return` gives any."""
    return bool(run.status and (run.err.strip() or not 0 < run.status < 128))


def error_of(run: SolverRun) -> tuple[str, ...]:
    """The end of what it printed."""
    text = run.err if run.err.strip() else run.out
    return tuple(line for line in text[-2000:].splitlines() if line.strip())[-_ERROR_LINES:]


def _moves(scan: Scan, counts: Mapping[int, int]) -> int:
    return max(counts[2], 1) * max(scan.cave.box.bottom, 1)
