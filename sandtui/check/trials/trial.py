"""One run of a solver on one cave."""

from sandtui.check.compare.printout import Printout
from sandtui.check.trials.solver_run import SolverRun
from sandtui.core.count import count
from sandtui.core.rules import PARTS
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
        is_whole = run.has_ended_well and not run.is_cut
        self.printout = Printout.of_text_alone(scan.cave, run.output, is_whole)
        self.counts = self.printout.counts
        self.depth = scan.cave.box.bottom

    @property
    def values(self) -> list[int]:
        """The numbers that it printed."""
        return [statement.value for statement in self.printout.statements]
