"""Building the verdict once the caves have been tried: a pass, or a fault and its evidence.

Throughout, `own` is the trial on FILE's cave.
"""

from sandtui.check.compare.verdicts import Miscount, RightCount, Wrong
from sandtui.check.diagnose import Claim, Suspect, find_causes
from sandtui.check.trials.failures import Failure, WrongCount, WrongSand
from sandtui.check.trials.shrinking import Shrunk, shrink
from sandtui.check.trials.solver import Solver
from sandtui.check.trials.trial import Trial
from sandtui.check.trials.verdicts import Caught, InDoubt, Obstacle, Origin, Passed, Untestable
from sandtui.core.rules import PARTS, Puzzle


def verdict_without_a_fault(
    solver: Solver, own: Trial, untried: int
) -> Passed | InDoubt | Untestable:
    """A pass, if the solver is right on FILE. `untried` counts the caves that were never begun."""
    habits = solver.habits
    if not habits.answers:
        obstacle = Obstacle.ONLY_SAND if habits.drawn else Obstacle.NO_ANSWER
        return Untestable(obstacle, solver.example.run.excerpt)
    doubt = _first_doubt(solver)
    if doubt:
        return doubt
    lacks_a_part = not solver.part and len(habits.answers) < len(PARTS)
    if lacks_a_part and own.run.status:
        return Untestable(Obstacle.GIVES_UP, own.run.excerpt)
    if not solver.is_right(own):
        return Untestable(Obstacle.OWN_UNFINISHED if own.run.was_stopped else Obstacle.OWN_FLOODED)

    right = [trial for trial in solver.trials if solver.is_right(trial)]
    unjudged = len(solver.trials) - len(right)
    return Passed(
        answers=habits.answers,
        caves=len({trial.scan.cave for trial in right}),
        deepest=max(trial.depth for trial in right),
        unchecked=untried + unjudged,
        drawn=habits.drawn,
    )


def _first_doubt(solver: Solver) -> InDoubt | None:
    """The first dissent in a whole output: a number that may be a wrong count, or wrong sand."""
    for trial in solver.trials:
        comparison = solver.comparison(trial)
        if trial.printout.is_whole and comparison.unsure_counts:
            return InDoubt(_origin_of(solver, trial), comparison.unsure_counts[0])
        wrong_sand = solver.habits.wrong_sand(trial)
        if wrong_sand:
            return InDoubt(_origin_of(solver, trial), wrong_sand[0])
    return None


def verdict_on_a_fault(solver: Solver, fault: Trial) -> Caught:
    """The accusation, on as small a cave as can be found. The fault must already have repeated."""
    crashes_everywhere = solver.always_crashes()  # Before shrinking adds trials.
    shown = _smallest_that_repeats(solver, fault)
    failure = solver.failure(shown.trial)
    assert failure
    own = solver.end_on_own_cave()
    # A run on FILE that was stopped may have been right only for lack of time to go wrong.
    own_got_that_far = failure.part in solver.habits.answers or not own.run.was_stopped
    return Caught(
        answers=solver.habits.answers,
        scan=shown.trial.scan,
        origin=_origin_of(solver, shown.trial),
        failure=failure,
        threshold=shown.threshold,
        own_failure=solver.failure(own),
        is_right_on_own=own_got_that_far and solver.is_right(own),
        crashes_everywhere=crashes_everywhere,
        wrong_sand=_wrong_sand(solver, shown.trial, failure),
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


def _wrong_sand(solver: Solver, fault: Trial, failure: Failure) -> Wrong | None:
    """The wrong picture or trace of the part that failed, if it printed one."""
    wrong_sand = solver.comparison(fault).wrong_sand
    return next((wrong for wrong in wrong_sand if wrong.diff.truth.part == failure.part), None)


def _suspects(solver: Solver, fault: Trial, failure: Failure) -> list[Suspect]:
    """The known mistakes that give its wrong count, and what it answered for every other cave."""
    wrong_sand = _wrong_sand(solver, fault, failure)
    if isinstance(failure, WrongSand) and wrong_sand:
        return list(find_causes(wrong_sand.claims).suspects)
    if not isinstance(failure, WrongCount) or failure.got is None:
        return []
    puzzle = Puzzle.of(fault.scan.cave, failure.part)
    claim = solver.comparison(fault).claim(puzzle, failure.got)
    others = _other_claims(solver, fault, failure.part)
    return list(find_causes([claim], confirmed_by=others).suspects)


def _other_claims(solver: Solver, fault: Trial, part: int) -> list[Claim]:
    """What the solver answered to a part in each other trial, where that is known for sure."""
    claims = []
    for trial in solver.trials:
        count = solver.comparison(trial).counts[part]
        if trial is not fault and isinstance(count, RightCount | Miscount) and count.statement:
            claims.append(Claim(Puzzle.of(trial.scan.cave, part), count.statement.value))
    return claims
