"""One run of a solver on one cave."""

from collections.abc import Mapping
from enum import Enum, auto
from functools import lru_cache

from sandtui.check.answers.printout import Printout
from sandtui.check.lines import lines_of
from sandtui.check.trials.solver_run import SolverRun
from sandtui.core.count import count
from sandtui.core.rules import PARTS
from sandtui.core.scan import Scan


class Origin(Enum):
    """Where a cave comes from. The user's own is FILE."""

    EXAMPLE = auto()
    MADE_UP = auto()
    OWN = auto()


@lru_cache  # They are needed both before a run, for its time limit, and after it.
def counts_of(scan: Scan) -> Mapping[int, int]:
    """The right answer to each part."""
    return {part: count(scan.cave, part) for part in PARTS}


class Trial:
    """A cave, a solver's run on it, and the numbers that it printed. It never changes."""

    def __init__(
        self, origin: Origin, scan: Scan, run: SolverRun, is_overdue: bool = False
    ) -> None:
        """`is_overdue` tells a hang from a run that was merely not given time to finish."""
        self.origin = origin
        self.scan = scan
        self.run = run
        self.is_overdue = is_overdue
        self.counts = counts_of(scan)
        self.depth = scan.cave.box.bottom
        is_whole = run.has_ended_well and not run.is_cut
        self.printout = Printout(lines_of(run.output), self.counts, is_whole)
        self.values = [number.value for number in self.printout.numbers.values()]
