"""The verdict on a solver in which no fault was found: a pass, or the reason why there is none."""

from sandtui.check.answers.judging import UnsureCount, doubts_of_unanswered_parts
from sandtui.check.trials.record import Record
from sandtui.check.trials.trial import Trial
from sandtui.check.trials.verdicts import Obstacle, Passed, Untestable
from sandtui.core.rules import PARTS


def verdict_without_a_fault(record: Record, own: Trial, untried: int) -> Passed | Untestable:
    """`own` is the trial on FILE, and `untried` counts the caves that were never begun."""
    habits = record.habits
    answers = habits.answers
    if not answers.of_part:
        return Untestable(Obstacle.NO_ANSWER, record.example)
    for trial in record.trials:
        counts = habits.counts(trial).values()
        doubts = [count for count in counts if isinstance(count, UnsureCount)]
        doubts += doubts_of_unanswered_parts(trial.printout, answers)
        if doubts and trial.printout.is_whole:
            return Untestable(doubts[0], trial)
    lacks_a_part = not record.part and len(answers.of_part) < len(PARTS)
    if lacks_a_part and own.run.status:
        return Untestable(Obstacle.GIVES_UP, own)
    if not habits.counts_rightly(own):
        return Untestable(Obstacle.OWN_UNFINISHED if own.run.was_stopped else Obstacle.OWN_UNREAD)

    right = [trial for trial in record.trials if habits.counts_rightly(trial)]
    return Passed(
        answers,
        other_caves=len({trial.scan.cave for trial in right} - {own.scan.cave}),
        deepest=max(trial.depth for trial in right),
        unchecked=untried + len(record.trials) - len(right),
    )
