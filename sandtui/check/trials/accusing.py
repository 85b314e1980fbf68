"""Making the case against a solver that has failed on a cave.

1. The cave is made as small as it can be, unless it is the example, which everyone knows.
2. The nearest cave that the solver gets right is sought.
3. FILE is run, last of all.
4. A known mistake is named only if it gives the solver's answer on every cave that it answered.
   One small count would fit some mistake by chance.
"""

from collections.abc import Sequence

from sandtui.check.answers.finding import FEWEST_PRINTOUTS
from sandtui.check.answers.judging import Miscount, numbers_of
from sandtui.check.compare import compare
from sandtui.check.compare.assigning import Diff
from sandtui.check.diagnose import Claim, Suspect, find_causes
from sandtui.check.trials.contrasting import contrast_to, without_its_mark
from sandtui.check.trials.record import Record
from sandtui.check.trials.shrinking import Shrunk, shrink
from sandtui.check.trials.solver import Solver
from sandtui.check.trials.trial import Origin, Trial
from sandtui.check.trials.verdicts import Caught, Extent
from sandtui.core.limits import InputError
from sandtui.core.rules import Puzzle, Rules

_MOST_LINES_OF_FILE = 20  # If more are left after shrinking, the report just names FILE.


def accusation(solver: Solver, fault: Trial) -> Caught:
    """Apply the rules of this module to a fault, which must already have repeated."""
    record = solver.record
    shown, contrast = _best_to_show(solver, fault)
    failure = record.failure(shown)
    assert failure
    own = solver.end_on_own_cave()
    is_a_wrong_number = isinstance(failure, Miscount) and failure.number
    return Caught(
        own=record.on_own_cave(own),
        answers=record.habits.answers,
        scan=shown.scan,
        origin=shown.origin,
        failure=failure,
        wrong_sand=_wrong_sand(shown, failure.part) if is_a_wrong_number else None,
        contrast=contrast,
        extent=_extent(record),
        suspects=_suspects(record, shown, failure.part) if is_a_wrong_number else [],
    )


def _best_to_show(solver: Solver, fault: Trial) -> Shrunk:
    """The smallest like fault that repeats in a fresh copy, with a contrast if it has one."""
    unmarked = without_its_mark(solver, fault)
    if unmarked:
        return Shrunk(fault, unmarked)
    shrunk = Shrunk(fault) if fault.origin is Origin.EXAMPLE else shrink(solver, fault)
    lines = len(shrunk.trial.scan.text.splitlines())
    is_most_of_file = fault.origin is Origin.OWN and lines > _MOST_LINES_OF_FILE
    if shrunk.trial is not fault and (is_most_of_file or not solver.repeats(shrunk.trial)):
        shrunk = Shrunk(fault)
    if shrunk.contrast or shrunk.trial.origin is Origin.OWN:
        return shrunk
    return Shrunk(shrunk.trial, contrast_to(solver, shrunk.trial))


def _extent(record: Record) -> Extent:
    trials = {trial.scan.text: trial for trial in record.trials}.values()
    failed = [trial for trial in trials if record.failure(trial)]
    return Extent(len(failed), len(trials))


def _wrong_sand(fault: Trial, part: int) -> Diff | None:
    """The wrong picture or trace of a part, if the solver printed one."""
    if not fault.printout.is_whole:
        return None
    try:
        comparison = compare(fault.scan.cave, Rules(), None, fault.run.output)
    except InputError:  # It is past a limit.
        return None
    return next((diff for diff in comparison.wrong_sand if diff.truth.part == part), None)


def _suspects(record: Record, fault: Trial, part: int) -> Sequence[Suspect]:
    """The known mistakes that give each answer to a part. A fixed answer shows none."""
    claims = {}
    for trial in record.trials:
        numbers = numbers_of(record.habits.counts(trial)[part])
        if numbers:
            claims[trial] = Claim(Puzzle.of(trial.scan.cave, part), numbers[-1].value)
    if len({claim.grains for claim in claims.values()}) < FEWEST_PRINTOUTS:
        return []
    return find_causes([claims[fault]], confirmed_by=list(claims.values())).suspects
