"""Making the case against a solver that has failed on a cave.

1. The cave is made as small as it can be, unless it is the example, which everyone knows.
2. The nearest cave that the solver gets right is sought. If the example has none, a made-up cave
   that fails in the same way may have one, and is then shown in its place.
3. FILE is run, last of all.
4. The known mistakes are tried: first against all its counts, and then against this cave's alone.
"""

from sandtui.check.answers.judging import Miscount, RightCount
from sandtui.check.compare import compare
from sandtui.check.compare.assigning import Diff
from sandtui.check.diagnose import Claim, find_causes
from sandtui.check.trials.contrasting import contrast_to
from sandtui.check.trials.failures import Failure, are_alike, error_in
from sandtui.check.trials.shrinking import Shrunk, shrink
from sandtui.check.trials.solver import Solver
from sandtui.check.trials.trial import Trial
from sandtui.check.trials.verdicts import Caught, Extent
from sandtui.core.limits import InputError
from sandtui.core.rules import Puzzle, Rules


def accusation(solver: Solver, fault: Trial) -> Caught:
    """Apply the rules of this module to a fault, which must already have repeated."""
    shown, contrast = _best_to_show(solver, fault)
    failure = solver.record.failure(shown)
    assert failure
    own = solver.end_on_own_cave()
    # If it never answers the failing part, a run that was stopped says nothing of that part.
    own_can_tell = failure.part in solver.record.habits.answers.of_part or not own.run.was_stopped

    wrong_sand = _wrong_sand(shown, failure)
    claims = _claims(shown, failure)
    other_claims = _other_claims(solver, shown, failure.part)
    confirmed = find_causes(claims, other_claims).suspects if other_claims else []
    return Caught(
        answers=solver.record.habits.answers,
        scan=shown.scan,
        origin=solver.record.origin_of(shown),
        failure=failure,
        wrong_sand=wrong_sand,
        contrast=contrast,
        extent=_extent(solver),
        suspects=confirmed or find_causes(claims).suspects,
        suspects_fit_every_cave=bool(confirmed),
        own_failure=solver.record.failure(own),
        is_right_on_own=own_can_tell and solver.record.habits.counts_rightly(own),
    )


def _best_to_show(solver: Solver, fault: Trial) -> Shrunk:
    """The trial to report, with its contrast if it has one: rules 1 and 2."""
    if fault is not solver.record.example:
        return _smallest_with_a_contrast(solver, fault)
    failure = solver.record.failure(fault)
    alike = [
        trial for trial in solver.record.made_up if are_alike(solver.record.failure(trial), failure)
    ]
    contrast = contrast_to(solver, fault)
    if contrast:
        return Shrunk(fault, contrast)
    is_ever_right = any(solver.record.passes(trial) for trial in solver.record.trials)
    if is_ever_right and alike and solver.repeats(alike[0]):
        other = _smallest_with_a_contrast(solver, alike[0])
        if other.contrast:
            return other
    return Shrunk(fault)


def _smallest_with_a_contrast(solver: Solver, fault: Trial) -> Shrunk:
    """The smallest like fault that repeats in a fresh copy, with a contrast if it has one."""
    shrunk = shrink(solver, fault)
    if shrunk.trial is not fault and not solver.repeats(shrunk.trial):
        shrunk = Shrunk(fault)
    if shrunk.contrast or solver.record.is_own(
        shrunk.trial
    ):  # FILE is too long to show with a change.
        return shrunk
    return Shrunk(shrunk.trial, contrast_to(solver, shrunk.trial))


def _extent(solver: Solver) -> Extent:
    trials = {trial.scan.text: trial for trial in solver.record.trials}.values()
    failures = [failure for trial in trials if (failure := solver.record.failure(trial))]
    passed = [trial.scan for trial in trials if solver.record.passes(trial)]
    passed.sort(key=lambda scan: len(scan.text))
    errors = {(failure.part, error_in(failure)) for failure in failures}
    is_steady = len(errors) == 1 and len(failures) > 1
    return Extent(len(failures), passed, error_in(failures[0]) if is_steady else None)


def _wrong_sand(fault: Trial, failure: Failure) -> Diff | None:
    """The wrong picture or trace that goes with a wrong count, if the solver printed one."""
    if not (isinstance(failure, Miscount) and fault.printout.is_whole):
        return None
    try:
        wrong_sand = compare(fault.scan.cave, Rules(), None, fault.run.output).wrong_sand
    except InputError:  # It is past a limit.
        return None
    return next((wrong for wrong in wrong_sand if wrong.truth.part == failure.part), None)


def _claims(fault: Trial, failure: Failure) -> list[Claim]:
    """What a known mistake would have to give on the fault's cave."""
    if isinstance(failure, Miscount) and failure.number:
        return [Claim(Puzzle.of(fault.scan.cave, failure.part), failure.number.value)]
    return []


def _other_claims(solver: Solver, fault: Trial, part: int) -> list[Claim]:
    """What the solver answered to a part in each other trial, where that is known for sure."""
    claims = []
    for trial in solver.record.trials:
        count = solver.record.habits.counts(trial).get(part)
        if trial is not fault and isinstance(count, RightCount | Miscount) and count.number:
            claims.append(Claim(Puzzle.of(trial.scan.cave, part), count.number.value))
    return claims
