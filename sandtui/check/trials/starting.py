"""Making sure that a solver starts and reads the cave, before anything that it does is judged.

1. If the example does not end, that is a hang only if the solver seemed stuck, and yet ends on
   junk. Otherwise it is too slow to judge.
2. A solver that crashes on the example and on the next caves may need something from the folder
   above, such as a shared module. It starts again with a wider copy, while time allows.
3. A solver that prints the same numbers for every cave, and for junk, reads some other input.
"""

from collections.abc import Sequence

from sandtui.check.trials import patience
from sandtui.check.trials.fair import Paths
from sandtui.check.trials.solver import Solver
from sandtui.check.trials.solver_run import SolverRun
from sandtui.check.trials.trial import Trial
from sandtui.check.trials.verdicts import Obstacle, Untestable

# The example takes a moment to pour, so a run seems stuck once it is busy or silent for so long.
_BUSY_SECONDS = 3
_SILENT_SECONDS = 10


def start(solver: Solver, first_caves: Sequence[Paths]) -> Untestable | None:
    """Run the example and then these caves. Gives None if whatever happened can be judged."""
    example = solver.try_the_example(_seconds_for_the_example(solver.budget.timeout))
    if example.run.is_unknown_command:
        return Untestable(Obstacle.NOT_FOUND, example)
    if example.run.was_stopped:
        junk = solver.run_on_junk(example.run.seconds / 2)
        if junk.was_stopped or not _seems_stuck(example.run):
            return Untestable(Obstacle.TOO_SLOW)
        # The first run's time may have gone into a build. The junk shows how long a start takes.
        solver.try_the_example(_BUSY_SECONDS + 2 * junk.seconds, must_end=True)

    for paths in first_caves:
        if not solver.record.trials[-1].run.was_stopped:
            solver.try_made_up_cave(paths)
    solver.record.learn_habits()
    may_lack_a_file = solver.record.always_crashes() and not solver.budget.is_late
    if may_lack_a_file and solver.widen_the_copy():
        return start(solver, first_caves)
    return None


def ignores_the_cave(solver: Solver) -> bool:
    """Whether all the trials so far printed the same numbers, and a run on junk does too."""
    record = solver.record
    example = record.example
    if not example.values or not record.made_up or record.always_crashes():
        return False
    if any(trial.values != example.values for trial in record.made_up):
        return False
    junk = solver.run_on_junk(patience.ample_for(example.run.seconds))
    return Trial(example.origin, example.scan, junk).values == example.values


def _seconds_for_the_example(timeout: float) -> float:
    """A quarter of the timeout, or up to half of it if silence would take that long to tell."""
    to_tell_silence = min(_SILENT_SECONDS, timeout / 2)
    return max(timeout / 4, to_tell_silence)


def _seems_stuck(run: SolverRun) -> bool:
    """Whether a run that had to be stopped was busy or silent for long enough to be a hang."""
    is_silent = run.seconds >= _SILENT_SECONDS and not run.out
    return is_silent or run.busy_seconds >= _BUSY_SECONDS
