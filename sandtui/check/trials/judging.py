"""Building the verdict once the caves have been tried: a pass, or a fault and its evidence.

Throughout, `own` is the trial on FILE's cave.
"""

from sandtui.check.compare import compare
from sandtui.check.compare.verdicts import Comparison, Miscount, Wrong
from sandtui.check.diagnose import Claim, Suspect, find_causes
from sandtui.check.trials.failures import Failure, WrongCount
from sandtui.check.trials.shrinking import Shrunk, shrink
from sandtui.check.trials.solver import Solver
from sandtui.check.trials.trial import Trial
from sandtui.check.trials.verdicts import Caught, Obstacle, Origin, Passed, Untestable
from sandtui.core.limits import InputError
from sandtui.core.rules import PARTS, Puzzle, Rules


def verdict_without_a_fault(solver: Solver, own: Trial, untried: int) -> Passed | Untestable:
    """A pass, if the solver is right on FILE. `untried` counts the caves that were never begun."""
    parts_asked = 1 if solver.part else len(PARTS)
    lacks_a_part = len(solver.answers) < parts_asked
    drawn = _parts_drawn(solver) if lacks_a_part else set()
    if not solver.answers:
        obstacle = Obstacle.ONLY_SAND if drawn else Obstacle.NO_ANSWER
        return Untestable(obstacle, solver.example.run.excerpt)
    if not own.is_right(solver.answers):
        return Untestable(Obstacle.OWN_UNFINISHED if own.run.was_stopped else Obstacle.OWN_FLOODED)

    right = [trial for trial in solver.trials if trial.is_right(solver.answers)]
    unjudged = len(solver.trials) - len(right)
    return Passed(
        answers=solver.answers,
        caves=len(right),
        deepest=max(trial.depth for trial in right),
        unchecked=untried + unjudged,
        drawn=drawn,
    )


def verdict_on_a_fault(solver: Solver, fault: Trial, own: Trial) -> Caught:
    """The accusation, on as small a cave as can be found. The fault must already have repeated."""
    crashes_everywhere = solver.always_crashes()  # Before shrinking adds trials.
    shown = _smallest_that_repeats(solver, fault)
    failure = solver.failure(shown.trial)
    assert failure
    # A run on FILE that was stopped may have been right only for lack of time to go wrong.
    own_got_that_far = failure.part in solver.answers or not own.run.was_stopped
    return Caught(
        answers=solver.answers,
        scan=shown.trial.scan,
        origin=_origin_of(solver, shown.trial),
        failure=failure,
        threshold=shown.threshold,
        own_failure=solver.failure(own),
        is_right_on_own=own_got_that_far and own.is_right(solver.answers),
        crashes_everywhere=crashes_everywhere,
        wrong_sand=_wrong_sand(shown.trial, failure),
        suspects=_suspects(solver, shown.trial, failure),
    )


def _origin_of(solver: Solver, trial: Trial) -> Origin:
    if trial is solver.example:
        return Origin.EXAMPLE
    return Origin.OWN if solver.is_own(trial) else Origin.MADE_UP


def _smallest_that_repeats(solver: Solver, fault: Trial) -> Shrunk:
    """The smallest like fault, if that too repeats in a fresh copy, or else the fault as it was."""
    if fault is solver.example:  # No cave is smaller, or better known.
        return Shrunk(fault)
    shrunk = shrink(solver, fault)
    if shrunk.trial is not fault and solver.repeats(shrunk.trial):
        return shrunk
    return Shrunk(fault)


def _parts_drawn(solver: Solver) -> set[int]:
    """The parts of which the solver printed a picture or a trace for the example."""
    judgements = _compared(solver.example, solver.part).judgements
    return {one.diff.truth.part for one in judgements if not isinstance(one, Miscount)}


def _wrong_sand(fault: Trial, failure: Failure) -> Wrong | None:
    """The first wrong picture or trace that came with a wrong count."""
    if not isinstance(failure, WrongCount):
        return None  # A crash or a hang leaves mere frames of a pour.
    for judgement in _compared(fault, failure.part).judgements:
        if isinstance(judgement, Wrong):
            return judgement
    return None


def _suspects(solver: Solver, fault: Trial, failure: Failure) -> list[Suspect]:
    """The known mistakes that give its wrong count, and what it answered for every other cave."""
    if not isinstance(failure, WrongCount) or failure.got is None:
        return []
    puzzle = Puzzle.of(fault.scan.cave, failure.part)
    claim = _compared(fault, part=None).claim(puzzle, failure.got)
    others = _other_claims(solver, fault, failure.part)
    return list(find_causes([claim], confirmed_by=others).suspects)


def _other_claims(solver: Solver, fault: Trial, part: int) -> list[Claim]:
    """What the solver answered to a part in each other trial, where that is known for sure."""
    claims = []
    for trial in solver.trials:
        if trial is fault or not trial.run.has_ended_well:
            continue
        answer = solver.answers[part]
        may_be_lost = trial.run.is_cut and not answer.is_whole_in(trial.sample.numbers)
        got = trial.given(solver.answers)[part]
        if got is not None and not may_be_lost:
            claims.append(Claim(Puzzle.of(trial.scan.cave, part), got))
    return claims


def _compared(trial: Trial, part: int | None) -> Comparison:
    """What `--compare` makes of a trial's output, which is nothing if that is past a limit."""
    try:
        return compare(trial.scan.cave, Rules(), part, trial.run.out)
    except InputError:
        return Comparison(
            judgements=[], doubts=[], answer_lines={}, other_pictures=0, other_lines=0
        )
