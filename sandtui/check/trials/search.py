"""Testing a solver, by the five rules of docs/testing.md.

1. No link or path that the solver is given leads into the user's project. `running` sees to that.
2. Right includes FILE. The example runs first, then up to a dozen small caves, then FILE, then the
   rest. The timeout is for all runs together, and no spare cave is begun after it. If FILE does not
   finish in that time, there is no pass.
3. A labelled answer is always judged. Without a label, the answer is the number that follows the
   count from cave to cave. `check.answers` finds both.
4. An accusation must repeat in a fresh copy. If it does not, the test starts again with a fresh
   copy for every run, and if it still does not, there is no verdict. Nor is there for a solver that
   gets through FILE but fails on every made-up cave: see `excuses`.
5. Slow is never wrong. Only a small cave can show a hang, as `patience` and `starting` decide. Any
   other run that is stopped is just unfinished.

This module chooses the caves to run, and `judging` builds the verdict from the trials.
"""

from collections import deque

from sandtui.check.compare.answers import FEWEST_PRINTOUTS
from sandtui.check.trials import caves, excuses, judging, starting
from sandtui.check.trials.fair import Paths
from sandtui.check.trials.solver import SAMPLES, Solver
from sandtui.check.trials.trial import Trial
from sandtui.check.trials.verdicts import Obstacle, Untestable, Verdict

_REAL_DEPTH = 150  # If FILE is at least this deep, it stands in for the largest made-up cave.
_SHARE_FOR_SMALL_CAVES = 1 / 4  # Of the timeout, so that most of it is left for FILE.
_SHARE_FOR_OWN_CAVE = 0.9  # Of the time left, so that a few more caves can follow.
_SHARE_FOR_OWN_CAVE_ONCE_CAUGHT = 1 / 4  # Of the timeout. The rest is for shrinking the fault.


def put_to_the_test(solver: Solver) -> Verdict:
    """Run a solver on many caves, and say whether it is right, is wrong or cannot be judged."""
    verdict = _search(solver)
    obstacle = verdict.obstacle if isinstance(verdict, Untestable) else None
    if obstacle is Obstacle.SAME_CRASH and starting.is_mended_by_a_wider_copy(solver):
        return _search(solver)
    if obstacle is Obstacle.ERRATIC:  # It may keep something from run to run.
        solver.use_fresh_copies()
        return _search(solver)
    return verdict


def _search(solver: Solver) -> Verdict:
    cannot_start = starting.start(solver)
    if cannot_start:
        return cannot_start
    is_own_of_real_size = solver.own.cave.box.bottom >= _REAL_DEPTH
    untried = deque(caves.made_up(with_real_size=not is_own_of_real_size))
    _try_small_caves(solver, untried)
    if starting.ignores_the_cave(solver):
        return Untestable(Obstacle.IGNORES_THE_CAVE, solver.example.run.excerpt)
    own = _try_own_cave(solver)
    _try_the_rest(solver, untried, own)

    fault = solver.first_fault()
    if fault is None:
        return judging.verdict_without_a_fault(solver, own, len(untried))
    excuse = excuses.excuse_for(solver, fault, own)
    if excuse:
        return excuse
    if not solver.repeats(fault):
        return Untestable(Obstacle.ERRATIC, fault.run.excerpt)
    return judging.verdict_on_a_fault(solver, fault, own)


def _try_small_caves(solver: Solver, untried: deque[Paths]) -> None:
    """Take caves from `untried` until there are enough trials to learn where the answers stand."""
    latest = solver.example
    while len(solver.trials) < SAMPLES and not latest.run.was_stopped:
        is_late = solver.share_of_time_gone > _SHARE_FOR_SMALL_CAVES
        if is_late and len(solver.trials) >= FEWEST_PRINTOUTS:
            break
        latest = solver.try_made_up_cave(untried.popleft())
    solver.learn_habits()


def _try_own_cave(solver: Solver) -> Trial:
    """The trial on FILE's cave. If that is the example, it is not run a second time."""
    if solver.own.cave == solver.example.scan.cave:
        return solver.example
    had_few_samples = len(solver.trials) <= FEWEST_PRINTOUTS
    own = solver.try_own_cave(_seconds_for_own_cave(solver))
    if had_few_samples or not solver.habits.answers:
        solver.learn_habits()
    return own


def _seconds_for_own_cave(solver: Solver) -> float:
    """Most of the time, unless FILE is run only to see whether a fault affects it."""
    is_caught = solver.first_fault() and not excuses.fails_every_made_up_cave(solver)
    if is_caught:
        return solver.timeout * _SHARE_FOR_OWN_CAVE_ONCE_CAUGHT
    return solver.seconds_left * _SHARE_FOR_OWN_CAVE


def _try_the_rest(solver: Solver, untried: deque[Paths], own: Trial) -> None:
    """Take caves from `untried` until there is a fault to show, or no time to spare."""
    while untried and solver.has_time_to_spare and not _has_a_fault_to_show(solver, own):
        solver.try_made_up_cave(untried.popleft())


def _has_a_fault_to_show(solver: Solver, own: Trial) -> bool:
    """Whether the search can end. After a fault on FILE it goes on, to find a smaller cave."""
    fault = solver.first_fault()
    if fault is None or solver.is_own(fault):
        return False
    return not excuses.checks_its_own_answers(solver, own)
