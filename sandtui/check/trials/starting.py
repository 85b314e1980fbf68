"""Making sure that a solver starts and reads the cave, before anything that it does is judged.

1. If the example does not end, that is a hang only if the solver seemed stuck, and yet ends on
   junk. Otherwise it is too slow to judge.
2. If the example crashes before any right count, that is a fault only if the crash depends on the
   cave. Otherwise the solver may need the folder above, and failing that it cannot start.
3. A solver that prints the same numbers for every cave, and for junk, reads some other input.
"""

from sandtui.check.trials import patience
from sandtui.check.trials.solver import Solver
from sandtui.check.trials.solver_run import SolverRun
from sandtui.check.trials.trial import Trial
from sandtui.check.trials.verdicts import Obstacle, Untestable

# The example takes a moment to pour, so a run seems stuck once it is busy or silent for so long.
_BUSY_SECONDS = 3
_SILENT_SECONDS = 10

_NOT_FOUND = 126, 127, 9009  # A shell's statuses for a command that it cannot run.


def start(solver: Solver) -> Untestable | None:
    """Run the example, as the first trial. Gives None if whatever happened there can be judged."""
    example = solver.try_the_example(_seconds_for_the_example(solver.budget.timeout))
    if example.run.was_stopped:
        junk = solver.run_on_junk(example.run.seconds / 2)
        if junk.was_stopped or not _seems_stuck(example.run):
            return Untestable(Obstacle.TOO_SLOW)
        # The first run's time may have gone into a build. The junk shows how long a start takes.
        example = solver.try_the_example(_BUSY_SECONDS + 2 * junk.seconds, must_end=True)
    if example.run.has_crashed and not example.has_a_right_count:
        return _after_a_crash(solver, example)
    return None


def ignores_the_cave(solver: Solver) -> bool:
    """Whether all the trials so far printed the same numbers, and a run on junk does too."""
    example = solver.record.example
    if not example.has_numbers or not solver.record.made_up:
        return False
    fingerprint = example.run.fingerprint
    if any(trial.run.fingerprint != fingerprint for trial in solver.record.made_up):
        return False
    junk = solver.run_on_junk(patience.ample_for(example.run.seconds))
    return junk.fingerprint == fingerprint


def is_mended_by_a_wider_copy(solver: Solver) -> bool:
    """Whether a solver that always crashes gets through the example, given the folder above."""
    if not solver.widen_the_copy():
        return False
    seconds = patience.in_a_fresh_copy(solver.record.example, solver.record.example)
    return solver.run_again(solver.record.example, seconds).has_ended_well


def _seconds_for_the_example(timeout: float) -> float:
    """A quarter of the timeout, or up to half of it if silence would take that long to tell."""
    to_tell_silence = min(_SILENT_SECONDS, timeout / 2)
    return max(timeout / 4, to_tell_silence)


def _seems_stuck(run: SolverRun) -> bool:
    """Whether a run that had to be stopped was busy or silent for long enough to be a hang."""
    is_silent = run.seconds >= _SILENT_SECONDS and not run.out
    return is_silent or run.busy_seconds >= _BUSY_SECONDS


def _after_a_crash(solver: Solver, example: Trial) -> Untestable | None:
    """Find why the example crashed. Gives None if it is the solver's fault, or has been mended."""
    run = example.run
    if _is_an_unknown_command(run):
        return Untestable(Obstacle.NOT_FOUND, run.excerpt)
    if _crash_depends_on_the_cave(solver, example):
        return None

    cannot_start = Untestable(Obstacle.CANNOT_START, run.excerpt)
    if not solver.widen_the_copy():  # It may need something from above, such as a shared module.
        return cannot_start
    outcome = start(solver)
    has_run_out_of_time = outcome is not None and outcome.obstacle is Obstacle.TOO_SLOW
    return cannot_start if has_run_out_of_time else outcome


def _is_an_unknown_command(run: SolverRun) -> bool:
    """Whether the shell could not run the command, and a wider copy would not help."""
    is_not_found = run.status in _NOT_FOUND
    may_lie_above = ".." in run.err
    return is_not_found and not may_lie_above


def _crash_depends_on_the_cave(solver: Solver, crash: Trial) -> bool:
    """Whether its error or its numbers are the same for the same cave, and differ for junk."""
    seconds = patience.ample_for(crash.run.seconds)
    first = crash.run.fingerprint
    junk = solver.run_on_junk(seconds).fingerprint
    if junk == first:
        return False
    second = solver.run_again(crash, seconds).fingerprint
    if second == first:
        return True
    # The first run is no guide then, since it may have had a build to do.
    third = solver.run_again(crash, seconds).fingerprint
    has_its_own_error = second.exit == third.exit and third.exit != junk.exit
    has_its_own_numbers = second.numbers == third.numbers and third.numbers != junk.numbers
    return has_its_own_error or has_its_own_numbers
