"""Testing a solver: the example, small fair caves, larger ones, and at last the user's own."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from sandtui.check.diagnose import Claim
from sandtui.check.outputs.answers import Sample, find_answers, numbers_in
from sandtui.check.trials import fair
from sandtui.check.trials.runner import SolverRun
from sandtui.check.trials.scratch import Scratch
from sandtui.check.trials.shrinking import Shrinking
from sandtui.check.trials.solver import OutOfTimeError, Solver, Trial, error_of, has_crashed
from sandtui.check.trials.verdicts import (
    Caught,
    Crash,
    Failure,
    Hang,
    Obstacle,
    Origin,
    Passed,
    Untestable,
    WrongCount,
)
from sandtui.core.limits import InputError
from sandtui.core.rules import Puzzle
from sandtui.core.scan import EXAMPLE, Scan

_SAMPLES, _FEWEST_SAMPLES = 13, 3  # Caves from which to learn where the answers stand.
_REAL_DEPTH = 150  # From which the user's own cave can stand in for the largest of ours.
_FOLDERS_UP = 2
_BUSY_SECONDS, _SILENT_SECONDS = 3, 10  # On the example, after which a run may be called a hang.
_NOT_FOUND = 126, 127, 9009  # A shell's statuses for a command that it cannot run.
_NOT_RECOGNISED = r"not recognized as an|Can't recognize"
_NO_FILE = r"no such file|FileNotFound|ENOENT|cannot find|EOFError"


class _ObstacleError(Exception):
    def __init__(self, obstacle: Obstacle, run: SolverRun | None = None) -> None:
        self.verdict = Untestable(obstacle, error_of(run) if run else ())


def put_to_the_test(
    command: str,
    file: Path,
    scan: Scan,
    part: int | None,
    seconds: float,
    tell: Callable[[Scan], None],
) -> Caught | Passed | Untestable:
    """`scan` is what `file` holds. `tell` hears of each cave before it is tried."""
    with TemporaryDirectory(prefix="sandtui-", ignore_cleanup_errors=True) as top:
        scratch = Scratch(Path(top).resolve(), file)
        scratch.take_in(Path.cwd())
        solver = Solver(command, scratch, scan.text, seconds, tell)
        try:
            _start(solver, scratch, seconds)
            return _Search(solver, scan, file.read_bytes(), part, seconds).verdict()
        except _ObstacleError as error:
            return error.verdict
        except OutOfTimeError:
            return Untestable(Obstacle.TOO_SLOW)


def _start(solver: Solver, scratch: Scratch, seconds: float) -> None:
    """Run the example, and make sure that a failure there is the solver's own."""
    patience = max(seconds / 4, min(seconds / 2, _SILENT_SECONDS))
    folders = iter(Path.cwd().parents[:_FOLDERS_UP])
    first = run = solver.run(EXAMPLE, patience).run
    while has_crashed(run) and not _has_an_answer(solver.trials[-1]):
        is_unknown = first.status in _NOT_FOUND or re.search(_NOT_RECOGNISED, first.err)
        if is_unknown and ".." not in first.err:  # A command may lie in a folder above.
            raise _ObstacleError(Obstacle.NOT_FOUND, first)
        has_no_file = re.search(_NO_FILE, "".join(error_of(run)), re.IGNORECASE)
        if not (has_no_file or _are_alike(run, solver.run_without_a_cave(patience))):
            return
        try:  # It may need something from a folder above, such as a shared module.
            scratch.take_in(next(folders))
        except (InputError, StopIteration):
            raise _ObstacleError(Obstacle.CANNOT_START, run) from None
        solver.trials.clear()
        run = solver.run(EXAMPLE, patience).run

    if run.status is None:
        control = solver.run_without_a_cave(patience / 2)
        is_stuck = run.busy_seconds >= _BUSY_SECONDS or (
            patience >= _SILENT_SECONDS and not run.out
        )
        if control.status is None or not is_stuck:
            raise _ObstacleError(Obstacle.TOO_SLOW)
        solver.trials.clear()  # The time may have gone into a build, which is done by now.
        solver.run(EXAMPLE, min(_BUSY_SECONDS + 2 * control.seconds, solver.seconds_left / 2))


def _has_an_answer(trial: Trial) -> bool:
    printed = {number.value for found in numbers_in(trial.run.out).values() for number in found}
    return not printed.isdisjoint(trial.counts.values())


def _are_alike(one: SolverRun, other: SolverRun) -> bool:
    def gist(run: SolverRun) -> object:
        values = [[number.value for number in found] for found in numbers_in(run.out).values()]
        errors = [re.sub(r"\d+", "", line) for line in error_of(run)[-3:]] if run.status else []
        return run.status, errors, values

    return gist(one) == gist(other)


class _Search:
    def __init__(
        self, solver: Solver, scan: Scan, as_saved: bytes, part: int | None, seconds: float
    ) -> None:
        self._solver, self._part, self._seconds = solver, part, seconds
        self._own, self._as_saved = scan, as_saved
        self._untried = fair.caves(with_real_size=scan.cave.box.bottom < _REAL_DEPTH)
        self._is_own_tried = scan.cave == solver.trials[0].scan.cave

    def verdict(self) -> Caught | Passed:
        solver = self._solver
        self._learn_answers()
        with suppress(OutOfTimeError):
            for trial in self._trials():
                if failure := solver.failure(trial):
                    self._refuse_an_asserted_answer(failure)
                    return self._caught(trial, failure)
        checked = [
            t
            for t in solver.trials
            if all(solver.given(t, p) == t.counts[p] for p in solver.answers)
        ]
        if not checked:
            raise _ObstacleError(Obstacle.NO_ANSWER, solver.trials[0].run)
        return Passed(
            [answer.location for answer in solver.answers.values()],
            caves=len(checked),
            deepest=max(trial.scan.cave.box.bottom for trial in checked),
            untried=len(self._untried) + len(solver.trials) - len(checked),
            has_own=self._is_own_tried and any(t.scan.cave == self._own.cave for t in checked),
        )

    def _trials(self) -> Iterator[Trial]:
        yield from [*self._solver.trials]
        while self._untried:
            yield self._try_the_next()
        if not self._is_own_tried:
            trial = self._solver.run(self._own.text, as_saved=self._as_saved)
            self._is_own_tried = True
            yield trial

    def _try_the_next(self) -> Trial:
        trial = self._solver.run(fair.text_of(self._untried[0]))
        del self._untried[0]
        return trial

    def _learn_answers(self) -> None:
        solver, trials = self._solver, self._solver.trials
        with suppress(OutOfTimeError):
            while len(trials) < _SAMPLES and trials[-1].run.status is not None:
                if len(trials) == _FEWEST_SAMPLES:
                    self._refuse_a_fixed_output()
                if len(trials) > _FEWEST_SAMPLES and solver.seconds_left < self._seconds * 0.7:
                    break
                self._try_the_next()
        samples = [Sample(trial.numbers, trial.counts) for trial in trials]
        ended = [s for s, t in zip(samples, trials, strict=True) if t.run.status == 0]
        solver.answers = find_answers(
            ended if len(ended) >= _FEWEST_SAMPLES else samples, self._part
        )
        solver.may_skip_part_two = self._part == 1 or "EOFError" in trials[0].run.err
        failures = [failure for trial in trials if (failure := solver.failure(trial))]
        if any(isinstance(failure, Crash | Hang) for failure in failures):
            return
        if len(trials) < _FEWEST_SAMPLES and (failures or not solver.answers):
            raise _ObstacleError(Obstacle.TOO_SLOW)
        if not solver.answers:
            raise _ObstacleError(Obstacle.NO_ANSWER, trials[0].run)

    def _refuse_a_fixed_output(self) -> None:
        solver, (first, *others) = self._solver, self._solver.trials
        is_fixed = first.numbers and all(_are_alike(first.run, other.run) for other in others)
        if is_fixed and _are_alike(first.run, solver.run_without_a_cave(4 + 4 * first.run.seconds)):
            raise _ObstacleError(Obstacle.IGNORES_THE_CAVE, first.run)

    def _refuse_an_asserted_answer(self, failure: Failure) -> None:
        """`assert count == 638` makes a right solver crash on every cave but its owner's."""
        solver = self._solver
        others = [trial for trial in solver.trials if trial.scan.cave != self._own.cave]
        all_assert = others and all("assert" in trial.run.err.lower() for trial in others)
        if isinstance(failure, Crash) and all_assert:
            with suppress(OutOfTimeError):
                own = solver.run(self._own.text, solver.seconds_left / 2, self._as_saved)
                if own.run.status == 0 and _has_an_answer(own):
                    raise _ObstacleError(Obstacle.ASSERTS, others[0].run)

    def _caught(self, trial: Trial, failure: Failure) -> Caught:
        solver = self._solver
        shrinking = Shrinking(solver, trial, failure)
        if trial is not solver.trials[0]:  # No cave is smaller than the example, or better known.
            shrinking.shrink()
        origin = Origin.MADE_UP
        if shrinking.trial is solver.trials[0]:
            origin = Origin.EXAMPLE
        elif shrinking.trial.scan.text == self._own.text:
            origin = Origin.OWN
        trial, failure = shrinking.trial, shrinking.failure
        return Caught(
            [answer.location for answer in solver.answers.values()],
            trial.scan,
            origin,
            failure,
            shrinking.threshold,
            trial.run.out,
            self._claims(trial, failure.part) if isinstance(failure, WrongCount) else [],
        )

    def _claims(self, smallest: Trial, part: int) -> list[Claim]:
        """What it gave for each cave, with the smallest failure first."""
        solver = self._solver
        sound = [t for t in solver.trials if t.run.status is not None and not t.run.is_cut]
        trials = [smallest, *(t for t in sound if t is not smallest and not has_crashed(t.run))]
        given = ((trial, solver.given(trial, part)) for trial in trials)
        return [
            Claim(Puzzle.of(t.scan.cave, part), grains) for t, grains in given if grains is not None
        ]
