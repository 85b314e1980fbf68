"""One run of a solver on one cave."""

from contextlib import suppress

from sandtui.check.compare.printout import Printout
from sandtui.check.trials.solver_run import SolverRun
from sandtui.core.cave import Cave
from sandtui.core.count import count
from sandtui.core.limits import InputError
from sandtui.core.rules import PARTS, Rules
from sandtui.core.scan import Scan


def counts_of(scan: Scan) -> dict[int, int]:
    """The right answer to each part."""
    return {part: count(scan.cave, part) for part in PARTS}


class Trial:
    """A cave, a solver's run on it, and the reading of what that printed. It never changes."""

    def __init__(self, scan: Scan, run: SolverRun, is_overdue: bool = False) -> None:
        """`is_overdue` tells a hang from a run that was merely not given time to finish."""
        self.scan = scan
        self.run = run
        self.is_overdue = is_overdue
        self.printout = _printout_of(scan.cave, run)
        self.counts = self.printout.counts
        self.depth = scan.cave.box.bottom

    @property
    def values(self) -> list[int]:
        """The numbers that it printed."""
        return [statement.value for statement in self.printout.statements]


def _printout_of(cave: Cave, run: SolverRun) -> Printout:
    """Read a run's output. Its sand is passed over if it may be unfinished, or is past a limit."""
    is_whole = run.has_ended_well and not run.is_cut
    if is_whole:
        with suppress(InputError):
            return Printout.of(cave, run.output, Rules(), part=None)
    return Printout.of_text_alone(cave, run.output, is_whole)
