"""Choosing the caves to run a solver on. `judging` and `accusing` build the verdict.

1. The example runs first, then made-up caves, until one fails or a third of the timeout is gone.
2. An accusation must repeat in a fresh copy, or there is no verdict. Nor is there for a solver that
   has an excuse: see `excuses`.
3. Slow is never wrong. Only a small cave can show a hang, as `patience` and `starting` decide. Any
   other run that is stopped is just unfinished.
4. The last run is always on FILE, whatever the verdict, so that anything which the solver writes
   outside its copy ends as an ordinary run leaves it. There is no pass unless that run is right.
5. If a file of the real project grows in each of the first two runs, FILE is next, and the last.
"""

from collections import deque
from collections.abc import Callable

from sandtui.check.answers.finding import FEWEST_PRINTOUTS
from sandtui.check.trials import accusing, caves, excuses, judging, starting
from sandtui.check.trials.record import SAMPLES, Record, is_on_a_usual_cave
from sandtui.check.trials.solver import ProjectGrowsError, Solver
from sandtui.check.trials.verdicts import Obstacle, Untestable, Verdict


def put_to_the_test(solver: Solver) -> Verdict:
    """Run a solver on many caves, and say whether it is right, is wrong or cannot be judged."""
    try:
        verdict = _search(solver)
    except ProjectGrowsError as error:
        verdict = Untestable(Obstacle.PROJECT_GROWS, file=error.file)
    own = solver.end_on_own_cave()
    if isinstance(verdict, Untestable):
        return verdict._replace(own=solver.record.on_own_cave(own))
    return verdict


def _search(solver: Solver) -> Verdict:
    record = solver.record
    untried = deque(caves.made_up())
    first_caves = [untried.popleft() for _ in range(FEWEST_PRINTOUTS - 1)]
    cannot_start = starting.start(solver, first_caves)
    if cannot_start:
        return cannot_start

    def try_caves_while(condition: Callable[[], bool]) -> None:
        while untried and not solver.budget.is_late and condition():
            solver.try_made_up_cave(untried.popleft())

    try_caves_while(lambda: len(record.trials) < SAMPLES and not record.trials[-1].run.was_stopped)
    record.learn_habits()
    if excuses.ignores_the_cave(record):
        return Untestable(Obstacle.IGNORES_THE_CAVE, record.example)
    try_caves_while(lambda: not _has_a_usual_fault(record))

    fault = record.first_fault()
    if fault is None or excuses.may_have_one(record, solver.own):
        own = solver.end_on_own_cave()
        record.learn_habits()  # It may be the only run that ended well.
        try_caves_while(lambda: excuses.checks_its_own_answers(record, own))  # One may yet pass.
        fault = record.first_fault()
        if fault is None:
            return judging.verdict_without_a_fault(record, own, len(untried))
        excuse = excuses.excuse_for(record, own)
        if excuse:
            return excuse
    if not solver.repeats(fault):
        return Untestable(Obstacle.ERRATIC, fault)
    return accusing.accusation(solver, fault)


def _has_a_usual_fault(record: Record) -> bool:
    fault = record.first_fault()
    return fault is not None and is_on_a_usual_cave(fault)
