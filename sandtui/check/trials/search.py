"""Testing a solver, by the five rules of the manual.

1. Nothing of the user's changes. It runs in a copy, which `scratch` makes.
2. Right includes FILE. It runs on the example, on a dozen small caves or fewer if it is slow, on
   FILE, and then on the other caves. If FILE could not be judged, there is no pass.
3. A labelled answer is always judged. `answers` finds them all, from those first caves.
4. An accusation must repeat in a fresh copy. If it does not, the solver keeps something from run to
   run, and is tested anew with a fresh copy for each. One that fails every made-up cave, but not
   FILE, is holding itself to its own answers.
5. Slow is never wrong. `Solver.try_on` says when a run is a hang.

Nothing is judged until it starts on the example, and its output depends on the cave.
"""

import re
from collections.abc import Iterator

from sandtui.check.answers import EXAMPLE_COUNTS
from sandtui.check.compare import compare
from sandtui.check.compare.verdicts import Comparison, Miscount, Wrong
from sandtui.check.diagnose import Claim, Suspect, find_causes
from sandtui.check.trials import fair
from sandtui.check.trials.shrinking import shrunk
from sandtui.check.trials.solver import FEWEST_SAMPLES, SAMPLES, Solver, time_to_repeat
from sandtui.check.trials.trial import Crash, Failure, SolverRun, Trial, WrongCount, counts_of
from sandtui.check.trials.verdicts import Caught, Obstacle, Origin, Passed, Untestable, Verdict
from sandtui.core.limits import InputError
from sandtui.core.rules import Puzzle, Rules
from sandtui.core.scan import EXAMPLE, Scan

_REAL_DEPTH = 150  # From which the user's own cave can stand in for the largest of ours.
_BUSY_SECONDS, _SILENT_SECONDS = 3, 10  # On the example, after which a run may be called a hang.
_NOT_FOUND = 126, 127, 9009  # A shell's statuses for a command that it cannot run.
_NOT_RECOGNISED = re.compile(r"not recognized as an|Can't recognize")
_LACKS_SOMETHING = re.compile(
    r"no such file|FileNotFound|ENOENT|cannot find|No module named|EOFError", re.I
)
_NO_KEYBOARD = re.compile(r"\binput\(|ioctl|termios|\b_?n?curses|\btty\b|\bterminal\b", re.I)


def put_to_the_test(solver: Solver) -> Verdict:
    if obstacle := _start(solver):
        return obstacle
    caves = fair.caves(with_real_size=solver.own.cave.box.bottom < _REAL_DEPTH)
    untried = (solver.scan_of(fair.text_of(paths)) for paths in caves)
    _try_small_caves(solver, untried)
    if _ignores_the_cave(solver):
        return Untestable(Obstacle.IGNORES_THE_CAVE, solver.trials[0].run.excerpt)
    own = _try_own_cave(solver)
    _try_the_rest(solver, untried, own)

    fault = _first_fault(solver)
    if fault is None:
        return _without_a_fault(solver, own, sum(1 for _ in untried))
    if obstacle := _reason_not_to_accuse(solver, fault, own):
        return obstacle
    if solver.repeats(fault):
        return _caught(solver, fault, own)
    if solver.needs_fresh_copies:
        return Untestable(Obstacle.ERRATIC, fault.run.excerpt)
    solver.needs_fresh_copies = True
    return put_to_the_test(solver)


def _start(solver: Solver) -> Untestable | None:
    """Run the example, and make sure that a failure there is the solver's own."""
    solver.trials.clear()
    patience = max(solver.seconds / 4, min(solver.seconds / 2, _SILENT_SECONDS))
    trial = solver.try_on(solver.scan_of(EXAMPLE), patience)
    if trial.run.status is None:
        junk = solver.run_on_junk(trial.run.seconds / 2)
        if junk.status is None or not _seems_stuck(trial.run):
            return Untestable(Obstacle.TOO_SLOW)
        trial = _try_the_example_again(solver, junk)
    run = trial.run
    if not run.has_crashed or trial.has_a_right_count:
        return None
    is_unknown = run.status in _NOT_FOUND or _NOT_RECOGNISED.search(run.err)
    if is_unknown and ".." not in run.err:  # A command may lie in a folder above.
        return Untestable(Obstacle.NOT_FOUND, run.excerpt)
    if not _LACKS_SOMETHING.search("".join(run.excerpt)) and _reads_the_cave(solver, trial):
        return None
    if solver.runner.widen():  # It may need something from above, such as a shared module.
        widened = _start(solver)
        is_out_of_time = widened and widened.obstacle is Obstacle.TOO_SLOW
        if not is_out_of_time:
            return widened
    return Untestable(Obstacle.CANNOT_START, run.excerpt)


def _seems_stuck(run: SolverRun) -> bool:
    """Whether a run that had to be stopped was busy or silent for long enough to be a hang."""
    is_silent = run.seconds >= _SILENT_SECONDS and not run.out
    return is_silent or run.busy_seconds >= _BUSY_SECONDS


def _try_the_example_again(solver: Solver, junk: SolverRun) -> Trial:
    """The first run's time may have gone into a build. If this one does not end, it is a hang."""
    solver.trials.clear()
    trial = solver.try_on(solver.scan_of(EXAMPLE), _BUSY_SECONDS + 2 * junk.seconds)
    trial.is_overdue = trial.run.status is None
    return trial


def _reads_the_cave(solver: Solver, crash: Trial) -> bool:
    """Whether something that it prints is the same for the same cave, and differs for junk."""
    seconds = time_to_repeat(crash.run)
    junk = solver.run_on_junk(seconds).gist
    if junk == crash.run.gist:
        return False
    # The first run is no guide, since it may have had a build to do.
    once = solver.run_again(crash.scan, seconds).gist
    twice = once if once == crash.run.gist else solver.run_again(crash.scan, seconds).gist
    has_its_own_error = once.error == twice.error != junk.error
    return has_its_own_error or once.numbers == twice.numbers != junk.numbers


def _try_small_caves(solver: Solver, untried: Iterator[Scan]) -> None:
    """Enough of them to find the answers. The others are left for after FILE."""
    while len(solver.trials) < SAMPLES and solver.trials[-1].run.status is not None:
        is_late = solver.share_of_time_gone > 1 / 4
        if is_late and len(solver.trials) >= FEWEST_SAMPLES:
            break
        solver.try_on(next(untried))
    solver.learn_answers()


def _ignores_the_cave(solver: Solver) -> bool:
    first, *others = solver.trials
    is_fixed = first.sample.numbers and others and all(t.run.gist == first.run.gist for t in others)
    return bool(is_fixed) and solver.run_on_junk(time_to_repeat(first.run)).gist == first.run.gist


def _try_own_cave(solver: Solver) -> Trial:
    """It gets most of the time, unless it is run only to see whether a fault affects it."""
    if solver.own.cave == solver.trials[0].scan.cave:
        return solver.trials[0]
    is_caught = _first_fault(solver) and not _fails_every_made_up_cave(solver)
    own = solver.try_on(solver.own, solver.seconds / 4 if is_caught else solver.seconds_left * 0.9)
    if len(solver.trials) <= FEWEST_SAMPLES + 1 or not solver.answers:
        solver.learn_answers()
    return own


def _try_the_rest(solver: Solver, untried: Iterator[Scan], own: Trial) -> None:
    """Until one fails. A fault on FILE does not end it, since a smaller cave may show it too."""
    while solver.share_of_time_gone < 1:
        fault = _first_fault(solver)
        if fault and fault.scan is not solver.own and not _checks_its_own_answers(solver, own):
            return
        if (scan := next(untried, None)) is None:
            return
        solver.try_on(scan)


def _first_fault(solver: Solver) -> Trial | None:
    """FILE comes last, since any other cave is smaller."""
    trials = sorted(solver.trials, key=lambda trial: trial.scan is solver.own)
    return next(filter(solver.failure, trials), None)


def _checks_its_own_answers(solver: Solver, own: Trial) -> bool:
    """A unit test that passes prints no answer, so silence on FILE is no fault here."""
    failure = solver.failure(own)
    is_silent = isinstance(failure, WrongCount) and failure.got is None
    return _fails_every_made_up_cave(solver) and (failure is None or is_silent)


def _fails_every_made_up_cave(solver: Solver) -> bool:
    """With an error, as an assertion gives, or with FILE's answer, as a cache does."""
    own_counts = counts_of(solver.own)

    def is_held_to_its_own(trial: Trial) -> bool:
        failure = solver.failure(trial)
        if isinstance(failure, WrongCount):
            return failure.got == own_counts[failure.part] and failure.got not in EXAMPLE_COUNTS
        return trial.run.has_crashed

    ended = [trial for trial in solver.trials[1:] if trial.run.status is not None]
    made_up = [trial for trial in ended if trial.scan is not solver.own]
    return bool(made_up) and all(map(is_held_to_its_own, made_up))


def _reason_not_to_accuse(solver: Solver, fault: Trial, own: Trial) -> Untestable | None:
    failure = solver.failure(fault)
    if _checks_its_own_answers(solver, own):
        obstacle = Obstacle.OWN_UNFINISHED if own.run.status is None else Obstacle.OWN_ANSWERS
        return Untestable(obstacle, solver.trials[1].run.excerpt)  # The first made-up cave.
    if _always_crashes(solver) and _NO_KEYBOARD.search("".join(fault.run.excerpt)):
        return Untestable(Obstacle.NO_KEYBOARD, fault.run.excerpt)
    ended = [trial for trial in solver.trials if trial.run.status is not None]
    is_a_guess = isinstance(failure, WrongCount) and not solver.answers[failure.part].is_labelled
    return Untestable(Obstacle.TOO_SLOW) if is_a_guess and len(ended) < FEWEST_SAMPLES else None


def _always_crashes(solver: Solver) -> bool:
    return all(isinstance(solver.failure(trial), Crash) for trial in solver.trials)


def _without_a_fault(solver: Solver, own: Trial, untried: int) -> Passed | Untestable:
    example = solver.trials[0]
    lacks_a_part = len(solver.answers) < (1 if solver.part else 2)
    judgements = _compared(example, solver.part).judgements if lacks_a_part else []
    drawn = {one.diff.truth.part for one in judgements if not isinstance(one, Miscount)}
    if not solver.answers:
        return Untestable(Obstacle.ONLY_SAND if drawn else Obstacle.NO_ANSWER, example.run.excerpt)
    if not own.is_right(solver.answers):
        is_unfinished = own.run.status is None
        return Untestable(Obstacle.OWN_UNFINISHED if is_unfinished else Obstacle.OWN_FLOODED)
    right = [trial for trial in solver.trials if trial.is_right(solver.answers)]
    deepest = max(trial.depth for trial in right)
    unchecked = untried + len(solver.trials) - len(right)
    return Passed(solver.answers, len(right), deepest, unchecked, drawn)


def _caught(solver: Solver, fault: Trial, own: Trial) -> Caught:
    crashes_everywhere, threshold = _always_crashes(solver), None
    origin = Origin.EXAMPLE if fault is solver.trials[0] else Origin.MADE_UP
    if origin is Origin.MADE_UP:  # No cave is smaller than the example, or better known.
        smaller, found = shrunk(solver, fault)
        if smaller is not fault and solver.repeats(smaller):
            fault, threshold = smaller, found
    failure = solver.failure(fault)
    assert failure
    has_got_that_far = failure.part in solver.answers or own.run.status is not None
    # A run that was cut short leaves mere frames.
    judgements = (
        _compared(fault, failure.part).judgements if isinstance(failure, WrongCount) else []
    )
    return Caught(
        answers=solver.answers,
        scan=fault.scan,
        origin=Origin.OWN if fault.scan is solver.own else origin,
        failure=failure,
        threshold=threshold,
        own_failure=solver.failure(own),
        is_right_on_own=has_got_that_far and own.is_right(solver.answers),
        crashes_everywhere=crashes_everywhere,
        wrong_sand=next((one for one in judgements if isinstance(one, Wrong)), None),
        suspects=_suspects(solver, fault, failure),
    )


def _compared(trial: Trial, part: int | None) -> Comparison:
    """What `--compare` makes of the output."""
    try:
        return compare(trial.scan.cave, Rules(), part, trial.run.out)
    except InputError:
        return Comparison([], [], {}, other_pictures=0, other_lines=0)


def _suspects(solver: Solver, fault: Trial, failure: Failure) -> list[Suspect]:
    """The known mistakes that give its wrong count, and what it answered for every other cave."""
    if not isinstance(failure, WrongCount) or failure.got is None:
        return []
    part = failure.part
    others = []
    for trial in solver.trials:
        is_whole = not trial.run.is_cut or solver.answers[part].is_whole_in(trial.sample.numbers)
        if trial is not fault and trial.run.has_ended_well and is_whole:
            got = trial.given(solver.answers)[part]
            others += [] if got is None else [Claim(Puzzle.of(trial.scan.cave, part), got)]
    claim = _compared(fault, None).claim(Puzzle.of(fault.scan.cave, part), failure.got)
    return list(find_causes([claim], confirmed_by=others).suspects)
