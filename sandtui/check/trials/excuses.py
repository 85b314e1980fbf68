"""The reasons not to accuse a solver that has failed on a cave.

1. It checks or remembers its owner's answers, so that only FILE can pass.
2. It crashes on every cave. The cause may then lie in how it was run: in a copy, and with no
   terminal or keyboard. Or its error may be its way to state the answer.
3. It prints the same numbers for every cave, and so may be reading some other input.
"""

from sandtui.check.answers.judging import Miscount
from sandtui.check.parts import EXAMPLE_COUNTS
from sandtui.check.trials.failures import is_silence
from sandtui.check.trials.record import Record
from sandtui.check.trials.trial import Trial, counts_of
from sandtui.check.trials.verdicts import Obstacle, Untestable
from sandtui.core.scan import Scan


def ignores_the_cave(record: Record) -> bool:
    """Whether the example and the made-up caves so far have all given the same numbers."""
    values = record.example.values
    if not values or record.always_crashes():
        return False
    return all(trial.values == values for trial in record.made_up)


def may_have_one(record: Record, own: Scan) -> bool:
    """Whether a run on FILE could yet show that the solver has an excuse."""
    return record.always_crashes() or _fails_every_made_up_cave(record, own)


def excuse_for(record: Record, own: Trial) -> Untestable | None:
    """Why the trials that failed allow no verdict, or None if the solver has no excuse."""
    if checks_its_own_answers(record, own):
        obstacle = Obstacle.OWN_UNFINISHED if own.run.was_stopped else Obstacle.OWN_ANSWERS
        return Untestable(obstacle, record.made_up[0])
    if record.always_crashes():
        return Untestable(Obstacle.ALWAYS_CRASHES, record.example)
    return None


def checks_its_own_answers(record: Record, own: Trial) -> bool:
    """Whether it gets through FILE, but fails on every made-up cave.

    A unit test that passes prints no answer, so silence on FILE counts as getting through.
    """
    failure = record.failure(own)
    gets_through_own = not own.run.status and (failure is None or is_silence(failure))
    return gets_through_own and _fails_every_made_up_cave(record, own.scan)


def _fails_every_made_up_cave(record: Record, own: Scan) -> bool:
    """Whether each run on a made-up cave failed, as an assertion does, or gave FILE's answer.

    Runs that had to be stopped are passed over, but at least one must have ended.
    """
    own_counts = counts_of(own)

    def is_held_to_own_answers(trial: Trial) -> bool:
        failure = record.failure(trial)
        if trial.run.status or not (isinstance(failure, Miscount) and failure.number):
            return bool(trial.run.status)
        got = failure.number.value
        # If FILE is the example, a solver that always gives its answer is a stub, and is wrong.
        return got == own_counts[failure.part] and got not in EXAMPLE_COUNTS

    ended = [trial for trial in record.made_up if not trial.run.was_stopped]
    return bool(ended) and all(is_held_to_own_answers(trial) for trial in ended)
