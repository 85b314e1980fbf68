"""The verdict on a solver in which no fault was found: a pass, or the reason why there is none."""

from sandtui.check.answers.judging import UnsureCount, doubts_of_unanswered_parts
from sandtui.check.trials.record import Record
from sandtui.check.trials.trial import Trial
from sandtui.check.trials.verdicts import InDoubt, Obstacle, Passed, Untestable
from sandtui.core.rules import PARTS


def verdict_without_a_fault(
    record: Record, own: Trial, untried: int
) -> Passed | InDoubt | Untestable:
    """`own` is the trial on FILE, and `untried` counts the caves that were never begun."""
    habits = record.habits
    if not habits.answers.of_part:
        return Untestable(Obstacle.NO_ANSWER, record.example.run.excerpt)
    doubt = _first_doubt(record)
    if doubt:
        return doubt
    lacks_a_part = not record.part and len(habits.answers.of_part) < len(PARTS)
    if lacks_a_part and own.run.status:
        return Untestable(Obstacle.GIVES_UP, own.run.excerpt)
    if not habits.counts_rightly(own):
        return Untestable(Obstacle.OWN_UNFINISHED if own.run.was_stopped else Obstacle.OWN_FLOODED)

    right = [trial for trial in record.trials if habits.counts_rightly(trial)]
    unjudged = len(record.trials) - len(right)
    return Passed(
        answers=habits.answers,
        caves=len({trial.scan.cave for trial in right}),
        deepest=max(trial.depth for trial in right),
        unchecked=untried + unjudged,
    )


def _first_doubt(record: Record) -> InDoubt | None:
    """The first count in a whole output that may be wrong."""
    habits = record.habits
    for trial in record.trials:
        counts = habits.counts(trial).values()
        unsure = [count for count in counts if isinstance(count, UnsureCount)]
        unsure += doubts_of_unanswered_parts(trial.printout, habits.answers)
        if unsure and trial.printout.is_whole:
            return InDoubt(record.origin_of(trial), unsure[0])
    return None
