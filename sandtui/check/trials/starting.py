"""Making sure that a solver starts, before anything that it does is judged.

1. Nothing predicts the example's time. So if it does not end, FILE is run to show the solver's
   speed, and then the example again. If that prints anything, it may be an animation, and no hang.
2. A solver that crashes on the example and on the next caves may need something from the folder
   above, such as a shared module. It starts again with a wider copy, while time allows.
"""

from collections.abc import Sequence

from sandtui.check.trials.fair import Paths
from sandtui.check.trials.solver import Solver
from sandtui.check.trials.verdicts import Obstacle, Untestable


def start(solver: Solver, first_caves: Sequence[Paths]) -> Untestable | None:
    """Run the example and then these caves. Gives None if whatever happened can be judged."""
    example = solver.try_the_example()
    if example.run.is_unknown_command:
        return Untestable(Obstacle.NOT_FOUND, example)
    if example.run.was_stopped:
        own = solver.end_on_own_cave()
        if own.run.has_ended_well:
            example = solver.try_the_example()  # The first try may have gone into a build.
    has_hung = example.is_overdue and not example.run.output
    if example.run.was_stopped and not has_hung:
        return Untestable(Obstacle.TOO_SLOW, example)

    for paths in first_caves:
        if not solver.record.trials[-1].run.was_stopped:
            solver.try_made_up_cave(paths)
    solver.record.learn_habits()
    may_lack_a_file = solver.record.always_crashes() and not solver.budget.is_late
    if may_lack_a_file and solver.widen_the_copy():
        return start(solver, first_caves)
    return None
